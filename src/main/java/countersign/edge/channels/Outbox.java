package countersign.edge.channels;

import countersign.edge.channels.link.Link;
import countersign.edge.channels.provider.Intake;
import countersign.edge.channels.provider.SendFailure;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;

/** The queue of what is to be sent, and the return to it of messages that a provider could not deliver. */
final class Outbox {
    static final LeasedQueue.Queue QUEUE = new LeasedQueue.Queue(
            "outbox", "true", "SELECT taken.*, chats.address, chats.heard_at, chats.language, " + Link.COLUMNS + """
             FROM taken JOIN chats ON chats.id = taken.chat_id
            LEFT JOIN links ON links.chat_id = taken.chat_id AND links.user_id = taken.user_id
            """);

    private static final String BOUNCE = "INSERT INTO bounces VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";

    // The chat counts as closed only if it has not been heard from since the message was last taken.
    private static final String TAKE_BACK = """
            WITH matched AS (
                DELETE FROM bounces USING outbox
                WHERE outbox.provider_id = ANY(ARRAY(SELECT provider_id FROM bounces))
                  AND outbox.provider_id = bounces.provider_id AND outbox.provider = bounces.provider
                RETURNING outbox.id, for_good, chat_closed, bounces.error
            ), bounced AS (
                UPDATE outbox SET state = CASE WHEN for_good THEN 'dead' ELSE 'waiting' END, error = matched.error,
                    parts_sent = 0, due_at = $1::timestamptz + least(2 ^ least(attempts, 9), 300) * interval '1 second'
                FROM matched WHERE outbox.id = matched.id AND state = 'done' AND body IS NOT NULL
                RETURNING chat_id, handed_at, chat_closed
            )
            UPDATE chats SET heard_at = NULL FROM bounced WHERE chat_closed AND id = chat_id AND heard_at < handed_at
            """;

    private final SqlClient sql;
    private final ChannelMetrics counts;
    private final Clock clock;

    Outbox(SqlClient sql, ChannelMetrics counts, Clock clock) {
        this.sql = sql;
        this.counts = counts;
        this.clock = clock;
    }

    Future<?> bounce(String provider, Intake.Bounce bounce) {
        SendFailure.Kind kind = bounce.failure().kind();
        counts.count("outbox", provider, "bounced");
        return Sql.run(
                        sql,
                        BOUNCE,
                        provider,
                        bounce.providerId(),
                        kind == SendFailure.Kind.FINAL,
                        kind == SendFailure.Kind.CLOSED,
                        bounce.failure().getMessage(),
                        clock.instant())
                .compose(stored -> takeBack());
    }

    /** Takes back each sent message that is reported to have failed. A report that came early waits for a later pass. */
    Future<?> takeBack() {
        return Sql.run(sql, TAKE_BACK, clock.instant());
    }
}
