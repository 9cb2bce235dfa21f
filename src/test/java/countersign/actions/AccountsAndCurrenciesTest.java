package countersign.actions;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Which account pays, in which currency, and under which limits. */
class AccountsAndCurrenciesTest {
    @AutoClose
    private static Rig rig;

    private Customer customer;

    @BeforeAll
    static void start() {
        rig = Rig.start(starting ->
                starting.set("limit_per_day", "300, 20000 JPY").set("limit_new_destination", "150, 20000 JPY"));
    }

    @BeforeEach
    void logIn() {
        customer = rig.customer();
    }

    @AfterEach
    void mend() {
        rig.platform.mend();
    }

    private void open(String name, String asset, int balance) {
        rig.sql("INSERT INTO sandbox.positions (user_id, name, asset) VALUES (?, ?, ?)", customer.id(), name, asset);
        rig.sql(
                "SELECT sandbox.post('opening', NULL, NULL, ?, ?, " + balance + ", 0, NULL, NULL, now())",
                customer.id(),
                name);
    }

    private String balance(String name) {
        return rig.value("SELECT balance FROM sandbox.positions WHERE user_id = ? AND name = ?", customer.id(), name);
    }

    private Http.Response confirm(String request) {
        Http.Response preview = customer.say(request);
        assertThat(preview.status()).as(preview.reply()).isEqualTo("needs_confirmation");
        return customer.confirm(preview.confirmationId());
    }

    @Test
    void aNamedCurrencyPicksItsAccountAndPreviewAndReceiptSaySo() {
        open("Travel", "EUR", 400);
        Http.Response preview = customer.say("send 20 euros to wallet 42");
        assertThat(preview.reply()).contains("20.00 EUR", "Account: Travel.");
        assertThat(customer.say("yes").reply()).contains("Sent 20.00 EUR", "Account: Travel.");
        assertThat(balance("Travel")).startsWith("379.");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        assertThat(customer.say("send $5 to wallet 42").reply()).contains("5.00 USDC", "Account: Main.");
    }

    @Test
    void aShareIsOfTheAccountPaidFromInItsOwnDecimals() {
        open("Tokyo", "JPY", 1001);
        assertThat(customer.say("send half from my Tokyo account to wallet 42").reply())
                .contains("Send 500 JPY");
        assertThat(customer.say("send 10.50 JPY to wallet 42").reply()).contains("JPY has 0");
        assertThat(customer.say("send 10.50 to wallet 42 from my Tokyo account").at("/error"))
                .isEqualTo("too_many_decimals");
    }

    @Test
    void eachAssetHasItsOwnLimit() {
        open("Tokyo", "JPY", 90000);
        assertThat(confirm("send 15000 JPY to wallet 42").status()).isEqualTo("executed");
        assertThat(customer.say("send 6000 JPY to wallet 43").reply()).contains("still move 5,000 JPY");
        assertThat(confirm("send 100 to wallet 43").status()).isEqualTo("executed");
    }

    @Test
    void everydayNamesMeanTheCurrencyHeldAndNothingIsConverted() {
        open("Bogota", "COP", 900);
        assertThat(customer.say("send 50 pesos to wallet 42").reply()).contains("50.00 COP");
        assertThat(customer.say("send 50 MXN to wallet 42").at("/error")).isEqualTo("unsupported_asset");
        assertThat(customer.say("send 50 USD to wallet 42 from my Bogota account")
                        .reply())
                .contains("This account holds COP");
    }

    @Test
    void aSignThatFitsTwoAccountsIsAskedAbout() {
        open("Toronto", "CAD", 900);
        Http.Response question = customer.say("send $50 to wallet 42");
        assertThat(question.reply()).isEqualTo("From which account: Main or Toronto?");
        assertThat(customer.say("Toronto").reply()).contains("50.00 CAD", "Account: Toronto.");
        assertThat(customer.say("send 50 USD to wallet 42").reply()).contains("50.00 USDC");
    }

    @Test
    void anAccountThatIsNotTheCustomersNeverReachesThePlatform() {
        open("Travel", "EUR", 400);
        int dryRuns = rig.platform.seen("/v1/dry-runs").size();
        Http.Response reply = customer.say("send 20 to wallet 42 from my Pension account");
        assertThat(reply.reply()).contains("can't find that account", "Main or Travel");
        assertThat(rig.platform.seen("/v1/dry-runs")).hasSize(dryRuns);
    }

