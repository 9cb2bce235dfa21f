package countersign.edge.channels;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.core.Audience;
import countersign.core.Caller;
import countersign.core.Decision;
import countersign.core.Screen;
import countersign.core.Turn;
import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.reply.Value;
import countersign.edge.channels.link.Link;
import countersign.edge.channels.link.LinkLogins;
import countersign.edge.channels.voice.Transcriber;
import countersign.edge.rendering.Wording;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a linked chat's message into a turn of its conversation. */
final class ChatTurns {
    // A quick reply needs no indicator, and one that overtook it would leave the indicator showing.
    private static final long TYPING_AFTER_MS = 200;
    private static final long TYPING_EVERY_MS = 4000;
    // PostgreSQL can store neither NUL nor half a character.
    private static final Pattern UNSTORABLE = Pattern.compile("[\\x00\\p{Cs}]");

    private record Asker(Inbox.Item item, Link link, Caller caller) {}

    private final Vertx vertx;
    private final SqlClient sql;
    private final ChannelsConfig config;
    private final Wording wording;
    private final Clock clock;
    private final LinkLogins logins;
    private final RequestTrail requests;
    private final Optional<Transcriber> transcriber;

    ChatTurns(
            Vertx vertx,
            SqlClient sql,
            ChannelsConfig config,
            Wording wording,
            Clock clock,
            LinkLogins logins,
            RequestTrail requests,
            Optional<Transcriber> transcriber) {
        this.vertx = vertx;
        this.sql = sql;
        this.config = config;
        this.wording = wording;
        this.clock = clock;
        this.logins = logins;
        this.requests = requests;
        this.transcriber = transcriber;
    }

    Future<Reply> run(Inbox.Item item, Link link, Caller caller, ChatCommand.@Nullable Kind command) {
        Asker asker = new Asker(item, link, caller);
        long typing = vertx.setPeriodic(
                TYPING_AFTER_MS, TYPING_EVERY_MS, timer -> item.provider().showTyping(item.address()));
        return succeededFuture(asker)
                .compose(start -> command == null ? message(asker) : command(asker, command))
                .andThen(done -> vertx.cancelTimer(typing));
    }

    /**
     * Declines a preview or, with no id, whatever is open. It needs no login. It fails if the conversation did not take
     * the no, so that the message is tried again and no later yes gets past it.
     */
    Future<Reply> decline(Inbox.Item item, Link link, @Nullable UUID proposal) {
        return logins.caller(link)
                .otherwise(Optional.empty())
                .map(caller -> new Asker(item, link, caller.orElseGet(() -> Caller.withoutLogin(link.userId()))))
                .compose(asker -> press(asker, new Decision(Decision.Kind.NO, proposal, null)))
                .compose(reply -> reply.retryAfterSeconds() > 0
                                || (reply.is(Reason.Kind.UNAVAILABLE)
                                        && reply.receipt().isEmpty())
                        ? failedFuture("the conversation answered "
                                + reply.reason().orElseThrow().code())
                        : succeededFuture(reply));
    }

    /** The answer to a message that could not be read because its login could not be checked. */
    Future<Reply> turnAway(Inbox.Item item, Link link, Phrase why) {
        return unread(new Asker(item, link, Caller.withoutLogin(link.userId())), why);
    }

    /** Asks for a person, which takes no login: a customer who has lost theirs may need one most. */
    Future<Reply> callStaff(Inbox.Item item, Link link) {
        Asker asker = new Asker(item, link, Caller.withoutLogin(link.userId()));
        return ToolEndpoints.CALL_STAFF
                .ask(vertx, turn(asker, "", Turn.Source.TYPED, clock.instant()))
                .compose(reading -> showingAgain(asker, Reply.of(Status.ANSWERED, List.of(reading.part()))));
    }

    private Future<Reply> command(Asker asker, ChatCommand.Kind command) {
        return switch (command) {
            case HELP -> ask(asker, wordingOf(asker).say("channel.help_command"), Turn.Source.TYPED, null);
            case BALANCE -> ask(asker, wordingOf(asker).say("channel.balance_command"), Turn.Source.TYPED, null);
            case CANCEL ->
                ask(
                        asker,
                        wordingOf(asker).say("conversation.decline"),
                        Turn.Source.PRESSED,
                        Decision.bare(Decision.Kind.NO));
            case START, LINK, UNLINK ->
                say(Phrase.of("link.linked").with("account", asker.link().userId()));
        };
    }

    private Future<Reply> message(Asker asker) {
        String content = asker.item().message().content();
        return switch (asker.item().message().kind()) {
            case TEXT ->
                content.isBlank()
                        ? unread(asker, Phrase.of("channel.only_text"))
                        : ask(asker, content, Turn.Source.TYPED, null);
            case FORWARDED -> ask(asker, content, Turn.Source.FORWARDED, null);
            case BUTTON ->
                PreviewButtons.read(content)
                        .map(decision -> press(asker, decision))
                        .orElseGet(() -> AnswerButtons.isPress(content)
                                ? choose(asker, content)
                                : say(Phrase.of("action.not_found")));
            case VOICE ->
                transcriber
                        .map(ears -> listen(asker, ears, content))
                        .orElseGet(() -> unread(asker, Phrase.of("voice.not_offered")));
            case OTHER, EDIT, DELETION, MOVED -> unread(asker, Phrase.of("channel.only_text"));
        };
    }

