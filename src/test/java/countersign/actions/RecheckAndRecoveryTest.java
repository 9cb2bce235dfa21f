package countersign.actions;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.reply.Notice;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FaultyProxy;
import countersign.testing.FaultyProxy.Fault;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What happens when the world changes, or fails, between a preview and its receipt. */
class RecheckAndRecoveryTest {
    @AutoClose
    private static final Rig rig = Rig.start(starting -> starting.set("platform_timeout", "2s"));

    @AfterEach
    void mend() {
        rig.platform.mend();
        rig.platform.release();
        withdrawalFee("0.50");
    }

    @Test
    void aHigherFeeGivesANewPreviewThatADoubledYesCannotApprove() {
        Customer customer = rig.customer();
        customer.say("withdraw 50");
        withdrawalFee("2.00");

        Http.Response changed = customer.say("yes");

        assertThat(changed.reply()).contains("fee was 0.50 USDC and is now 2.00 USDC");
        assertThat(changed.at("/confirmation/previous/fee")).isEqualTo("0.50");
        assertThat(customer.say("yes").confirmationId()).isEqualTo(changed.confirmationId());
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        assertThat(customer.confirm(changed.confirmationId()).status()).isEqualTo("executed");
        assertThat(rig.cash(customer.id())).isEqualTo("948.00");
    }

    @Test
    void aLowerFeeGoesAhead() {
        Customer customer = rig.customer();
        customer.say("withdraw 50");
        withdrawalFee("0.10");

        assertThat(customer.say("yes").reply()).contains("Fee: 0.10 USDC");
    }

    @Test
    void aFallenBalanceBringsANewWarningOrARefusal() {
        Customer customer = rig.customer();
        customer.in("a").say("withdraw 300");
        customer.in("b").say("withdraw 450");
        rig.sql("SELECT sandbox.post('withdrawal', ?, 'Cash', NULL, NULL, 600, 0, NULL, NULL, now())", customer.id());

        assertThat(customer.in("a").say("yes").reply()).contains("new warning", "more than 50%");
        Http.Response refused = customer.in("b").say("yes");
        assertThat(refused.status()).isEqualTo("failed");
        assertThat(refused.reply()).contains("not enough money", "400.00 USDC is available");
        assertThat(rig.cash(customer.id())).isEqualTo("400.00");
    }

    @Test
    void permissionsAreCheckedAtThePreviewAndAgainAtTheYes() {
        Customer kids = rig.demoUser().with("actingAsUserId", "9");
        assertThat(kids.say("balance").reply()).contains("300.00 USDC");
        assertThat(kids.say("withdraw 5").at("/error")).isEqualTo("not_permitted");
        assertThat(kids.with("actingAsUserId", "42").say("balance").at("/error"))
                .isEqualTo("not_permitted");
        String id = kids.say("deposit 5").confirmationId();
        rig.sql("UPDATE sandbox.sub_accounts SET permissions = '{VIEW}' WHERE child_id = '9'");

        assertThat(kids.confirm(id).at("/error")).isEqualTo("not_permitted");
        // The gateway refused these itself, so a platform that checks nothing is safe too.
        assertThat(rig.platform.seen("/v1/"))
                .filteredOn(seen -> seen.headers().contains("acting-as"))
                .extracting(FaultyProxy.Seen::path)
                .containsExactly("/v1/reads/portfolio_value", "/v1/dry-runs/deposit");
    }

