package countersign.platform;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.FakeBank;
import countersign.testing.FakeModel;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A tool of the adopter's own, from a few files and no Java, beside the native platform. */
class PayBillTest {
    @AutoClose
    private static Rig rig;

    private static FakeBank bills;
    private Customer customer;

    @BeforeAll
    static void start() {
        rig = Rig.start(rig -> {
            bills = new FakeBank(rig.vertx, rig.clock);
            rig.useModel("openai").set("conf_dir", "conf/examples/pay-bill").set("bindings_url", bills.url());
        });
    }

    @BeforeEach
    void logIn() {
        customer = rig.customer();
        bills.payments.clear();
    }

    private Http.Response pay(String amount, String biller, String invoice) {
        String arguments = Json.write(Json.object()
                .put("amount", amount)
                .put("biller", biller)
                .<ObjectNode>setAll(
                        invoice == null ? Json.object() : Json.object().put("invoice", invoice)));
        rig.model.will(FakeModel.call("pay_bill", arguments));
        return customer.say("kindly settle my bill of " + amount + " with " + biller
                + (invoice == null ? "" : " , invoice " + invoice));
    }

    @Test
    void itGetsHelpTheGateAuditAndMetrics() {
        assertThat(customer.say("help").reply()).contains("Pay a bill");
        Http.Response preview = pay("40.1", "City Power", null);
        assertThat(preview.reply()).contains("Pay 40.10 USDC to City Power?", "not sent money to this destination");
        assertThat(bills.payments).isEmpty();

        List<Http.Response> receipts = Http.together(5, i -> customer.confirm(preview.confirmationId()));
        assertThat(receipts.get(0).reply()).isEqualTo("Paid 40.10 USDC to City Power. Reference: pay-1.");
        assertThat(receipts.get(0).body()).doesNotContain("XX00");
        assertThat(bills.payments)
                .containsExactly(new FakeBank.Payment(
                        "/billers/City%20Power/payments",
                        preview.confirmationId(),
                        "{\"payer\":\"" + customer.id() + "\",\"amount\":40.10,\"currency\":\"USDC\"}"));
        assertThat(rig.value(
                        "SELECT count(*) FROM countersign.audit WHERE tool = 'pay_bill' AND status = 'succeeded' AND user_id = ?",
                        customer.id()))
                .isEqualTo("1");
        assertThat(rig.metrics()).containsPattern("actions.*outcome=\"succeeded\".*tool=\"pay_bill\"");
        assertThat(customer.say("balance").reply())
                .as("the platform's own tools still work")
                .contains("1,000.00 USDC");
    }

    @Test
    void theRuleParserTakesItsExampleAndAsksForWhatIsMissing() {
        Http.Response preview = customer.say("pay my bill of 40 to City Power for invoice A2291");
        assertThat(preview.at("/planner")).isEqualTo("parser");
        assertThat(preview.reply()).startsWith("Pay 40.00 USDC to City Power for invoice A2291?");

        assertThat(customer.say("pay a bill").reply())
                .contains("closed the earlier preview")
                .endsWith("How much?");
        assertThat(customer.say("15").reply()).isEqualTo("Which biller?");
        assertThat(customer.say("City Power").reply()).contains("Pay 15.00 USDC to City Power?");
        assertThat(customer.say("yes").status()).isEqualTo("executed");
        assertThat(bills.payments).hasSize(1);
    }

    @Test
    void valuesAreEncodedForTheirPlace() {
        assertThat(customer.confirm(pay("5", "Gas/Água?x#y%", "a&payer=b+\"c\"").confirmationId())
                        .status())
                .isEqualTo("executed");
        assertThat(bills.payments.get(0).uri())
                .isEqualTo("/billers/Gas%2F%C3%81gua%3Fx%23y%25/payments?invoice=a%26payer%3Db%2B%22c%22");
        assertThat(pay("5", "a/../b", null).reply()).contains("can't pass on");
    }

    @Test
    void responsesMeanRefusedFailedOrUnknown() {
        assertThat(customer.confirm(pay("5", "Nobody", null).confirmationId()).reply())
                .contains("Not done", "can't find that biller");
        assertThat(customer.confirm(pay("5", "Bouncer", null).confirmationId()).reply())
                .contains("Not done", "could not process");
        assertThat(customer.confirm(pay("5", "Slowcoach", null).confirmationId())
                        .status())
                .isEqualTo("unknown");
    }

    @Test
    void whatCannotBeRightIsNeverSent() {
        assertThat(pay("5000", "City Power", null).reply()).contains("not enough money");
        assertThat(pay("1.2345", "City Power", null).reply()).contains("too many decimal places");
        assertThat(pay("5", "City Power", "x".repeat(41)).status()).isNotEqualTo("needs_confirmation");

        // The binding has no place for a sub-account, so it would pay from the parent's.
        customer = rig.demoUser()
                .with(
                        "actingAsUserId",
                        rig.value("SELECT child_id FROM sandbox.sub_accounts WHERE 'WITHDRAW' = ANY(permissions)"));
        assertThat(pay("5", "City Power", null).reply()).contains("can't do that here");
        assertThat(bills.payments).isEmpty();
    }
}
