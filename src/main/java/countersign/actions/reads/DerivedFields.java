package countersign.actions.reads;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.platform.PlatformAmounts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The fields of a result that the gateway fills in, so that no platform has to. */
final class DerivedFields {
    private DerivedFields() {}

    /** What a goal still needs, and the saving in each whole month before its date that would make that up. */
    static JsonNode goal(JsonNode result, LocalDate today) {
        if (!result.has("goal")) {
            return result;
        }
        ObjectNode goal = Json.copy(result.get("goal")).remove(List.of("remaining", "monthsLeft", "monthlySaving"));
        BigDecimal remaining =
                PlatformAmounts.tidy(PlatformAmounts.of(goal, "target").subtract(PlatformAmounts.of(goal, "current")));
        if (remaining.signum() > 0) {
            goal.put("remaining", remaining.toPlainString());
            LocalDate due = LocalDate.parse(goal.path("targetDate").asText(today.toString()));
            if (due.isAfter(today)) {
                int months = (int) Math.max(1, ChronoUnit.MONTHS.between(today, due));
                goal.put("monthsLeft", months)
                        .put(
                                "monthlySaving",
                                remaining
                                        .divide(BigDecimal.valueOf(months), remaining.scale(), RoundingMode.UP)
                                        .toPlainString());
            }
        }
        return Json.copy(result).set("goal", goal);
    }

    /**
     * Names the filters that a result went through. A model writes them, so free text is repeated only if the customer
     * wrote it or it was found in the history. Otherwise the result says only that it is {@code narrowed}.
     */
    static JsonNode filters(JsonNode result, JsonNode args, String customersWords) {
        ObjectNode named = Json.copy(result).remove(List.of("payee", "text", "narrowed"));
        Stream.of("type", "direction", "groupBy").forEach(choice -> named.put(choice, Json.text(args, choice)));
        boolean found =
                result.path("count").asInt() > 0 || !result.path("transactions").isEmpty();
        for (String filter : List.of("payee", "text")) {
            String text = args.path(filter).asText().strip();
            if (text.isEmpty()) {
                continue;
            }
            if (found || customersWords.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT))) {
                named.put(filter, text);
            } else {
                named.put("narrowed", true);
            }
        }
        return named;
    }

    static boolean lacksNames(JsonNode result) {
        return result.path("transactions")
                .valueStream()
                .anyMatch(row -> row.has("counterparty") && !row.has("counterpartyName"));
    }

    /** Gives each row with a saved payee's wallet that payee's name. */
    static JsonNode payeeNames(JsonNode result, JsonNode saved) {
        JsonNode named = result.deepCopy();
        for (JsonNode row : named.path("transactions")) {
            saved.path("payees")
                    .valueStream()
                    .filter(payee ->
                            row.has("counterparty") && payee.path("wallet").equals(row.get("counterparty")))
                    .findFirst()
                    .ifPresent(payee -> ((ObjectNode) row).set("counterpartyName", payee.get("name")));
        }
        return named;
    }
}
