package countersign.edge.channels;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.core.ActionState;
import countersign.core.Caller;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.privacy.SecretMask;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.edge.channels.link.Link;
import countersign.edge.channels.link.LinkInvitations;
import countersign.edge.channels.link.LinkLogins;
import countersign.edge.channels.link.LinkStore;
import countersign.edge.channels.link.Linking;
import countersign.edge.channels.provider.Incoming;
import countersign.edge.rendering.Wording;
import countersign.infra.limits.LocalLimiter;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what a message gets: a word about linking, a refusal, or a turn of the conversation. */
final class ChatResponder {
    // Replies cost money on WhatsApp, so a flood that is being refused is soon refused in silence.
    private static final int REFUSALS_PER_MINUTE = 10;

    private final Vertx vertx;

    private final ChannelsConfig config;
    private final Clock clock;

    private final Linking linking;
    private final LinkLogins logins;
    private final LinkInvitations invitations;
    private final Pattern asksForStaff;
    private final LinkStore links;
    private final ChatTurns turns;
    private final EditedMessages retractions;
    private final OptOut optOut;
    private final LocalLimiter refusals;

    ChatResponder(
            Vertx vertx,
            SqlClient sql,
            ChannelsConfig config,
            Wording wording,
            Clock clock,
            Linking linking,
            LinkLogins logins,
            LinkInvitations invitations,
            RequestTrail requests,
            ChatTurns turns) {
        this.vertx = vertx;

        this.config = config;
        this.clock = clock;
        this.linking = linking;
        this.logins = logins;
        this.invitations = invitations;
        this.turns = turns;
        asksForStaff = Pattern.compile(
                Stream.of(wording.inEveryLanguage("link.staff_words", ",").split(","))
                        .map(words -> Pattern.quote(words.strip()))
                        .collect(Collectors.joining("|", "(?iU)\\b(", ")\\b")));

        links = new LinkStore(vertx, sql, logins);
        retractions = new EditedMessages(vertx, requests, turns);
        optOut = new OptOut(vertx, wording, links, requests, turns);
        refusals = new LocalLimiter(Duration.ofMinutes(1), clock);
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
        if (message.saidBy(item.receivedAt()).plus(config.maxAge()).isBefore(clock.instant())) {
            return succeededFuture(refusal(item, Phrase.of("channel.too_late")));
        }
        if (item.overtaken()) {
            return succeededFuture(refusal(item, Phrase.of("channel.overtaken")));
        }
        ChatCommand command = message.kind() == Incoming.Kind.TEXT
                ? ChatCommand.read(message.content(), link != null && logins.isLive(link))
                        .orElse(null)
                : null;
        ChatCommand.Kind asked = command == null ? null : command.kind();
        if (command != null && asked == ChatCommand.Kind.LINK) {
            return redeem(item, command.code());
        }
        if (link == null) {
            return succeededFuture(refusal(item, withInstructions(item, "link.not_linked")));
        }
        if (asked == ChatCommand.Kind.UNLINK) {
            return links.unlink(link).map(Inbox.Answer.of(Phrase.of("link.unlinked")));
        }
        return logins.use(link)
                .compose(
                        caller -> caller.isEmpty()
                                ? withoutLogin(
                                        item,
                                        link,
                                        () -> succeededFuture(refusal(
                                                item,
                                                withInstructions(
                                                        item,
                                                        logins.state(link) == Link.State.IDLE
                                                                ? "link.idle"
                                                                : "link.lapsed"))))
                                : turns.run(item, link, caller.get(), asked)
                                        .compose(reply -> conclude(item, link, caller.get(), reply)),
                        fault -> withoutLogin(
                                item,
                                link,
                                () -> turns.turnAway(item, link, Phrase.of("link.unavailable"))
                                        .map(reply -> new Inbox.Answer(warned(item, reply), link))));
    }

    private Future<Inbox.Answer> withoutLogin(Inbox.Item item, Link link, Supplier<Future<Inbox.Answer>> refusal) {
        return item.message().kind() == Incoming.Kind.TEXT
                        && asksForStaff.matcher(item.message().content()).find()
                        && !isFlood(item)
                ? turns.callStaff(item, link).map(reply -> new Inbox.Answer(warned(item, reply), link))
                : refusal.get();
    }

