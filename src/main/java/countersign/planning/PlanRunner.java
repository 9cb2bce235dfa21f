package countersign.planning;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNullElse;

import countersign.core.Channel;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Results;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.endpoints.ToolEndpoints.Activity;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.reply.Intent;
import countersign.core.reply.Part;
import countersign.core.reply.Reason;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.planning.grounding.Calculator;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.Reference;
import countersign.planning.provenance.Provenance;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out a validated plan, whoever made it: the reads first, then a preview of the first action. */
final class PlanRunner {
    /** The most calls in one plan. */
    static final int MAX_CALLS = 8;

    /**
     * Readings in the order asked, and the dialogue that now remembers their results.
     *
     * @param operands what was read besides, for a calculation
     */
    record Read(List<Reading> readings, Dialogue dialogue, List<Reading> operands) {
        List<Reading> all() {
            return operands.isEmpty()
                    ? readings
                    : Stream.concat(operands.stream(), readings.stream()).toList();
        }
    }

    private final Vertx vertx;
    private final Catalogue catalogue;
    private final Map<Channel, Set<String>> toolsOff;

    private final Calculations calculations;
    private final DerivedAmounts derived;
    private final Clock clock;

    PlanRunner(
            Vertx vertx,
            Catalogue catalogue,
            Map<Channel, Set<String>> toolsOff,
            Calculator calculator,
            Provenance provenance,
            DerivedAmounts derived,
            Clock clock) {
        this.vertx = vertx;
        this.catalogue = catalogue;
        this.toolsOff = toolsOff;
        calculations = new Calculations(vertx, clock, catalogue, calculator, provenance, this);
        this.derived = derived;
        this.clock = clock;
    }

    Future<Planned> run(Turn turn, Dialogue dialogue, List<ToolCall> calls) {
        return run(turn, dialogue, calls.stream().map(Intent::of).toList(), List.of());
    }

    /** {@code known} has been read in this turn already. */
    Future<Planned> run(Turn turn, Dialogue dialogue, List<Intent> wanted, List<Reading> known) {
        List<Intent> calls = SafetyNotices.stopsActions(dialogue)
                ? wanted.stream().filter(call -> isProtective(call.call())).toList()
                : wanted;
        if (calls.isEmpty()) {
            return succeededFuture(SafetyNotices.alone(dialogue));
        }
        List<Intent> actions = calls.stream()
                .filter(call -> isAction(call.call()))
                .map(action -> derived.reshared(turn, dialogue.topic(), action))
                .toList();
        Optional<Reply> question =
                actions.size() == 1 ? derived.question(turn, dialogue.topic(), actions.get(0)) : Optional.empty();
        if (question.isPresent()) {
            return succeededFuture(new Planned(question.get(), dialogue, true));
        }
        List<ToolCall> reads = calls.stream()
                .map(Intent::call)
                .filter(call -> !isAction(call) && !callsStaff(call))
                .toList();
        return read(turn, dialogue, reads, known)
                .compose(read ->
                        reads.size() + actions.size() == calls.size() ? succeededFuture(read) : callStaff(turn, read))
                .compose(read -> {
                    List<Intent> plan = withHeld(dialogue, actions);
                    Future<Reply> reply = actions.isEmpty()
                            ? succeededFuture(shown(read))
                            : ToolEndpoints.PROPOSE
                                    .ask(vertx, new ToolEndpoints.Intents(turn, plan))
                                    .map(preview -> read.readings().isEmpty()
                                            ? preview
                                            : shown(read).then(preview));
                    return reply.map(made -> new Planned(
                            made,
                            made.preview()
                                    .map(preview -> read.dialogue()
                                            .with(derived.noting(
                                                    turn, read.dialogue().topic(), plan.get(0), preview)))
                                    .orElse(read.dialogue()),
                            true));
                });
    }

    /** Once an action has the value that was asked for, the rest of its plan follows, in the order first given. */
    private static List<Intent> withHeld(Dialogue dialogue, List<Intent> actions) {
        ToolCall draft = dialogue.topic().draft();
        Optional<Intent> answered = actions.stream()
                .filter(action -> draft != null
                        && action.name().equals(draft.name())
                        && draft.args()
                                .propertyStream()
                                .allMatch(known ->
                                        known.getValue().equals(action.args().path(known.getKey()))))
                .findFirst();
        if (answered.isEmpty() || dialogue.held().plan().isEmpty() || actions.size() > 1) {
            return actions;
        }
        Intent completed = answered.get();
        return dialogue.held().plan().stream()
                .map(held -> !held.call().equals(draft)
                        ? held
                        : completed.origins() != null
                                ? completed
                                : new Intent(completed.name(), completed.args(), held.origins(), held.leaving()))
                .toList();
    }

    /** Once, however often the plan asks. Its result is not remembered, so nothing ever asks again to refresh it. */
    private Future<Read> callStaff(Turn turn, Read read) {
        return ToolEndpoints.CALL_STAFF
                .ask(vertx, turn)
                .map(called -> new Read(
                        Stream.concat(read.readings().stream(), Stream.of(called))
                                .toList(),
                        read.dialogue(),
                        read.operands()));
    }

    /** The platform's reads run side by side, and then each calculation in its turn. */
    Future<Read> read(Turn turn, Dialogue dialogue, List<ToolCall> reads) {
        return read(turn, dialogue, reads, List.of(), 0);
    }

    Future<Read> read(Turn turn, Dialogue dialogue, List<ToolCall> reads, List<Reading> known) {
        return read(turn, dialogue, reads, known, 0);
    }

