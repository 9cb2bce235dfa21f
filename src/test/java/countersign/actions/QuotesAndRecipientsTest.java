package countersign.actions;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a yes agrees to, and who is paid. */
class QuotesAndRecipientsTest {
    private static final String EXCHANGE = "move 100 to my EUR account";

    @AutoClose
    private static Rig rig;

    private Customer customer;

    @BeforeAll
    static void start() {
        rig = Rig.start();
    }

    @BeforeEach
    void logIn() {
        customer = rig.customer();
        rig.sql("SELECT sandbox.position_for(?, 'EUR')", customer.id());
    }

    @AfterEach
    void mend() {
        rig.platform.mend();
    }

    private void dryRunsSay(String field, String value) {
        rig.platform.rewriting("/v1/dry-runs", body -> {
            JsonNode answer = Json.parse(body);
            ((ObjectNode) answer.findParent("amount")).put(field, value);
            return Json.write(answer);
        });
    }

    private void save(String name, String wallet) {
        rig.sql("INSERT INTO sandbox.payees (user_id, name, wallet) VALUES (?, ?, ?)", customer.id(), name, wallet);
    }

    @Test
    void theQuoteOfTheLastCheckIsCommitted() {
        Http.Response preview = customer.say(EXCHANGE);
        String shown = preview.json().findPath("quoteId").asText();
        rig.sql("DELETE FROM sandbox.quotes WHERE user_id = ?", customer.id());
        assertThat(customer.say("yes").status()).isEqualTo("executed");
        List<FaultyProxy.Seen> orders = rig.platform.seen("/v1/actions/transfer");
        assertThat(shown).isNotEmpty();
        assertThat(orders.get(orders.size() - 1).headers().get("Quote-Id"))
                .isNotEmpty()
                .isNotEqualTo(shown);
    }

    @Test
    void anExpiredQuoteIsNeverCommitted() {
        customer.say(EXCHANGE);
        int orders = rig.platform.seen("/v1/actions").size();
        dryRunsSay(
                "quoteExpiresAt",
                rig.clock.instant().minus(Duration.ofSeconds(1)).toString());
        assertThat(customer.say("yes").at("/error")).isEqualTo("quote_expired");
        assertThat(rig.platform.seen("/v1/actions")).hasSize(orders);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            receives      | 46.00 | is now 46.00 EUR
            rate          | 0.5   | is now 0.5
            receivesAsset | MXN   | was EUR and is now MXN
            balanceAfter  | 850   | was 900.00 USDC and is now 850.00 USDC
            """)
    void anythingShownThatWorsensGivesANewPreviewThatSaysWhat(String field, String value, String said) {
        customer.say(EXCHANGE);
        dryRunsSay(field, value);
        Http.Response again = customer.say("yes");
        assertThat(again.status()).isEqualTo("needs_confirmation");
        assertThat(again.reply()).contains("Something changed", said);
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void aBetterQuoteAndTheCustomersOwnOtherPaymentAreNoChange() {
        dryRunsSay("receives", "10.00");
        Http.Response preview = customer.say(EXCHANGE);
        rig.platform.mend();
        Customer elsewhere = customer.in("elsewhere");
        elsewhere.confirm(elsewhere.say("send 20 to wallet 42").confirmationId());
        assertThat(customer.confirm(preview.confirmationId()).status()).isEqualTo("executed");
    }

    @Test
    void neitherANewQuoteNorAnotherNoteNorNamingTheMainAccountHidesARepeat() {
        customer.confirm(customer.say(EXCHANGE).confirmationId());
        assertThat(customer.say(EXCHANGE).reply()).contains("a second time");
        customer.confirm(customer.say("send 20 to wallet 42 for dinner").confirmationId());
        assertThat(customer.say("send 20 to wallet 42 for lunch").reply()).contains("a second time", "\"lunch\"");
        assertThat(customer.say("send 20 to wallet 42 from my main account").reply())
                .contains("a second time");
    }

    @Test
    void anotherNoteDoesNotSendAnUnsettledPaymentAgain() {
        rig.platform.fail("/v1/actions", FaultyProxy.Fault.DROP_REPLY);
        rig.platform.fail("/v1/keys", FaultyProxy.Fault.UNAVAILABLE);
        customer.confirm(customer.say("send 20 to wallet 42 for dinner").confirmationId());
        assertThat(customer.say("send 20 to wallet 42 for lunch").status()).isEqualTo("unknown");
    }

    @Test
    void anIdentifierIsNormalisedAndAMistypedOneNeverReachesThePlatform() {
        int dryRuns = rig.platform.seen("/v1/dry-runs").size();
        assertThat(customer.say("send 20 to de89 3704 0044 0532 0130 01").reply())
                .contains("not a valid IBAN");
        assertThat(rig.platform.seen("/v1/dry-runs")).hasSize(dryRuns);
        assertThat(customer.say("de89 3704 0044 0532 0130 00").reply())
                .contains("20.00 USDC to IBAN DE89370400440532013000 (John Smith)");
        assertThat(customer.say("yes").status()).isEqualTo("executed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            +1 (415) 555-0142    | +14155550142 (Sam Cole)
            Sam.Cole@Example.com | sam.cole@example.com (Sam Cole)
            @SamCole             | @samcole (Sam Cole)
            """)
    void thePreviewShowsWhoseAnIdentifierIs(String typed, String shown) {
        assertThat(customer.say("send 20 to " + typed).reply()).contains(shown);
    }

    @Test
    void theNameGivenIsHeldAgainstThePlatforms() {
        assertThat(customer.say("send 20 to Jane Doe, IBAN DE89370400440532013000")
                        .reply())
                .contains("(John Smith)", "You said Jane Doe. Your provider has this recipient as John Smith.");
        assertThat(customer.say("yes").reply()).contains("Sent", "John Smith").doesNotContain("Jane");
        assertThat(customer.say("send 21 to John Smith, IBAN DE89370400440532013000")
                        .reply())
                .doesNotContain("does not match");
        assertThat(customer.say("send 22 to Jane Doe, IBAN NL91ABNA0417164300").reply())
                .contains("could not check that it is Jane Doe")
                .doesNotContain("(Jane Doe)");
    }

    @Test
    void aPayeeIsFoundUnderAnyFormOfItsNameAndSeveralAreAChoice() {
        save("José", "42");
        save("Dr. Patel", "43");
        save("Sam Cole", "44");
        save("Sam Reed", "45");
        assertThat(customer.say("send 5 to Jose").reply()).contains("wallet 42 (José");
        assertThat(customer.say("send 6 to dr patel").reply()).contains("wallet 43 (Dr. Patel");
        Http.Response question = customer.say("send 7 to Sam");
        assertThat(question.reply()).contains("Who do you mean: Sam Cole or Sam Reed?");
        assertThat(question.json().findPath("choices").toString()).isEqualTo("[\"Sam Cole\",\"Sam Reed\"]");
        assertThat(customer.say("Reed").reply()).contains("7.00 USDC to wallet 45 (Sam Reed");
    }

    @Test
    void aNameThatIsBothAnAccountAndAPayeeIsAChoice() {
        rig.sql("UPDATE sandbox.positions SET name = 'Holiday' WHERE user_id = ? AND asset = 'EUR'", customer.id());
        save("Holiday", "42");
        assertThat(customer.say("send 5 to Holiday").reply()).contains("Holiday (EUR) or Holiday (42)");
    }
}
