package countersign.audit;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.identity.Keys;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Instant;

/** Removes the oldest seals and their rows, and signs the point from which the chain goes on. */
public record Pruner(SqlClient sql, Keys keys) {
    private static final int SEALS_AT_ONCE = 200;
    private static final int ROWS_AT_ONCE = 200_000;
    private static final String PRUNE = """
            WITH marked AS (UPDATE audit_seals SET listed = '', pruned_key_id = $3, pruned_mac = $4 WHERE number = $1),
                 dropped AS (DELETE FROM audit_seals WHERE number < $1)
            DELETE FROM audit WHERE id <= $2
            """;

    public Future<?> prune(Instant before) {
        return Sql.rows(sql, """
                SELECT * FROM (SELECT * FROM audit_seals ORDER BY number LIMIT $2) AS oldest WHERE at < $1 ORDER BY number
                """, before, SEALS_AT_ONCE).compose(rows -> {
            Row last = null;
            Buffer previousMac = Buffer.buffer();
            for (Row row : rows) {
                if (row.getValue("pruned_mac") == null) {
                    // Otherwise whoever can backdate a seal could have us remove its rows and vouch for it.
                    if (!SealSignatures.sealHolds(keys, row, previousMac)) {
                        return failedFuture("seal " + row.getLong("number") + " does not verify, so it is kept");
                    }
                    last = row;
                }
                previousMac = row.getBuffer("mac");
                if (last != null && row.getLong("last_id") - rows.get(0).getLong("last_id") > ROWS_AT_ONCE) {
                    break;
                }
            }
            return last == null
                    ? succeededFuture()
                    : Sql.run(
                            sql,
                            PRUNE,
                            last.getLong("number"),
                            last.getLong("last_id"),
                            keys.id(),
                            Seal.signPruned(
                                    keys, last.getLong("number"), last.getLong("last_id"), last.getBuffer("mac")));
        });
    }
}
