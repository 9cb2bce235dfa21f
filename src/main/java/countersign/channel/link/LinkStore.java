package countersign.channel.link;

import static io.vertx.core.Future.succeededFuture;

import countersign.store.Sql;
import countersign.turn.Uuids;
import io.vertx.core.Future;
import io.vertx.sqlclient.SqlClient;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Links as their owner or an operator sees them. */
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

    public record Summary(UUID id, String channel, String label, Instant linkedAt) {}

    private final SqlClient sql;

    public LinkStore(SqlClient sql) {
        this.sql = sql;
    }

    public Future<List<Summary>> list(String userId) {
        return Sql.rows(sql, "SELECT * FROM links WHERE user_id = $1 ORDER BY linked_at", userId)
                .map(rows -> rows.stream()
                        .map(row -> new Summary(
                                row.getUUID("id"),
                                row.getString("channel"),
                                row.getString("label"),
                                Sql.instant(row, "linked_at")))
                        .toList());
    }

    /** False if the user has no such link. An operator names no user. */
    public Future<Boolean> revoke(@Nullable String userId, String id) {
        return Uuids.parse(id)
                .map(link -> Sql.first(sql, REVOKE, link, userId).map(Optional::isPresent))
                .orElse(succeededFuture(false));
    }
}
