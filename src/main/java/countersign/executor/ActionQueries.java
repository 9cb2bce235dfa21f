package countersign.executor;

import countersign.bus.ToolEndpoints;
import countersign.platform.Platform;
import countersign.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.SqlClient;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Questions about actions. */
final class ActionQueries {
    /** Actions that have taken effect since {@code $2}, or still might. Written to match its index. */
    private static final String IN_EFFECT = """
            SELECT * FROM actions WHERE account_id = $1 AND state IN ('executing', 'unknown', 'succeeded')
            AND coalesce(settled_at, 'infinity') > $2
            """;

    private static final String LATEST = " ORDER BY coalesce(settled_at, 'infinity') DESC LIMIT 1";

    private final SqlClient sql;

    ActionQueries(SqlClient sql) {
        this.sql = sql;
    }

    /** Empty for another customer's action, or another conversation's. */
    Future<Optional<Action>> find(String userId, String conversationId, UUID id) {
        return one(
                "SELECT * FROM actions WHERE id = $3 AND user_id = $1 AND conversation_id = $2",
                userId,
                conversationId,
                id);
    }

    Future<Action> reload(Action action) {
        return find(action.userId(), action.conversationId(), action.id()).map(Optional::orElseThrow);
    }

    /** What an answer with no id is about: the open proposal, or else the action that was the last thing spoken of. */
    Future<Optional<Action>> current(String userId, String conversationId) {
        return one("""
                SELECT * FROM actions WHERE user_id = $1 AND conversation_id = $2 AND (state = 'proposed' OR last_asked)
                ORDER BY state = 'proposed' DESC, created_at DESC LIMIT 1
                """, userId, conversationId);
    }

    /** Another action with the same terms: an unsettled one if there is any, or else the latest success. */
    Future<Optional<Action>> twin(String accountId, Terms terms, Instant since, @Nullable UUID except) {
        return one(
                IN_EFFECT + " AND fingerprint = $3 AND id IS DISTINCT FROM $4" + LATEST,
                accountId,
                since,
                terms.fingerprint(accountId),
                except);
    }

    Future<Optional<Action>> unsettled(String accountId, String tool, Instant now) {
        return one(IN_EFFECT + " AND tool = $3 AND settled_at IS NULL" + LATEST, accountId, now, tool);
    }

    Future<ToolEndpoints.Activity> activity(String accountId) {
        return Sql.first(sql, """
                SELECT bool_or(settled_at IS NULL) AS unsettled, max(settled_at) AS settled_at FROM (
                    SELECT settled_at FROM actions WHERE account_id = $1 AND state IN ('executing', 'unknown', 'succeeded')
                    ORDER BY coalesce(settled_at, 'infinity') DESC LIMIT 100) AS latest
                """, accountId)
                .map(Optional::orElseThrow)
                .map(row -> new ToolEndpoints.Activity(
                        Boolean.TRUE.equals(row.getBoolean("unsettled")), Sql.optionalInstant(row, "settled_at")));
    }

    /** The account's other actions that have taken effect since then, or still might. */
    Future<List<Action>> inEffect(String accountId, Instant since, @Nullable UUID except) {
        return Sql.rows(sql, IN_EFFECT + " AND id IS DISTINCT FROM $3", accountId, since, except)
                .map(rows -> rows.stream().map(Action::from).toList());
    }

    Platform.RecentActions recent(String accountId, @Nullable UUID except) {
        return since -> inEffect(accountId, since, except)
                .map(actions -> actions.stream().map(Action::recent).toList());
    }

    Future<Optional<Action>> anyones(UUID id) {
        return one("SELECT * FROM actions WHERE id = $1", id);
    }

    /** Oldest first. */
    Future<List<Action>> unknown(int limit) {
        return Sql.rows(sql, "SELECT * FROM actions WHERE state = 'unknown' ORDER BY claimed_at LIMIT $1", limit)
                .map(rows -> rows.stream().map(Action::from).toList());
    }

    Future<Long> countUnknown() {
        return Sql.first(sql, "SELECT count(*) FROM actions WHERE state = 'unknown'")
                .map(row -> row.orElseThrow().getLong(0));
    }

    Future<List<Action>> lapsed(Instant now, int limit) {
        return Sql.rows(sql, "SELECT * FROM actions WHERE state = 'proposed' AND expires_at <= $1 LIMIT $2", now, limit)
                .map(rows -> rows.stream().map(Action::from).toList());
    }

    private Future<Optional<Action>> one(String query, @Nullable Object... values) {
        return Sql.first(sql, query, values).map(row -> row.map(Action::from));
    }
}
