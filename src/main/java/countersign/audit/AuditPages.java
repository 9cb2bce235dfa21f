package countersign.audit;

import static java.util.Objects.requireNonNull;

import countersign.core.ActionState;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the log in order, a page at a time. It blocks, and is for commands, not for a gateway. */
record AuditPages(SqlClient sql) {
    private static final int ROWS_PER_PAGE = 5000;
    private static final int SEALS_PER_PAGE = 200;

    /** Every row, whatever id it has been given. */
    Stream<Row> rows() {
        return pages("audit", "id", ROWS_PER_PAGE, null);
    }

    Stream<Row> rowsAfter(long id) {
        return pages("audit", "id", ROWS_PER_PAGE, id);
    }

    Stream<Row> seals() {
        return pages("audit_seals", "number", SEALS_PER_PAGE, null);
    }

    Stream<Row> openProposals() {
        return Sql.rows(sql, ActionState.sql("SELECT * FROM actions WHERE state = {proposed}")).await().stream();
    }

    /** The next page is fetched while this one is worked on. */
    private Stream<Row> pages(String table, String key, int size, @Nullable Long after) {
        String first = "SELECT * FROM %s ORDER BY %s LIMIT %d".formatted(table, key, size);
        String next = "SELECT * FROM %s WHERE %s > $1 ORDER BY %s LIMIT %d".formatted(table, key, key, size);
        AtomicReference<Future<List<Row>>> coming =
                new AtomicReference<>(after == null ? Sql.rows(sql, first) : Sql.rows(sql, next, after));
        return Stream.generate(() -> {
                    List<Row> page = requireNonNull(coming.get()).await();
                    if (!page.isEmpty()) {
                        coming.set(Sql.rows(sql, next, page.get(page.size() - 1).getLong(key)));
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
