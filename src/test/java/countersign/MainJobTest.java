package countersign;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.app.Gateway;
import countersign.testing.Customer;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The product's main job, as a customer meets it over the REST API. */
class MainJobTest {
    private static final String ALREADY_DONE =
            "This is already done, once only, and nothing more was sent. Its receipt:\n";

    @AutoClose
    private static final Rig rig = Rig.start();

    @Test
    void askPreviewConfirmAndTheMoneyMovesOnce() {
        Customer customer = rig.customer();
        assertThat(customer.say("What's my balance?").reply()).isEqualTo("Your balance is 1,000.00 USDC.");

        Http.Response preview = customer.say("Transfer $100 to wallet 42");
        assertThat(preview.status()).as(preview.body()).isEqualTo("needs_confirmation");
        assertThat(preview.reply())
                .contains(
                        "Send 100.00 USDC to wallet 42?",
                        "Fee: 0.25 USDC",
                        "after: 899.75 USDC",
                        "not sent money to this destination");
        assertThat(preview.at("/confirmation/warnings/0")).isEqualTo("new_destination");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");

        Http.Response receipt = customer.say("yes");
        assertThat(receipt.status()).as(receipt.body()).isEqualTo("executed");
        assertThat(Http.together(
                        50, i -> customer.confirm(preview.confirmationId()).reply()))
                .containsOnly(receipt.reply());
        assertThat(customer.say("yes").reply())
                .isEqualTo(ALREADY_DONE + receipt.reply().replace("balance:", "balance just after it:"));
        assertThat(rig.cash(customer.id())).isEqualTo("899.75");
    }

    @Test
    void fiftyFirstConfirmsOnTwoReplicasSendOneOrder() {
        Customer customer = rig.customer();
        Gateway other = rig.replica();
        String id = customer.say("send 10 to wallet 42").confirmationId();

        List<Http.Response> receipts =
                Http.together(50, i -> (i % 2 == 0 ? customer : customer.on(other.port())).confirm(id));

        assertThat(receipts).extracting(Http.Response::status).containsOnly("executed");
        assertThat(receipts)
                .extracting(Http.Response::reply)
                .containsOnly(receipts.get(0).reply());
        assertThat(rig.platform.seen("/v1/actions"))
                .filteredOn(seen -> id.equals(seen.headers().get("idempotency-key")))
                .hasSize(1);
        rig.stop(other);
    }

    @Test
    void historyAndAnOpenProposalSurviveARestart() {
        Customer customer = rig.customer();
        customer.say("withdraw 50");

        rig.restart();

        assertThat(customer.history().at("/turns/0/message")).isEqualTo("withdraw 50");
        assertThat(customer.say("yes").status()).isEqualTo("executed");
        assertThat(rig.cash(customer.id())).isEqualTo("949.50");
    }
}
