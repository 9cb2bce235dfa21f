package countersign.wording;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.tools.Tool;
import countersign.turn.Audience;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A result as a template sees it: each field formatted by its schema, each amount with its asset. */
public final class View {
    private View() {}

    public static Map<String, Object> of(JsonNode schema, JsonNode result, Audience audience) {
        return object(schema, result, null, audience);
    }

    private static Map<String, Object> object(
            JsonNode schema, JsonNode object, @Nullable String outerAsset, Audience audience) {
        String asset = object.has(Tool.ASSET) ? object.get(Tool.ASSET).asText() : outerAsset;
        Map<String, Object> view = new HashMap<>();
        // An absent field is false, or Mustache would show the field of that name from the object around this one.
        schema.path("properties").fieldNames().forEachRemaining(name -> view.put(name, false));
        object.forEachEntry((name, value) -> {
            JsonNode property = schema.path("properties").path(name);
            view.put(name, value(property, value, asset, audience));
            if (value.isValueNode() && !property.has("x-unit")) {
                view.putIfAbsent(name + "_" + value.asText(), true);
            }
        });
        return view;
    }

    private static Object value(JsonNode schema, JsonNode value, @Nullable String asset, Audience audience) {
        if (value.isObject()) {
            return object(schema, value, asset, audience);
        }
        if (value.isArray()) {
            return value.valueStream()
                    .map(item -> value(schema.path("items"), item, asset, audience))
                    .toList();
        }
        return value.isBoolean()
                ? value.booleanValue()
                : Formats.of(audience).field(schema, value, asset, audience.zone());
    }
}
