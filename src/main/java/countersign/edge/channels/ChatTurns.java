package countersign.edge.channels;

import countersign.core.endpoints.ChatEndpoints;
import countersign.edge.channels.link.Link;
import countersign.edge.channels.link.Linking;
import countersign.edge.channels.voice.Transcriber;
import countersign.core.privacy.SecretMask;
import countersign.core.Caller;
import countersign.core.Decision;
import countersign.core.reply.Reply;
import countersign.core.Screen;
import countersign.core.reply.Status;
import countersign.core.Turn;
import countersign.edge.rendering.Wording;
import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import io.vertx.core.Future;
import java.time.Instant;
import java.util.Map;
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

    private final Desk desk;
    private final Wording wording;
    private final Linking linking;
    private final RequestTrail requests;
    private final Optional<Transcriber> transcriber;

    ChatTurns(Desk desk, Linking linking, RequestTrail requests, Optional<Transcriber> transcriber) {
        this.desk = desk;
        this.linking = linking;
        this.requests = requests;
        this.transcriber = transcriber;
        wording = desk.wording();
    }

    Future<Reply> run(Inbox.Item item, Link link, Caller caller, ChatCommand.@Nullable Kind command) {
        Asker asker = new Asker(item, link, caller);
        long typing = desk.vertx()
                .setPeriodic(
                        TYPING_AFTER_MS,
                        TYPING_EVERY_MS,
                        timer -> item.provider().showTyping(item.address()));
        return succeededFuture(asker)
                .compose(start -> command == null ? message(asker) : command(asker, command))
                .andThen(done -> desk.vertx().cancelTimer(typing));
    }

    /**
     * Declines a preview or, with no id, whatever is open. It needs no login. It fails if the conversation did not take
     * the no, so that the message is tried again and no later yes gets past it.
     */
    Future<Reply> decline(Inbox.Item item, Link link, @Nullable UUID proposal) {
        return linking.caller(link)
                .map(caller -> new Asker(item, link, caller.orElseGet(() -> Desk.withoutLogin(link.userId()))))
                .compose(asker -> press(asker, new Decision(Decision.Kind.NO, proposal, null)))
                .compose(reply -> reply.retryAfterSeconds() != null
                                || (Reply.UNAVAILABLE.equals(reply.error()) && reply.action() == null)
                        ? failedFuture("the conversation answered " + reply.error())
                        : succeededFuture(reply));
    }

    private Future<Reply> command(Asker asker, ChatCommand.Kind command) {
        return switch (command) {
            case HELP -> ask(asker, wording.say("channel.help_command"), Turn.Source.TYPED, null);
            case BALANCE -> ask(asker, wording.say("channel.balance_command"), Turn.Source.TYPED, null);
            case CANCEL ->
                ask(asker, wording.say("conversation.decline"), Turn.Source.PRESSED, Decision.bare(Decision.Kind.NO));
            case START, LINK, UNLINK ->
                say("link.linked", Map.of("account", asker.link().userId()));
        };
    }

    private Future<Reply> message(Asker asker) {
        String content = asker.item().message().content();
        return switch (asker.item().message().kind()) {
            case TEXT ->
                content.isBlank() ? say("channel.only_text", Map.of()) : ask(asker, content, Turn.Source.TYPED, null);
            case FORWARDED -> ask(asker, content, Turn.Source.FORWARDED, null);
            case BUTTON ->
                PreviewButtons.read(content)
                        .map(decision -> press(asker, decision))
                        .orElseGet(() -> say("action.not_found", Map.of()));
            case VOICE ->
                transcriber
                        .map(ears -> listen(asker, ears, content))
                        .orElseGet(() -> say("voice.not_offered", Map.of()));
            case OTHER, EDIT, DELETION, MOVED -> say("channel.only_text", Map.of());
        };
    }

    private Future<Reply> press(Asker asker, Decision decision) {
        String title =
                wording.say(decision.kind() == Decision.Kind.NO ? "conversation.decline" : "conversation.approve");
        return ask(asker, title, Turn.Source.PRESSED, decision);
    }

    private Future<Reply> listen(Asker asker, Transcriber ears, String reference) {
        return ears.listen(asker.caller().userId(), asker.item().provider(), reference)
                .compose(heard -> heard.map(SecretMask::apply)
                        .filter(text -> text.length() <= Turn.MAX_TEXT)
                        .map(text -> ask(asker, text, Turn.Source.VOICE, null)
                                .map(reply -> reply.withText(wording.say("voice.heard", Map.of("transcript", text))
                                        + "\n\n" + reply.text())))
                        .orElseGet(() -> say("voice.failed", Map.of())));
    }

    private Future<Reply> ask(Asker asker, String text, Turn.Source source, @Nullable Decision decision) {
        if (text.length() > Turn.MAX_TEXT) {
            return say("channel.too_long", Map.of("limit", Turn.MAX_TEXT));
        }
        return saidAt(asker.item(), source)
                .compose(saidAt -> {
                    Turn turn = new Turn(
                            asker.item().turnId(),
                            asker.caller(),
                            asker.link().conversationId(),
                            asker.item().provider().traits().channel(),
                            asker.link().audience(desk.config().zone()),
                            UNSTORABLE.matcher(text).replaceAll("\uFFFD"),
                            source,
                            saidAt);
                    // The context of a press is the message that held the button, which names its proposal itself.
                    return source == Turn.Source.PRESSED ? succeededFuture(turn) : quoting(asker, turn);
                })
                .compose(turn -> ChatEndpoints.TURN.ask(desk.vertx(), new ChatEndpoints.Message(turn, decision)));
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
                || showing.expiresAt().isBefore(desk.now())) {
            return succeededFuture(item.message().saidBy(item.receivedAt()));
        }
        return item.provider()
                .sentAt(item.message())
                .map(sentAt -> showing.saidAt(item.message(), sentAt, item.receivedAt()))
                // With the provider unable to say, the message is still answered, but it is no consent.
                .otherwise(showing.justBefore());
    }

    private Future<Reply> say(String key, Map<String, ?> values) {
        return succeededFuture(Reply.of(Status.ANSWERED, wording.say(key, values)));
    }
}
