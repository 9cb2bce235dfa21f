package countersign.channel;

import static io.vertx.core.Future.succeededFuture;

import countersign.bus.ChatEndpoints;
import countersign.channel.link.Link;
import countersign.channel.voice.Transcriber;
import countersign.identity.Randomness;
import countersign.turn.Audience;
import countersign.turn.Caller;
import countersign.turn.Decision;
import countersign.turn.Reply;
import countersign.turn.Status;
import countersign.turn.Turn;
import countersign.wording.Wording;
import io.vertx.core.Future;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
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
    private final Optional<Transcriber> transcriber;

    ChatTurns(Desk desk, Optional<Transcriber> transcriber) {
        this.desk = desk;
        this.transcriber = transcriber;
        wording = desk.wording();
    }

    Future<Reply> run(Inbox.Item item, Link link, Caller caller, Command.@Nullable Kind command) {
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

    private Future<Reply> command(Asker asker, Command.Kind command) {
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
                Buttons.read(content)
                        .map(decision -> press(asker, decision))
                        .orElseGet(() -> say("action.not_found", Map.of()));
            case VOICE ->
                transcriber
                        .map(ears -> listen(asker, ears, content))
                        .orElseGet(() -> say("voice.not_offered", Map.of()));
            case OTHER -> say("channel.only_text", Map.of());
        };
    }

    private Future<Reply> press(Asker asker, Decision decision) {
        String title =
                wording.say(decision.kind() == Decision.Kind.NO ? "conversation.decline" : "conversation.approve");
        return ask(asker, title, Turn.Source.PRESSED, decision);
    }

    private Future<Reply> listen(Asker asker, Transcriber ears, String reference) {
        return ears.listen(asker.caller().userId(), asker.item().provider(), reference)
                .compose(heard -> heard.filter(text -> text.length() <= Turn.MAX_TEXT)
                        .map(text -> ask(asker, text, Turn.Source.VOICE, null)
                                .map(reply -> reply.withText(wording.say("voice.heard", Map.of("transcript", text))
                                        + "\n\n" + reply.text())))
                        .orElseGet(() -> say("voice.failed", Map.of())));
    }

    private Future<Reply> ask(Asker asker, String text, Turn.Source source, @Nullable Decision decision) {
        if (text.length() > Turn.MAX_TEXT) {
            return say("channel.too_long", Map.of("limit", Turn.MAX_TEXT));
        }
        return saidAt(asker.item(), source).compose(saidAt -> {
            Turn turn = new Turn(
                    Randomness.id(desk.now()),
                    asker.caller(),
                    asker.link().conversationId(),
                    asker.item().provider().traits().channel(),
                    new Audience(null, desk.config().zone()),
                    UNSTORABLE.matcher(text).replaceAll("\uFFFD"),
                    source,
                    saidAt);
            return ChatEndpoints.TURN.ask(desk.vertx(), new ChatEndpoints.Message(turn, decision));
        });
    }

    /** Only a typed message can be a bare yes, and only while a preview may be open. */
    private Future<Instant> saidAt(Inbox.Item item, Turn.Source source) {
        Showing showing = item.showing();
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
