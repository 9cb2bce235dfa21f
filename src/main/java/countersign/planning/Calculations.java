package countersign.planning;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Results;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.reply.Reason;
import countersign.core.tools.Catalogue;
import countersign.infra.json.Json;
import countersign.planning.PlanRunner.Read;
import countersign.planning.grounding.Calculator;
import countersign.planning.grounding.Reference;
import countersign.planning.provenance.CustomerWords;
import countersign.planning.provenance.Provenance;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs the calculations of a plan, on operands that are fresh. */
record Calculations(
        Vertx vertx,
        Clock clock,
        Catalogue catalogue,
        Calculator calculator,
        Provenance provenance,
        PlanRunner runner) {
    /** How far back a calculation over an outdated calculation is worked out again. */
    private static final int MAX_DEPTH = 2;

    /** Reads whichever operands are not fresh, and puts the calculation's reading in its {@code place}. */
    Future<Read> calculate(Turn turn, Read before, ToolCall call, int place, int depth) {
        Map<Reference, ToolCall> sources =
                runner.barred(turn, catalogue.get(Calculator.TOOL)) == null ? sources(before, call, depth) : Map.of();
        List<ToolCall> unread = sources.values().stream()
                .distinct()
                .filter(source -> !PlanRunner.among(before.all(), source))
                .toList();
        return runner.outdated(turn, before.dialogue().results(), unread)
                .compose(stale -> runner.read(turn, before.dialogue(), stale, List.of(), depth + 1))
                .compose(fetched -> {
                    List<Reading> operands = Stream.concat(before.operands().stream(), fetched.all().stream())
                            .toList();
                    Reading reading = Stream.concat(before.readings().stream(), operands.stream())
                            .filter(source -> source.result() == null && sources.containsValue(source.call()))
                            .findFirst()
                            .map(failed -> new Reading(call, null, failed.refusal(), null))
                            .orElseGet(() -> work(turn, fetched.dialogue(), call, sources));
                    List<Reading> readings = new ArrayList<>(before.readings());
                    readings.add(place, reading);
                    Instant at = oldest(fetched.dialogue().results(), sources.values());
                    Dialogue after = PlanRunner.remember(turn, fetched.dialogue(), reading, at);
                    Results results = after.results().pinning(call, pinned(call, sources, after.results()));
                    return audit(turn, reading).map(new Read(readings, after.with(results), operands));
                });
    }

    private static ToolCall pinned(ToolCall call, Map<Reference, ToolCall> sources, Results results) {
        ObjectNode args = Json.copy(call.args());
        ArrayNode values = args.putArray("values");
        call.args()
                .path("values")
                .forEach(operand -> values.add(Reference.parse(operand.asText())
                        .flatMap(reference -> Optional.ofNullable(sources.get(reference))
                                .flatMap(results::of)
                                .map(source -> source.ref() + "." + reference.path()))
                        .orElse(operand.asText())));
        return new ToolCall(call.name(), args);
    }

    /** The read behind each of a calculation's references. */
    private Map<Reference, ToolCall> sources(Read before, ToolCall calculation, int depth) {
        Map<Reference, ToolCall> sources = new LinkedHashMap<>();
        for (Reference reference : Calculator.references(calculation)) {
            reference
                    .call(
                            catalogue,
                            before.dialogue().results(),
                            before.readings().stream().map(Reading::call).toList())
                    .filter(source -> depth < MAX_DEPTH || !PlanRunner.isCalculation(source))
                    .ifPresent(source -> sources.put(reference, source));
        }
        return sources;
    }

    /** A calculation is as old as its oldest operand. */
    private Instant oldest(Results results, Collection<ToolCall> sources) {
        return Instant.ofEpochMilli(sources.stream()
                .flatMap(source -> results.of(source).stream())
                .mapToLong(Results.Result::atMillis)
                .min()
                .orElseGet(clock::millis));
    }

    private Future<Void> audit(Turn turn, Reading calculated) {
        return ToolEndpoints.NOTE.ask(
                vertx,
                new ToolEndpoints.Note(turn, "read", calculated.status(), calculated.call(), calculated.result()));
    }

    private Reading work(Turn turn, Dialogue dialogue, ToolCall call, Map<Reference, ToolCall> sources) {
        String barred = runner.barred(turn, catalogue.get(Calculator.TOOL));
        List<ToolCall> recent = dialogue.results().latest().stream()
                .filter(result -> result.recent(turn.caller().accountId(), clock.instant()))
                .map(Results.Result::call)
                .toList();
        return barred != null
                ? Reading.refused(call, Reason.of(barred))
                : calculator.run(
                        call,
                        reference -> Optional.ofNullable(sources.get(reference))
                                .flatMap(source -> runner.cite(dialogue.results(), source, reference)),
                        runner.values(dialogue.results(), recent),
                        number -> provenance.said(turn, dialogue, number)
                                || dialogue.articles().stream()
                                        .anyMatch(
                                                article -> Calculator.isIn(String.valueOf(article.passage()), number)),
                        CustomerWords.day(turn));
    }
}
