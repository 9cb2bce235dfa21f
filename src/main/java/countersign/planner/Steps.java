package countersign.planner;

import static io.vertx.core.Future.succeededFuture;

import countersign.bus.ToolEndpoints;
import countersign.bus.ToolEndpoints.Reading;
import countersign.dialogue.Dialogue;
import countersign.dialogue.Planning.Planned;
import countersign.dialogue.Results;
import countersign.tools.Catalogue;
import countersign.turn.Reply;
import countersign.turn.Status;
import countersign.turn.ToolCall;
import countersign.turn.Turn;
import countersign.wording.Wording;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;

/** Carries out a validated plan, whoever made it: the reads first, then a preview of the first action. */
final class Steps {
    /** The most calls in one plan. */
    static final int MAX_CALLS = 8;

    /** Readings in the order asked, and the dialogue that now remembers their results. */
    record Read(List<Reading> readings, Dialogue dialogue) {}

    private final Vertx vertx;
    private final Catalogue catalogue;
    private final Clock clock;

    Steps(Vertx vertx, Catalogue catalogue, Wording wording, Clock clock) {
        this.vertx = vertx;
        this.catalogue = catalogue;
        this.clock = clock;
    }

    Future<Planned> run(Turn turn, Dialogue dialogue, List<ToolCall> calls) {
        List<ToolCall> actions = calls.stream().filter(this::isAction).toList();
        return read(
                        turn,
                        dialogue,
                        calls.stream().filter(call -> !isAction(call)).toList())
                .compose(read -> {
                    Future<Reply> reply = actions.isEmpty()
                            ? succeededFuture(shown(read.readings()))
                            : ToolEndpoints.PROPOSE
                                    .ask(vertx, new ToolEndpoints.Calls(turn, actions))
                                    .map(preview -> read.readings().isEmpty()
                                            ? preview
                                            : shown(read.readings()).then(preview));
                    return reply.map(made -> new Planned(made, read.dialogue(), true));
                });
    }

    Future<Read> read(Turn turn, Dialogue dialogue, List<ToolCall> reads) {
        if (reads.isEmpty()) {
            return succeededFuture(new Read(List.of(), dialogue));
        }
        // Dated before the read, so that an action which ends meanwhile makes the result stale.
        Instant asked = clock.instant();
        return ToolEndpoints.READ
                .ask(vertx, new ToolEndpoints.Calls(turn, reads))
                .map(readings -> {
                    Results results = dialogue.results();
                    for (Reading reading : readings) {
                        if (reading.result() != null) {
                            results = results.plus(turn.caller().accountId(), reading.call(), reading.result(), asked);
                        }
                    }
                    return new Read(readings, dialogue.with(results));
                });
    }

    /** Readings as code words them. */
    static Reply shown(List<Reading> readings) {
        String refusal = readings.stream().allMatch(reading -> reading.result() == null)
                ? readings.get(0).refusal()
                : null;
        Status status =
                refusal == null ? Status.ANSWERED : refusal.equals(Reply.UNAVAILABLE) ? Status.FAILED : Status.REFUSED;
        Reply reply = Reply.of(
                        status, readings.stream().map(Reading::text).distinct().collect(Collectors.joining("\n\n")))
                .withTools(uses(readings));
        return refusal == null ? reply : reply.withError(refusal);
    }

    static List<Reply.ToolUse> uses(List<Reading> readings) {
        return readings.stream()
                .map(reading -> Reply.ToolUse.of(reading.call(), reading.result()))
                .toList();
    }

    boolean isAction(ToolCall call) {
        return catalogue.get(call.name()).isAction();
    }
}
