package countersign.actions.records;

import countersign.audit.Pruner;
import countersign.identity.Keys;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/** Removes what is older than the operator keeps, a batch at a time. An action that is still followed is never removed. */
public record RetentionSweep(SqlClient sql, Keys keys, Duration kept, Clock clock) {
    public Future<?> pass() {
        Instant before = clock.instant().minus(kept);
        // Action ids begin with their time, so both tables are walked from their oldest key.
        return new Pruner(sql, keys)
                .prune(before)
                .compose(pruned -> Sql.run(sql, """
                WITH told AS (
                    DELETE FROM notices WHERE id IN (SELECT id FROM notices ORDER BY id LIMIT 10000) AND created_at < $1 AND relay_at IS NULL
                )
                DELETE FROM actions WHERE id IN (SELECT id FROM actions WHERE id < $2 AND settled_at < $1 AND check_at IS NULL ORDER BY id LIMIT 10000)
                """, before, new UUID(before.toEpochMilli() << 16, 0)));
    }
}
