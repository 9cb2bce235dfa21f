package countersign.edge.channels.link;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.endpoints.RecordEndpoints;
import countersign.infra.json.Uuids;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Lists, mutes and ends links. */
public final class LinkStore {
    // A chat whose link is revoked may be in a stranger's hands, so what was still to be sent there is dropped.
    // What was sent loses its text, or a late report of its failure would queue it again.
    private static final String REVOKE = """
            WITH gone AS (DELETE FROM links WHERE id = $1 AND user_id = coalesce($2, user_id) RETURNING *),
            unsent AS (
                DELETE FROM outbox USING gone
                WHERE outbox.chat_id = gone.chat_id AND outbox.user_id = gone.user_id AND outbox.state <> 'done'
            ),
            sent AS (
                UPDATE outbox SET body = NULL FROM gone
                WHERE outbox.chat_id = gone.chat_id AND outbox.user_id = gone.user_id AND outbox.state = 'done'
            )
            SELECT id FROM gone
            """;

    /** {@code expiresAt} is given for a link that lasts only as long as its token. */
    public record Summary(
            UUID id,
            String channel,
            String label,
            Instant linkedAt,
            String state,
            @Nullable Instant expiresAt) {}

    private final Vertx vertx;
    private final SqlClient sql;
    private final LinkLogins logins;

    public LinkStore(Vertx vertx, SqlClient sql, LinkLogins logins) {
        this.logins = logins;
        this.vertx = vertx;
        this.sql = sql;
    }

    public Future<List<Summary>> list(String userId) {
        return Sql.rows(
                        sql,
                        "SELECT channel, label, linked_at, " + Link.COLUMNS
                                + " FROM links WHERE user_id = $1 ORDER BY linked_at",
                        userId)
                .compose(rows -> Future.all(rows.stream().map(this::summary).toList()))
                .map(all -> all.list());
    }

    private Future<Summary> summary(Row row) {
        Link link = Link.of(row);
        return logins.confirmLive(link)
                .map(live -> new Summary(
                        link.id(),
                        row.getString("channel"),
                        row.getString("label"),
                        Sql.instant(row, "linked_at"),
                        (live || !logins.isLive(link) ? logins.state(link) : Link.State.EXPIRED).wire(),
                        link.endsAt()));
    }

    /** False if the user has no such link. An operator names no user. */
    public Future<Boolean> revoke(@Nullable String userId, String id) {
        return Uuids.parse(id)
                .map(link -> Sql.first(sql, REVOKE, link, userId)
                        .compose(gone -> gone.isEmpty()
                                ? succeededFuture(false)
                                : ended(id).map(true)))
                .orElse(succeededFuture(false));
    }

    /** At the chat's own request, so what was already written to it is still sent. */
    public Future<Void> unlink(Link link) {
        return Sql.run(sql, "DELETE FROM links WHERE id = $1", link.id())
                .compose(gone -> ended(link.id().toString()));
    }

    /** Marks that links have ended for good, so that a restore which brings them back is noticed. */
    public Future<Void> ended(String what) {
        return RecordEndpoints.LINK_ENDED.ask(vertx, what);
    }

    public Future<?> mute(Link link, boolean muted) {
        // A restore that undid a STOP would start the messages again, so to a restore it counts as the link's end.
        return Sql.run(sql, "UPDATE links SET muted = $2 WHERE id = $1", link.id(), muted)
                .compose(stored -> muted ? ended("muted") : succeededFuture());
    }
}
