package countersign.edge.rendering;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Audience;
import countersign.core.reply.Value;
import countersign.core.tools.Tool;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A result as a template sees it: each field formatted by its schema, each amount with its asset. */
public final class TemplateValues {
    /** These, and the name of an item in a list, are written without quotes. */
    private static final Set<String> PARTIES =
            Set.of("counterparty", "counterpartyName", "recipientName", "holderName", "fromAccountName", "account");

    private static final Pattern ZERO = Pattern.compile("-?[0.]+");

    private TemplateValues() {}

    public static Map<String, Object> of(JsonNode schema, JsonNode result, Audience audience) {
        return object(schema, result, null, audience, false);
    }

    private static Map<String, Object> object(
            JsonNode schema, JsonNode object, @Nullable String outerAsset, Audience audience, boolean listed) {
        String asset = object.has(Tool.ASSET) ? object.get(Tool.ASSET).asText() : outerAsset;
        Map<String, Object> view = new HashMap<>();
        // An absent field is false, or Mustache would show the field of that name from the object around this one.
        schema.path("properties").fieldNames().forEachRemaining(name -> view.put(name, false));
        object.forEachEntry((name, value) -> {
            JsonNode property = schema.path("properties").path(name);
            boolean bare = value.isTextual() && (PARTIES.contains(name) || (listed && name.equals("name")));
            // What a recipient gets is counted in receivesAsset.
            String countedIn = object.path(name + "Asset").asText(asset);
            view.put(name, bare ? OutsideText.name(value.asText()) : value(property, value, countedIn, audience));
            if (value.isValueNode() && !property.has("x-unit")) {
                view.putIfAbsent(name + "_" + value.asText(), true);
            } else if (property.has("x-unit")) {
                view.put(name + "_zero", ZERO.matcher(value.asText()).matches());
            }
        });
        return view;
    }

    private static Object value(JsonNode schema, JsonNode value, @Nullable String asset, Audience audience) {
        if (value.isObject()) {
            return object(schema, value, asset, audience, false);
        }
        if (value.isArray()) {
            return value.valueStream()
                    .map(item -> item.isObject()
                            ? object(schema.path("items"), item, asset, audience, true)
                            : value(schema.path("items"), item, asset, audience))
                    .toList();
        }
        if (schema.has(Tool.VALUE_NAMES)) {
            return OutsideText.inline(Tool.nameOfValue(schema, value.asText()));
        }
        return value.isBoolean()
                ? value.booleanValue()
                : Formats.of(audience).field(Value.Field.of(schema, value, asset), audience.zone());
    }
}
