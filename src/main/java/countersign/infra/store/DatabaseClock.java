package countersign.infra.store;

import countersign.infra.bus.Periodic;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;

/**
 * PostgreSQL's time, carried forward between readings by this machine's steady timer. All replicas therefore agree on
 * when a lease or a preview ends, however wrong their own clocks are.
 */
public final class DatabaseClock extends Clock {
    private static final Duration READ_EVERY = Duration.ofSeconds(1);

    /** The time at which {@link System#nanoTime} was zero. */
    private volatile Instant origin;

    /** {@code guess} stands until the first reading, and for as long as the readings allow it. */
    public DatabaseClock(Clock guess) {
        origin = guess.instant().minusNanos(System.nanoTime());
    }

    /** Takes the first reading as it starts, and more for as long as it is deployed. */
    public VerticleBase follower(Database database) {
        return new VerticleBase() {
            @Override
            public Future<?> start() {
                Pool sql = database.pool(vertx, Sql.SCHEMA, 1);
                Periodic.run(vertx, "Reading PostgreSQL's clock", READ_EVERY, () -> read(sql));
                // The first reading also waits for a connection, so it proves little.
                return read(sql).compose(connected -> read(sql));
            }
        };
    }

    // PostgreSQL read its clock at some moment of the round trip. Moving no further than that proves keeps this steady.
    private Future<?> read(SqlClient sql) {
        long asked = System.nanoTime();
        return Sql.first(sql, "SELECT clock_timestamp() AS now").onSuccess(row -> {
            Instant now = Sql.instant(row.orElseThrow(), "now");
            Instant earliest = now.minusNanos(System.nanoTime());
            Instant latest = now.minusNanos(asked);
            Instant before = origin;
            origin = before.isBefore(earliest) ? earliest : before.isAfter(latest) ? latest : before;
        });
    }

    @Override
    public Instant instant() {
        return origin.plusNanos(System.nanoTime());
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException("Only its instants are used");
    }
}
