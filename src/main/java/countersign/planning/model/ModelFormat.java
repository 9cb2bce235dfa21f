package countersign.planning.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import java.util.List;
import java.util.Map;

/** One provider's wire format. Messages are JSON text, so that what is constant is serialised once. */
public interface ModelFormat {
    record ToolSpec(String name, String description, JsonNode schema) {}

    String path();

    Map<String, String> headers();

    /** The request up to where the conversation's messages begin. They and a closing {@code ]}} complete it. */
    String prefix(String systemPrompt, List<ToolSpec> tools);

    /** Throws if the body is not a reply at all. */
    ModelReply parse(JsonNode body);

    /** The model's own message, followed by the answer to each of its calls, in their order. */
    String answered(ModelReply reply, List<String> results);

    /** Opens the last field of a request, for more to be appended. */
    static String leftOpen(ObjectNode request) {
        String json = Json.write(request);
        return json.substring(0, json.length() - "]}".length());
    }
}
