package countersign.conversation;

import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.dialogue.Context;
import countersign.core.dialogue.Dialogue;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.dialogue.Topic;
import countersign.core.language.YesNoReader;
import countersign.core.Decision;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.Turn;
import countersign.edge.rendering.Wording;
import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.core.endpoints.PlanningEndpoints.Planned;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One turn: an answer goes to the gate, and anything else to the planner. */
final class Turns {
    private final Vertx vertx;
    private final ConversationMemory memory;
    private final YesNoReader answers;
    private final AccountChoices accounts;
    private final ReplyRecorder endings;
    private final Wording wording;

    Turns(Vertx vertx, ConversationMemory memory, YesNoReader answers, AccountChoices accounts, ReplyRecorder endings, Wording wording) {
        this.vertx = vertx;
        this.memory = memory;
        this.answers = answers;
        this.accounts = accounts;
        this.endings = endings;
        this.wording = wording;
    }

    /** The answer to a preview that a message is, if it is one. */
    @Nullable
    Decision decision(ChatEndpoints.Message message) {
        return message.decision() != null || message.turn().source() == Turn.Source.FORWARDED
                ? message.decision()
                : answers.read(message.turn().text()).orElse(null);
    }

    /** {@code stored} is run when a message for the planner is on record. */
    Future<Reply> run(Turn turn, @Nullable Decision decision, Runnable stored) {
        return memory.open(turn, decision != null).compose(opened -> {
            if (opened.retryAfterSeconds() > 0) {
                return succeededFuture(Reply.of(
                                Status.REFUSED,
                                wording.say("conversation.rate_limited", Map.of("seconds", opened.retryAfterSeconds())))
                        .withError(Reply.RATE_LIMITED)
                        .retryAfter(opened.retryAfterSeconds()));
            }
            return (decision == null ? plan(turn, opened, stored) : decide(turn, decision, opened))
                    .compose(planned -> endings.end(turn, decision != null, opened.dialogue(), planned))
                    .recover(fault -> endings.fail(turn, decision != null));
        });
    }

    /** An open preview goes with its conversation, so that no later yes under the same id can approve it unseen. */
    Future<Boolean> delete(Turn turn) {
        return GateEndpoints.LOOK_UP
                .ask(vertx, new GateEndpoints.Lookup(turn.caller(), turn.conversationId(), null))
                .compose(found -> {
                    Reply.Confirmation open = found.confirmation();
                    return open == null
                            ? succeededFuture(found)
                            : gate(turn, new Decision(Decision.Kind.NO, open.id(), null));
                })
                .compose(closed -> memory.delete(turn.caller().userId(), turn.conversationId()))
                .compose(existed -> accounts.forget(turn).map(existed));
    }

    /** A switch that is made on the page. If the conversation is a chat app's, that chat is told. */
    Future<Void> switchAccount(ChatEndpoints.Switch to) {
        Turn turn = to.turn();
        Dialogue.SubAccount wanted = AccountChoices.subAccount(turn, to.account());
        Reply switched = Reply.of(
                Status.ANSWERED,
                wanted == null
                        ? wording.say("parser.switched_back")
                        : wording.say("parser.switched", Map.of("name", wanted.name())));
        return memory.lock(turn)
                .compose(remembered -> withStoredAccount(turn, remembered))
                .compose(before -> {
                    if (Objects.equals(before.subAccount(), wanted)) {
                        return memory.unlock(turn);
                    }
                    Dialogue after = before.switchedTo(wanted);
                    return withdraw(turn, switched)
                            .compose(reply -> accounts.store(turn, after, reply)
                                    .compose(stored -> reply.action() == null
                                            ? memory.switched(turn, after)
                                            : endings.end(
                                                            turn.saying(wording.say("account.switch")),
                                                            false,
                                                            before,
                                                            new Planned(reply, after, true))
                                                    .<Void>mapEmpty()));
                })
                .recover(fault -> memory.unlock(turn).compose(unlocked -> failedFuture(fault)));
    }

    private Future<Dialogue> withStoredAccount(Turn turn, Dialogue remembered) {
        return accounts.chosen(new ChatEndpoints.Ref(turn.caller(), turn.conversationId()))
                .compose(chosen -> accounts.apply(turn, remembered, chosen.orElse(null)));
    }

    private Future<Planned> plan(Turn turn, ConversationMemory.Opened opened, Runnable stored) {
        // The text is on record before anything is done about it. Without PostgreSQL the turn stops here.
        return GateEndpoints.BEGIN
                .ask(vertx, AccountChoices.actingAs(turn, opened.dialogue()))
                .andThen(done -> stored.run())
                .compose(begun -> turn.source() == Turn.Source.FORWARDED
                        ? succeededFuture(new Planned(
                                Reply.of(Status.REFUSED, wording.say("conversation.forwarded")),
                                opened.dialogue(),
                                true))
                        : accounts.apply(turn, opened.dialogue(), begun.chosen())
                                .compose(dialogue -> aboutPreviewMeant(turn, dialogue, begun.open()))
                                .compose(dialogue ->
                                        askPlanner(turn, dialogue, opened.context(), begun.open() != null)));
    }

