package countersign.edge.channels;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.ActionState;
import countersign.core.Audience;
import countersign.core.Channel;
import countersign.core.endpoints.RecordEndpoints;
import countersign.core.reply.Notice;
import countersign.core.reply.Phrase;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.reply.Value;
import countersign.edge.channels.link.Link;
import countersign.edge.channels.link.LinkLogins;
import countersign.edge.channels.provider.Provider;
import countersign.edge.rendering.Renderer;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which of a customer's chats get a notice, and in what words. */
record ChatNotices(
        Vertx vertx,
        SqlClient sql,
        ChannelsConfig config,
        Providers providers,
        Renderer renderer,
        Clock clock,
        LinkLogins logins) {
    private static final String LINKS = "SELECT channel, provider, language, " + Link.COLUMNS
            + " FROM links JOIN chats ON chats.id = links.chat_id WHERE user_id = $1";

    private static final String QUEUE = """
            INSERT INTO outbox (chat_id, provider, user_id, conversation_id, body, notice_id, news, created_at, due_at)
            SELECT chat_id, $2, user_id, conversation_id, $3, $4, $5, $6, $6 FROM links WHERE id = $1
            ON CONFLICT DO NOTHING
            """;

    private record Chat(
            Link link,
            String channel,
            String provider,
            @Nullable String language,
            boolean live) {}

    Future<?> add(Notice notice) {
        return Sql.rows(sql, LINKS, notice.userId())
                .compose(rows -> Future.all(rows.stream().map(this::chat).toList()))
                .map(chats -> addressees(notice, chats.list()))
                .compose(chats -> Future.all(
                        chats.stream().map(chat -> queue(notice, chat)).toList()));
    }

    private Future<Chat> chat(Row row) {
        Link link = Link.of(row);
        return logins.confirmLive(link)
                .map(live -> new Chat(
                        link, row.getString("channel"), row.getString("provider"), row.getString("language"), live));
    }

    /**
     * News goes to every chat that wants it. Any other notice goes to its own chat, whatever that has asked for. If that
     * link is gone, only an outcome is passed on, to the chats on the same channel whose login is still good.
     */
    private List<Chat> addressees(Notice notice, List<Chat> chats) {
        if (notice.channel() == null) {
            return chats.stream()
                    .filter(chat -> chat.live() && !chat.link().muted())
                    .toList();
        }
        List<Chat> own = chats.stream()
                .filter(chat -> chat.link().conversationId().equals(notice.conversationId()))
                .toList();
        String channel = notice.channel().wire();
        return !own.isEmpty() || !isOutcome(notice)
                ? own
                : chats.stream()
                        .filter(chat -> chat.channel().equals(channel) && chat.live())
                        .toList();
    }

    private Future<?> queue(Notice notice, Chat chat) {
        Link link = chat.link();
        Channel channel = WireName.parse(Channel.class, chat.channel());
        Audience audience = link.audience(config.zone()).in(chat.language());
        Reply reply = notice.words().reply();
        // A notice that was stored with its words has no parts to word again.
        String words = reply.receipt()
                .filter(receipt -> !chat.live())
                .map(receipt -> renderer.text(withoutFigures(receipt), audience, channel))
                .orElseGet(() ->
                        reply.parts().isEmpty() ? notice.words().text() : renderer.text(reply, audience, channel));
        // A replica that lacks this provider's credentials still queues the notice for one that has them.
        Provider provider = providers.byName().get(chat.provider());
        String text = provider == null ? words : provider.asSent(words);
        Future<Void> recorded = text.equals(notice.words().text())
                ? succeededFuture()
                : RecordEndpoints.TOLD.ask(
                        vertx,
                        RecordEndpoints.Told.notice(
                                clock.instant(), link.userId(), link.conversationId(), channel, text));
        return recorded.compose(done -> Sql.run(
                sql,
                QUEUE,
                link.id(),
                chat.provider(),
                Json.quote(text),
                notice.id(),
                notice.channel() == null,
                clock.instant()));
    }

    /** A chat whose login has lapsed learns what became of its request, but no balance, reference or reason. */
    private static Reply withoutFigures(Receipt receipt) {
        String outcome = switch (receipt.status()) {
            case EXECUTED -> "done";
            case UNKNOWN -> "unknown";
            case PENDING -> "pending";
            default -> receipt.state() == ActionState.RETURNED ? "returned" : "not_done";
        };
        return Reply.of(
                Status.ANSWERED,
                Phrase.sequence(List.of(
                        Phrase.of("link.outcome_" + outcome).with("summary", new Value.Summary(receipt)),
                        Phrase.of("link.outcome_details"))));
    }

    private static boolean isOutcome(Notice notice) {
        return Set.of(Status.EXECUTED, Status.FAILED, Status.UNKNOWN, Status.PENDING)
                .contains(notice.words().reply().status());
    }
}
