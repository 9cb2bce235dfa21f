package countersign.devtools.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.platform.HistoryEntry;
import countersign.platform.HistoryPages;
import io.vertx.core.Future;
import java.time.OffsetDateTime;
import java.util.List;

/** An account's statement, for {@code transactions} and {@code analyze_finances}. */
final class SandboxHistory {
    /** A saved name wins over the holder's own, which is not shown if it could pass for a saved payee's. */
    private static final String ROWS = """
            SELECT 'tx-' || posting AS id, type, direction, amount, fee, counterparty, memo, at, count(*) OVER () AS total,
                CASE WHEN type = 'transfer' THEN coalesce(
                    (SELECT min(name) FROM payees WHERE user_id = $1 AND wallet = counterparty),
                    (SELECT name FROM users u WHERE id = counterparty AND name <> 'Wallet ' || id
                        AND NOT EXISTS (SELECT FROM payees p WHERE p.user_id = $1 AND lower(p.name) = lower(u.name)))) END AS name
            FROM statement WHERE user_id = $1 AND at >= coalesce($2::timestamptz, '-infinity') AND at < coalesce($3::timestamptz, 'infinity')
            ORDER BY at DESC, posting DESC LIMIT $4 OFFSET $5
            """;

    private SandboxHistory() {}

    static Future<JsonNode> transactions(SandboxCall call) {
        if (!Json.copy(call.args()).remove(List.of("page", "limit")).isEmpty()) {
            return pages(call).compose(HistoryPages::transactions);
        }
        int page = call.args().path("page").asInt(1);
        int limit = call.args().path("limit").asInt(HistoryPages.PAGE);
        return call.rows(ROWS, null, null, limit, (page - 1) * limit)
                .map(rows -> HistoryPages.page(
                        entries(rows), rows.path(0).path("total").asLong(), page, limit));
    }

    static Future<JsonNode> analysis(SandboxCall call) {
        return pages(call).compose(pages -> pages.analysis(SandboxCall.ASSET));
    }

    private static Future<HistoryPages> pages(SandboxCall call) {
        return exactArguments(call)
                .map(args -> new HistoryPages(
                        args,
                        call.zone(),
                        call.now(),
                        (start, end, each) -> call.rows(ROWS, start, end, null, 0)
                                .map(rows -> {
                                    entries(rows).forEach(each);
                                    return rows;
                                })));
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
                        SandboxCall.ASSET,
                        Json.text(row, "counterparty"),
                        HistoryEntry.COMPLETED,
                        OffsetDateTime.parse(row.get("at").asText()).toInstant(),
                        SandboxCall.decimal(row, "fee"),
                        Json.text(row, "name"),
                        Json.text(row, "memo")))
                .toList();
    }
}
