package countersign.edge.channels;

import countersign.edge.channels.link.Link;
import countersign.edge.channels.link.Linking;
import countersign.edge.channels.provider.Provider;
import countersign.infra.json.Json;
import countersign.infra.store.Sql;
import countersign.core.tools.Catalogue;
import countersign.core.ActionState;
import countersign.core.Notice;
import countersign.core.reply.Reply;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.vertx.core.Future;
import io.vertx.sqlclient.Row;
import java.util.List;
import java.util.Map;

/** Decides which of a customer's chats get a notice, and in what words. */
record ChatNotices(Desk desk, Linking linking, Catalogue catalogue) {
    private static final String LINKS = "SELECT channel, provider, " + Link.COLUMNS
            + " FROM links JOIN chats ON chats.id = links.chat_id WHERE user_id = $1";

    private static final String QUEUE = """
            INSERT INTO outbox (chat_id, provider, user_id, conversation_id, body, notice_id, news, created_at, due_at)
            SELECT chat_id, $2, user_id, conversation_id, $3, $4, $5, $6, $6 FROM links WHERE id = $1
            ON CONFLICT DO NOTHING
            """;

    private record Chat(Link link, String channel, String provider) {
        static Chat from(Row row) {
            return new Chat(Link.of(row), row.getString("channel"), row.getString("provider"));
        }
    }

    Future<?> add(Notice notice) {
        return Sql.rows(desk.sql(), LINKS, notice.userId())
                .map(rows -> addressees(notice, rows.stream().map(Chat::from).toList()))
                .compose(chats -> Future.all(
                        chats.stream().map(chat -> queue(notice, chat)).toList()));
    }

    /**
     * News goes to every chat that wants it. Any other notice goes to its own chat, whatever that has asked for. If that
     * link is gone, only an outcome is passed on, to the chats on the same channel whose login is still good.
     */
    private List<Chat> addressees(Notice notice, List<Chat> chats) {
        if (notice.channel() == null) {
            return chats.stream().filter(chat -> linking.takesNews(chat.link())).toList();
        }
        List<Chat> own = chats.stream()
                .filter(chat -> chat.link().conversationId().equals(notice.conversationId()))
                .toList();
        String channel = notice.channel().wire();
        Reply.ActionRef action = notice.reply().action();
        return !own.isEmpty() || action == null || action.state() == ActionState.SUPERSEDED
                ? own
                : chats.stream()
                        .filter(chat -> chat.channel().equals(channel) && linking.isLive(chat.link()))
                        .toList();
    }

    private Future<?> queue(Notice notice, Chat chat) {
        Link link = chat.link();
        String words = linking.isLive(link) ? notice.reply().text() : withoutFigures(notice.reply(), link);
        // A replica that lacks this provider's credentials still queues the notice for one that has them.
        Provider provider = desk.providers().get(chat.provider());
        String text = provider == null ? words : provider.asSent(words);
        Future<Void> recorded = text.equals(notice.reply().text())
                ? succeededFuture()
                : desk.recordNotice(link.userId(), link.conversationId(), chat.channel(), text);
        return recorded.compose(done -> Sql.run(
                desk.sql(),
                QUEUE,
                link.id(),
                chat.provider(),
                Json.quote(text),
                notice.id(),
                notice.channel() == null,
                desk.now()));
    }

    /** A chat whose login has lapsed learns what became of its request, but no balance, reference or reason. */
    private String withoutFigures(Reply reply, Link link) {
        if (reply.action() == null || reply.tools().isEmpty()) {
            return reply.text();
        }
        Reply.ToolUse use = reply.tools().get(0);
        ObjectNode terms = Json.copy(use.args());
        if (use.result() != null) {
            use.result().forEachEntry(terms::set);
        }
        String summary = catalogue
                .findKnown(use.name())
                .map(tool -> desk.wording()
                        .say(tool, "summary", terms, link.audience(desk.config().zone())))
                .orElse(use.name());
        String outcome = switch (reply.status()) {
            case EXECUTED -> "done";
            case UNKNOWN -> "unknown";
            default -> "not_done";
        };
        return desk.wording().say("link.outcome_" + outcome, Map.of("summary", summary)) + " "
                + desk.wording().say("link.outcome_details");
    }
}
