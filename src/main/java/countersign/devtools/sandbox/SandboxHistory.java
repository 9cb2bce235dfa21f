package countersign.devtools.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.platform.HistoryEntry;
import countersign.platform.HistoryPages;
import io.vertx.core.Future;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A wallet's statement. {@code transactions} covers all its accounts unless one is named, and totals cover one. */
final class SandboxHistory {
    /** Names are looked up only for the rows of the page. */
    private static final String ROWS = """
            SELECT 'tx-' || posting AS id, *, CASE WHEN type = 'transfer' THEN shown_name($1, counterparty) END AS name
            FROM (SELECT *, count(*) OVER () AS total FROM statement
                WHERE user_id = $1 AND asset = coalesce($6, asset)
                    AND at >= coalesce($2::timestamptz, '-infinity') AND at < coalesce($3::timestamptz, 'infinity')
                ORDER BY at DESC, posting DESC LIMIT $4 OFFSET $5) AS page
            ORDER BY at DESC, posting DESC
            """;

    private SandboxHistory() {}

    static Future<JsonNode> transactions(SandboxCall call) {
        Map<String, JsonNode> unsettled = new HashMap<>();
        Consumer<ArrayNode> note = rows -> rows.valueStream()
                .filter(row -> row.has("reason") || row.has("expected_by"))
                .forEach(row -> unsettled.put(row.get("id").asText(), row));
        return SandboxAccounts.assetRead(call)
                .compose(asset -> Json.copy(call.args())
                                .remove(List.of("page", "limit", "account"))
                                .isEmpty()
                        ? unfiltered(call, asset.orElse(null), note)
                        : pages(call, asset.orElse(null), note).compose(HistoryPages::transactions))
                .map(result -> {
                    for (JsonNode row : result.path("transactions")) {
                        JsonNode stored = unsettled.getOrDefault(row.get("id").asText(), Json.EMPTY);
                        ((ObjectNode) row)
                                .put("reason", Json.text(stored, "reason"))
                                .put("expectedBy", Json.text(stored, "expected_by"));
                    }
                    return inWireForm(result);
                });
    }

    private static Future<JsonNode> unfiltered(SandboxCall call, @Nullable String asset, Consumer<ArrayNode> note) {
        int page = call.args().path("page").asInt(1);
        int limit = call.args().path("limit").asInt(HistoryPages.PAGE);
        return call.rows(ROWS, null, null, limit, (page - 1) * limit, asset).map(rows -> {
            note.accept(rows);
            return HistoryPages.page(entries(rows), rows.path(0).path("total").asLong(), page, limit);
        });
    }

    static Future<JsonNode> analysis(SandboxCall call) {
        return SandboxAccounts.assetRead(call)
                .map(named -> named.orElse(SandboxCall.ASSET))
                .compose(asset -> pages(call, asset, rows -> {}).compose(pages -> pages.analysis(asset)))
                .map(SandboxHistory::inWireForm);
    }

    private static Future<HistoryPages> pages(SandboxCall call, @Nullable String asset, Consumer<ArrayNode> note) {
        return exactArguments(call)
                .map(args -> new HistoryPages(
                        args,
                        call.zone(),
                        call.now(),
                        (start, end, each) -> call.rows(ROWS, start, end, null, 0, asset)
                                .map(rows -> {
                                    note.accept(rows);
                                    entries(rows).forEach(each);
                                    return rows;
                                })));
    }

    /** The contract has amounts as strings, and leaves out what has no value. */
    private static JsonNode inWireForm(JsonNode node) {
        node.forEach(SandboxHistory::inWireForm);
        if (node instanceof ObjectNode object) {
            object.removeNulls().properties().stream()
                    .filter(field -> field.getValue().isBigDecimal())
                    .forEach(field -> field.setValue(
                            Json.tree(field.getValue().decimalValue().toPlainString())));
        }
        return node;
    }

    /** An id may be given without its prefix, and a saved name means that payee's wallet alone. */
    private static Future<JsonNode> exactArguments(SandboxCall call) {
        ObjectNode args = Json.copy(call.args());
        if (call.text("transactionId").matches("[0-9]+")) {
            args.put("transactionId", "tx-" + call.text("transactionId"));
        }
        return !args.has("payee")
                ? Future.succeededFuture(args)
                : call.rows(
                                "SELECT wallet FROM payees WHERE user_id = $1 AND lower(name) = lower($2)",
                                call.text("payee").strip())
                        .map(saved ->
                                args.put("payee", saved.path(0).path("wallet").asText(call.text("payee"))));
    }

    private static List<HistoryEntry> entries(ArrayNode rows) {
        return rows.valueStream()
                .map(row -> new HistoryEntry(
                        row.get("id").asText(),
                        row.get("type").asText(),
                        row.get("direction").asText(),
                        SandboxCall.decimal(row, "amount"),
                        row.get("asset").asText(),
                        Json.text(row, "counterparty"),
                        row.get("status").asText(),
                        OffsetDateTime.parse(row.get("at").asText()).toInstant(),
                        SandboxCall.decimal(row, "fee"),
                        Json.text(row, "name"),
                        Json.text(row, "memo")))
                .toList();
    }
}
