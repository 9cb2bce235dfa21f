package countersign.planning.grounding;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import countersign.core.dialogue.Results;
import countersign.core.reply.Phrase;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One value of a result, found by a path such as {@code positions.0.value} or {@code rates.Harbor.apy}.
 *
 * @param holder the object that has the value as a field, and {@code holderSchema} its schema
 */
public record Citation(
        Tool tool,
        JsonNode result,
        @Nullable Phrase working,
        JsonNode holder,
        JsonNode holderSchema,
        String field,
        JsonNode value,
        JsonNode schema,
        @Nullable String asset) {

    /** The fields by which an item of a list is known, best first. */
    static final List<String> NAMES = List.of("name", "label", "protocol", "id");

    /** Empty unless the path ends at a single value. */
    public static Optional<Citation> find(Tool tool, Results.Result source, String path) {
        JsonNode value = source.value();
        JsonNode schema = tool.resultSchema();
        JsonNode holder = value;
        JsonNode holderSchema = schema;
        String field = "";
        String asset = null;
        for (String step : path.split("\\.", -1)) {
            if (value.isArray()) {
                value = item(value, step);
                schema = schema.path("items");
            } else {
                holder = value;
                holderSchema = schema;
                field = step;
                asset = value.has(Tool.ASSET) ? Json.text(value, Tool.ASSET) : asset;
                value = value.path(step);
                schema = schema.path("properties").path(step);
            }
        }
        return value.isValueNode()
                ? Optional.of(new Citation(
                        tool, source.value(), source.working(), holder, holderSchema, field, value, schema, asset))
                : Optional.empty();
    }

    private static JsonNode item(JsonNode list, String step) {
        if (!step.isEmpty() && step.length() <= 3 && step.chars().allMatch(c -> c >= '0' && c <= '9')) {
            return list.path(Integer.parseInt(step));
        }
        List<JsonNode> named = list.valueStream()
                .filter(item -> NAMES.stream()
                        .anyMatch(name ->
                                item.has(name) && item.get(name).asText().equalsIgnoreCase(step)))
                .toList();
        return named.size() == 1 ? named.get(0) : MissingNode.getInstance();
    }

    /** {@code money}, {@code percent}, {@code number}, or empty for what is no quantity. */
    String unit() {
        return schema.path("x-unit").asText(value.isNumber() ? "number" : "");
    }

    /** Whether someone outside could have written it. */
    public boolean isFreeText() {
        return value.isTextual()
                && unit().isEmpty()
                && !schema.path("format").asText().startsWith("date");
    }

    /** An amount that did move, as the platform's own history has it. */
    public boolean isRecord() {
        return unit().equals("money")
                && (field.equals("in")
                        || field.equals("out")
                        || (field.equals("amount")
                                && holder.has("at")
                                && holder.path("status").asText("completed").equals("completed")));
    }
}
