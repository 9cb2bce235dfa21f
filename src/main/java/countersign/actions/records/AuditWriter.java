package countersign.actions.records;

import countersign.audit.AuditEntry;
import countersign.audit.AuditRows;
import countersign.core.endpoints.GateEndpoints;
import countersign.infra.store.SharedStatement;
import countersign.core.Turn;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.SqlClient;
import java.util.Optional;

/** Writes the audit rows that go with no change to an action. */
final class AuditWriter {
    private final AuditRows rows;
    private final SharedStatement write;

    AuditWriter(Vertx vertx, SqlClient sql, AuditRows rows) {
        this.rows = rows;
        write = new SharedStatement(vertx, sql, AuditRows.COLUMNS + ", interrupts boolean", """
                , audited AS (%1$s FROM asked), moved_on AS (
                  UPDATE actions SET last_asked = false WHERE id = ANY(ARRAY(
                    SELECT id FROM asked, LATERAL (%2$s AND last_asked OFFSET 0) AS shown WHERE interrupts))
                )
                SELECT chosen.account_id, chosen.name, (%2$s AND state = 'proposed') AS open, place
                FROM asked LEFT JOIN LATERAL (
                  SELECT * FROM chosen_accounts WHERE user_id = asked.user_id AND conversation_id = asked.conversation_id OFFSET 0
                ) AS chosen ON true WHERE interrupts
                """.formatted(
                        AuditRows.APPEND, ActionStore.IN_CONVERSATION));
    }

    /** Completes once the row is durable. */
    Future<Void> write(AuditEntry entry) {
        return write.run(rows.values(entry, false)).mapEmpty();
    }

    /** Stores a message, and with it the fact that its conversation has moved on from any preview. */
    Future<GateEndpoints.Begun> begin(Turn turn) {
        return write.run(rows.values(AuditEntry.said(turn, "message"), true))
                .map(Optional::orElseThrow)
                .map(row -> new GateEndpoints.Begun(
                        row.getValue("account_id") == null ? null : ChosenAccounts.account(row), row.getUUID("open")));
    }
}
