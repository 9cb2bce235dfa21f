package countersign.planning;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.Decision;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Topic;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.language.YesNoReader;
import countersign.core.reply.Status;
import countersign.planning.safety.Concern;
import countersign.planning.safety.SafetySigns;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a message to the parser if that can account for all of it, and otherwise to the model. */
record TurnPlanner(
        ParserPlanner rules,
        PlanRunner runner,
        YesNoReader answers,
        Optional<ModelPlanner> model,
        HelpSearch help,
        IntentGuesses guesses,
        SafetySigns signs,
        SafetyNotices notices,
        PlanConclusions conclusions) {
    Future<PlanningEndpoints.Plan> plan(PlanningEndpoints.Request request) {
        Turn turn = request.turn();
        Dialogue dialogue = request.dialogue().hearing(turn);
        boolean correctable = request.previewOpen() || dialogue.topic().draft() != null;
        Concern concern = signs.in(turn.text()).orElse(null);
        if (agreesToSuggestion(turn, dialogue)) {
            return runner.run(
                            turn,
                            dialogue.holding(Dialogue.Held.NOTHING),
                            dialogue.held().onYes(),
                            List.of())
                    .map(planned -> conclusions.of(planned, false));
        }
        Future<ParserPlanner.Attempt> attempt = concern != null && SafetyNotices.stopsActions(concern)
                ? succeededFuture(new ParserPlanner.Attempt(false, () -> protect(turn, dialogue, concern), () -> true))
                : rules.read(turn, dialogue);
        return attempt.compose(parsed -> {
            ModelTurn state = new ModelTurn(
                    request,
                    dialogue,
                    concern,
                    () -> parsed.run().get().compose(planned -> orBetter(turn, dialogue, planned, parsed, concern)));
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

    /** The suggestion must have been the answer to the message before, which is then the only one that the topic has heard. */
    private boolean agreesToSuggestion(Turn turn, Dialogue dialogue) {
        return !dialogue.held().onYes().isEmpty()
                && dialogue.topic().words().size() == 1
                && answers.read(turn.text()).filter(Decision::isYes).isPresent();
    }

    /** In danger the parser may offer to freeze a card, and nothing else. The notice in the dialogue keeps all else from running. */
    private Future<Planned> protect(Turn turn, Dialogue dialogue, Concern concern) {
        Dialogue warned = dialogue.with(Topic.NONE.hearing(turn)).noticing(concern.wire());
        return rules.read(turn, warned)
                .compose(parsed -> parsed.run().get())
                .compose(planned -> runner.protects(planned.reply())
                        ? succeededFuture(planned)
                        : guesses.protect(turn, warned, planned))
                .map(planned -> runner.protects(planned.reply()) ? planned : SafetyNotices.alone(dialogue));
    }

    /** An article or a guess answers better than the parser's stock words. An open preview has its own fee, and is shown again. */
    private Future<Planned> orBetter(
            Turn turn, Dialogue dialogue, Planned planned, ParserPlanner.Attempt parsed, @Nullable Concern concern) {
        if (!isStock(planned, parsed)) {
            return parsed.exact() || SafetyNotices.stopsActions(concern)
                    ? succeededFuture(planned)
                    : guesses.overrule(turn, dialogue, planned);
        }
        Optional<Planned> article = planned.dialogue().topic().stage() == Topic.Stage.PROPOSED
                ? Optional.empty()
                : help.quote(turn).map(quoted -> new Planned(quoted, planned.dialogue(), true));
        return parsed.exact()
                ? succeededFuture(article.orElse(planned))
                : guesses.answer(turn, dialogue, planned, article);
    }

    private static boolean isStock(Planned planned, ParserPlanner.Attempt parsed) {
        return !planned.understood()
                || (!parsed.exact()
                        && planned.reply().tools().isEmpty()
                        && !planned.corrects()
                        && planned.reply().status() == Status.ANSWERED
                        && !planned.reply().parts().isEmpty());
    }
}
