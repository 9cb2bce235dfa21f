package countersign.platform;

import static countersign.testing.NeobankCustomer.JOHN;
import static countersign.testing.NeobankCustomer.JOSE;
import static countersign.testing.NeobankCustomer.MARIA;
import static countersign.testing.NeobankCustomer.SAM_REED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.devtools.check.Check;
import countersign.devtools.check.CheckReport;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeApi.Fault;
import countersign.testing.FakeNeobank;
import countersign.testing.Http;
import countersign.testing.NeobankCustomer;
import countersign.testing.Rig;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Conversations with {@code conf/examples/neobank}, with no model, held against the bank's own books. */
class NeobankTest {
    private static Rig rig;
    private static FakeNeobank bank;
    private NeobankCustomer books;
    private Customer customer;
    private int malformedBefore;

    @BeforeAll
    static void start() {
        rig = Rig.start(rig -> {
            bank = new FakeNeobank(rig.vertx, rig.clock);
            rig.settings.putAll(bank.settings());
        });
    }

    @AfterAll
    static void stop() {
        rig.close();
    }

    @BeforeEach
    void open() {
        bank.mend();
        bank.statusIsDown = false;
        bank.quoteLife = Duration.ofSeconds(30);
        bank.yenRate = new BigDecimal("160.25");
        malformedBefore = bank.malformed().size();
        books = bank.open();
        customer = Customer.login(rig.gateway().port(), books.id, books.id + "@example.com");
    }

    @AfterEach
    void everyRequestKeptToTheBanksRules() {
        assertThat(bank.malformed().stream().skip(malformedBefore)).isEmpty();
    }

    private Http.Response preview(String words, String... shown) {
        Http.Response preview = customer.say(words);
        assertThat(preview.status()).as(words + ": " + preview.reply()).isEqualTo("needs_confirmation");
        assertThat(preview.reply()).contains(shown);
        return preview;
    }

    private Http.Response confirm(Http.Response preview, String status) {
        Http.Response receipt = customer.confirm(preview.confirmationId());
        assertThat(receipt.status()).as(receipt.reply()).isEqualTo(status);
        return receipt;
    }

    private String state(Http.Response preview) {
        return rig.value("SELECT state FROM countersign.actions WHERE id = ?", preview.confirmationId());
    }

    /** Brings the next poll forward until the action is in this state. */
    private void pollUntil(Http.Response preview, String state) {
        Eventually.check(() -> {
            rig.sql(
                    "UPDATE countersign.actions SET check_at = claimed_at WHERE id = ? AND check_at IS NOT NULL",
                    preview.confirmationId());
            assertThat(state(preview)).isEqualTo(state);
        });
    }

    private String advance(String status, String reasonCode) {
        return bank.advance(books, books.lastPayment(), status, reasonCode);
    }

    private int deliver(String event) {
        return deliver(event, bank.signature(event, FakeNeobank.WEBHOOK_SECRET, Duration.ZERO));
    }

    private int deliver(String event, String signature) {
        return Http.send(
                        "POST",
                        customer.port(),
                        "/hooks/platform",
                        event.getBytes(UTF_8),
                        "Neobank-Signature",
                        signature)
                .code();
    }

    @Test
    void eachCurrencyHasItsOwnBalanceAndDecimals() {
        assertThat(customer.say("balance").reply()).contains("1,000.00 EUR", "200.00 USD", "50,000 JPY");
        assertThat(customer.say("my accounts").reply()).contains("Everyday", "Travel: 200.00 USD", "Tokyo: 50,000 JPY");
        assertThat(customer.say("send 10.50 JPY to Maria").reply()).contains("too many decimal places");

        confirm(preview("send 500 JPY to Maria", "500 JPY", "Tokyo"), "pending");
        confirm(preview("send 50 USD to Maria", "50.00 USD", "Travel", "1.50 USD"), "pending");
        confirm(preview("send 19.99 to Maria", "19.99 EUR"), "pending");
        assertThat(books.balance("Tokyo")).isEqualTo(49_350);
        assertThat(books.balance("Travel")).isEqualTo(14_850);
        assertThat(books.balance("Everyday")).isEqualTo(98_001);
    }

    @Test
    void aRefusalCarriesTheBanksFiguresAndNoneOfItsWords() {
        assertThat(customer.say("send 500 to Maria from my Travel account").reply())
                .contains("200.00 USD is available", "1.50 USD")
                .doesNotContain("developers");
        assertThat(customer.say("send 5 to BR1800360305000010009795493C1").reply())
                .contains("that country");
        assertThat(customer.say("send 5 GBP to Maria").status()).isNotEqualTo("needs_confirmation");
        assertThat(books.payments).isEmpty();
    }

