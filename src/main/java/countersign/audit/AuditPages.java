package countersign.audit;

import static java.util.Objects.requireNonNull;

import countersign.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** Reads the log in order, a page at a time. It blocks, and is for commands, not for a gateway. */
public record AuditPages(SqlClient sql) {
    private static final int PAGE = 5000;

    /** Rows with ids above {@code afterId}. The next page is fetched while this one is worked on. */
    public Stream<Row> rows(long afterId) {
        return pages("SELECT * FROM audit WHERE id > $1 ORDER BY id LIMIT " + PAGE, "id", afterId);
    }

    Stream<Row> seals() {
        return pages("SELECT * FROM audit_seals WHERE number > $1 ORDER BY number LIMIT 200", "number", Long.MIN_VALUE);
    }

    private Stream<Row> pages(String query, String key, long after) {
        AtomicReference<Future<List<Row>>> coming = new AtomicReference<>(Sql.rows(sql, query, after));
        return Stream.generate(() -> {
                    List<Row> page = requireNonNull(coming.get()).await();
                    if (!page.isEmpty()) {
                        coming.set(
                                Sql.rows(sql, query, page.get(page.size() - 1).getLong(key)));
                    }
                    return page;
                })
                .takeWhile(page -> !page.isEmpty())
                .flatMap(List::stream);
    }

    static AuditEntry entry(Row row) {
        return new AuditEntry(
                new AuditEntry.Origin(
                        row.getUUID("turn_id"),
                        row.getString("user_id"),
                        row.getString("acting_as"),
                        row.getString("conversation_id"),
                        row.getString("channel")),
                row.getString("kind"),
                row.getString("status"),
                row.getString("tool"),
                row.getUUID("action_id"),
                row.getInteger("duration_ms"),
                row.getString("input"),
                row.getString("output"));
    }
}
