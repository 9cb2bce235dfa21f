package countersign.channel;

import countersign.channel.provider.Intake;
import countersign.channel.provider.SendFailure;
import countersign.json.Json;
import countersign.store.Sql;
import countersign.turn.Notice;
import io.vertx.core.Future;

/** What enters the outbox other than replies: notices, and messages that came back. */
final class Outbox {
    static final Lanes.Queue QUEUE = new Lanes.Queue(
            "outbox",
            "true",
            "SELECT taken.*, chats.address, chats.heard_at FROM taken JOIN chats ON chats.id = taken.chat_id");

    private static final String NOTIFY = """
            INSERT INTO outbox (chat_id, provider, user_id, conversation_id, body, notice_id, created_at, due_at)
            SELECT chat_id, provider, user_id, conversation_id, $3, $4, $5, $5
            FROM links JOIN chats ON chats.id = links.chat_id
            WHERE user_id = $1 AND (conversation_id = $2 OR ($2::text IS NULL AND credential IS NOT NULL))
            ON CONFLICT DO NOTHING
            """;

    // The chat counts as closed only if it has not been heard from since the message was last taken.
    private static final String BOUNCE = """
            WITH bounced AS (
                UPDATE outbox SET state = $3, error = $4, parts_sent = 0,
                    due_at = $5::timestamptz + least(2 ^ least(attempts, 9), 300) * interval '1 second'
                WHERE provider_id = $2 AND provider = $1 AND state = 'done' AND body IS NOT NULL
                RETURNING chat_id, handed_at
            )
            UPDATE chats SET heard_at = NULL FROM bounced WHERE $6 AND id = chat_id AND heard_at < handed_at
            """;

    private final Desk desk;

    Outbox(Desk desk) {
        this.desk = desk;
    }

    /** A late outcome goes to its own chat, and news to each chat whose login the platform has not refused. */
    Future<?> add(Notice notice) {
        return Sql.run(
                desk.sql(),
                NOTIFY,
                notice.userId(),
                notice.channel() == null ? null : notice.conversationId(),
                Json.quote(notice.reply().text()),
                notice.id(),
                desk.now());
    }

    Future<?> bounce(String provider, Intake.Bounce bounce) {
        SendFailure.Kind kind = bounce.failure().kind();
        desk.count("outbox", provider, "bounced");
        return Sql.run(
                desk.sql(),
                BOUNCE,
                provider,
                bounce.providerId(),
                kind == SendFailure.Kind.FINAL ? "dead" : "waiting",
                bounce.failure().getMessage(),
                desk.now(),
                kind == SendFailure.Kind.CLOSED);
    }
}