    @Test
    void theQuoteThatWasCheckedAtTheYesIsCommitted() {
        Http.Response preview = preview("move 100 EUR to my Tokyo account", "100.00 EUR", "16,025 JPY", "160.25");
        rig.clock.advance(Duration.ofSeconds(45));
        confirm(preview, "executed");
        assertThat(books.lastPayment().get("quote_id"))
                .isEqualTo(books.quotes.get(books.quotes.size() - 1).get("quote_id"));
        assertThat(books.balance("Tokyo")).isEqualTo(66_025);
    }

    @Test
    void aWorseRateIsShownAgainAndAnExpiredQuoteMovesNothing() {
        Http.Response preview = preview("move 100 EUR to my Tokyo account", "16,025 JPY");
        bank.yenRate = new BigDecimal("80");
        Http.Response again = confirm(preview, "needs_confirmation");
        assertThat(again.reply()).contains("8,000 JPY");
        bank.quoteLife = Duration.ZERO;
        confirm(again, "failed");
        assertThat(books.payments).isEmpty();
    }

    @Test
    void aPendingPaymentSettlesByPollingAndCanStillComeBack() {
        Http.Response preview = preview("send Maria 20 for dinner", "20.00 EUR", MARIA, "Maria Lopez", "dinner");
        confirm(preview, "pending");
        assertThat(books.lastPayment().path("remittance_information").asText()).isEqualTo("dinner");
        assertThat(customer.say("transactions").reply()).contains("pending");

        advance("ACCC", null);
        pollUntil(preview, "succeeded");
        advance("RTND", "AC04");
        pollUntil(preview, "returned");
        assertThat(customer.say("where is my payment?").reply()).containsIgnoringCase("closed");
        assertThat(books.balance("Everyday")).isEqualTo(100_000);
    }

    @Test
    void aPaymentThatIsRejectedLaterHasFailed() {
        Http.Response preview = preview("send 20 to Maria", "20.00 EUR");
        confirm(preview, "pending");
        advance("RJCT", "AG01");
        pollUntil(preview, "failed");
    }

    @Test
    void onlyTheBanksOwnEventsCountAndTheirOrderDoesNot() {
        bank.statusIsDown = true;
        Http.Response preview = preview("send 20 to Maria", "20.00 EUR");
        confirm(preview, "pending");
        String settled = advance("ACCC", null);
        String returned = advance("RTND", "AC06");

        assertThat(deliver(returned, bank.signature(returned, "another-made-up-secret", Duration.ZERO)))
                .isEqualTo(401);
        assertThat(deliver(returned, bank.signature(settled, FakeNeobank.WEBHOOK_SECRET, Duration.ZERO)))
                .isEqualTo(401);
        assertThat(deliver(returned, bank.signature(returned, FakeNeobank.WEBHOOK_SECRET, Duration.ofHours(1))))
                .isEqualTo(401);
        assertThat(deliver(returned, "nonsense")).isEqualTo(401);
        assertThat(deliver("{\"type\": \"card.shipped\", \"data\": {}}")).isEqualTo(204);
        assertThat(state(preview)).isEqualTo("pending");

        for (String event : new String[] {returned, settled, returned}) {
            assertThat(deliver(event)).isEqualTo(204);
            Eventually.check(() -> assertThat(state(preview)).isEqualTo("returned"));
        }
        assertThat(customer.confirm(preview.confirmationId()).reply()).contains("cannot take payments");
    }

    @Test
    void aLostAnswerIsFoundPendingAndALostRequestIsVoided() {
        Http.Response lostAnswer = preview("send 20 to Maria", "20.00 EUR");
        bank.fail(Fault.COMMIT_AND_DROP);
        confirm(lostAnswer, "unknown");
        pollUntil(lostAnswer, "pending");
        advance("ACCC", null);
        pollUntil(lostAnswer, "succeeded");

        Http.Response lostRequest = preview("send 30 to Maria", "30.00 EUR");
        bank.fail(Fault.ERROR);
        confirm(lostRequest, "unknown");
        pollUntil(lostRequest, "failed");
        assertThat(books.balance("Everyday")).isEqualTo(98_000);
    }

    @Test
    void severalPayeesThatFitBecomeAChoice() {
        Http.Response question = customer.say("send 20 to Sam");
        assertThat(question.reply()).contains("Sam Cole", "Sam Reed");
        confirm(preview("Sam Reed", "20.00 EUR", SAM_REED), "pending");
        preview("send 5 to Jose", JOSE, "José");
    }

    @Test
    void theRecipientsNameIsVerified() {
        String spaced = "de89 3704 0044 0532 0130 00";
        assertThat(preview("send 20 to John Smith, IBAN " + spaced, JOHN, "John Smith", "not sent money")
                        .reply())
                .doesNotContain("does not match");
        preview("send 21 to Jane Smith, IBAN " + spaced, "John Smith", "does not match");
        confirm(preview("send 22 to Peter Jones, IBAN " + spaced, "does not match"), "pending");
    }