    private Future<Inbox.Answer> conclude(Inbox.Item item, Link link, Caller caller, Reply reply) {
        if (reply.retryAfterSeconds() > 0) {
            return succeededFuture(isFlood(item) ? Inbox.Answer.SILENCE : new Inbox.Answer(warned(item, reply), link));
        }
        // A replayed failure speaks of the login that it was tried with, which may since have been renewed.
        if (reply.is(Reason.Kind.SIGNED_OUT) && !reply.isReplay()) {
            return logins.replace(link, caller)
                    .map(renewed -> new Inbox.Answer(
                            reply.and(renewed ? Phrase.of("link.renewed") : instructions(item)), link));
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
                Inbox.Answer.of(Phrase.of("link.taken")
                        .with("account", requireNonNull(item.link()).userId()));
            case WRONG_CODE -> Inbox.Answer.of(withInstructions(item, "link.wrong_code"));
            case THROTTLED ->
                refusal(item, Phrase.of("link.throttled").with("minutes", (redeemed.waitSeconds() + 59) / 60));
        });
    }

    private Inbox.Answer linked(Link link) {
        return new Inbox.Answer(
                Reply.of(Status.ANSWERED, Phrase.of("link.linked").with("account", link.userId())), link);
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
                .compose(told -> told.receipt().isEmpty() || told.preview().isPresent()
                        ? succeededFuture(told)
                        : GateEndpoints.LOOK_UP
                                .ask(vertx, GateEndpoints.Lookup.of(link.userId(), link.conversationId(), null))
                                .map(open -> open.preview().isEmpty() ? told : told.then(open)))
                .map(whole -> asFirstTold(item.showing(), whole))
                .map(whole -> whole.equals(reply) ? answer : new Inbox.Answer(whole, link));
    }

    /** A receipt that this chat has not had is no repeat to the customer, though it is one to the gate. */
    private static Reply asFirstTold(@Nullable DeliveredPreview showing, Reply reply) {
        return showing == null || showing.answered()
                ? reply
                : reply.withParts(reply.parts().stream()
                        .map(part ->
                                part instanceof Receipt receipt && receipt.occasion() == Receipt.Occasion.ANSWERED_AGAIN
                                        ? receipt.on(Receipt.Occasion.RETRY)
                                        : part)
                        .toList());
    }

    private Future<Reply> withEnding(@Nullable DeliveredPreview showing, Link link, Reply reply) {
        if (showing == null
                || showing.answered()
                || reply.receipt()
                        .filter(receipt -> receipt.id().equals(showing.proposal()))
                        .isPresent()) {
            return succeededFuture(reply);
        }
        return GateEndpoints.LOOK_UP
                .ask(vertx, GateEndpoints.Lookup.of(link.userId(), link.conversationId(), showing.proposal()))
                .map(now -> now.receipt()
                                .filter(receipt -> receipt.state() != ActionState.EXPIRED)
                                .isEmpty()
                        ? reply
                        : now.then(reply));
    }

    private Phrase withInstructions(Inbox.Item item, String key) {
        return Phrase.sequence(List.of(Phrase.of(key), instructions(item)));
    }

    private Phrase instructions(Inbox.Item item) {
        Phrase how = Phrase.of("link.how");
        return invitations
                .signIn(
                        item.chatId(),
                        item.provider().traits().channel(),
                        item.message().from().label())
                .map(signIn -> Phrase.sequence(List.of(how, signIn)))
                .orElse(how);
    }

    private Inbox.Answer refusal(Inbox.Item item, Phrase why) {
        return isFlood(item)
                ? Inbox.Answer.SILENCE
                : new Inbox.Answer(warned(item, Reply.of(Status.ANSWERED, why)), null);
    }

    private boolean isFlood(Inbox.Item item) {
        return refusals.take(Long.toString(item.chatId()), REFUSALS_PER_MINUTE) > 0;
    }

    private static Reply warned(Inbox.Item item, Reply refusal) {
        return item.message().content().contains(SecretMask.MARK)
                ? refusal.and(Phrase.of("conversation.never_send_secrets"))
                : refusal;
    }
}
