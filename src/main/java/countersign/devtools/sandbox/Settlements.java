package countersign.devtools.sandbox;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.SqlClient;
import java.time.Instant;
import java.util.List;

/** Ends pending payments, and says what has become of one. */
final class Settlements {
    /** The gateway never saw a scheduled payment, so the return of one is told in a notice of its own. */
    private static final String SETTLE = """
            WITH ended AS (SELECT * FROM settle_next($1)), told AS (
                INSERT INTO notices (user_id, kind, fields)
                SELECT user_id, 'payment_update', json_strip_nulls(json_build_object('reference', 'tx-' || posting, 'reason', reason,
                    'state', CASE status WHEN 'returned' THEN 'returned' ELSE 'succeeded' END))
                FROM ended WHERE scheduled_by IS NULL
                UNION ALL
                SELECT user_id, 'scheduled_transfer_returned', json_build_object('scheduledTransferId', scheduled_by,
                    'amount', amount::text, 'asset', asset)
                FROM ended WHERE scheduled_by IS NOT NULL AND status = 'returned'
            )
            SELECT FROM ended
            """;

    private Settlements() {}

    /** Ends one payment that is due, and says whether there was one. */
    static Future<Boolean> settleNext(SqlClient sql, Instant now) {
        return Sql.first(sql, SETTLE, now).map(ended -> ended.isPresent());
    }

    /** A key keeps its first outcome. Where that was a pending payment, the statement has what happened since. */
    static Future<JsonNode> latest(SqlClient sql, JsonNode outcome) {
        if (!outcome.path("state").asText().equals("accepted")) {
            return succeededFuture(outcome);
        }
        ObjectNode result = Json.copy(outcome.get("result"));
        return Sql.first(
                        sql,
                        "SELECT status, reason FROM statement WHERE user_id = $1 AND 'tx-' || posting = $2",
                        outcome.get("payer").asText(),
                        result.get("reference").asText())
                .map(found -> switch (found.orElseThrow().getString("status")) {
                    case "pending" ->
                        Json.object()
                                .put("state", "accepted")
                                .put("expectedBy", result.get("expectedBy").asText())
                                .set("result", result);
                    case "returned" ->
                        Json.object()
                                .put("state", "returned")
                                .put("reason", found.orElseThrow().getString("reason"));
                    default ->
                        Json.object()
                                .put("state", "succeeded")
                                .set("result", result.remove(List.of("status", "expectedBy")));
                });
    }
}