    private Future<Reply> press(Asker asker, Decision decision) {
        String title = wordingOf(asker)
                .say(decision.kind() == Decision.Kind.NO ? "conversation.decline" : "conversation.approve");
        return ask(asker, title, Turn.Source.PRESSED, decision);
    }

    /** The answer goes as a press with no decision, which can never be consent. */
    private Future<Reply> choose(Asker asker, String data) {
        return AnswerButtons.pressed(sql, asker.item().chatId(), asker.link().conversationId(), data)
                .compose(pressed -> pressed.map(answer -> ask(asker, answer, Turn.Source.PRESSED, null))
                        .orElseGet(() -> unread(asker, Phrase.of("buttons.stale"))));
    }

    private Future<Reply> listen(Asker asker, Transcriber ears, String reference) {
        return ears.listen(asker.caller().userId(), asker.item().provider(), reference)
                .compose(heard -> heard.map(wording.languages().secrets()::hide)
                        .filter(text -> text.length() <= Turn.MAX_TEXT)
                        .map(text -> ask(asker, text, Turn.Source.VOICE, null)
                                .map(reply -> reply.after(new Part.Text(
                                        Phrase.of("voice.heard").with("transcript", new Value.Verbatim(text)), true))))
                        .orElseGet(() -> unread(asker, Phrase.of("voice.failed"))));
    }

    private Future<Reply> ask(Asker asker, String text, Turn.Source source, @Nullable Decision decision) {
        if (text.length() > Turn.MAX_TEXT) {
            return unread(asker, Phrase.of("channel.too_long").with("limit", Turn.MAX_TEXT));
        }
        return saidAt(asker.item(), source)
                .compose(saidAt -> {
                    Turn turn = turn(asker, text, source, saidAt);
                    // The context of a press is the message that held the button, which names its proposal itself.
                    return source == Turn.Source.PRESSED ? succeededFuture(turn) : quoting(asker, turn);
                })
                .compose(turn -> ChatEndpoints.TURN.ask(vertx, new ChatEndpoints.Message(turn, decision)))
                .compose(rendered -> rendered.reply().retryAfterSeconds() > 0 && decision == null
                        ? showingAgain(asker, rendered.reply())
                        : succeededFuture(rendered.reply()));
    }

    private Turn turn(Asker asker, String text, Turn.Source source, Instant saidAt) {
        return new Turn(
                asker.item().turnId(),
                asker.caller(),
                asker.link().conversationId(),
                asker.item().provider().traits().channel(),
                audience(asker),
                UNSTORABLE.matcher(text).replaceAll("\uFFFD"),
                source,
                saidAt);
    }

    private Audience audience(Asker asker) {
        return asker.item().audience(asker.link(), config.zone(), wording.languages());
    }

    private Wording wordingOf(Asker asker) {
        return wording.in(audience(asker));
    }

    private Future<Reply> unread(Asker asker, Phrase why) {
        return showingAgain(asker, Reply.of(Status.ANSWERED, why));
    }

    /** A sticker, or a message that was turned away, may have been a no. An "ok" to our remark on it must approve nothing. */
    private Future<Reply> showingAgain(Asker asker, Reply remark) {
        DeliveredPreview showing = asker.item().showing();
        return showing == null || showing.answered()
                ? succeededFuture(remark)
                : GateEndpoints.SHOW_AGAIN
                        .ask(vertx, turn(asker, "", Turn.Source.TYPED, clock.instant()))
                        .map(shown -> shown.map(remark::then).orElse(remark));
    }

    private Future<Turn> quoting(Asker asker, Turn turn) {
        return requests.quoted(asker.item(), asker.link())
                .map(quoted -> quoted.map(Screen::showing).map(turn::seeing).orElse(turn));
    }

    /** Only a typed message can be a bare yes, and only while a preview may be open. */
    private Future<Instant> saidAt(Inbox.Item item, Turn.Source source) {
        DeliveredPreview showing = item.showing();
        if (source != Turn.Source.TYPED
                || showing == null
                || showing.answered()
                || showing.expiresAt().isBefore(clock.instant())) {
            return succeededFuture(item.message().saidBy(item.receivedAt()));
        }
        return item.provider()
                .sentAt(item.message())
                .map(sentAt -> showing.saidAt(item.message(), sentAt, item.receivedAt()))
                // With the provider unable to say, the message is still answered, but it is no consent.
                .otherwise(showing.justBefore());
    }

    private static Future<Reply> say(Phrase phrase) {
        return succeededFuture(Reply.of(Status.ANSWERED, phrase));
    }
}