    /** "Make it 15" is about the preview that the sender quotes or has on screen, which may not be the one remembered. */
    private Future<Dialogue> aboutPreviewMeant(Turn turn, Dialogue dialogue, @Nullable UUID open) {
        UUID meant = turn.screen().preview() != null ? turn.screen().preview() : open;
        if (meant == null || meant.equals(dialogue.previewed())) {
            return succeededFuture(dialogue);
        }
        String accountId = AccountChoices.actingAs(turn, dialogue).caller().accountId();
        return GateEndpoints.LOOK_UP
                .ask(vertx, new GateEndpoints.Lookup(turn.caller(), turn.conversationId(), meant))
                .map(found -> {
                    boolean changeable = !found.tools().isEmpty()
                            && found.status() != Status.EXECUTED
                            && found.status() != Status.UNKNOWN
                            && (found.account() == null || found.account().id().equals(accountId));
                    return dialogue.previewing(meant)
                            .with(
                                    changeable
                                            ? new Topic(found.tools().get(0).call(), Topic.Stage.PROPOSED, List.of())
                                            : Topic.NONE);
                });
    }

    private Future<Planned> askPlanner(Turn asked, Dialogue dialogue, Context context, boolean previewOpen) {
        Turn turn = AccountChoices.actingAs(asked, dialogue);
        return PlanningEndpoints.PLAN
                .ask(vertx, new PlanningEndpoints.Request(turn, dialogue, context))
                .compose(planned -> {
                    Dialogue after = planned.dialogue();
                    boolean switched = !Objects.equals(dialogue.subAccount(), after.subAccount());
                    boolean closes =
                            previewOpen && planned.reply().confirmation() == null && (planned.corrects() || switched);
                    if (previewOpen && !closes && !planned.understood()) {
                        return gate(turn, Decision.bare(Decision.Kind.UNSURE))
                                .map(open -> open.confirmation() == null ? planned : answered(open, after));
                    }
                    return accounts.name(turn, planned.reply(), after.modelSpoke())
                            .compose(reply -> closes ? withdraw(turn, reply) : succeededFuture(reply))
                            .compose(reply ->
                                    switched ? accounts.store(turn, after, null).map(reply) : succeededFuture(reply))
                            .map(reply -> new Planned(
                                    reply,
                                    closes ? after.with(after.topic().withdrawn(planned.understood())) : after,
                                    true));
                });
    }

    /** Closes the open preview, if there is one, and says so above the reply. */
    private Future<Reply> withdraw(Turn turn, Reply reply) {
        return GateEndpoints.WITHDRAW
                .ask(vertx, turn)
                .map(closed -> closed.map(told -> told.withTools(List.of()).then(reply))
                        .orElse(reply));
    }

    private Future<Planned> decide(Turn turn, Decision decision, ConversationMemory.Opened opened) {
        Dialogue dialogue = opened.dialogue();
        // A typed yes to a question of ours is about that question, and not about a preview from before it.
        if (dialogue.topic().stage() == Topic.Stage.ASKING
                && decision.kind() != Decision.Kind.NO
                && !decision.named()
                && turn.source() == Turn.Source.TYPED) {
            return plan(turn, opened, () -> {});
        }
        return gate(turn, decision).compose(reply -> {
            if (!Reply.NOTHING_OPEN.equals(reply.error())) {
                return succeededFuture(answered(reply, dialogue));
            }
            if (decision.kind() == Decision.Kind.NO && dialogue.topic().stage() == Topic.Stage.ASKING) {
                return succeededFuture(
                        answered(Reply.of(Status.CANCELLED, wording.say("conversation.never_mind")), dialogue));
            }
            return dialogue.modelSpoke() && turn.source() != Turn.Source.PRESSED
                    ? withStoredAccount(turn, dialogue)
                            .compose(current -> askPlanner(turn, current, opened.context(), false))
                    : succeededFuture(answered(reply, dialogue));
        });
    }

    private Future<Reply> gate(Turn turn, Decision decision) {
        return GateEndpoints.DECIDE.ask(vertx, new GateEndpoints.Answer(turn, decision));
    }

    private static Planned answered(Reply reply, Dialogue dialogue) {
        return new Planned(reply, dialogue.with(dialogue.topic().after(reply)).spokenBy(false), true);
    }
}
