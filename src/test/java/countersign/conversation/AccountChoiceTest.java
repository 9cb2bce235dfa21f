package countersign.conversation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.testing.Customer;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The account that a conversation works on is kept in PostgreSQL, and named wherever there is more than one. */
class AccountChoiceTest {
    @AutoClose
    private static final Rig rig = Rig.start();

    @Test
    void theChoiceOutlivesRedis() {
        Customer customer = rig.demoUser();
        customer.say("switch to Household");
        rig.redis("FLUSHDB");
        assertThat(account(customer)).isEqualTo("8");
        assertThat(customer.say("withdraw 23").at("/account/name")).isEqualTo("Household");
    }

    @Test
    void aRedisThatTakesNoWritesIsCountedAndChangesNoAccount() {
        Customer customer = rig.demoUser();
        customer.say("switch to Household");
        rig.redis("CONFIG", "SET", "maxmemory", "1");
        try {
            assertThat(customer.say("withdraw 24").at("/account/id")).isEqualTo("8");
            customer.say("back to my account");
        } finally {
            rig.redis("CONFIG", "SET", "maxmemory", "0");
        }
        assertThat(Rig.metric(rig.gateway(), "redis_faults_total")).isPositive();
        assertThat(customer.say("balance").at("/account/id")).isEqualTo("7");
    }

    @Test
    void aSwitchClosesTheOpenPreview() {
        Customer onPage = rig.demoUser();
        String id = onPage.say("withdraw 5").confirmationId();
        assertThat(onPage.with("accountId", "8")
                        .post("/conversations/" + onPage.conversation() + "/account")
                        .code())
                .isEqualTo(200);
        assertThat(onPage.confirm(id).at("/action/state")).isEqualTo("superseded");
        assertThat(onPage.history().body()).contains("closed the earlier preview");

        String typed = onPage.say("withdraw 6").confirmationId();
        assertThat(onPage.say("back to my account").reply()).contains("closed the earlier preview", "your own account");
        assertThat(onPage.confirm(typed).at("/action/state")).isEqualTo("superseded");
        assertThat(account(onPage)).isEmpty();
    }

    @Test
    void everyResultPreviewAndReceiptNamesItsAccountIfThereAreSeveral() {
        Customer several = rig.demoUser();
        Customer single = rig.customer();
        for (String message : List.of("balance", "deposit 3", "yes")) {
            assertThat(several.say(message).reply()).containsOnlyOnce("Account: Main.");
            assertThat(single.say(message).reply()).doesNotContain("Account:");
        }
        several.say("switch to Household");
        for (String message : List.of("transactions", "deposit 3", "yes")) {
            assertThat(several.say(message).reply()).containsOnlyOnce("Account: Household.");
        }
    }

    @Test
    void historyComesInBoundedPagesAndAtABoundedRate() {
        Customer customer = rig.customer();
        List<String> said =
                IntStream.range(0, 45).mapToObj(i -> i + " " + "漢".repeat(4000)).toList();
        said.forEach(customer::say);
        List<String> read = new ArrayList<>();
        String query = "";
        for (JsonNode page = null;
                page == null || page.has("earlier");
                query = "?before=" + page.path("earlier").asText()) {
            Http.Response response = customer.get("/conversations/" + customer.conversation() + "/history" + query);
            assertThat(response.body().getBytes(UTF_8).length).isLessThan(257 * 1024);
            page = response.json();
            read.addAll(0, page.get("turns").findValuesAsText("message"));
        }
        assertThat(read).isEqualTo(said);
        assertThat(IntStream.range(0, 121)
                        .map(i -> customer.in("none").history().code()))
                .contains(429);
    }

    private static String account(Customer customer) {
        return customer.get("/conversations/" + customer.conversation() + "/account")
                .at("/subAccount/id");
    }
}
