package countersign.devtools.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.devtools.sandbox.SandboxAccounts.Account;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;

/** Sets up, lists and cancels transfers for later. {@link ScheduledRuns} pays them. */
final class ScheduledTransfers {
    private static final int MOST_YEARS_AHEAD = 5;
    private static final String ROWS = """
            SELECT s.id, amount, s.asset, recipient, memo, cadence, next_run_at, zone, made_by, nullif(a.name, 'Main') AS "fromAccountName"
            FROM scheduled_transfers s JOIN accounts a USING (user_id, asset)
            WHERE user_id = $1 AND ($2::text IS NULL OR lower($2) IN (s.id, substr(s.id, 4))) ORDER BY next_run_at, length(s.id), s.id
            """;

    private ScheduledTransfers() {}

    /** The first payment is made as its day begins where the customer is, or at once if that day is today. */
    static Future<CheckedAction> schedule(SandboxCall call, Account from) {
        LocalDate start = LocalDate.parse(call.text("startDate"));
        if (start.isBefore(call.today())) {
            throw new Refused("date_past");
        }
        if (start.isAfter(call.today().plusYears(MOST_YEARS_AHEAD))) {
            throw new Refused("date_too_far");
        }
        return PricedPayment.transfer(call, from).map(payment -> {
            if (start.equals(call.today())) {
                payment.fee().leaves(from, payment.amount());
            }
            return new CheckedAction(
                    payment.terms().put("startDate", start.toString()).put("cadence", call.text("cadence")),
                    payment.warnings(),
                    () -> call.row(
                            "not_found",
                            """
                            INSERT INTO scheduled_transfers (user_id, made_by, amount, asset, fee, recipient, memo, cadence, start_date, zone, next_run_at)
                            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) RETURNING id AS "scheduledTransferId"
                            """,
                            call.caller(),
                            payment.amount(),
                            from.asset(),
                            payment.fee().on(payment.amount()),
                            payment.terms().get("recipient").asText(),
                            call.optional("memo"),
                            call.text("cadence"),
                            start,
                            call.zone().getId(),
                            start.atStartOfDay(call.zone()).toInstant()));
        });
    }

    static Future<JsonNode> list(SandboxCall call) {
        return call.rows(ROWS, (Object) null)
                .compose(rows -> Future.all(rows.valueStream()
                                .map(row -> described(call, (ObjectNode) row))
                                .toList())
                        .map(all -> Json.object().set("scheduledTransfers", rows)));
    }

    static Future<CheckedAction> cancel(SandboxCall call) {
        return call.only(ROWS, call.optional("scheduledTransferId"))
                .compose(row -> described(call, row))
                .map(row -> {
                    String id = row.remove("id").asText();
                    return CheckedAction.of(
                            row.put("scheduledTransferId", id),
                            call,
                            "DELETE FROM scheduled_transfers WHERE user_id = $1 AND id = $2 RETURNING id AS \"scheduledTransferId\"",
                            id);
                });
    }

    /** Turns a stored row into a result. */
    private static Future<ObjectNode> described(SandboxCall call, ObjectNode row) {
        LocalDate next = OffsetDateTime.parse(row.remove("next_run_at").asText())
                .atZoneSameInstant(ZoneId.of(row.remove("zone").asText()))
                .toLocalDate();
        return SandboxRecipients.find(
                        call.by(row.remove("made_by").asText()),
                        row.get("recipient").asText())
                .map(recipient -> row.put("nextDate", next.toString()).setAll(recipient.json()));
    }
}
