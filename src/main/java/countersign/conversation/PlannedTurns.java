package countersign.conversation;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.ActionState;
import countersign.core.Decision;
import countersign.core.Turn;
import countersign.core.dialogue.Context;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Topic;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.reply.Preview;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Takes a message to the planner, and then carries out what the plan means for the open preview and the account. */
record PlannedTurns(Vertx vertx, AccountChoices accounts) {
    Future<Step> run(Turn asked, Dialogue remembered, Context context, @Nullable UUID open) {
        Turn turn = AccountChoices.actingAs(asked, remembered);
        return aboutPreviewMeant(turn, remembered, open)
                .compose(dialogue -> PlanningEndpoints.PLAN
                        .ask(vertx, new PlanningEndpoints.Request(turn, dialogue, context, open != null))
                        .compose(plan -> {
                            boolean switched = !Objects.equals(
                                    dialogue.subAccount(), plan.dialogue().subAccount());
                            Future<Step> step = accounts.name(turn, plan)
                                    .compose(reply -> open == null
                                                    || reply.preview().isPresent()
                                            ? succeededFuture(new Step(reply, plan.dialogue()))
                                            : withOpenPreview(
                                                    turn,
                                                    open,
                                                    switched ? PlanningEndpoints.OpenPreview.CLOSE : plan.openPreview(),
                                                    new Step(reply, plan.dialogue())));
                            return switched
                                    ? step.compose(done -> accounts.store(turn, done.dialogue(), null)
                                            .map(done))
                                    : step;
                        }));
    }

    /** "Make it 15" is about the preview that the sender quotes or has on screen, which may not be the one remembered. */
    private Future<Dialogue> aboutPreviewMeant(Turn turn, Dialogue dialogue, @Nullable UUID open) {
        UUID meant = turn.screen().preview() != null ? turn.screen().preview() : open;
        if (meant == null || meant.equals(dialogue.previewed())) {
            return succeededFuture(dialogue);
        }
        return GateEndpoints.LOOK_UP
                .ask(vertx, new GateEndpoints.Lookup(turn.caller(), turn.conversationId(), meant))
                .map(found -> {
                    boolean ran = found.receipt()
                            .filter(receipt -> ActionState.IN_EFFECT.contains(receipt.state()))
                            .isPresent();
                    boolean elsewhere = found.preview()
                            .map(Preview::account)
                            .or(() -> found.receipt().map(Receipt::account))
                            .filter(account ->
                                    !account.id().equals(turn.caller().accountId()))
                            .isPresent();
                    return dialogue.previewing(meant)
                            .with(
                                    found.tools().isEmpty() || ran || elsewhere
                                            ? Topic.NONE
                                            : new Topic(found.tools().get(0).call(), Topic.Stage.PROPOSED, List.of())
                                                    .ofUnknownOrigin());
                });
    }

    private Future<Step> withOpenPreview(Turn turn, UUID open, PlanningEndpoints.OpenPreview effect, Step step) {
        Dialogue dialogue = step.dialogue();
        return switch (effect) {
            case KEEP -> succeededFuture(step);
            case DECLINE ->
                GateEndpoints.DECIDE
                        .ask(vertx, new GateEndpoints.Answer(turn, new Decision(Decision.Kind.NO, open, null), open))
                        .map(declined -> Step.byCode(step.reply().then(declined).by(Reply.PlannedBy.MODEL), dialogue));
            case SHOW_AGAIN ->
                GateEndpoints.SHOW_AGAIN
                        .ask(vertx, turn)
                        .map(shown -> shown.map(preview -> Step.byCode(preview, dialogue))
                                .orElse(step));
            case CLOSE, CLOSE_AND_FORGET ->
                withdraw(turn, step.reply())
                        .map(reply -> new Step(
                                reply,
                                dialogue.with(
                                        dialogue.topic().withdrawn(effect == PlanningEndpoints.OpenPreview.CLOSE))));
        };
    }

    /** Closes the open preview, if there is one, and says so above the reply. */
    Future<Reply> withdraw(Turn turn, Reply reply) {
        return GateEndpoints.WITHDRAW
                .ask(vertx, turn)
                .map(closed -> closed.map(reply::after).orElse(reply));
    }
}
