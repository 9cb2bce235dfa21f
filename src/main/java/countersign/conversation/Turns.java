package countersign.conversation;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.core.Decision;
import countersign.core.Turn;
import countersign.core.dialogue.Context;
import countersign.core.dialogue.Dialogue;
import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Rendered;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One turn from start to end: open the memory, store the message, {@link Route route} it, and record the reply. */
record Turns(
        Vertx vertx,
        ConversationMemory memory,
        TurnLanguages languages,
        AccountChoices accounts,
        PlannedTurns planned,
        ReplyRecorder recorder) {
    /** {@code possible} is the answer that the message may be. {@code stored} is run when the message is on record. */
    Future<Rendered> run(ChatEndpoints.Message message, @Nullable Decision possible, Runnable stored) {
        return memory.open(message.turn(), possible != null).compose(opened -> {
            TurnLanguages.Heard heard = languages.hear(message, possible, opened.dialogue());
            return opened.retryAfterSeconds() > 0
                    ? succeededFuture(
                            recorder.turnAway(heard.turn(), TurnScheduler.rateLimited(opened.retryAfterSeconds())))
                    : answer(heard, opened.context(), stored);
        });
    }

    private Future<Rendered> answer(TurnLanguages.Heard heard, Context context, Runnable stored) {
        Turn turn = heard.turn();
        Decision decision = heard.decision();
        Dialogue before = heard.dialogue();
        Decision answer = Route.isAnswer(turn, decision, before) ? decision : null;
        // The text is on record before anything is done about it. Without PostgreSQL the turn stops here.
        return GateEndpoints.BEGIN
                .ask(vertx, new GateEndpoints.Said(AccountChoices.actingAs(turn, before), answer != null))
                .andThen(done -> stored.run())
                .compose(begun -> accounts.apply(turn, before, begun.chosen())
                        .compose(dialogue -> heard.requested()
                                ? aboveOpenPreview(turn, "conversation.language_switched", dialogue)
                                : route(turn, answer, dialogue, context, begun)))
                .compose(step -> recorder.end(turn, decision != null, before, step))
                .recover(fault -> recorder.fail(turn, decision != null));
    }

    private Future<Step> aboveOpenPreview(Turn turn, String key, Dialogue dialogue) {
        Reply remark = Reply.of(Status.ANSWERED, Phrase.of(key));
        return GateEndpoints.SHOW_AGAIN
                .ask(vertx, turn)
                .map(open -> new Step(open.map(remark::then).orElse(remark), dialogue));
    }

    private Future<Step> route(
            Turn turn, @Nullable Decision answer, Dialogue dialogue, Context context, GateEndpoints.Begun begun) {
        return switch (Route.of(turn, answer, dialogue, begun.latestState())) {
            case REFUSE_FORWARDED ->
                succeededFuture(new Step(Reply.of(Status.REFUSED, Phrase.of("conversation.forwarded")), dialogue));
            case PLANNER -> planned.run(turn, dialogue, context, begun.open());
            case GATE ->
                GateEndpoints.DECIDE
                        .ask(
                                vertx,
                                new GateEndpoints.Answer(turn, requireNonNull(answer), answered(turn, answer, begun)))
                        .map(reply -> Step.byCode(reply, dialogue));
            case DROP_QUESTION ->
                succeededFuture(
                        Step.byCode(Reply.of(Status.CANCELLED, Phrase.of("conversation.never_mind")), dialogue));
            case STALE_CHOICE -> aboveOpenPreview(turn, "buttons.stale", dialogue);
            case NOTHING_TO_CONFIRM ->
                succeededFuture(Step.byCode(
                        Reply.refused(Reason.of(Reason.Kind.NOTHING_TO_CONFIRM), Phrase.of("action.none_open")),
                        dialogue));
        };
    }

    /** The action that an answer names, or else the open one, the one on the sender's screen, or the last spoken of. */
    private static UUID answered(Turn turn, Decision answer, GateEndpoints.Begun begun) {
        return Stream.of(answer.id(), begun.open(), turn.screen().preview(), begun.latest())
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
    }
}
