package countersign.platform;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.FakeModel;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Filters, totals, a payment's status and items picked by description, on the sandbox. */
class ToolAnswersTest {
    @AutoClose
    private static final Rig rig = Rig.start(started -> started.useModel("anthropic"));

    private static Http.Response call(Rig on, Customer customer, String tool, String arguments) {
        on.model.will(FakeModel.call(tool, arguments.replace('\'', '"')));
        return customer.in(UUID.randomUUID().toString()).say("could you look into that thing for me");
    }

    private static JsonNode result(Http.Response response) {
        return response.json().at("/parts/0").findPath("result");
    }

    private static void confirm(Customer customer, String request) {
        assertThat(customer.confirm(customer.say(request).confirmationId()).status())
                .isEqualTo("executed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            transactions     | {'payee':'maria'}                     | with "maria" (5 in all)       | Landlord
            transactions     | {'payee':'wallet 44'}                 | 900.00 USDC to Landlord       | Maria
            transactions     | {'payee':'corner'}                    | to Corner shop                | Maria
            transactions     | {'text':'RENT'}                       | (4 in all)                    | Groceries
            transactions     | {'direction':'in','type':'transfer'}  | no matching transactions      | Maria
            transactions     | {'text':'You have been paid'}         | no matching transactions      | paid
            analyze_finances | {'text':'You have been paid'}         | only what fits the search     | paid
            analyze_finances | {'payee':'Maria','direction':'out'}   | with "Maria": 200.50 USDC went out | came in
            analyze_finances | {'type':'withdrawal'}                 | includes 1.50 USDC in fees    | By
            analyze_finances | {'groupBy':'payee','direction':'out'} | • Landlord: 3,609.00 USDC out, fees 9.00 USDC, 4 transactions | Harbor
            analyze_finances | {'groupBy':'memo'}                    | • "Salary": 7,200.00 USDC in  | Maria
            analyze_finances | {'groupBy':'type'}                    | • yield: 51.40 USDC in        | rebalance
            payment_status   | {'payee':'Landlord','amount':'900'}   | 900.00 USDC to Landlord went through | Maria
            payment_status   | {'payee':'Landlord','amount':'40'}    | no such payment               | went through
            goal_status      | {}                                    | still need 14,197.25 USDC. Saving 887.33 USDC a month | behind
            """)
    void answers(String tool, String arguments, String expected, String absent) {
        assertThat(call(rig, rig.demoUser(), tool, arguments).reply())
                .contains(expected)
                .doesNotContain(absent);
    }

    @Test
    void theWordsOfAPeriodAreNoFilter() {
        assertThat(rig.demoUser().say("spending in this month").reply())
                .contains("came in and")
                .doesNotContain("By");
        assertThat(rig.demoUser().say("who do I pay the most?").reply())
                .contains("largest first:\n• Landlord")
                .doesNotContain("came in");
    }

    @Test
    void aPaymentIsListedOnceAndWithWhatBecameOfIt() {
        Customer customer = rig.customer();
        confirm(customer, "send 15 to wallet 43");
        confirm(customer, "send 16 to wallet 42");
        customer.decline(customer.say("send 17 to wallet 43").confirmationId());

        JsonNode rows =
                result(call(rig, customer, "payment_status", "{'payee':'43'}")).path("payments");

        assertThat(rows.findValuesAsText("amount")).containsExactlyInAnyOrder("17.00", "15.00");
        assertThat(rows.findValuesAsText("status")).containsExactlyInAnyOrder("cancelled", "completed");
        String reference =
                rows.findValuesAsText("id").get(rows.findValuesAsText("status").indexOf("completed"));
        assertThat(call(rig, customer, "payment_status", "{'reference':'" + reference + "'}")
                        .reply())
                .contains("15.00 USDC to Maria went through")
                .doesNotContain("16.00", "17.00");
    }

    @Test
    void aRecurringDepositIsPickedByDescriptionAndChanged() {
        Customer customer = rig.customer();
        confirm(customer, "deposit 50 every week");
        confirm(customer, "deposit 25 every month");

        assertThat(customer.say("cancel my recurring deposit").reply())
                .contains("more than one", "50.00 USDC weekly", "25.00 USDC monthly")
                .doesNotContain(" id");
        assertThat(customer.say("the monthly one").reply()).contains("Stop your monthly deposit of 25.00 USDC");
        assertThat(customer.say("cancel my 50 deposit").reply()).contains("Stop your weekly deposit of 50.00 USDC");
        assertThat(customer.say("bump my weekly deposit up to 75").reply())
                .contains("from 50.00 USDC weekly to 75.00 USDC weekly");
        customer.say("yes");
        String due = "SELECT next_run_at FROM sandbox.recurring_deposits WHERE user_id = ? AND amount = 75";
        String before = rig.value(due, customer.id());
        confirm(customer, "change my weekly deposit to biweekly");

        assertThat(customer.say("my recurring deposits").reply()).contains("75.00 USDC biweekly", "25.00 USDC monthly");
        assertThat(rig.value(due, customer.id())).isEqualTo(before);
    }

    @Test
    void aDescriptionThatFitsNothingPicksNothing() {
        Customer customer = rig.customer();
        confirm(customer, "alert me when my balance is below 500");

        assertThat(customer.say("cancel the alert for Blend").status()).isEqualTo("refused");
        assertThat(customer.say("cancel the balance alert").reply()).contains("for a balance below 500");
        assertThat(customer.say("follow a strategy").reply()).contains("Steady income, All weather, High yield");
        assertThat(customer.say("follow steady").reply()).contains("\"Steady income\"");
    }

    @Test
    void aPlatformWithoutTheFiltersIsNeverSentThemAndItsRowsGetSavedNames() {
        try (Rig older = Rig.start(started -> {
            started.useModel("anthropic");
            started.platform.rewriting("/v1/", body -> {
                JsonNode answer = Json.parse(body);
                answer.path("transactions").forEach(row -> ((ObjectNode) row).remove("counterpartyName"));
                if (answer.has("tools")) {
                    ((ObjectNode) answer.get("tools")).putArray("transactions").add("limit");
                }
                return Json.write(answer);
            });
        })) {
            assertThat(call(older, older.demoUser(), "payment_status", "{'payee':'Maria'}")
                            .reply())
                    .contains("40.00 USDC to Maria went through")
                    .doesNotContain("Landlord");
            assertThat(older.platform.seen("/v1/reads/transactions"))
                    .singleElement()
                    .satisfies(seen -> assertThat(seen.body()).isEqualTo("{\"limit\":50}"));
        }
    }
}
