package countersign.audit;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNullElse;

import countersign.identity.Keys;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Chains audit rows a moment after they are written, so that no writer waits for another. Every replica runs one; the
 * seals' primary key decides between them.
 */
public final class Sealer {
    private static final Logger LOG = LoggerFactory.getLogger(Sealer.class);
    private static final int MAX_ROWS = 20_000;
    // A writer holds this lock from before it draws an id until it has committed. So once all who held it when an
    // id was the highest are gone, no lower id can still appear.
    private static final String LOOK = """
            SELECT (SELECT coalesce(max(id), 0) FROM audit) AS highest,
                ARRAY(SELECT virtualtransaction FROM pg_locks
                      WHERE relation = 'audit'::regclass AND mode = 'RowExclusiveLock' AND granted
                        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())) AS writers,
                head.number, head.last_id, head.mac
            FROM (SELECT) AS one LEFT JOIN (SELECT * FROM audit_seals ORDER BY number DESC LIMIT 1) AS head ON true
            """;
    private static final String LIST = """
            SELECT max(id) AS last_id, string_agg(int8send(id) || substr(mac, 1, 16), '' ORDER BY id) AS listed
            FROM (SELECT id, mac FROM audit WHERE id > $1 AND id <= $2 ORDER BY id LIMIT $3) AS fresh
            """;

    private record Look(long highest, List<String> writers) {}

    private final SqlClient sql;
    private final Keys keys;
    private final Metrics metrics;
    private final Clock clock;
    private final AtomicLong unsealed = new AtomicLong();
    private Look earlier = new Look(0, List.of());
    private long highestSealSeen;

    public Sealer(SqlClient sql, Keys keys, Metrics metrics, Clock clock) {
        this.sql = sql;
        this.keys = keys;
        this.metrics = metrics;
        this.clock = clock;
        metrics.gauge("audit_unsealed_rows", unsealed::get);
        metrics.add("audit_chain_cuts", 0);
    }

    public Future<?> pass() {
        return Sql.first(sql, LOOK).map(Optional::orElseThrow).compose(row -> {
            Look now = new Look(row.getLong("highest"), List.of(row.getArrayOfStrings("writers")));
            long number = requireNonNullElse(row.getLong("number"), 0L);
            long sealedTo = requireNonNullElse(row.getLong("last_id"), 0L);
            unsealed.set(Math.max(0, now.highest() - sealedTo));
            watchForCut(number);
            if (!Collections.disjoint(earlier.writers(), now.writers())) {
                return succeededFuture();
            }
            long settledTo = now.writers().isEmpty() ? now.highest() : earlier.highest();
            earlier = now;
            return settledTo <= sealedTo
                    ? succeededFuture()
                    : seal(number + 1, sealedTo, settledTo, requireNonNullElse(row.getBuffer("mac"), Buffer.buffer()));
        });
    }

    private void watchForCut(long head) {
        if (head < highestSealSeen) {
            LOG.error("The audit chain has gone back from seal {} to seal {}", highestSealSeen, head);
            metrics.count("audit_chain_cuts");
        }
        highestSealSeen = head;
    }

    private Future<Void> seal(long number, long afterId, long upTo, Buffer previousMac) {
        return Sql.first(sql, LIST, afterId, upTo, MAX_ROWS).compose(found -> {
            Row fresh = found.orElseThrow();
            if (fresh.getValue("last_id") == null) {
                return succeededFuture();
            }
            Seal seal = new Seal(
                    number,
                    Instant.ofEpochMilli(clock.millis()),
                    afterId,
                    fresh.getLong("last_id"),
                    fresh.getBuffer("listed"));
            return Sql.run(
                            sql,
                            "INSERT INTO audit_seals VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
                            number,
                            seal.at(),
                            afterId,
                            seal.lastId(),
                            seal.listed(),
                            keys.id(),
                            seal.sign(keys, previousMac))
                    .mapEmpty();
        });
    }
}
