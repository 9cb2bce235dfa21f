package countersign.identity;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Caller;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Tokens that were logged out before they expired. Each replica reads them into memory, so a request looks nothing up. */
final class Logouts {
    static final Duration READ_EVERY = Duration.ofMillis(400);

    /** The time for every replica to have read once more. */
    private static final Duration SPREAD = Duration.ofSeconds(1);

    // A row is stamped before it commits, so each read goes back further than a statement may take.
    private static final String SINCE = """
            SELECT now() - interval '1 minute' AS next, digest, expires_at
            FROM (SELECT) AS always LEFT JOIN ended_tokens ON ended_at >= $1
            """;

    private final Vertx vertx;
    private final SqlClient sql;
    private final TokenWatch watch;
    private final Clock clock;
    private Instant since = Instant.EPOCH;

    Logouts(Vertx vertx, SqlClient sql, TokenWatch watch, Clock clock) {
        this.vertx = vertx;
        this.sql = sql;
        this.watch = watch;
        this.clock = clock;
    }

    Future<Void> add(Caller caller) {
        String digest = Claims.digest(caller.token());
        JsonNode introspected = caller.login().introspected();
        // An opaque token that states no end may well outlast the one that we assumed for it.
        Instant until = introspected == null || introspected.has("exp")
                ? caller.login().expiresAt()
                : clock.instant().plus(Duration.ofDays(366));
        return Sql.run(
                        sql,
                        "INSERT INTO ended_tokens (digest, expires_at) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                        digest,
                        until)
                .onSuccess(stored -> watch.end(digest, until))
                .mapEmpty();
    }

    Future<Void> spread() {
        return vertx.timer(SPREAD.toMillis());
    }

    Future<?> read() {
        return Sql.rows(sql, SINCE, since).onSuccess(rows -> {
            since = Sql.instant(rows.get(0), "next");
            rows.stream()
                    .filter(row -> row.getString("digest") != null)
                    .forEach(row -> watch.end(row.getString("digest"), Sql.instant(row, "expires_at")));
        });
    }

    Future<?> prune() {
        watch.forgetExpired(clock.instant());
        return Sql.run(sql, "DELETE FROM ended_tokens WHERE expires_at < $1", clock.instant());
    }
}
