package countersign.actions;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.OpenApi;
import countersign.testing.Operator;
import countersign.testing.Rig;
import java.time.Instant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Money that takes time: what the customer is told, and what a pending payment does and does not hold up. */
class PendingPaymentsTest {
    private static final OpenApi API = OpenApi.load("docs/openapi.yaml");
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
    void forgetOtherPayments() {
        rig.sql("DELETE FROM countersign.actions");
        bank.accepts();
    }

    private Http.Response pay(String command) {
        return customer.confirm(customer.say(command).confirmationId());
    }

    private String pending() {
        Http.Response receipt = pay("send 20 to wallet 42");
        assertThat(receipt.status()).as(receipt.body()).isEqualTo("pending");
        return receipt.at("/action/id");
    }

    private static void makeDue() {
        rig.sql("UPDATE countersign.actions SET check_at = created_at WHERE check_at NOTNULL");
    }

    private static void awaitInquiries(String action, int more) {
        for (int i = 0; i < more; i++) {
            int before = rig.platform.seen("/v1/keys/" + action).size();
            makeDue();
            Eventually.check(
                    () -> assertThat(rig.platform.seen("/v1/keys/" + action)).hasSizeGreaterThan(before));
        }
    }

    @Test
    void aPendingPaymentHasItsOwnReceiptAndEndsByPolling() {
        Http.Response receipt = API.check("POST", Customer.API + "/confirm", pay("send 20 to wallet 42"));
        String id = receipt.at("/action/id");

        assertThat(receipt.at("/action/state")).isEqualTo("pending");
        assertThat(Instant.parse(receipt.at("/action/expectedBy"))).isAfter(rig.clock.instant());
        assertThat(receipt.reply())
                .contains("on its way: Send 20.00 USDC", "is expected by")
                .doesNotContain("Sent", "don't know");
        Eventually.check(
                () -> assertThat(Rig.metric(rig.gateway(), "actions_pending")).isEqualTo(1));
        assertThat(Rig.metric(rig.gateway(), "actions_unknown")).isZero();

        bank.says("{'state':'succeeded'}");
        bank.awaitState(id, "succeeded");

        assertThat(bank.notices(customer))
                .singleElement()
                .asString()
                .contains("has now gone through", "Sent 20.00 USDC", receipt.at("/tools/0/result/reference"));
        assertThat(rig.platform.seen("/v1/actions/"))
                .filteredOn(seen -> id.equals(seen.headers().get("idempotency-key")))
                .hasSize(1);
    }

    @Test
    void aSettledPaymentIsWatchedForAReturnUntilTheWindowCloses() {
        String returned = pending();
        bank.says("{'state':'succeeded'}");
        bank.awaitState(returned, "succeeded");
        bank.says("{'state':'returned','reason':'account_closed'}");
        bank.awaitState(returned, "returned");

        assertThat(bank.notices(customer))
                .hasSize(2)
                .last()
                .asString()
                .contains("was returned: Send 20.00 USDC", "account is closed");
        assertThat(API.check("POST", Customer.API + "/confirm", customer.confirm(returned))
                        .at("/error"))
                .isEqualTo("account_closed");

        String kept = pending();
        bank.says("{'state':'succeeded'}");
        bank.awaitState(kept, "succeeded");
        rig.sql("UPDATE countersign.actions SET settled_at = settled_at - interval '31 days'");
        makeDue();
        Eventually.check(() -> assertThat(rig.value("SELECT count(check_at) FROM countersign.actions"))
                .isEqualTo("0"));
    }

