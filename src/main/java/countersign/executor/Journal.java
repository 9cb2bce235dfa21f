package countersign.executor;

import countersign.audit.AuditEntry;
import countersign.audit.AuditRows;
import countersign.store.SharedStatement;
import countersign.turn.Turn;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.SqlClient;

/** Writes the audit rows that go with no change to an action. */
final class Journal {
    private final AuditRows rows;
    private final SharedStatement write;

    Journal(Vertx vertx, SqlClient sql, AuditRows rows) {
        this.rows = rows;
        write = new SharedStatement(vertx, sql, AuditRows.COLUMNS + ", interrupts boolean", """
                , audited AS (%s FROM asked)
                UPDATE actions SET last_asked = false WHERE id = ANY(ARRAY(
                    SELECT id FROM asked, LATERAL (%s AND last_asked OFFSET 0) AS shown WHERE interrupts))
                """.formatted(
                        AuditRows.APPEND, ActionStore.IN_CONVERSATION));
    }

    /** Completes once the row is durable. */
    Future<Void> write(AuditEntry entry) {
        return write.run(rows.values(entry, false)).mapEmpty();
    }

    /** Stores a message, and with it the fact that its conversation has moved on from any preview. */
    Future<Void> begin(Turn turn) {
        return write.run(rows.values(AuditEntry.said(turn, "message"), true)).mapEmpty();
    }
}
