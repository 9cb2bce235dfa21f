package countersign.edge.rendering;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.reply.Rendered;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import java.util.List;

/** Reads replies that were stored with their words: in a history, under an idempotency key, or as a notice. */
public final class StoredReplies {
    private StoredReplies() {}

    public static Rendered read(String json) {
        JsonNode reply = withParts(Json.parse(json));
        return new Rendered(
                Reply.of(WireName.parse(Status.class, reply.path("status").asText()), List.of()),
                reply.path("reply").asText(),
                Json.write(reply));
    }

    /** A history entry whose {@code response} has parts. Quotes in a text are escaped, so only a field can match. */
    public static String entry(String json) {
        if (json.contains("\"parts\":[")) {
            return json;
        }
        JsonNode entry = Json.parse(json);
        return Json.write(Json.copy(entry).set("response", withParts(entry.path("response"))));
    }

    /** 0.2.0 stored no parts. Its words cannot be taken apart, so they go whole with the one card that it had, or alone. */
    private static JsonNode withParts(JsonNode reply) {
        if (reply.has("parts")) {
            return reply;
        }
        ObjectNode whole = Json.copy(reply);
        ArrayNode parts = whole.putArray("parts");
        JsonNode tools = reply.path("tools");
        String text = reply.path("reply").asText();
        if (reply.has("action")) {
            JsonNode tool = tools.path(0);
            ObjectNode receipt = parts.addObject()
                    .put("type", "receipt")
                    .put("text", text)
                    .put("tool", tool.path("name").asText())
                    .put("summary", "")
                    .put("outcome", text)
                    .setAll(Json.copy(reply.get("action")));
            receipt.set("preview", tool.path("args"));
            if (tool.has("result")) {
                receipt.set("result", tool.get("result"));
            }
        }
        if (reply.has("confirmation")) {
            parts.addObject()
                    .put("type", "preview")
                    .put("text", text)
                    .put("tool", tools.path(tools.size() - 1).path("name").asText())
                    .put("waiting", 0)
                    .setAll(Json.copy(reply.get("confirmation")));
        }
        if (parts.isEmpty()) {
            parts.addObject().put("type", "text").put("text", text);
        }
        return whole;
    }
}
