package countersign.planning;

import countersign.core.ToolCall;
import countersign.core.dialogue.Dialogue;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.infra.metrics.Metrics;
import countersign.planning.grounding.Fault;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways in which a turn with the model ends, and what is put on record when its plan or its words are not used. */
record ModelEndings(Vertx vertx, Metrics metrics, HelpSearch help, ReadScope scope) {
    Future<Planned> reject(ModelTurn state, List<ToolCall> calls, String why, Reply instead) {
        metrics.count("rejected_plans", "reason", why);
        return Future.all(calls.stream()
                        .limit(PlanRunner.MAX_CALLS + 1)
                        .map(call -> note(state, "rejected", why, call))
                        .toList())
                .map(byModel(instead, state.dialogue));
    }

    Future<Void> withheld(ModelTurn state, Fault fault) {
        metrics.count("withheld", "reason", fault.kind());
        return note(state, "withheld", fault.kind(), null);
    }

    /** What goes out when the model's words cannot: what was read, an article, or the way to a person. Never a draft. */
    Planned instead(ModelTurn state, String why) {
        if (state.endangered()) {
            return byModel(SafetyNotices.alone(state.dialogue).reply(), state.dialogue);
        }
        List<Reading> results = state.readings.stream()
                .filter(reading -> !reading.call().name().equals(HelpSearch.TOOL))
                .toList();
        Optional<Reply> shown = Optional.of(results)
                .filter(read -> !read.isEmpty())
                .map(PlanRunner::shown)
                .or(() -> Optional.of(Reply.of(Status.UNKNOWN, Phrase.of("model.unsettled")))
                        .filter(reply -> why.equals(Grounding.UNSETTLED)))
                .or(() -> help.quote(state.turn))
                .or(() -> Optional.of(state.allRead())
                        .filter(read -> !read.isEmpty())
                        .map(PlanRunner::shown));
        return shown.map(reply -> answered(state, reply, List.of()))
                .orElseGet(() -> new Planned(
                        Reply.of(Status.ANSWERED, Phrase.of("model.withheld")).by(Reply.PlannedBy.MODEL),
                        state.dialogue,
                        false));
    }

    Future<Void> note(ModelTurn state, String kind, String why, @Nullable ToolCall call) {
        return ToolEndpoints.NOTE.ask(vertx, new ToolEndpoints.Note(state.turn, kind, why, call, null));
    }

    /** {@code calls} are those that the reply rests on, if its tools do not list them all. */
    Planned answered(ModelTurn state, Reply reply, List<ToolCall> calls) {
        List<ToolCall> all = Stream.concat(reply.tools().stream().map(Reply.ToolUse::call), calls.stream())
                .filter(call -> !call.name().equals(HelpSearch.TOOL))
                .toList();
        return byModel(scope.noted(state.turn, state.dialogue, all, reply), state.dialogue);
    }

    static Planned byModel(Reply reply, Dialogue dialogue) {
        return new Planned(reply.by(Reply.PlannedBy.MODEL), dialogue, true);
    }
}
