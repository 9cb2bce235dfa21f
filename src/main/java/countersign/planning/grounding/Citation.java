package countersign.planning.grounding;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import countersign.core.dialogue.Results;
import countersign.core.reply.Value;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One value of a result, found by a path such as {@code positions.0.value}, {@code rates.Harbor.apy} or, by a row's id,
 * {@code transactions.tx-12.amount}.
 *
 * @param holder the object that has the value as a field, and {@code holderSchema} its schema
 * @param list the list that the holder is an item of, or a missing node
 */
public record Citation(
        Tool tool,
        Results.Result source,
        JsonNode list,
        JsonNode holder,
        JsonNode holderSchema,
        String field,
        JsonNode value,
        JsonNode schema,
        @Nullable String asset) {
    /** The fields by which an item of a list is known, best first. */
    static final List<String> NAMES =
            List.of("name", "label", "protocol", "counterpartyName", "cadence", "account", "id");

    private static final List<String> ANSWERS = List.of("amount", "percent", "count");
    private static final String COMPLETED = "completed";

    /** Empty unless the path ends at a single value. */
    public static Optional<Citation> find(Tool tool, Results.Result source, String path) {
        Citation at = root(tool, source);
        for (String step : path.split("\\.", -1)) {
            at = at.value.isArray()
                    ? at.item(pick(at.value, step))
                    : at.field(source.working() == null ? step : answer(at.value, step));
        }
        return Optional.of(at).filter(found -> found.value.isValueNode());
    }

    /** A calculation has one answer, whichever of its names a reference uses. */
    private static String answer(JsonNode result, String field) {
        return ANSWERS.contains(field)
                ? ANSWERS.stream().filter(result::has).findFirst().orElse(field)
                : field;
    }

    /** Every single value of a result. */
    public static Stream<Citation> all(Tool tool, Results.Result source) {
        return root(tool, source).leaves();
    }

    private static Citation root(Tool tool, Results.Result source) {
        return new Citation(
                tool,
                source,
                MissingNode.getInstance(),
                source.value(),
                tool.resultSchema(),
                "",
                source.value(),
                tool.resultSchema(),
                null);
    }

    private Stream<Citation> leaves() {
        if (value.isArray()) {
            return value.valueStream().flatMap(item -> item(item).leaves());
        }
        return value.isObject()
                ? value.propertyStream().flatMap(each -> field(each.getKey()).leaves())
                : Stream.of(this);
    }

    private Citation item(JsonNode item) {
        return new Citation(tool, source, value, holder, holderSchema, field, item, schema.path("items"), asset);
    }

    private Citation field(String name) {
        return new Citation(
                tool,
                source,
                list,
                value,
                schema,
                name,
                value.path(name),
                schema.path("properties").path(name),
                value.has(name + "Asset")
                        ? Json.text(value, name + "Asset")
                        : value.has(Tool.ASSET) ? Json.text(value, Tool.ASSET) : asset);
    }

    private static JsonNode pick(JsonNode list, String step) {
        if (step.matches("[0-9]{1,3}")) {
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
    public String unit() {
        return schema.path("x-unit").asText(value.isNumber() ? "number" : "");
    }

    public BigDecimal number() {
        return new BigDecimal(value.asText());
    }

    public Value.Field shown() {
        return Value.Field.of(schema, value, asset);
    }

    /** As a plain number. A sum divided by 600 is money, unless the 600 is a monthly saving: then it is months. */
    Citation counting() {
        return new Citation(
                tool,
                source,
                list,
                holder,
                holderSchema,
                field,
                value,
                Json.copy(schema).put("x-unit", "number"),
                null);
    }

    /** The name of the account that was read, if it is not the one in use. */
    Optional<String> account() {
        return Optional.ofNullable(Json.text(source.value(), "account"));
    }

    /** Whether it is the state of something that stands, such as a card. */
    boolean isStanding() {
        return field.equals("status") && schema.has("enum") && !isOfHistory();
    }

    boolean isDate() {
        return schema.path("format").asText().startsWith("date");
    }

    /** Whether someone outside could have written it. */
    boolean isFreeText() {
        return value.isTextual() && unit().isEmpty() && !isDate();
    }

    /** Whether its holder is one transaction. */
    public boolean isOfRow() {
        return holder.has("at") && holder.has("amount");
    }

    /** Whether it is about some of the account's history, and so needs its period and filters beside it. */
    public boolean isOfHistory() {
        return tool.resultSchema().path("properties").has("from") || isOfRow();
    }

    /** That of the transaction, or the card, behind it. A total of history counts only what was completed. */
    public Optional<String> status() {
        return isOfHistory() || isStanding() ? Optional.of(holder.path("status").asText(COMPLETED)) : Optional.empty();
    }

    /** Whether it is of money that did move, as the platform's own history has it. */
    public boolean isRecord() {
        return status().filter(COMPLETED::equals).isPresent();
    }
}
