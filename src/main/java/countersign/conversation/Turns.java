package countersign.conversation;

import static io.vertx.core.Future.succeededFuture;

import countersign.bus.ChatEndpoints;
import countersign.bus.GateEndpoints;
import countersign.dialogue.Dialogue;
import countersign.dialogue.Planning;
import countersign.dialogue.Planning.Planned;
import countersign.dialogue.Topic;
import countersign.language.Answers;
import countersign.turn.Decision;
import countersign.turn.Reply;
import countersign.turn.Status;
import countersign.turn.Turn;
import countersign.wording.Wording;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One turn: an answer goes to the gate, and anything else to the planner. */
final class Turns {
    private final Vertx vertx;
    private final Memory memory;
    private final Answers answers;
    private final Wording wording;

    Turns(Vertx vertx, Memory memory, Answers answers, Wording wording) {
        this.vertx = vertx;
        this.memory = memory;
        this.answers = answers;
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
                    .compose(
                            planned -> remember(turn, decision != null, planned),
                            fault -> memory.unlock(turn).map(unavailable(decision != null)));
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
                .compose(closed -> memory.delete(turn.caller().userId(), turn.conversationId()));
    }

    Future<Optional<ChatEndpoints.Account>> account(ChatEndpoints.Ref ref) {
        return memory.dialogue(ref)
                .map(dialogue -> Optional.ofNullable(dialogue.subAccount())
                        .map(chosen -> new ChatEndpoints.Account(chosen.id(), chosen.name())));
    }

    Future<Void> switchAccount(ChatEndpoints.Switch to) {
        ChatEndpoints.Account account = to.account();
        return memory.change(
                to.turn(),
                dialogue -> dialogue.switchedTo(
                        account == null ? null : new Dialogue.SubAccount(account.id(), account.name())));
    }

    private Future<Planned> plan(Turn turn, Memory.Opened opened, Runnable stored) {
        Turn acting = actingAs(turn, opened.dialogue());
        // The text is on record before anything is done about it. Without PostgreSQL the turn stops here.
        return GateEndpoints.BEGIN
                .ask(vertx, acting)
                .andThen(done -> stored.run())
                .compose(done -> turn.source() == Turn.Source.FORWARDED
                        ? succeededFuture(new Planned(
                                Reply.of(Status.REFUSED, wording.say("conversation.forwarded")),
                                opened.dialogue(),
                                true))
                        : askPlanner(acting, opened));
    }

    private Future<Planned> askPlanner(Turn turn, Memory.Opened opened) {
        return Planning.PLAN
                .ask(vertx, new Planning.Request(turn, opened.dialogue(), opened.context()))
                .compose(planned -> planned.understood()
                        ? succeededFuture(planned)
                        : gate(turn, Decision.bare(Decision.Kind.UNSURE))
                                .map(open ->
                                        open.confirmation() == null ? planned : answered(open, planned.dialogue())));
    }

    private Future<Planned> decide(Turn turn, Decision decision, Memory.Opened opened) {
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
                    ? askPlanner(actingAs(turn, dialogue), opened)
                    : succeededFuture(answered(reply, dialogue));
        });
    }

    private Future<Reply> gate(Turn turn, Decision decision) {
        return GateEndpoints.DECIDE.ask(vertx, new GateEndpoints.Answer(turn, decision));
    }

    private static Planned answered(Reply reply, Dialogue dialogue) {
        return new Planned(reply, dialogue.with(dialogue.topic().after(reply)).spokenBy(false), true);
    }

    private Future<Reply> remember(Turn turn, boolean answer, Planned planned) {
        Reply reply = planned.reply();
        // Repeated taps would otherwise push the conversation out of its own history.
        boolean nothingNew = answer
                && ((reply.action() != null && reply.action().replayed() && reply.confirmation() == null)
                        || Reply.NO_SUCH_CONFIRMATION.equals(reply.error()));
        return (nothingNew ? memory.unlock(turn) : memory.close(turn, reply, planned.dialogue())).map(reply);
    }

    /** The request's sub-account wins over the one that the customer switched to. */
    private static Turn actingAs(Turn turn, Dialogue dialogue) {
        Dialogue.SubAccount chosen = dialogue.subAccount();
        return chosen == null || turn.caller().actingAs() != null
                ? turn
                : turn.by(turn.caller().as(chosen.id()));
    }

    private Reply unavailable(boolean answer) {
        return (answer
                        ? Reply.of(Status.UNKNOWN, wording.say("conversation.answer_unavailable"))
                        : Reply.of(Status.FAILED, wording.say("conversation.unavailable")))
                .withError(Reply.UNAVAILABLE);
    }
}
