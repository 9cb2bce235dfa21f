package countersign.planning;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNullElse;

import countersign.core.ActionState;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Results;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.endpoints.ToolEndpoints.PastAction;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.reply.Intent;
import countersign.core.reply.Reply;
import countersign.core.tools.Catalogue;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.CitationLabels;
import countersign.planning.grounding.Reference;
import countersign.planning.provenance.Provenance;
import countersign.planning.provenance.Records;
import countersign.planning.provenance.References;
import countersign.planning.provenance.Traced;
import countersign.planning.questions.Questions;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a model's actions against the customer's words and records, and reads what it needs for that. */
record PlanChecks(
        Vertx vertx,
        Catalogue catalogue,
        PlanRunner runner,
        Questions questions,
        Provenance provenance,
        CitationLabels labels) {
    /** The plan to run, or else the reply to give {@code instead}. A {@code misjudged} message wanted words, and no action. */
    record Checked(List<Intent> plan, @Nullable Reply instead, boolean misjudged) {}

    Future<Checked> check(ModelTurn state, List<ToolCall> calls) {
        Turn turn = state.turn;
        List<ToolCall> actions = calls.stream().filter(runner::isAction).toList();
        List<ToolCall> reads =
                calls.stream().filter(call -> !runner.isAction(call)).toList();
        boolean refers =
                provenance.references(turn, state.dialogue, actions, labels).areNeeded();
        Future<Payees> saved = refers || provenance.needsPayees(turn, state.dialogue.topic(), calls)
                ? Payees.lookUp(questions, runner, turn)
                : succeededFuture(Payees.UNKNOWN);
        return saved.compose(payees -> {
            if (payees.failure() != null) {
                return succeededFuture(new Checked(List.of(), payees.failure(), false));
            }
            List<String> names = requireNonNullElse(payees.names(), List.of());
            List<ToolCall> said = provenance.asSaid(turn, state.dialogue, actions, names);
            References references = provenance.references(turn, state.dialogue, said, labels);
            Future<List<Traced>> traced = refers || (payees.names() != null && references.namesAStranger(names))
                    ? records(state, reads, references, names).map(references::trace)
                    : succeededFuture(said.stream().map(Traced::asWritten).toList());
            return traced.map(each -> conclude(state, reads, each, names));
        });
    }

    /** A read that only served to find a value is not shown, since the preview says where that came from. */
    private Checked conclude(ModelTurn state, List<ToolCall> reads, List<Traced> traced, List<String> payees) {
        Optional<Provenance.Doubt> doubt = provenance.doubt(
                state.turn,
                state.dialogue.noticing(state.concern == null ? null : state.concern.wire()),
                traced,
                payees);
        if (doubt.isPresent()) {
            state.dialogue = state.dialogue.holding(doubt.get().held());
            return new Checked(List.of(), doubt.get().question(), provenance.isAQuestion(state.turn));
        }
        boolean derived = traced.stream().anyMatch(action -> action.intent().origins() != null);
        return new Checked(
                Stream.concat(
                                reads.stream()
                                        .filter(read -> !derived || runner.callsStaff(read))
                                        .map(Intent::of),
                                traced.stream().map(Traced::intent))
                        .toList(),
                null,
                false);
    }

    private Future<Records> records(
            ModelTurn state, List<ToolCall> planned, References references, List<String> payees) {
        Turn turn = state.turn;
        List<ToolCall> reads =
                planned.stream().filter(call -> !runner.callsStaff(call)).toList();
        return runner.read(turn, state.dialogue, reads, state.allRead()).compose(read -> {
            state.take(read);
            Function<Reference, Optional<ToolCall>> source = reference -> state.source(reference, catalogue);
            List<ToolCall> basis = Stream.of(
                            state.allRead().stream().map(Reading::call),
                            state.seen.stream().map(Results.Result::call),
                            references.written().stream().flatMap(reference -> source.apply(reference).stream()),
                            references.reads().stream().filter(call -> questions.offered(turn, call.name())))
                    .flatMap(Function.identity())
                    .filter(call -> !call.name().equals(HelpSearch.TOOL))
                    .distinct()
                    .toList();
            return runner.outdated(turn, state.dialogue.results(), basis)
                    .compose(stale -> runner.read(turn, state.dialogue, stale))
                    .compose(again -> {
                        state.take(again);
                        Results results = state.dialogue.results();
                        List<ToolCall> fresh = basis.stream()
                                .filter(call -> state.readings.stream()
                                        .noneMatch(failed -> failed.result() == null
                                                && failed.call().equals(call)))
                                .toList();
                        Function<Reference, Optional<Citation>> cite = reference -> source.apply(reference)
                                .filter(fresh::contains)
                                .flatMap(call -> runner.cite(results, call, reference));
                        // Code looks for the payment itself, so that no filter of the model's can hide the right one.
                        List<ToolCall> searches = references.paymentSearches(payees).stream()
                                .filter(catalogue::accepts)
                                .toList();
                        return runner.read(turn, Dialogue.NEW, searches)
                                .compose(paid -> ToolEndpoints.RECENT
                                        .ask(vertx, turn)
                                        .map(recent -> new Records(
                                                runner.values(results, fresh),
                                                cite,
                                                runner.values(paid.dialogue().results(), searches),
                                                recent.stream()
                                                        .filter(action -> action.conversationId()
                                                                .equals(turn.conversationId()))
                                                        .map(PastAction::receipt)
                                                        .filter(receipt ->
                                                                ActionState.IN_EFFECT.contains(receipt.state()))
                                                        .findFirst()
                                                        .orElse(null),
                                                recent.stream()
                                                        .filter(action -> action.conversationId()
                                                                .equals(turn.conversationId()))
                                                        .map(PastAction::receipt)
                                                        .findFirst()
                                                        .orElse(null),
                                                payees)));
                    });
        });
    }
}