    @Test
    void aRecheckThatTimesOutSendsNothingAndDropsTheQueue() {
        Customer customer = rig.customer();
        String id = customer.say("withdraw 50 and then withdraw 60").confirmationId();
        rig.platform.fail("/v1/dry-runs", Fault.HOLD);

        Http.Response reply = customer.confirm(id);
        mend();

        assertThat(reply.status()).isEqualTo("failed");
        assertThat(reply.reply()).contains("nothing was sent", "dropped");
        assertThat(sent(id)).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"DROP_REPLY", "GARBLE_REPLY"})
    void aLostReplyIsOneDebitAndALateReceipt(Fault fault) {
        Customer customer = rig.customer();
        String id = customer.say("send 100 to wallet 42").confirmationId();
        rig.platform.fail("/v1/actions", fault);
        rig.platform.fail("/v1/keys", Fault.UNAVAILABLE);

        Http.Response reply = customer.say("yes");

        assertThat(reply.status()).isEqualTo("unknown");
        assertThat(reply.reply()).contains("being checked");
        assertThat(rig.value(
                        "SELECT encode(access, 'escape') FROM countersign.credentials WHERE user_id = ?",
                        customer.id()))
                .isNotNull()
                .doesNotContain(customer.token());
        for (String retry : List.of("yes", "try again", "send 100 to wallet 42")) {
            assertThat(customer.say(retry).status()).as(retry).isEqualTo("unknown");
        }
        Http.Response similar = customer.in("other").say("send half to wallet 42");
        assertThat(similar.reply()).contains("being checked");
        assertThat(similar.at("/confirmation/code")).isNotEmpty();
        rig.platform.mend();
        rig.clock.advance(Duration.ofMinutes(1));
        Eventually.check(() -> assertThat(customer.history().body()).contains("Sent 100.00 USDC to wallet 42"));
        assertThat(customer.say("10 more").reply()).doesNotContain("110");
        assertThat(customer.confirm(id).status()).isEqualTo("executed");
        assertThat(sent(id)).isEqualTo(1);
        assertThat(rig.cash(customer.id())).isEqualTo("899.75");
        assertThat(rig.value("SELECT check_at FROM countersign.actions WHERE id = ?", id))
                .as("a reason to keep the token")
                .isNull();
    }

    @Test
    void aRequestThatArrivesAfterItsKeyWasVoidedMovesNothing() {
        Customer customer = rig.customer();
        String id = customer.say("withdraw 50").confirmationId();
        rig.platform.fail("/v1/actions", Fault.HOLD);

        assertThat(customer.say("yes").status()).isEqualTo("unknown");
        Eventually.check(() -> assertThat(customer.history().body()).contains("did not go through"));
        mend();

        assertThat(customer.confirm(id).status()).isEqualTo("failed");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void anOutcomeThatCouldNotBeStoredIsToldOnceItIs() {
        Customer customer = rig.customer();
        customer.say("withdraw 50");
        rig.sql("ALTER TABLE countersign.actions ADD CONSTRAINT broken CHECK (state <> 'succeeded') NOT VALID");
        Http.Response reply = customer.say("yes");
        rig.sql("ALTER TABLE countersign.actions DROP CONSTRAINT broken");

        assertThat(reply.status()).isEqualTo("unknown");
        Eventually.check(() -> assertThat(customer.history().body()).contains("Withdrew 50.00 USDC"));
    }

    @Test
    void aReadIsRetriedThenFailsInOurOwnWords() {
        Customer customer = rig.customer();
        int before = rig.platform.seen("/v1/reads/positions").size();
        rig.platform.fail("/v1/reads", Fault.UNAVAILABLE);

        Http.Response reply = customer.say("positions");

        assertThat(reply.status()).isEqualTo("failed");
        assertThat(reply.reply()).contains("can't reach your account");
        assertThat(rig.platform.seen("/v1/reads/positions")).hasSize(before + 3);
        assertThat(rig.value("SELECT status FROM countersign.audit WHERE user_id = ? AND kind = 'read'", customer.id()))
                .isEqualTo("unavailable");
    }

    @Test
    void recurringDepositsRecurAndAlertsFire() {
        Customer customer = rig.customer();
        for (String request : List.of("deposit 25 every week", "alert me when my balance is above 1040")) {
            assertThat(customer.confirm(customer.say(request).confirmationId()).status())
                    .isEqualTo("executed");
        }

        rig.clock.advance(Duration.ofDays(15));

        Eventually.check(() -> assertThat(customer.in(Notice.PLATFORM_CONVERSATION)
                        .history()
                        .json()
                        .findValuesAsText("reply"))
                .hasSize(3)
                .anyMatch(text -> text.contains("25.00 USDC was added"))
                .anyMatch(text -> text.contains("your balance is 1,050 USDC")));
        assertThat(rig.cash(customer.id())).isEqualTo("1050.00");
    }

    private static void withdrawalFee(String fee) {
        rig.sql("UPDATE sandbox.fees SET flat = ? WHERE tool = 'withdraw'", fee);
    }

    private static long sent(String id) {
        return rig.platform.seen("/v1/actions").stream()
                .filter(seen -> id.equals(seen.headers().get("idempotency-key")))
                .count();
    }
}
