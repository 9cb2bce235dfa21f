package countersign.infra.store;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.pgclient.PgException;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A statement that runs on every turn of some kind, and so is run for many askers at once: they share its round trip,
 * and its commit. It sees them as the rows of {@code asked}, each with its {@code place}, and gives back at most one row
 * for each, ending in that place.
 */
public final class SharedStatement {
    private enum Type {
        TEXT(String[]::new),
        UUID(UUID[]::new),
        TIMESTAMPTZ(OffsetDateTime[]::new),
        INTEGER(Integer[]::new),
        BOOLEAN(Boolean[]::new),
        BYTEA(Buffer[]::new);

        @SuppressWarnings("ImmutableEnumChecker") // A constructor has no state.
        private final IntFunction<Object[]> array;

        Type(IntFunction<Object[]> array) {
            this.array = array;
        }
    }

    /** SQLSTATE classes that one asker can bring on all: a bad value, a broken constraint, a deadlock. */
    private static final Pattern ROLLED_BACK = Pattern.compile("(22|23)...|40P01");

    private static final String LOCK_TIMEOUT = "55P03";

    /** Longer than another replica holds a row for its commit, and the most that a held row costs those who share a batch. */
    private static final int LOCK_WAIT_MS = 100;

    private static final int LOCK_TRIES = 25;
    private static final String OWNER = "user_id";

    /** Customers who have met a held row. Their statements run alone for a while, so that nobody waits with them. */
    private final Cache<Object, Boolean> apart = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(5))
            .maximumSize(10_000)
            .executor(Runnable::run)
            .build();

    private final Vertx vertx;
    private final int ownerColumn;
    private final SqlClient sql;
    private final List<Type> types = new ArrayList<>();
    private final Map<String, Integer> places = new HashMap<>();
    private final String statement;
    private final Batches<@Nullable Object[], Future<Optional<Row>>> batches;

    /**
     * @param columns of {@code asked}, as in {@code "id uuid, note text"}. A statement that changes rows names
     *     their owner in {@code user_id}
     * @param rest what follows {@code WITH asked AS (…)}
     */
    public SharedStatement(Vertx vertx, SqlClient sql, String columns, String rest) {
        StringJoiner arrays = new StringJoiner(", ");
        List<String> names = new ArrayList<>();
        for (String column : columns.split(",", -1)) {
            String[] nameAndType = column.strip().split(" ", 2);
            types.add(Type.valueOf(nameAndType[1].toUpperCase(Locale.ROOT)));
            arrays.add("$" + types.size() + "::" + nameAndType[1] + "[]");
            places.put(nameAndType[0], names.size());
            names.add(nameAndType[0]);
        }
        this.sql = sql;
        this.vertx = vertx;
        ownerColumn = names.indexOf(OWNER);
        // The setting lasts for this statement's transaction, and is in force before any row is touched.
        String waitLimit = ownerColumn < 0
                ? ""
                : "WHERE (SELECT set_config('lock_timeout', '%d', true)) IS NOT NULL".formatted(LOCK_WAIT_MS);
        statement = "WITH asked AS (SELECT * FROM unnest(%s) WITH ORDINALITY AS asked (%s, place) %s) %s"
                .formatted(arrays, String.join(", ", names), waitLimit, rest);
        batches = new Batches<>(vertx, this::runOrSplit);
    }

    /** A query for one asker, of which the first row is kept. */
    public static SharedStatement lookup(Vertx vertx, SqlClient sql, String columns, String query) {
        return new SharedStatement(
                vertx, sql, columns, "SELECT found.*, place FROM asked, LATERAL (" + query + " LIMIT 1) AS found");
    }

    /** One asker's values, each given by its column's name. */
    public final class Values {
        private final @Nullable Object[] values = new Object[types.size()];
        private long given;

        public Values with(String column, @Nullable Object value) {
            int place = requireNonNull(places.get(column), column);
            values[place] = value;
            given |= 1L << place;
            return this;
        }

        /** Every column must have been given, even if only as null. */
        public Future<Optional<Row>> run() {
            if (Long.bitCount(given) != values.length) {
                throw new IllegalStateException("a column has no value: " + statement);
            }
            return submit(values);
        }
    }

    public Values ask() {
        return new Values();
    }

    private Future<Optional<Row>> submit(@Nullable Object[] values) {
        return ownerColumn >= 0 && apart.getIfPresent(owner(values)) != null
                ? runAlone(values, LOCK_TRIES)
                : batches.ask(values).compose(Function.identity());
    }

    private Object owner(@Nullable Object[] values) {
        return requireNonNull(values[ownerColumn]);
    }

    private Future<Optional<Row>> runAlone(@Nullable Object[] values, int tries) {
        return runFor(Collections.singletonList(values))
                .map(rows -> Optional.ofNullable(rows[0]))
                .recover(fault -> {
                    if (!state(fault).equals(LOCK_TIMEOUT) || tries == 1) {
                        return failedFuture(fault);
                    }
                    apart.put(owner(values), true);
                    return vertx.timer(LOCK_WAIT_MS).compose(paused -> runAlone(values, tries - 1));
                });
    }

    private static String state(Throwable fault) {
        return fault instanceof PgException refused ? refused.getSqlState() : "";
    }

    /** Only a statement that the server has refused is repeated, for each asker alone, so that the fault finds its owner. */
    private Future<IntFunction<Future<Optional<Row>>>> runOrSplit(List<@Nullable Object[]> askers) {
        return runFor(askers)
                .compose(
                        rows -> succeededFuture(place -> succeededFuture(Optional.ofNullable(rows[place]))),
                        fault -> state(fault).equals(LOCK_TIMEOUT)
                                        || (askers.size() > 1
                                                && ROLLED_BACK
                                                        .matcher(state(fault))
                                                        .matches())
                                ? succeededFuture(place -> runAlone(askers.get(place), LOCK_TRIES))
                                : failedFuture(fault));
    }

    private Future<Row[]> runFor(List<@Nullable Object[]> askers) {
        Object[] arrays = new Object[types.size()];
        for (int column = 0; column < arrays.length; column++) {
            @Nullable Object[] values = types.get(column).array.apply(askers.size());
            for (int place = 0; place < values.length; place++) {
                values[place] = Sql.bound(askers.get(place)[column]);
            }
            arrays[column] = values;
        }
        return Sql.run(sql, statement, arrays).map(rows -> {
            Row[] byPlace = new Row[askers.size()];
            rows.forEach(row -> byPlace[row.getInteger(row.size() - 1) - 1] = row);
            return byPlace;
        });
    }
}
