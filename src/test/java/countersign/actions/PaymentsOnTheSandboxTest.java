package countersign.actions;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeModel;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Pending and returned payments, quotes and protective actions, with a model and the sandbox as they are. */
class PaymentsOnTheSandboxTest {
    @AutoClose
    private static final Rig rig = Rig.start(starting -> starting.useModel("anthropic"));

    private final Customer customer = rig.customer();

    @AfterEach
    void mend() {
        rig.platform.mend();
        rig.platform.release();
    }

    @Test
    void theFeedAloneEndsPendingPayments() {
        rig.platform.fail("/v1/keys/", FaultyProxy.Fault.UNAVAILABLE);
        for (String wallet : List.of("99", "98")) {
            assertThat(customer.confirm(
                                    customer.say("send 20 to wallet " + wallet).confirmationId())
                            .status())
                    .isEqualTo("pending");
        }

        rig.clock.advance(Duration.ofSeconds(30));

        Eventually.check(() -> assertThat(customer.history().body())
                .contains(
                        "Sent 20.00 USDC to wallet 99",
                        "was returned: Send 20.00 USDC to wallet 98",
                        "account is closed"));
        assertThat(customer.say("transactions").reply())
                .contains("account is closed")
                .doesNotContain("account_closed");
    }

    @Test
    void aPendingPaymentDoesNotHoldBackTheModelsProse() {
        customer.confirm(customer.say("send 20 to wallet 99").confirmationId());
        rig.model.will(FakeModel.text("Happy to help you think it over."));

        assertThat(customer.say("ponder my situation at length").reply()).contains("Happy to help");
    }

    @Test
    void theOrderCommitsTheQuoteOfTheLastCheckAndKeepsItOnRecord() {
        AtomicInteger quotes = new AtomicInteger();
        rig.platform.rewriting(
                "/v1/dry-runs/",
                body -> body.replace(
                        "\"result\":{", "\"result\":{\"quoteId\":\"q-" + quotes.incrementAndGet() + "\","));
        String id = customer.say("send 20 to wallet 42").confirmationId();

        customer.confirm(id);

        assertThat(quotes).hasValue(2);
        assertThat(rig.platform.seen("/v1/actions/"))
                .last()
                .satisfies(order -> assertThat(order.headers().get("quote-id")).isEqualTo("q-2"));
        assertThat(rig.value("SELECT checked FROM countersign.actions WHERE id = ?", id))
                .contains("q-2");
    }

    @Test
    void freezingACardDoesNotWaitForAPaymentThatHangs() {
        rig.sql("INSERT INTO sandbox.cards (id, user_id, last4) VALUES ('lost', ?, '1111')", customer.id());
        String payment = customer.say("send 20 to wallet 42").confirmationId();
        rig.platform.fail("/v1/actions/transfer", FaultyProxy.Fault.HOLD);
        CompletableFuture<Http.Response> paying = CompletableFuture.supplyAsync(() -> customer.confirm(payment));
        Eventually.check(() -> assertThat(rig.platform.seen("/v1/actions/"))
                .anyMatch(seen -> payment.equals(seen.headers().get("idempotency-key"))));

        Customer elsewhere = customer.in("lost card");
        Http.Response frozen = elsewhere.confirm(elsewhere.say("freeze my card").confirmationId());

        assertThat(frozen.status()).as(frozen.body()).isEqualTo("executed");
        assertThat(paying).isNotDone();
        rig.platform.release();
        assertThat(paying.join().status()).isEqualTo("executed");
    }
}