    @Test
    void aPermissionThatIsWithdrawnBeforeTheYesStopsThePayment() {
        open("Travel", "EUR", 400);
        Http.Response preview = customer.say("send 20 EUR to wallet 42");
        rig.platform.rewriting("/v1/reads/list_accounts", body -> body.replace("WITHDRAW", "VIEW"));
        assertThat(customer.confirm(preview.confirmationId()).at("/error")).isEqualTo("not_permitted");
        assertThat(balance("Travel")).isEqualTo("400.00");
    }

    @Test
    void aMoveBetweenOwnAccountsIsNeverANewDestination() {
        open("Travel", "EUR", 400);
        rig.platform.rewriting(
                "/v1/dry-runs", body -> body.replace("\"warnings\":[]", "\"warnings\":[\"new_destination\"]"));
        Http.Response preview = customer.say("move 200 to my Travel account");
        assertThat(preview.reply())
                .contains("Move 200.00 USDC to your Travel account", "arriving as")
                .doesNotContain("not sent money");
        assertThat(customer.say("yes").reply()).contains("Moved 200.00 USDC to your Travel account");
        assertThat(customer.say("move 50 EUR to my Travel account").at("/error"))
                .isEqualTo("receiving_currency");
        assertThat(customer.say("move 50 EUR to my main account").reply()).contains("50.00 EUR", "Account: Travel.");
    }

    @Test
    void aResultNamesTheAccountThatItIsAbout() {
        open("Travel", "EUR", 400);
        Http.Response reply = customer.say("balance of my Travel account");
        assertThat(reply.reply()).contains("400.00 EUR").endsWith("Account: Travel.");
        assertThat(reply.at("/account/name")).isEqualTo("Travel");
        confirm("send 5 EUR to wallet 42");
        confirm("send 6 to wallet 42");
        assertThat(customer.say("transactions").reply()).endsWith("Account: Main, Travel.");
        assertThat(customer.say("my accounts").reply()).doesNotContain("Account:");
        assertThat(customer.say("my payees").reply()).doesNotContain("Account:");
    }

    @Test
    void aSubAccountThatPaysIsTheActionsAccount() {
        Customer parent = rig.demoUser();
        String own = rig.cash("7");
        String name = rig.value("SELECT name FROM sandbox.users WHERE id = '8'");
        Http.Response preview = parent.say("send 5 to wallet 42 from my " + name + " account");
        assertThat(preview.reply()).contains("sub-account " + name);
        assertThat(parent.say("yes").status()).isEqualTo("executed");
        assertThat(rig.value("SELECT account_id FROM countersign.actions WHERE id = ?::uuid", preview.confirmationId()))
                .isEqualTo("8");
        assertThat(rig.cash("7")).isEqualTo(own);
    }

    @Test
    void aScheduledTransferCountsAgainstTheLimits() {
        assertThat(customer.say("send 200 to wallet 42 tomorrow").at("/error")).isEqualTo("over_new_destination_limit");
        assertThat(confirm("send 140 to wallet 42 tomorrow").status()).isEqualTo("executed");
        assertThat(confirm("send 140 to wallet 43").status()).isEqualTo("executed");
        assertThat(customer.say("send 30 to wallet 44").reply()).contains("still move 20.00 USDC");
    }

    @Test
    void savingAPayeeDoesNotMakeItKnownEvenIfThePlatformThinksSo() {
        rig.platform.rewriting("/v1/dry-runs", body -> body.replace("\"new_destination\"", ""));
        assertThat(confirm("add wallet 45 as Corner shop").status()).isEqualTo("executed");
        assertThat(customer.say("send 200 to Corner shop").at("/error")).isEqualTo("over_new_destination_limit");
        assertThat(customer.say("send 20 to Corner shop").reply()).contains("not sent money to this destination");
    }

    @Test
    void aCardIsFrozenWhateverHasHappenedToPayments() {
        rig.sql(
                "INSERT INTO sandbox.cards (id, user_id, last4) VALUES (?, ?, '1111')",
                "c" + customer.id(),
                customer.id());
        assertThat(confirm("send 150 to wallet 42").status()).isEqualTo("executed");
        rig.platform.fail("/v1/actions/transfer", FaultyProxy.Fault.DROP_REPLY);
        rig.platform.fail("/v1/keys", FaultyProxy.Fault.UNAVAILABLE);
        assertThat(confirm("send 150 to wallet 43").status()).isEqualTo("unknown");
        for (String time : List.of("first", "after it was unfrozen elsewhere")) {
            assertThat(customer.say("freeze my card").reply()).as(time).contains("Reply \"yes\" to");
            assertThat(customer.say("yes").status()).as(time).isEqualTo("executed");
            rig.sql("UPDATE sandbox.cards SET status = 'active' WHERE user_id = ?", customer.id());
        }
    }
}
