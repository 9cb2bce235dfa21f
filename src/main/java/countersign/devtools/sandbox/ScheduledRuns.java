package countersign.devtools.sandbox;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;

/** Pays scheduled transfers as ordinary ones. A payment that is refused is skipped, and the customer is told. */
final class ScheduledRuns {
    private ScheduledRuns() {}

    /** Runs one that is due, and says whether there was one. {@code sql} must be inside a transaction. */
    static Future<Boolean> runNext(SqlClient sql, Instant now) {
        return Sql.first(
                        sql,
                        "SELECT * FROM scheduled_transfers WHERE next_run_at <= $1 ORDER BY next_run_at LIMIT 1",
                        now)
                .compose(due -> due.isEmpty()
                        ? succeededFuture(false)
                        : run(sql, due.get(), now).map(true));
    }

    private static Future<?> run(SqlClient sql, Row due, Instant now) {
        ObjectNode args = Json.object()
                .put("amount", due.getBigDecimal("amount").toPlainString())
                .put(Tool.ASSET, due.getString(Tool.ASSET))
                .put("recipient", due.getString("recipient"))
                .put("memo", due.getString("memo"))
                .removeNulls();
        SandboxCall call = new SandboxCall(
                sql,
                due.getString("made_by"),
                due.getString("user_id"),
                args,
                ZoneId.of(due.getString("zone")),
                now,
                null);
        // The account's lock comes before the row's, as when it is cancelled. A row that has gone by then is not paid.
        return Orders.lock(call)
                .compose(locked -> advance(call, due))
                .compose(advanced -> advanced.isEmpty()
                        ? succeededFuture()
                        : Orders.atTodaysRate("transfer", call, due.getBigDecimal("fee"))
                                .compose(outcome -> report(call, due.getString("id"), outcome)));
    }

    /** Counted from the start, so that a payment on the 31st does not drift to the 28th for good. */
    private static Future<Optional<Row>> advance(SandboxCall call, Row due) {
        LocalDate start = due.getLocalDate("start_date");
        int runs = due.getInteger("runs") + 1;
        LocalDate next = switch (due.getString("cadence")) {
            case "weekly" -> start.plusWeeks(runs);
            case "biweekly" -> start.plusWeeks(2L * runs);
            case "monthly" -> start.plusMonths(runs);
            default -> null;
        };
        return next == null
                ? Sql.first(
                        call.sql(), "DELETE FROM scheduled_transfers WHERE id = $1 RETURNING id", due.getString("id"))
                : Sql.first(
                        call.sql(),
                        "UPDATE scheduled_transfers SET runs = $2, next_run_at = $3 WHERE id = $1 RETURNING id",
                        due.getString("id"),
                        runs,
                        next.atStartOfDay(call.zone()).toInstant());
    }

    private static Future<Void> report(SandboxCall call, String id, JsonNode outcome) {
        String kind = outcome.has("result")
                ? "scheduled_transfer_ran"
                : outcome.path("code").asText().equals("insufficient_funds")
                        ? "scheduled_transfer_unfunded"
                        : "scheduled_transfer_failed";
        ObjectNode fields = Json.copy(call.args()).retain("amount", Tool.ASSET).put("scheduledTransferId", id);
        return call.rows(
                        """
                        WITH marked AS (UPDATE statement SET scheduled_by = $4 WHERE user_id = $1 AND at = $6 AND 'tx-' || posting = $5)
                        INSERT INTO notices (user_id, kind, fields) VALUES ($1, $2, $3)
                        """,
                        kind,
                        Json.write(fields),
                        id,
                        outcome.path("result").path("reference").asText(),
                        call.now())
                .mapEmpty();
    }
}
