package countersign.core.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.infra.json.Json;
import java.util.regex.Pattern;

/** Copies from a platform's answer the fields that a result schema names, and no others. */
public final class Projection {
    private static final Pattern DECIMAL = Pattern.compile("-?[0-9]{1,30}(\\.[0-9]{1,30})?");
    private static final int MAX_SCALE = 30;

    private Projection() {}

    public static JsonNode onto(JsonNode schema, JsonNode value) {
        if (value.isObject()) {
            ObjectNode kept = Json.object();
            schema.path("properties").forEachEntry((name, property) -> {
                if (value.hasNonNull(name)) {
                    kept.set(name, onto(property, value.get(name)));
                }
            });
            return kept;
        }
        if (value.isArray()) {
            ArrayNode kept = Json.array();
            if (schema.has("items")) {
                value.forEach(item -> kept.add(onto(schema.get("items"), item)));
            }
            return kept;
        }
        return schema.path("type").asText().equals("string") ? text(schema, value) : value;
    }

    /** Platforms give amounts and ids as JSON numbers too. Here they are always strings. */
    private static JsonNode text(JsonNode schema, JsonNode value) {
        JsonNode text = value.isNumber() && Math.abs(value.decimalValue().scale()) <= MAX_SCALE
                ? TextNode.valueOf(value.decimalValue().toPlainString())
                : value;
        if (schema.has("x-unit") && !DECIMAL.matcher(text.asText()).matches()) {
            throw new IllegalArgumentException("\"" + schema.path("title").asText() + "\" is not a decimal number");
        }
        return text;
    }
}
