package countersign.edge.channels;

import static io.vertx.core.Future.succeededFuture;

import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.RowSet;
import io.vertx.sqlclient.SqlClient;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Upkeep of the channels' tables, for the gateway and for operators. */
final class ChannelStore {
    private static final int PRUNE_BATCH = 5000;

    private static final String DEAD = """
            SELECT 'inbox' AS queue, id, provider, user_id, attempts, error, created_at FROM inbox WHERE state = 'dead'
            UNION ALL
            SELECT 'outbox', id, provider, user_id, attempts, error, created_at FROM outbox WHERE state = 'dead'
            """;

    // A chat that has since been linked to someone else is theirs, so only this user's rows leave it.
    private static final String ERASE = """
            WITH theirs AS (
                SELECT chat_id FROM links WHERE user_id = $1
                UNION (
                    SELECT chat_id FROM inbox WHERE user_id = $1 UNION SELECT chat_id FROM outbox WHERE user_id = $1
                    EXCEPT SELECT chat_id FROM links)
            ), codes AS (DELETE FROM link_codes WHERE user_id = $1
            ), tokens AS (UPDATE credentials SET keep_until = now() WHERE user_id = $1 AND keep_until IS NOT NULL
            ), received AS (DELETE FROM inbox WHERE user_id = $1
            ), sent AS (DELETE FROM outbox WHERE user_id = $1)
            DELETE FROM chats WHERE id IN (SELECT chat_id FROM theirs)
            """;

    private static final Pattern MESSAGE_ID = Pattern.compile("(inbox|outbox)-([0-9]{1,18})");

    /** A message that was given up on. {@code error} holds the provider's status and code. */
    record Dead(String id, String provider, @Nullable String userId, int attempts, String error, Instant createdAt) {}

    private final SqlClient sql;

    ChannelStore(SqlClient sql) {
        this.sql = sql;
    }

    /** Newest first. */
    Future<List<Dead>> dead(int limit) {
        return Sql.rows(sql, DEAD + " ORDER BY created_at DESC LIMIT $1", limit)
                .map(rows -> rows.stream()
                        .map(row -> new Dead(
                                row.getString("queue") + "-" + row.getLong("id"),
                                row.getString("provider"),
                                row.getString("user_id"),
                                row.getInteger("attempts"),
                                row.getString("error"),
                                Sql.instant(row, "created_at")))
                        .toList());
    }

    /** {@code queue} and {@code state} are constants, and go into the statement so that it can use that state's index. */
    Future<Long> count(String queue, String state) {
        return Sql.first(sql, "SELECT count(*) FROM %s WHERE state = '%s'".formatted(queue, state))
                .map(row -> row.orElseThrow().getLong(0));
    }

    /** False unless the message was dead. An inbox message that is too old by now is answered, but not run. */
    Future<Boolean> retry(String messageId) {
        Matcher id = MESSAGE_ID.matcher(messageId);
        if (!id.matches()) {
            return succeededFuture(false);
        }
        // An inbox message keeps one attempt, which marks it as possibly half done.
        return Sql.run(
                        sql,
                        "UPDATE " + id.group(1)
                                + " SET state = 'waiting', attempts = $2 WHERE id = $1 AND state = 'dead'",
                        Long.parseLong(id.group(2)),
                        id.group(1).equals("inbox") ? 1 : 0)
                .map(rows -> rows.rowCount() == 1);
    }

    /** Removes a user's links, codes, chats and messages, and gives the number of chats. */
    Future<Integer> erase(String userId) {
        return Sql.run(sql, ERASE, userId).map(RowSet::rowCount);
    }

    /** Deletes what has outlived its use. A message that is still waiting is never deleted. */
    Future<?> prune(Instant now, Duration retention) {
        Instant cutOff = now.minus(retention);
        return Sql.run(sql, "DELETE FROM link_codes WHERE expires_at < $1", now)
                .compose(done ->
                        Sql.run(sql, "DELETE FROM bounces WHERE created_at < $1", now.minus(Duration.ofHours(1))))
                .compose(done ->
                        inBatches("DELETE FROM inbox", "inbox WHERE created_at < $1 AND state <> 'waiting'", cutOff))
                .compose(done ->
                        inBatches("DELETE FROM outbox", "outbox WHERE created_at < $1 AND state <> 'waiting'", cutOff))
                .compose(done -> inBatches(
                        "UPDATE outbox SET body = NULL, choices = NULL",
                        "outbox WHERE shown_at < $1 AND state = 'done' AND body IS NOT NULL",
                        now.minus(Duration.ofDays(1))))
                .compose(done -> inBatches("DELETE FROM chats", """
                        chats WHERE coalesce(heard_at, '-infinity') < $1
                        AND NOT EXISTS (SELECT FROM links WHERE chat_id = chats.id)
                        AND NOT EXISTS (SELECT FROM inbox WHERE chat_id = chats.id)
                        AND NOT EXISTS (SELECT FROM outbox WHERE chat_id = chats.id)
                        """, cutOff));
    }

    private Future<Void> inBatches(String change, String rows, Instant cutOff) {
        String statement = "%s WHERE id = ANY(ARRAY(SELECT id FROM %s LIMIT %d FOR UPDATE SKIP LOCKED))"
                .formatted(change, rows, PRUNE_BATCH);
        return Sql.run(sql, statement, cutOff)
                .compose(changed ->
                        changed.rowCount() < PRUNE_BATCH ? succeededFuture() : inBatches(change, rows, cutOff));
    }
}
