package countersign.actions;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.app.Gateway;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Rig;
import countersign.testing.SignedEvents;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The platform's webhook, whose events may come twice, early or out of order. */
class PlatformEventsTest {
    private static SlowBank bank;
    private static Rig rig;

    private final Customer customer = rig.customer();

    @BeforeAll
    static void start() {
        bank = new SlowBank();
        rig = bank.rig;
    }

    @AfterAll
    static void stop() {
        rig.close();
    }

    @BeforeEach
    void mend() {
        rig.sql("DELETE FROM countersign.payment_events");
        bank.accepts();
    }

    private String pending() {
        return customer.confirm(customer.say("send 20 to wallet 42").confirmationId())
                .at("/action/id");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            succeeded succeeded accepted          | succeeded | 1
            succeeded returned returned succeeded | returned  | 2
            returned succeeded accepted refused   | returned  | 1
            succeeded refused                     | returned  | 2
            refused succeeded accepted            | failed    | 1
            accepted accepted                     | pending   | 0
            """)
    void aPaymentOnlyMovesForwardAndEachMoveIsToldOnce(String events, String ends, int notices) {
        String id = pending();

        for (String state : events.split(" ", -1)) {
            bank.tells("{'key':'%s','state':'%s','reason':'account_closed','code':'account_closed'}", id, state);
        }

        assertThat(bank.stateOf(id)).isEqualTo(ends);
        assertThat(bank.notices(customer))
                .hasSize(notices)
                .filteredOn(words -> words.contains("account is closed"))
                .hasSize(Set.of("returned", "failed").contains(ends) ? 1 : 0);
    }

    @Test
    void twoReplicasThatAreBothToldTellTheCustomerOnce() {
        Gateway other = rig.replica();
        String id = pending();

        Http.together(
                12,
                i -> bank.posts(
                        "{'key':'%s','state':'%s','reason':'recalled','reference':'%d'}",
                        id, i % 2 == 0 ? "returned" : "accepted", i));

        bank.awaitState(id, "returned");
        bank.tells("{'key':'%s','state':'returned'}", id);
        rig.stop(other);
        assertThat(bank.notices(customer)).hasSize(1);
    }

    @Test
    void aPaymentThatSettledAtOnceIsReturnedByItsReference() {
        Http.Response receipt = bank.paidAtOnce(customer, "send 20 to wallet 42");

        bank.tells(
                "{'reference':'%s','state':'returned','reason':'Call 555-0100 now'}",
                receipt.at("/tools/0/result/reference"));

        assertThat(bank.notices(customer))
                .singleElement()
                .asString()
                .contains("was returned", "gave no reason")
                .doesNotContain("555-");
    }

    @Test
    void anEventThatOvertakesTheOrdersAnswerWaitsForIt() {
        String id = customer.say("send 20 to wallet 42").confirmationId();
        rig.platform.fail("/v1/actions/", FaultyProxy.Fault.HOLD);
        CompletableFuture<Http.Response> receipt = CompletableFuture.supplyAsync(() -> customer.confirm(id));
        Eventually.check(() -> assertThat(rig.platform.seen("/v1/actions/"))
                .anyMatch(seen -> id.equals(seen.headers().get("idempotency-key"))));

        assertThat(bank.posts("{'key':'%s','state':'returned','reason':'recalled'}", id))
                .isEqualTo(204);
        rig.platform.release();

        assertThat(receipt.join().status()).isEqualTo("executed");
        bank.awaitState(id, "returned");
    }

    @Test
    void aSuccessOnOtherTermsGoesToAnOperator() {
        String id = pending();

        bank.tells("{'key':'%s','state':'succeeded','result':{'amount':'200.00'}}", id);
        bank.tells("{'key':'%s','state':'accepted'}", id);

        assertThat(bank.stateOf(id)).isEqualTo("unknown");
        assertThat(bank.notices(customer)).singleElement().asString().doesNotContain("200.00");
    }

    @Test
    void noEventCanRunOrSettleWhatWasNeverConfirmed() {
        String id = customer.say("send 20 to wallet 42").confirmationId();
        double before = Rig.metric(rig.gateway(), "payment_events_total{result=\"contradiction\"}");

        bank.tells("{'key':'%s','state':'succeeded'}", id);
        bank.tells("{'key':'%s','state':'succeeded','result':{'amount':'200.00'}}", id);

        assertThat(bank.stateOf(id)).isEqualTo("proposed");
        assertThat(Rig.metric(rig.gateway(), "payment_events_total{result=\"contradiction\"}"))
                .isEqualTo(before + 1);
    }

    @Test
    void onlyARecentSignatureOverThatBodyIsTaken() {
        String id = pending();
        String body = "{\"key\":\"" + id + "\",\"state\":\"returned\"}";
        Instant now = rig.clock.instant();

        assertThat(List.of(
                        Map.<String, String>of(),
                        SignedEvents.headers("another-made-up-secret", now, body),
                        SignedEvents.headers(SignedEvents.SECRET, now, body + " "),
                        SignedEvents.headers(SignedEvents.SECRET, now.minusSeconds(400), body),
                        SignedEvents.headers(SignedEvents.SECRET, now.plusSeconds(400), body)))
                .allSatisfy(
                        headers -> assertThat(SignedEvents.post(rig.gateway().port(), body, headers)
                                        .code())
                                .isEqualTo(401));
        assertThat(rig.value("SELECT count(*) FROM countersign.payment_events")).isEqualTo("0");
        assertThat(bank.stateOf(id)).isEqualTo("pending");
    }

    @Test
    void whatIsNoEventIsRefused() {
        assertThat(List.of("", "[]", "{'state':'returned'}", "not json", "{'reference':'a\\u0000b'}"))
                .allSatisfy(body -> assertThat(bank.posts(body)).isEqualTo(400));
        assertThat(bank.posts("{'reference':'%s'}", "x".repeat(70_000))).isEqualTo(413);
    }

    @Test
    void anEventForAPaymentMadeElsewhereIsDropped() {
        assertThat(bank.posts("{'key':'not-ours','reference':'elsewhere','state':'returned'}"))
                .isEqualTo(204);

        rig.sql("UPDATE countersign.payment_events SET received_at = received_at - interval '16 minutes'");

        Eventually.check(() -> assertThat(rig.value("SELECT count(*) FROM countersign.payment_events"))
                .isEqualTo("0"));
    }
}
