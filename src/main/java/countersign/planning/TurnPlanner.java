package countersign.planning;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Topic;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.reply.Status;
import countersign.planning.safety.Concern;
import countersign.planning.safety.SafetySigns;
import io.vertx.core.Future;
import java.util.Optional;

/** Gives a message to the parser if that can account for all of it, and otherwise to the model. */
record TurnPlanner(
        ParserPlanner rules,
        Optional<ModelPlanner> model,
        HelpSearch help,
        SafetySigns signs,
        SafetyNotices notices,
        PlanConclusions conclusions) {
    Future<PlanningEndpoints.Plan> plan(PlanningEndpoints.Request request) {
        Turn turn = request.turn();
        Dialogue dialogue = request.dialogue().hearing(turn);
        boolean correctable = request.previewOpen() || dialogue.topic().draft() != null;
        Concern concern = signs.in(turn.text()).orElse(null);
        Future<ParserPlanner.Attempt> attempt = SafetyNotices.stopsActions(concern)
                ? succeededFuture(new ParserPlanner.Attempt(
                        false, () -> succeededFuture(SafetyNotices.alone(dialogue)), () -> true))
                : rules.read(turn, dialogue);
        return attempt.compose(parsed -> {
            ModelTurn state = new ModelTurn(
                    request,
                    dialogue,
                    concern,
                    () -> parsed.run().get().map(planned -> orArticle(turn, planned, parsed)));
            boolean corrects = correctable && parsed.corrects().getAsBoolean();
            state.closesPreview = request.previewOpen() && corrects;
            return (parsed.exact() || model.isEmpty()
                            ? state.rules.get()
                            : model.get().plan(state))
                    .compose(planned -> notices.add(
                            turn, planned, state.concern, request.dialogue().notice()))
                    .map(planned -> conclusions.of(planned, corrects));
        });
    }

    /** An article answers better than the parser's stock words. An open preview has its own fee, and is shown again. */
    private Planned orArticle(Turn turn, Planned planned, ParserPlanner.Attempt parsed) {
        boolean stock = !planned.understood()
                || (!parsed.exact()
                        && planned.reply().tools().isEmpty()
                        && !planned.corrects()
                        && planned.reply().status() == Status.ANSWERED
                        && !planned.reply().parts().isEmpty());
        return stock && planned.dialogue().topic().stage() != Topic.Stage.PROPOSED
                ? help.quote(turn)
                        .map(article -> new Planned(article, planned.dialogue(), true))
                        .orElse(planned)
                : planned;
    }
}
