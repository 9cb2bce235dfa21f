package countersign.edge.channels;

import countersign.edge.channels.link.Link;
import countersign.edge.channels.link.LinkStore;
import countersign.edge.channels.link.Linking;
import countersign.edge.channels.provider.Incoming;
import countersign.infra.limits.LocalLimiter;
import countersign.core.privacy.SecretMask;
import countersign.core.ActionState;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.edge.rendering.Wording;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import io.vertx.core.Future;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides what a message gets: a word about linking, a refusal, or a turn of the conversation. */
final class ChatResponder {
    // Replies cost money on WhatsApp, so a flood that is being refused is soon refused in silence.
    private static final int REFUSALS_PER_MINUTE = 10;

    private final Desk desk;
    private final Wording wording;
    private final Linking linking;
    private final LinkStore links;
    private final ChatTurns turns;
    private final EditedMessages retractions;
    private final OptOut optOut;
    private final LocalLimiter refusals;

    ChatResponder(Desk desk, Linking linking, RequestTrail requests, ChatTurns turns) {
        this.desk = desk;
        this.linking = linking;
        this.turns = turns;
        wording = desk.wording();
        links = new LinkStore(desk.vertx(), desk.sql());
        retractions = new EditedMessages(desk, requests, turns);
        optOut = new OptOut(desk, links, requests, turns);
        refusals = new LocalLimiter(Duration.ofMinutes(1), desk.clock());
    }

    Future<Inbox.Answer> answer(Inbox.Item item) {
        Link link = item.link();
        return item.attempt() == 1 || link == null
                ? respond(item)
                : respond(item).compose(answer -> withWhatWasLost(item, link, answer));
    }

    /** What only ends something is obeyed however late it comes, and with or without a login. */
    private Future<Inbox.Answer> respond(Inbox.Item item) {
        Incoming.Kind kind = item.message().kind();
        Link link = item.link();
        if (link == null) {
            return kind.retracts() || kind == Incoming.Kind.MOVED ? succeededFuture(Inbox.Answer.SILENCE) : serve(item);
        }
        if (kind == Incoming.Kind.MOVED) {
            return links.revoke(null, link.id().toString()).map(Inbox.Answer.SILENCE);
        }
        return kind.retracts()
                ? retractions.answer(item, link)
                : optOut.answer(item, link).orElseGet(() -> serve(item));
    }

    private Future<Inbox.Answer> serve(Inbox.Item item) {
        Incoming message = item.message();
        Link link = item.link();
        if (message.saidBy(item.receivedAt()).plus(desk.config().maxAge()).isBefore(desk.now())) {
            return succeededFuture(refusal(item, wording.say("channel.too_late")));
        }
        if (item.overtaken()) {
            return succeededFuture(refusal(item, wording.say("channel.overtaken")));
        }
        ChatCommand command = message.kind() == Incoming.Kind.TEXT
                ? ChatCommand.read(message.content(), link != null).orElse(null)
                : null;
        ChatCommand.Kind asked = command == null ? null : command.kind();
        if (command != null && asked == ChatCommand.Kind.LINK) {
            return redeem(item, command.code());
        }
        if (link == null) {
            return succeededFuture(refusal(item, withInstructions("link.not_linked")));
        }
        if (asked == ChatCommand.Kind.UNLINK) {
            return links.unlink(link).map(Inbox.Answer.of(wording.say("link.unlinked")));
        }
        return linking.caller(link)
                .compose(caller -> caller.isEmpty()
                        ? succeededFuture(refusal(item, withInstructions("link.lapsed")))
                        : turns.run(item, link, caller.get(), asked).compose(reply -> conclude(item, link, reply)));
    }

    private Future<Inbox.Answer> conclude(Inbox.Item item, Link link, Reply reply) {
        if (reply.retryAfterSeconds() != null) {
            return succeededFuture(refusal(item, reply.text()));
        }
        // A replayed failure speaks of the login that it was tried with, which may since have been renewed.
        if (Reply.SIGNED_OUT.equals(reply.error())
                && (reply.action() == null || !reply.action().replayed())) {
            return linking.lapse(link)
                    .map(new Inbox.Answer(reply.withText(reply.text() + " " + wording.say("link.how")), link));
        }
        return succeededFuture(new Inbox.Answer(reply, link));
    }

    private Future<Inbox.Answer> redeem(Inbox.Item item, String code) {
        Linking.Attempt attempt = new Linking.Attempt(
                item.chatId(),
                item.id(),
                item.provider().traits().channel(),
                item.message().from().label(),
                code);
        return linking.redeem(attempt).map(redeemed -> switch (redeemed.result()) {
            case LINKED -> linked(requireNonNull(redeemed.link()));
            case OTHER_ACCOUNT ->
                Inbox.Answer.of(wording.say(
                        "link.taken",
                        Map.of("account", requireNonNull(item.link()).userId())));
            case WRONG_CODE -> Inbox.Answer.of(withInstructions("link.wrong_code"));
            case THROTTLED ->
                refusal(item, wording.say("link.throttled", Map.of("minutes", (redeemed.waitSeconds() + 59) / 60)));
        });
    }

    private Inbox.Answer linked(Link link) {
        return new Inbox.Answer(
                Reply.of(Status.ANSWERED, wording.say("link.linked", Map.of("account", link.userId()))), link);
    }

    /**
     * An earlier attempt at this message may have ended one proposal and opened the next before it died. Running it again
     * repeats neither, so the ending and the new preview are fetched here.
     */
    private Future<Inbox.Answer> withWhatWasLost(Inbox.Item item, Link link, Inbox.Answer answer) {
        Reply reply = answer.reply();
        if (reply == null) {
            return succeededFuture(answer);
        }
        return withEnding(item.showing(), link, reply)
                .compose(told -> told.action() == null || told.confirmation() != null
                        ? succeededFuture(told)
                        : desk.lookUp(link.userId(), link.conversationId(), null)
                                .map(open -> open.confirmation() == null ? told : told.then(open)))
                .map(whole -> asFirstTold(item.showing(), whole))
                .map(whole -> whole.equals(reply) ? answer : new Inbox.Answer(whole, link));
    }

    /** A receipt that this chat has not had is no repeat to the customer, though it is one to the gate. */
    private Reply asFirstTold(@Nullable DeliveredPreview showing, Reply reply) {
        String lead = wording.say("channel.already_answered");
        return showing == null || showing.answered() || lead.isEmpty()
                ? reply
                : reply.withText(reply.text().replace(lead + "\n", ""));
    }

    private Future<Reply> withEnding(@Nullable DeliveredPreview showing, Link link, Reply reply) {
        if (showing == null
                || showing.answered()
                || (reply.action() != null && reply.action().id().equals(showing.proposal()))) {
            return succeededFuture(reply);
        }
        return desk.lookUp(link.userId(), link.conversationId(), showing.proposal())
                .map(now ->
                        now.action() == null || now.action().state() == ActionState.EXPIRED ? reply : now.then(reply));
    }

    private String withInstructions(String key) {
        return wording.say(key) + " " + wording.say("link.how");
    }

    private Inbox.Answer refusal(Inbox.Item item, String text) {
        return refusals.take(Long.toString(item.chatId()), REFUSALS_PER_MINUTE) > 0
                ? Inbox.Answer.SILENCE
                : Inbox.Answer.of(
                        item.message().content().contains(SecretMask.MARK)
                                ? text + "\n" + wording.say("conversation.never_send_secrets")
                                : text);
    }
}