    @Test
    void payeesAreAddedListedAcrossPagesAndRemoved() {
        confirm(preview("add payee Landlord " + JOHN, JOHN, "Landlord"), "executed");
        assertThat(customer.say("my payees").reply()).contains("Maria", "José", "Landlord");
        confirm(preview("remove payee Landlord", JOHN), "executed");
        assertThat(books.beneficiaries).hasSize(4);
    }

    @Test
    void aTransferIsScheduledListedAndCancelled() {
        confirm(preview("send Maria 25 USD every month on the 1st", "25.00 USD", "every month"), "executed");
        JsonNode order = books.standingOrders.get(0);
        assertThat(order.at("/amount/value").asLong()).isEqualTo(2500);
        assertThat(order.get("source_account_id"))
                .isEqualTo(books.accounts.get(1).get("account_id"));
        assertThat(order.path("first_date").asText()).endsWith("-01");
        assertThat(customer.say("my scheduled transfers").reply()).contains("25.00 USD", MARIA);
        confirm(preview("cancel my scheduled transfer", "25.00 USD"), "executed");
        assertThat(books.standingOrders).isEmpty();
    }

    @Test
    void aLostCardIsFrozenAndUnfrozen() {
        assertThat(confirm(preview("I lost my card", "4242"), "executed").reply())
                .contains("4242");
        assertThat(books.cards.get(0).path("state").asText()).isEqualTo("BLOCKED");
        assertThat(customer.say("my cards").reply()).contains("4242: frozen").doesNotContain("535522");
        confirm(preview("unfreeze my card", "4242"), "executed");
        assertThat(books.cards.get(0).path("state").asText()).isEqualTo("ACTIVE");
    }

    @Test
    void aTransactionIsDisputedByItsDescription() {
        assertThat(customer.say("cancel my dispute").reply()).contains("can't find");
        books.spent("Corner Shop", 2750, rig.clock.instant());
        books.spent("Bakery", 320, rig.clock.instant());
        confirm(preview("dispute the Corner Shop payment", "27.50 EUR", "Corner Shop"), "executed");
        assertThat(customer.say("my disputes").reply()).contains("Corner Shop", "open");
        assertThat(customer.say("dispute the Corner Shop payment").status()).isNotEqualTo("needs_confirmation");
        confirm(preview("cancel my dispute", "27.50 EUR"), "executed");
        assertThat(books.disputes.get(0).path("state").asText()).isEqualTo("WITHDRAWN");
    }

    @Test
    void moreFollowsTheCursorAndAPeriodReachesTheBank() {
        IntStream.rangeClosed(1, 25)
                .forEach(day -> books.spent(
                        "Shop " + day + "x", 100, rig.clock.instant().minus(Duration.ofDays(25 - day))));
        assertThat(customer.say("transactions").reply())
                .contains("Shop 25x", "Shop 16x", "\"more\"")
                .doesNotContain("Shop 15x");
        assertThat(customer.say("more").reply())
                .contains("Shop 15x", "Shop 6x", "\"more\"")
                .doesNotContain("Shop 16x");
        assertThat(customer.say("more").reply()).contains("Shop 5x", "Shop 1x").doesNotContain("\"more\"");
        assertThat(customer.say("transactions in the last 3 days").reply())
                .contains("Shop 23x")
                .doesNotContain("Shop 22x");
    }

    private String check(String tool, Map<String, String> arguments) {
        Map<String, String> environment = new HashMap<>(rig.settings);
        environment.put("COUNTERSIGN_CHECK_TOKEN", customer.token());
        StringWriter screen = new StringWriter();
        Check check = new Check(environment, new CheckReport(new PrintWriter(screen)));
        assertThat(check.run(null, new ToolCall(tool, Json.tree(arguments))))
                .as(screen::toString)
                .isTrue();
        return screen.toString();
    }

    @Test
    void checkFindsThatItEarnsExactlyOnce() {
        assertThat(check("transfer", Map.of("amount", "1", "recipient", MARIA)))
                .contains("fit their schemas", "fell by the amount", "pending", "definite no", "EXACTLY ONCE");
        assertThat(books.balance("Everyday")).isEqualTo(99_900);
    }

    @Test
    void checkPassesOnAScheduledTransfer() {
        String later = LocalDate.ofInstant(rig.clock.instant(), ZoneOffset.UTC)
                .plusDays(9)
                .toString();
        assertThat(check(
                        "schedule_transfer",
                        Map.of("amount", "1", "recipient", MARIA, "startDate", later, "cadence", "once")))
                .contains("EXACTLY ONCE");
        assertThat(books.standingOrders).hasSize(1);
    }
}
