package countersign.edge.rendering;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The API's {@code parts} say all that its {@code reply} does. */
class PartsTest {
    @AutoClose
    private static final Rig rig = Rig.start();

    @Test
    void eachKindOfReplyHasItsParts() {
        Customer customer = rig.customer();
        assertThat(types(customer.say("help"))).containsExactly("text");
        assertThat(types(customer.say("balance"))).containsExactly("result");
        assertThat(types(customer.say("send money"))).containsExactly("question");
        Http.Response refused = customer.say("withdraw 5000");
        assertThat(types(refused)).containsExactly("refusal");
        assertThat(refused.at("/parts/0/code")).isEqualTo("insufficient_funds");
        assertThat(refused.at("/parts/0/figures/available")).isEqualTo("1000.00");
        assertThat(types(customer.say("withdraw 1"))).containsExactly("preview");
        assertThat(types(customer.say("withdraw 2 and then withdraw 3"))).containsExactly("receipt", "preview");
        assertThat(types(customer.say("yes"))).containsExactly("receipt", "preview");
    }

    @Test
    void aShareOfAnotherAssetIsNotWorkedOutFromThisOne() {
        Http.Response reply = rig.customer().say("withdraw half my BTC");
        assertThat(reply.json().has("confirmation")).isFalse();
        assertThat(rig.platform.seen("/v1/dry-runs"))
                .noneMatch(seen -> seen.body().contains("BTC"));
    }

    @Test
    void aReplyThatWasStoredWithoutPartsGetsThem() {
        JsonNode entry = Json.parse(StoredReplies.entry("""
                {"at":"2027-01-01T00:00:00Z","message":"balance","response":{"reply":"Your balance is 5.00 USDC.","status":"answered","planner":"parser","tools":[]}}"""));
        assertThat(entry.at("/response/parts/0/text").asText()).isEqualTo("Your balance is 5.00 USDC.");
    }

    private static List<String> types(Http.Response response) {
        JsonNode parts = response.json().get("parts");
        assertThat(parts.valueStream().map(part -> part.path("text").asText()).collect(Collectors.joining(" ")))
                .isEqualToNormalizingWhitespace(response.reply());
        return parts.valueStream().map(part -> part.path("type").asText()).toList();
    }
}
