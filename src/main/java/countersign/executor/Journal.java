package countersign.executor;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.audit.AuditEntry;
import countersign.audit.AuditRows;
import countersign.store.Sql;
import countersign.turn.Turn;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.RowSet;
import io.vertx.sqlclient.SqlClient;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Writes audit rows by group commit: all that arrive during one write share the next, and its fsync. */
final class Journal {
    private static final int MAX_BATCH = 500;
    private static final int MAX_WAITING = 50_000;
    private static final String WRITE = "WITH appended AS (" + AuditRows.APPEND + ")" + """
            UPDATE actions SET last_asked = false
            WHERE last_asked AND user_id = ANY($2) AND conversation_id = ANY($3)
              AND (user_id, conversation_id) IN (SELECT * FROM unnest($2::text[], $3::text[]))
            """;

    private record Waiting(AuditEntry entry, boolean interrupts, Promise<Void> written) {}

    private final SqlClient sql;
    private final AuditRows rows;
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private boolean writing;

    Journal(SqlClient sql, AuditRows rows) {
        this.sql = sql;
        this.rows = rows;
    }

    /** Completes once the row is durable. */
    Future<Void> write(AuditEntry entry) {
        return enqueue(entry, false);
    }

    /** Stores a message, and with it the fact that its conversation has moved on from any preview. */
    Future<Void> begin(Turn turn) {
        return enqueue(AuditEntry.said(turn, "message"), true);
    }

    private Future<Void> enqueue(AuditEntry entry, boolean interrupts) {
        if (waiting.size() >= MAX_WAITING) {
            return failedFuture("too many audit rows are waiting");
        }
        Promise<Void> written = Promise.promise();
        waiting.add(new Waiting(entry, interrupts, written));
        flush();
        return written.future();
    }

    private void flush() {
        if (writing || waiting.isEmpty()) {
            return;
        }
        writing = true;
        List<Waiting> batch = new ArrayList<>();
        while (batch.size() < MAX_BATCH && !waiting.isEmpty()) {
            batch.add(waiting.remove());
        }
        succeededFuture(batch).compose(this::commit).<Void>mapEmpty().onComplete(result -> {
            batch.forEach(each -> each.written().handle(result));
            writing = false;
            flush();
        });
    }

    private Future<RowSet<Row>> commit(List<Waiting> batch) {
        List<AuditEntry.Origin> moved = batch.stream()
                .filter(Waiting::interrupts)
                .map(each -> each.entry().origin())
                .toList();
        return Sql.run(
                sql,
                WRITE,
                rows.encode(batch.stream().map(Waiting::entry).toList()),
                moved.stream().map(AuditEntry.Origin::userId).toArray(String[]::new),
                moved.stream().map(AuditEntry.Origin::conversationId).toArray(String[]::new));
    }
}
