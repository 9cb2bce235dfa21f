package countersign.infra.store;

import countersign.infra.json.WireName;
import io.vertx.core.Future;
import io.vertx.pgclient.PgException;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.RowSet;
import io.vertx.sqlclient.SqlClient;
import io.vertx.sqlclient.Tuple;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Small conveniences over the SQL client. */
public final class Sql {
    /** The gateway's schema. */
    public static final String SCHEMA = "countersign";

    private Sql() {}

    /** Instants and enums are converted; other values are bound as they are. */
    public static Future<RowSet<Row>> run(SqlClient client, String sql, @Nullable Object... values) {
        Tuple tuple = Tuple.tuple();
        for (Object value : values) {
            tuple.addValue(bound(value));
        }
        return client.preparedQuery(sql).execute(tuple);
    }

    static @Nullable Object bound(@Nullable Object value) {
        return value instanceof Instant at
                ? at.atOffset(ZoneOffset.UTC)
                : value instanceof WireName name ? name.wire() : value;
    }

    public static Future<List<Row>> rows(SqlClient client, String sql, @Nullable Object... values) {
        return run(client, sql, values).map(rows -> rows.stream().toList());
    }

    public static Future<Optional<Row>> first(SqlClient client, String sql, @Nullable Object... values) {
        return run(client, sql, values).map(rows -> rows.stream().findFirst());
    }

    public static Instant instant(Row row, String column) {
        return row.getOffsetDateTime(column).toInstant();
    }

    public static @Nullable Instant optionalInstant(Row row, String column) {
        return row.getValue(column) == null ? null : instant(row, column);
    }

    public static boolean violates(Throwable fault, String uniqueIndex) {
        return fault instanceof PgException e && uniqueIndex.equals(e.getConstraint());
    }
}