    @Test
    void aPaymentThatSettledAtOnceIsNotAskedAbout() {
        String id = bank.paidAtOnce(customer, "send 20 to wallet 42").at("/action/id");

        assertThat(rig.value("SELECT check_at FROM countersign.actions WHERE id = ?", id))
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{'state':'voided'}", "{'state':'pending'}", "{'state':'refused','code':'not_found'}", "<html>"})
    void aPlatformThatLosesTrackOfAnAcceptedPaymentHasNotUndoneIt(String answer) {
        String id = pending();
        bank.says(answer);
        awaitInquiries(id, 2);
        assertThat(bank.stateOf(id)).isEqualTo("pending");

        bank.tells("{'key':'%s','state':'succeeded'}", id);
        awaitInquiries(id, 2);
        assertThat(bank.stateOf(id)).isEqualTo("succeeded");
    }

    @Test
    void anUnknownOutcomeCanTurnOutToBePending() {
        String id = customer.say("send 20 to wallet 42").confirmationId();
        rig.platform.fail("/v1/actions/", FaultyProxy.Fault.DROP_REPLY);

        assertThat(customer.confirm(id).status()).isEqualTo("unknown");
        bank.awaitState(id, "pending");
        assertThat(bank.notices(customer)).singleElement().asString().contains("on its way: Send 20.00 USDC");
    }

    @Test
    void itDoesNotHoldUpTheNextInLine() {
        Http.Response preview = customer.say("send 20 to wallet 42 and withdraw 5");
        assertThat(preview.reply()).containsPattern("1 more.*\\n• Withdraw.*5");

        Http.Response first = customer.confirm(preview.confirmationId());

        assertThat(first.status()).isEqualTo("needs_confirmation");
        assertThat(first.reply()).contains("on its way", "Withdraw 5.00 USDC").doesNotContain("dropped");
        assertThat(customer.confirm(first.confirmationId()).status()).isEqualTo("pending");

        bank.tells("{'key':'%s','state':'returned'}", first.at("/action/id"));
        assertThat(bank.notices(customer))
                .singleElement()
                .asString()
                .contains("gave no reason")
                .doesNotContain("dropped");
    }

    @Test
    void itCountsAgainstLimitsFromItsAcceptanceAndUntilItComesBack() {
        String id = pay("send 400 to wallet 42").at("/action/id");
        assertThat(customer.say("send 150 to wallet 42").status()).isEqualTo("refused");

        rig.sql("UPDATE countersign.actions SET accepted_at = accepted_at - interval '25 hours'");
        assertThat(customer.say("send 150 to wallet 42").status()).isEqualTo("needs_confirmation");

        rig.sql("UPDATE countersign.actions SET accepted_at = accepted_at + interval '25 hours'");
        bank.tells("{'key':'%s','state':'returned'}", id);
        assertThat(customer.say("send 150 to wallet 42").status()).isEqualTo("needs_confirmation");
    }

    @Test
    void theSamePaymentAgainIsWarnedOfOnceAndNeedsItsCode() {
        pending();
        rig.sql("UPDATE countersign.actions SET accepted_at = accepted_at - interval '2 days'");

        Http.Response again = customer.say("send 20 to wallet 42");

        assertThat(again.reply())
                .containsOnlyOnce("second time")
                .contains("already on its way")
                .doesNotContain("repeats");
        assertThat(customer.say("yes").status()).isEqualTo("needs_confirmation");
        assertThat(customer.say("yes " + again.at("/confirmation/code")).status())
                .isEqualTo("pending");
    }

    @Test
    void theRepeatOfASettledPaymentIsWarnedOfOnce() {
        bank.paidAtOnce(customer, "send 20 to wallet 42");

        Http.Response again = customer.say("send 20 to wallet 42");

        assertThat(again.reply()).containsOnlyOnce("second time").doesNotContain("repeats");
        assertThat(again.at("/parts/0/lead")).isEmpty();
    }

    @Test
    void askingAboutItGetsThePlatformsLatestWord() {
        String id = pending();
        assertThat(customer.say("check on a payment").reply()).contains("still under way", "expected by");
        assertThat(customer.say("where is my payment?").reply()).contains("expected by");

        rig.sql("UPDATE countersign.actions SET check_at = check_at + interval '1 day' WHERE id = ?", id);
        bank.says("{'state':'returned','reason':'name_mismatch'}");

        assertThat(customer.say("check on a payment").reply())
                .containsOnlyOnce("20.00 USDC")
                .contains("was returned", "did not match");
        assertThat(customer.say("why did it fail?").reply()).contains("returned", "did not match");
    }

    @Test
    void anOperatorSeesWhatIsLongOverdueAndSettlesIt() {
        Operator operator = new Operator(rig);
        String id = pending();
        assertThat(operator.use("list_pending", "").at("/0/overdue")).isEqualTo("false");
        assertThat(operator.use("list_unknown", "").json()).isEmpty();
        assertThat(operator.use("erase", customer.id()).code()).isEqualTo(409);

        rig.sql("UPDATE countersign.actions SET due_at = due_at - interval '4 days'");
        Eventually.check(
                () -> assertThat(Rig.metric(rig.gateway(), "actions_overdue")).isEqualTo(1));
        assertThat(operator.use("list_pending", "").at("/0/overdue")).isEqualTo("true");

        assertThat(operator.use("resolve", id, "outcome", "succeeded").at("/state"))
                .isEqualTo("succeeded");
        assertThat(operator.use("resolve", id, "outcome", "failed").code()).isEqualTo(409);
        assertThat(operator.use("resolve", id, "outcome", "returned", "code", "recalled")
                        .at("/state"))
                .isEqualTo("returned");
        assertThat(bank.notices(customer)).hasSize(2).last().asString().contains("called back");
        assertThat(operator.use("erase", customer.id()).code()).isEqualTo(200);
    }

    @Test
    void aRestoreLeavesItPendingAndHasItAskedAboutAtOnce() {
        String id = pending();
        awaitInquiries(id, 1);
        rig.sql("UPDATE countersign.actions SET check_at = check_at + interval '1 day'");
        bank.says("{'state':'succeeded'}");

        rig.sql("UPDATE countersign.timeline SET restored = true");

        bank.awaitState(id, "succeeded");
        assertThat(bank.notices(customer)).singleElement().asString().contains("has now gone through");
    }
}
