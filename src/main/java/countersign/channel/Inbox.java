package countersign.channel;

import static io.vertx.core.Future.succeededFuture;

import countersign.channel.link.Link;
import countersign.channel.provider.Incoming;
import countersign.channel.provider.Provider;
import countersign.json.Json;
import countersign.store.Sql;
import countersign.turn.Reply;
import countersign.turn.Status;
import io.vertx.core.Future;
import io.vertx.sqlclient.Row;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Messages from people, stored before they are acknowledged and answered exactly once. */
final class Inbox {
    // A message waits while a preview is on its way out, since only the provider's answer says which of them came
    // first.
    static final Lanes.Queue QUEUE = new Lanes.Queue(
            "inbox", """
            NOT EXISTS (SELECT FROM outbox
                        WHERE chat_id = head.chat_id AND state = 'waiting' AND leased AND proposal_id IS NOT NULL)
            """, "SELECT taken.*, chats.address, chats.greeted, showing.*, " + Link.COLUMNS + """
             FROM taken JOIN chats ON chats.id = taken.chat_id
            LEFT JOIN links ON links.chat_id = taken.chat_id
            LEFT JOIN LATERAL (
                SELECT proposal_id, provider_id AS preview_id, handed_at, accepted_at, shown_at, expires_at, answered,
                       state = 'done' AS delivered
                FROM outbox
                WHERE chat_id = taken.chat_id AND conversation_id = links.conversation_id
                  AND proposal_id IS NOT NULL AND accepted_at IS NOT NULL
                ORDER BY id DESC LIMIT 1) AS showing ON true
            """);

    // The chat's row is locked before a message gets its id, so within a chat ids commit in order.
    private static final String STORE = """
            WITH batch AS (
                SELECT * FROM unnest($3::text[], $4::text[], $5::text[], $6::timestamptz[], $7::text[])
                    WITH ORDINALITY AS batch (provider_id, peer, address, said_at, body, place)
            ), chat AS (
                INSERT INTO chats (provider, peer, address, heard_at)
                SELECT DISTINCT ON (peer) $1::text, peer, address, said_at FROM batch ORDER BY peer, said_at DESC
                ON CONFLICT (provider, peer) DO UPDATE
                    SET address = excluded.address, heard_at = greatest(chats.heard_at, excluded.heard_at)
                RETURNING id, peer
            )
            INSERT INTO inbox (chat_id, provider, provider_id, body, created_at, due_at)
            SELECT chat.id, $1, provider_id, body, $2, $2 FROM batch JOIN chat USING (peer) ORDER BY place
            ON CONFLICT DO NOTHING
            """;

    // The reply is queued as the message is closed, and only by the attempt that still holds it. A reply about an
    // account
    // is dropped if its link was revoked meanwhile.
    private static final String ANSWER = """
            WITH closed AS (
                UPDATE inbox SET state = 'done', leased = false, body = NULL, user_id = $4
                WHERE id = $1 AND attempts = $2 AND state = 'waiting'
                RETURNING chat_id, provider
            ), greeted AS (
                UPDATE chats SET greeted = true FROM closed WHERE id = closed.chat_id AND NOT greeted
            ), released AS (
                UPDATE outbox SET state = 'waiting' FROM closed WHERE outbox.chat_id = closed.chat_id AND state = 'held'
            ), ended AS (
                UPDATE outbox SET answered = true, check_at = $3 FROM closed
                WHERE outbox.chat_id = closed.chat_id AND state = 'done' AND proposal_id IS NOT NULL AND NOT answered
                  AND (proposal_id = $9 OR proposal_id <> $7)
            )
            INSERT INTO outbox (chat_id, provider, user_id, conversation_id, body, proposal_id, expires_at, web_only,
                                created_at, due_at)
            SELECT chat_id, provider, $4, $5, $6, $7, $8, $10, $3, $3 FROM closed
            WHERE $6::text IS NOT NULL
              AND ($5::text IS NULL OR EXISTS (SELECT FROM links WHERE chat_id = closed.chat_id AND conversation_id = $5))
            """;

    /** A message whose turn has come, with its chat as it stands now. */
    record Item(
            long id,
            int attempt,
            long chatId,
            Provider provider,
            String address,
            boolean greeted,
            Incoming message,
            Instant receivedAt,
            @Nullable Link link,
            @Nullable Showing showing) {}

    /** What to say, if anything. {@code link} is given when the reply speaks of that account's affairs. */
    record Answer(@Nullable Reply reply, @Nullable Link link) {
        static final Answer SILENCE = new Answer(null, null);

        /** Whether it ends a proposal or opens one. */
        boolean movesOn() {
            return reply != null && (reply.action() != null || reply.confirmation() != null);
        }

        static Answer of(String text) {
            return new Answer(Reply.of(Status.ANSWERED, text), null);
        }
    }

    private final Desk desk;

    Inbox(Desk desk) {
        this.desk = desk;
    }

    Future<?> store(String provider, List<Incoming> messages) {
        if (messages.isEmpty()) {
            return succeededFuture();
        }
        Instant now = desk.now();
        return Sql.run(
                desk.sql(),
                STORE,
                provider,
                now,
                messages.stream().map(Incoming::id).toArray(String[]::new),
                messages.stream().map(message -> message.from().peer()).toArray(String[]::new),
                messages.stream().map(message -> message.from().address()).toArray(String[]::new),
                messages.stream()
                        .map(message -> message.saidBy(now).atOffset(ZoneOffset.UTC))
                        .toArray(OffsetDateTime[]::new),
                messages.stream().map(Json::write).toArray(String[]::new));
    }

    Item item(Row row) {
        return new Item(
                row.getLong("id"),
                row.getInteger("attempts"),
                row.getLong("chat_id"),
                desk.provider(row),
                row.getString("address"),
                row.getBoolean("greeted"),
                Json.parse(row.getString("body"), Incoming.class),
                Sql.instant(row, "created_at"),
                Link.from(row),
                Showing.from(row));
    }

    Future<?> close(Item item, Answer answer) {
        Reply reply = answer.reply();
        Reply.Confirmation opened = reply == null ? null : reply.confirmation();
        Reply.ActionRef ended = reply == null ? null : reply.action();
        String greeting = item.greeted() ? "" : desk.wording().say("channel.greeting") + "\n\n";
        return Sql.run(
                        desk.sql(),
                        ANSWER,
                        item.id(),
                        item.attempt(),
                        desk.now(),
                        item.link() == null ? null : item.link().userId(),
                        answer.link() == null ? null : answer.link().conversationId(),
                        reply == null ? null : Json.quote(greeting + reply.text()),
                        opened == null ? null : opened.id(),
                        opened == null ? null : opened.expiresAt(),
                        ended == null ? null : ended.id(),
                        opened != null && opened.webOnly())
                .onSuccess(
                        closed -> desk.count("inbox", item.provider().traits().name(), "done"));
    }
}