    Future<Read> read(Turn turn, Dialogue dialogue, List<ToolCall> reads, List<Reading> known, int depth) {
        List<ToolCall> remote =
                reads.stream().filter(call -> !isCalculation(call)).toList();
        Map<ToolCall, Reading> read = new HashMap<>();
        known.stream()
                .filter(reading -> reading.result() != null
                        && dialogue.results().of(reading.call()).isPresent())
                .forEach(reading -> read.put(reading.call(), reading));
        Future<Read> done = fetch(
                        turn,
                        dialogue,
                        remote.stream().filter(call -> !read.containsKey(call)).toList())
                .map(fetched -> {
                    fetched.readings().forEach(reading -> read.put(reading.call(), reading));
                    return new Read(remote.stream().map(read::get).toList(), fetched.dialogue(), List.of());
                });
        if (remote.size() == reads.size()) {
            return done;
        }
        for (int i = 0; i < reads.size(); i++) {
            int place = i;
            if (isCalculation(reads.get(i))) {
                done = done.compose(before -> calculations.calculate(turn, before, reads.get(place), place, depth));
            }
        }
        return done;
    }

    private Future<Read> fetch(Turn turn, Dialogue dialogue, List<ToolCall> reads) {
        if (reads.isEmpty()) {
            return succeededFuture(new Read(List.of(), dialogue, List.of()));
        }
        // Dated before the read, so that an action which ends meanwhile makes the result stale.
        Instant asked = clock.instant();
        return ToolEndpoints.READ
                .ask(vertx, new ToolEndpoints.Calls(turn, reads))
                .map(readings -> {
                    Dialogue remembering = dialogue;
                    for (Reading reading : readings) {
                        remembering = remember(turn, remembering, reading, asked);
                    }
                    return new Read(readings, remembering, List.of());
                });
    }

    static Dialogue remember(Turn turn, Dialogue dialogue, Reading reading, Instant at) {
        return dialogue.with(
                reading.result() == null
                        ? dialogue.results().expired(reading.call()::equals)
                        : dialogue.results()
                                .plus(
                                        turn.caller().accountId(),
                                        reading.call(),
                                        reading.result(),
                                        reading.working(),
                                        at));
    }

    /** Why this caller may not use a tool here. For any but the gateway's own, the executor has the last word. */
    @Nullable
    String barred(Turn turn, Tool tool) {

        if (toolsOff.getOrDefault(turn.channel(), Set.of()).contains(tool.name())) {
            return "not_offered";
        }
        return turn.caller().mayUse(tool.name(), tool.scope()) ? null : "not_permitted";
    }

    /** Every single value that these reads gave. */
    List<Citation> values(Results results, List<ToolCall> reads) {
        return reads.stream()
                .flatMap(call -> results.of(call).stream())
                .flatMap(result ->
                        catalogue.find(result.call().name()).stream().flatMap(tool -> Citation.all(tool, result)))
                .toList();
    }

    Optional<Citation> cite(Results results, ToolCall source, Reference reference) {
        return results.of(source)
                .flatMap(result -> Citation.find(catalogue.get(source.name()), result, reference.path()));
    }

    Future<List<ToolCall>> outdated(Turn turn, Results results, List<ToolCall> calls) {
        return calls.stream()
                        .flatMap(call -> results.of(call).stream())
                        .anyMatch(result -> result.recent(turn.caller().accountId(), clock.instant()))
                ? ToolEndpoints.ACTIVITY.ask(vertx, turn).map(activity -> outdated(turn, results, calls, activity))
                : succeededFuture(calls);
    }

    /** The calls whose results are missing, too old, another account's, or older than the last action. */
    List<ToolCall> outdated(Turn turn, Results results, List<ToolCall> calls, Activity activity) {
        Instant now = clock.instant();
        Instant lastAction = requireNonNullElse(activity.lastActionAt(), Instant.EPOCH);
        return calls.stream()
                .filter(call -> activity.unsettled()
                        || results.of(call)
                                .filter(result -> result.recent(turn.caller().accountId(), now)
                                        && result.atMillis() > lastAction.toEpochMilli()
                                        // The last action is known only for the account in use.
                                        && (!result.value().has("accountId")
                                                || result.atMillis()
                                                        >= turn.saidAt().toEpochMilli()))
                                .isEmpty())
                .toList();
    }

    private static Reply shown(Read read) {
        Reply reply = shown(read.readings());
        return read.operands().isEmpty() ? reply : reply.withTools(uses(read.all()));
    }

    /** Readings as they are, with no model's words. */
    static Reply shown(List<Reading> readings) {
        Part.Refusal refusal = readings.stream().allMatch(reading -> reading.result() == null)
                ? readings.get(0).refusal()
                : null;
        Status status = refusal == null
                ? Status.ANSWERED
                : refusal.reason().kind() == Reason.Kind.UNAVAILABLE ? Status.FAILED : Status.REFUSED;
        return Reply.of(status, readings.stream().map(Reading::part).distinct().toList())
                .withTools(uses(readings));
    }

    static boolean among(List<Reading> readings, ToolCall call) {
        return readings.stream().anyMatch(reading -> reading.call().equals(call));
    }

    static List<Reply.ToolUse> uses(List<Reading> readings) {
        return readings.stream().map(Reading::use).toList();
    }

    boolean isAction(ToolCall call) {
        return catalogue.get(call.name()).isAction();
    }

    boolean isProtective(ToolCall call) {
        return catalogue.findKnown(call.name()).filter(Tool::isProtective).isPresent();
    }

    /** Whether the reply previews, or asks about, something such as freezing a card. */
    boolean protects(Reply reply) {
        return reply.tools().stream().anyMatch(use -> isProtective(use.call()));
    }

    boolean callsStaff(ToolCall call) {
        return catalogue.get(call.name()).callsStaff();
    }

    static boolean isCalculation(ToolCall call) {
        return call.name().equals(Calculator.TOOL);
    }
}
