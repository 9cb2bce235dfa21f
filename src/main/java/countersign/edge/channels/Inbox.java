package countersign.edge.channels;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.Audience;
import countersign.core.endpoints.RecordEndpoints;
import countersign.core.language.Language;
import countersign.core.language.Languages;
import countersign.core.reply.Phrase;
import countersign.core.reply.Preview;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.edge.channels.link.Link;
import countersign.edge.channels.link.Linking;
import countersign.edge.channels.provider.Incoming;
import countersign.edge.channels.provider.Provider;
import countersign.edge.rendering.Renderer;
import countersign.edge.rendering.Wording;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Messages from people, stored before they are acknowledged and answered exactly once. */
final class Inbox {
    // A message waits while a preview is on its way out, since only the provider's answer says which of them came
    // first.
    static final LeasedQueue.Queue QUEUE = new LeasedQueue.Queue(
            "inbox",
            """
            NOT EXISTS (SELECT FROM outbox
                        WHERE chat_id = head.chat_id AND state = 'waiting' AND leased AND proposal_id IS NOT NULL)
            """,
            "SELECT taken.*, chats.address, chats.greeted, chats.language, showing.*, " + Link.COLUMNS + """
            , EXISTS (SELECT FROM inbox AS edit
                      WHERE edit.chat_id = taken.chat_id AND edit.edits = taken.message_id AND edit.id < taken.id
                        AND edit.digest <> taken.digest) AS overtaken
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

    // The chat's row is locked before a message gets its id, so within a chat ids commit in order. A chat that began
    // under a number takes on the first scoped id that comes with it and no other, since numbers change hands.
    private static final String STORE = """
            WITH given AS (
                SELECT * FROM unnest($3::text[], $4::text[], $5::text[], $6::timestamptz[], $7::text[], $8::text[],
                                     $9::text[], $10::text[], $11::text[])
                    WITH ORDINALITY AS given (provider_id, sender, address, said_at, body, number, message_id, edits,
                                              digest, place)
            ), batch AS (
                SELECT *, coalesce((
                    SELECT peer FROM (
                        SELECT id, peer FROM chats WHERE provider = $1 AND peer = sender
                        UNION ALL SELECT id, peer FROM chats WHERE provider = $1 AND alias = sender
                        UNION ALL SELECT id, peer FROM chats WHERE provider = $1 AND peer = number AND alias IS NULL
                    ) AS known
                    ORDER BY (SELECT true FROM links WHERE chat_id = known.id) NULLS LAST, peer <> sender, id DESC
                    LIMIT 1), sender) AS peer
                FROM given
            ), chat AS (
                INSERT INTO chats (provider, peer, alias, address, heard_at)
                SELECT DISTINCT ON (peer) $1::text, peer, CASE WHEN peer = sender THEN number ELSE sender END, address,
                                          said_at
                FROM batch ORDER BY peer, said_at DESC
                ON CONFLICT (provider, peer) DO UPDATE
                    SET address = excluded.address, heard_at = greatest(chats.heard_at, excluded.heard_at),
                        alias = coalesce(excluded.alias, chats.alias)
                RETURNING id, peer
            )
            INSERT INTO inbox (chat_id, provider, provider_id, body, message_id, edits, digest, created_at, due_at)
            SELECT chat.id, $1, provider_id, body, message_id, edits, digest, $2, $2
            FROM batch JOIN chat USING (peer) ORDER BY place
            ON CONFLICT DO NOTHING
            """;

    // The reply is queued as the message is closed, and only by the attempt that still holds it. A reply about an
    // account is dropped if its link was revoked meanwhile. $12: it ends the open question. $13: buttons can be
    // removed. $14: the chat's language, if this message settles it.
    private static final String ANSWER = """
            WITH closed AS (
                UPDATE inbox SET state = 'done', leased = false, body = NULL, user_id = $4
                WHERE id = $1 AND attempts = $2 AND state = 'waiting'
                RETURNING chat_id, provider
            ), greeted AS (
                UPDATE chats SET greeted = true, language = coalesce($14, language) FROM closed
                WHERE id = closed.chat_id AND $6::text IS NOT NULL
                  AND (NOT greeted OR language IS DISTINCT FROM coalesce($14::text, language))
            ), released AS (
                UPDATE outbox SET state = 'waiting', choices = CASE WHEN NOT $12 THEN choices END FROM closed
                WHERE outbox.chat_id = closed.chat_id AND state = 'held'
            ), unasked AS (
                UPDATE outbox SET choices = NULL, check_at = CASE WHEN $13 AND state = 'done' THEN $3::timestamptz END
                FROM closed WHERE $12 AND outbox.chat_id = closed.chat_id AND choices IS NOT NULL AND state <> 'held'
            ), ended AS (
                UPDATE outbox SET answered = true, check_at = CASE WHEN check_at IS NOT NULL THEN $3::timestamptz END FROM closed
                WHERE outbox.chat_id = closed.chat_id AND state = 'done' AND proposal_id IS NOT NULL AND NOT answered
                  AND (proposal_id = $9 OR proposal_id <> $7)
            )
            INSERT INTO outbox (chat_id, provider, user_id, conversation_id, body, proposal_id, expires_at, web_only,
                                choices, created_at, due_at)
            SELECT chat_id, provider, $4, $5, $6, $7, $8, $10, $11, $3, $3 FROM closed
            WHERE $6::text IS NOT NULL
              AND ($5::text IS NULL OR EXISTS (SELECT FROM links WHERE chat_id = closed.chat_id AND conversation_id = $5))
            """;

    /**
     * A message whose turn has come, with its chat as it stands now.
     *
     * @param turnId for this attempt's turn, if it comes to one, and for the record of its reply
     * @param overtaken word that it was edited or deleted arrived before it did
     */
    record Item(
            long id,
            int attempt,
            UUID turnId,
            long chatId,
            Provider provider,
            String address,
            boolean greeted,
            @Nullable String language,
            Incoming message,
            Instant receivedAt,
            boolean overtaken,
            @Nullable Link link,
            @Nullable DeliveredPreview showing) {
        /** In the chat's language, or else that of its link's locale, or else the app's. */
        Audience audience(@Nullable Link tie, ZoneId zone, Languages languages) {
            Audience linked = tie == null ? new Audience(null, zone) : tie.audience(zone);
            return linked.in(languages
                    .find(language)
                    .or(() -> languages.find(tie == null ? null : tie.locale()))
                    .or(() -> languages.find(message.from().language()))
                    .orElse(languages.byDefault())
                    .tag());
        }
    }

    /** What to say, if anything. {@code link} is given when the reply speaks of that account's affairs. */
    record Answer(@Nullable Reply reply, @Nullable Link link) {
        static final Answer SILENCE = new Answer(null, null);

        /** Whether it ends a proposal or opens one. */
        boolean movesOn() {
            return reply != null
                    && (reply.receipt().isPresent() || reply.preview().isPresent());
        }

        static Answer of(Phrase phrase) {
            return new Answer(Reply.of(Status.ANSWERED, phrase), null);
        }
    }

    private final Vertx vertx;
    private final SqlClient sql;
    private final ChannelsConfig config;
    private final Providers providers;
    private final Wording wording;
    private final Renderer renderer;
    private final ChannelMetrics counts;
    private final Clock clock;
    private final RequestTrail requests;

    Inbox(
            Vertx vertx,
            SqlClient sql,
            ChannelsConfig config,
            Providers providers,
            Wording wording,
            Renderer renderer,
            ChannelMetrics counts,
            Clock clock,
            RequestTrail requests) {
        this.vertx = vertx;
        this.sql = sql;
        this.config = config;
        this.providers = providers;
        this.wording = wording;
        this.renderer = renderer;
        this.counts = counts;
        this.clock = clock;
        this.requests = requests;
    }

    Future<?> store(String provider, List<Incoming> received) {
        if (received.isEmpty()) {
            return succeededFuture();
        }
        List<Incoming> messages = received.stream().map(this::masked).toList();
        Instant now = clock.instant();
        return Sql.run(
                sql,
                STORE,
                provider,
                now,
                column(messages, Incoming::id),
                column(messages, message -> message.from().peer()),
                column(messages, message -> message.from().address()),
                messages.stream()
                        .map(message -> message.saidBy(now).atOffset(ZoneOffset.UTC))
                        .toArray(OffsetDateTime[]::new),
                column(messages, Json::write),
                column(messages, message -> message.from().number()),
                column(messages, Incoming::messageId),
                column(messages, message -> message.kind().retracts() ? message.repliesTo() : null),
                column(messages, message -> requests.digest(message.content())));
    }

    private static String[] column(List<Incoming> messages, Function<Incoming, @Nullable String> value) {
        return messages.stream().map(value).toArray(String[]::new);
    }

    /** A link code is a secret too, but one that is meant for us. Buttons and voice notes carry only references. */
    private Incoming masked(Incoming message) {
        boolean keep = switch (message.kind()) {
            case BUTTON, VOICE -> true;
            case TEXT ->
                ChatCommand.read(message.content(), false)
                        .filter(command -> Linking.looksLikeCode(command.code()))
                        .isPresent();
            case FORWARDED, EDIT, DELETION, MOVED, OTHER -> false;
        };
        return keep
                ? message
                : message.withContent(wording.languages().secrets().hide(message.content()));
    }

    Item item(Row row) {
        return new Item(
                row.getLong("id"),
                row.getInteger("attempts"),
                Randomness.id(clock.instant()),
                row.getLong("chat_id"),
                providers.of(row),
                row.getString("address"),
                row.getBoolean("greeted"),
                row.getString("language"),
                Json.parse(row.getString("body"), Incoming.class),
                Sql.instant(row, "created_at"),
                row.getBoolean("overtaken"),
                Link.from(row),
                DeliveredPreview.from(row));
    }

    /** The reply is on record, word for word, before it is queued. */
    Future<?> close(Item item, Answer answer) {
        Reply reply = answer.reply();
        if (reply == null) {
            return close(item, answer, null, null);
        }
        Link link = answer.link() == null ? item.link() : answer.link();
        Audience start = item.audience(link, config.zone(), wording.languages());
        String settled = reply.language() != null ? reply.language() : writtenIn(item, start);
        Audience audience = settled == null ? start : start.in(settled);
        String greeting = item.greeted() ? "" : wording.in(audience).say("channel.greeting") + "\n\n";
        String text = item.provider()
                .asSent(greeting
                        + renderer.text(
                                reply, audience, item.provider().traits().channel()));
        if (link == null) {
            return close(item, answer, text, settled);
        }
        RecordEndpoints.Told told = new RecordEndpoints.Told(
                RecordEndpoints.Kind.REPLY,
                item.turnId(),
                link.userId(),
                link.conversationId(),
                item.provider().traits().channel(),
                text);
        return RecordEndpoints.TOLD
                .ask(vertx, told)
                .compose(recorded -> requests.note(item, link, reply))
                .compose(noted -> close(item, answer, text, settled));
    }

    /** A message that never reached a conversation, as from a chat with no link, still has a language. */
    private @Nullable String writtenIn(Item item, Audience start) {
        Incoming message = item.message();
        if (message.kind() != Incoming.Kind.TEXT
                || item.showing() != null
                || ChatCommand.read(message.content(), false).isPresent()) {
            return null;
        }
        Languages languages = wording.languages();
        return languages
                .signs()
                .in(message.content())
                .otherThan(languages.of(start), item.language() != null)
                .map(Language::tag)
                .orElse(null);
    }

    private Future<?> close(Item item, Answer answer, @Nullable String text, @Nullable String language) {
        Reply reply = answer.reply();
        Preview opened = reply == null ? null : reply.preview().orElse(null);
        Receipt ended = reply == null ? null : reply.receipt().orElse(null);
        AnswerButtons choices = reply == null ? null : AnswerButtons.of(item.turnId(), reply);
        return Sql.run(
                        sql,
                        ANSWER,
                        item.id(),
                        item.attempt(),
                        clock.instant(),
                        item.link() == null ? null : item.link().userId(),
                        answer.link() == null ? null : answer.link().conversationId(),
                        text == null ? null : Json.quote(text),
                        opened == null ? null : opened.id(),
                        opened == null ? null : opened.expiresAt(),
                        ended == null ? null : ended.id(),
                        opened != null && opened.stepUpUrl() != null,
                        choices == null ? null : Json.write(choices),
                        reply != null && AnswerButtons.areEndedBy(reply),
                        item.provider().removesButtons(),
                        language)
                .onSuccess(
                        closed -> counts.count("inbox", item.provider().traits().name(), "done"));
    }
}
