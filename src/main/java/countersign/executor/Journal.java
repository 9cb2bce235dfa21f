package countersign.executor;

import countersign.audit.AuditEntry;
import countersign.audit.AuditRows;
import countersign.store.Batches;
import countersign.store.Sql;
import countersign.turn.Turn;
import io.vertx.core.Future;
import io.vertx.sqlclient.SqlClient;
import java.util.List;

/** Writes audit rows by group commit: all that arrive during one write share the next, and its fsync. */
final class Journal {
    private static final String WRITE = "WITH appended AS (" + AuditRows.APPEND + ")" + """
            UPDATE actions SET last_asked = false
            WHERE last_asked AND user_id = ANY($2) AND conversation_id = ANY($3)
              AND (user_id, conversation_id) IN (SELECT * FROM unnest($2::text[], $3::text[]))
            """;

    private record Line(AuditEntry entry, boolean interrupts) {}

    private final Batches<Line, Line> batches;

    Journal(SqlClient sql, AuditRows rows) {
        batches = new Batches<>(lines -> {
            List<AuditEntry.Origin> moved = lines.stream()
                    .filter(Line::interrupts)
                    .map(line -> line.entry().origin())
                    .toList();
            return Sql.run(
                            sql,
                            WRITE,
                            rows.encode(lines.stream().map(Line::entry).toList()),
                            moved.stream().map(AuditEntry.Origin::userId).toArray(String[]::new),
                            moved.stream()
                                    .map(AuditEntry.Origin::conversationId)
                                    .toArray(String[]::new))
                    .map(written -> lines::get);
        });
    }

    /** Completes once the row is durable. */
    Future<Void> write(AuditEntry entry) {
        return batches.ask(new Line(entry, false)).mapEmpty();
    }

    /** Stores a message, and with it the fact that its conversation has moved on from any preview. */
    Future<Void> begin(Turn turn) {
        return batches.ask(new Line(AuditEntry.said(turn, "message"), true)).mapEmpty();
    }
}
