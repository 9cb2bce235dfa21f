package countersign.edge.rendering;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ActionState;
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

    /**
     * 0.2.0 stored no parts. Its words cannot be taken apart, so they go whole with one part: its preview, or else its
     * receipt, or else text. Its results get no parts, because their words may hold a caveat that a chart would hide.
     */
    private static JsonNode withParts(JsonNode reply) {
        if (reply.has("parts")) {
            return reply;
        }
        ObjectNode whole = Json.copy(reply);
        ArrayNode parts = whole.putArray("parts");
        String text = reply.path("reply").asText();
        if (reply.has("action")) {
            parts.add(receipt(reply, reply.has("confirmation") ? "" : text));
        }
        if (reply.has("confirmation")) {
            parts.add(preview(reply, text));
        }
        if (parts.isEmpty()) {
            parts.add(part("text", text));
        }
        return whole;
    }

    private static ObjectNode receipt(JsonNode reply, String text) {
        ObjectNode receipt = part("receipt", text).put("outcome", text).setAll(Json.copy(reply.get("action")));
        // The tools of a reply that closed a preview are those of the new request, so only a success is sure of its
        // own.
        JsonNode tool = reply.path("tools").path(0);
        if (receipt.path("state").asText().equals(ActionState.SUCCEEDED.wire()) && tool.has("result")) {
            receipt.put("tool", tool.path("name").asText()).set("result", tool.get("result"));
        }
        return receipt;
    }

    /** The words are its lead too. Only they say why it is shown, and what is waiting behind it. */
    private static ObjectNode preview(JsonNode reply, String text) {
        JsonNode tools = reply.path("tools");
        ObjectNode preview = part("preview", text)
                .put("lead", text)
                .put("tool", tools.path(tools.size() - 1).path("name").asText())
                .setAll(Json.copy(reply.get("confirmation")));
        return reply.has("account") ? preview.set("account", reply.get("account")) : preview;
    }

    private static ObjectNode part(String type, String text) {
        return Json.object().put("type", type).put("text", text);
    }
}
