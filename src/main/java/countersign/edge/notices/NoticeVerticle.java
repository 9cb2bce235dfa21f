package countersign.edge.notices;

import countersign.infra.bus.Endpoint;
import countersign.infra.bus.Periodic;
import countersign.core.endpoints.RecordEndpoints;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import countersign.infra.store.Database;
import countersign.infra.store.Sql;
import countersign.core.Channel;
import countersign.core.Notice;
import countersign.core.reply.Reply;
import countersign.infra.json.WireName;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNullElse;

import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.Row;
import java.time.Clock;
import java.time.Duration;
import java.util.List;

/**
 * Takes stored notices to the places where customers will see them. A notice is retried until every destination has
 * taken it, so each destination must ignore one that it has seen.
 */
public final class NoticeVerticle extends VerticleBase {
    private static final String TAKE = """
            WITH taken AS (
                UPDATE notices SET relay_at = $1::timestamptz + interval '10 seconds'
                WHERE id IN (SELECT id FROM notices WHERE relay_at <= $1 ORDER BY relay_at LIMIT 200 FOR UPDATE SKIP LOCKED)
                RETURNING *
            )
            SELECT * FROM taken ORDER BY id
            """;

    private final Database database;
    private final List<Endpoint<Notice, Void>> destinations;
    private final Duration every;
    private final Clock clock;

    public NoticeVerticle(Database database, List<Endpoint<Notice, Void>> destinations, Duration every, Clock clock) {
        this.database = database;
        this.destinations = destinations;
        this.every = every;
        this.clock = clock;
    }

    @Override
    public Future<?> start() {
        Pool sql = database.pool(vertx, Sql.SCHEMA, 1);
        Periodic.run(
                vertx,
                "Relaying notices",
                every,
                () -> Sql.rows(sql, TAKE, clock.instant())
                        .compose(rows -> Future.join(rows.stream()
                                .map(row -> relay(sql, notice(row), row.getBoolean("recorded")))
                                .toList())));
        return succeededFuture();
    }

    private Future<?> relay(Pool sql, Notice notice, boolean recorded) {
        return (recorded ? succeededFuture() : record(sql, notice))
                .compose(onRecord -> Future.join(destinations.stream()
                        .map(destination -> destination.ask(vertx, notice))
                        .toList()))
                .compose(taken -> Sql.run(sql, "UPDATE notices SET relay_at = NULL WHERE id = $1", notice.id()));
    }

    private Future<?> record(Pool sql, Notice notice) {
        return RecordEndpoints.TOLD
                .ask(
                        vertx,
                        new RecordEndpoints.Told(
                                RecordEndpoints.Kind.NOTICE,
                                Randomness.id(clock.instant()),
                                notice.userId(),
                                notice.conversationId(),
                                requireNonNullElse(notice.channel(), Channel.WEB),
                                notice.reply().text()))
                .compose(recorded -> Sql.run(sql, "UPDATE notices SET recorded = true WHERE id = $1", notice.id()));
    }

    private static Notice notice(Row row) {
        String channel = row.getString("channel");
        return new Notice(
                row.getLong("id"),
                row.getString("user_id"),
                row.getString("conversation_id"),
                channel == null ? null : WireName.parse(Channel.class, channel),
                Sql.instant(row, "created_at"),
                Json.parse(row.getString("reply"), Reply.class));
    }
}
