package countersign.edge.notices;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNullElse;

import countersign.core.Audience;
import countersign.core.Caller;
import countersign.core.Channel;
import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.RecordEndpoints;
import countersign.core.reply.Notice;
import countersign.core.reply.Rendered;
import countersign.core.reply.StoredNotice;
import countersign.edge.rendering.Renderer;
import countersign.edge.rendering.StoredReplies;
import countersign.infra.bus.Endpoint;
import countersign.infra.bus.Periodic;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import countersign.infra.store.Database;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.Row;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes stored notices to the places where customers will see them. A notice is retried until every destination has
 * taken it, so each destination must ignore one that it has seen.
 */
public final class NoticeVerticle extends VerticleBase {
    private static final Logger LOG = LoggerFactory.getLogger(NoticeVerticle.class);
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
    private final Renderer renderer;
    private final Audience audience;
    private final Duration every;
    private final Clock clock;

    public NoticeVerticle(
            Database database,
            List<Endpoint<Notice, Void>> destinations,
            Renderer renderer,
            ZoneId zone,
            Duration every,
            Clock clock) {
        this.renderer = renderer;
        audience = new Audience(null, zone);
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
                                .map(row -> ChatEndpoints.LANGUAGE
                                        .ask(
                                                vertx,
                                                new ChatEndpoints.Ref(
                                                        Caller.withoutLogin(row.getString("user_id")),
                                                        row.getString("conversation_id")))
                                        .map(language -> notice(row, audience.in(language.orElse(null))))
                                        .compose(notice -> relay(sql, notice, row.getBoolean("recorded"))))
                                .toList())));
        return succeededFuture();
    }

    private Future<?> relay(Pool sql, Notice notice, boolean recorded) {
        if (notice.words().text().isEmpty()) {
            LOG.warn("Skipped notice {}: conf/messages has no template for its kind", notice.id());
            return finish(sql, notice);
        }
        return (recorded ? succeededFuture() : record(sql, notice))
                .compose(onRecord -> Future.join(destinations.stream()
                        .map(destination -> destination.ask(vertx, notice))
                        .toList()))
                .compose(taken -> finish(sql, notice));
    }

    private static Future<?> finish(Pool sql, Notice notice) {
        return Sql.run(sql, "UPDATE notices SET relay_at = NULL WHERE id = $1", notice.id());
    }

    private Future<?> record(Pool sql, Notice notice) {
        return RecordEndpoints.TOLD
                .ask(
                        vertx,
                        RecordEndpoints.Told.notice(
                                clock.instant(),
                                notice.userId(),
                                notice.conversationId(),
                                requireNonNullElse(notice.channel(), Channel.WEB),
                                notice.words().text()))
                .compose(recorded -> Sql.run(sql, "UPDATE notices SET recorded = true WHERE id = $1", notice.id()));
    }

    /** A notice is stored as data, or with its words if it already had them. */
    private Notice notice(Row row, Audience reader) {
        Channel channel =
                row.getValue("channel") == null ? null : WireName.parse(Channel.class, row.getString("channel"));
        String stored = row.getString("reply");
        Rendered words = Json.parse(stored).has("reply")
                ? StoredReplies.read(stored)
                : renderer.render(
                        Json.parse(stored, StoredNotice.class).reply(),
                        reader,
                        requireNonNullElse(channel, Channel.WEB));
        return new Notice(
                row.getLong("id"),
                row.getString("user_id"),
                row.getString("conversation_id"),
                channel,
                Sql.instant(row, "created_at"),
                words);
    }
}
