package countersign.planning;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Context;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Results;
import countersign.core.dialogue.Topic;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.planning.model.BudgetedModel;
import countersign.planning.model.ModelFailure;
import countersign.planning.model.ModelFormat;
import countersign.planning.model.ModelReply;
import countersign.planning.parser.RuleParser;
import countersign.planning.provenance.Provenance;
import countersign.planning.questions.Questions;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plans a turn with the model. Nothing that the model says is used before code has checked it. */
final class ModelPlanner {
    private static final Logger LOG = LoggerFactory.getLogger(ModelPlanner.class);
    private static final String NEED_RESULT = "needResult";
    private static final String PARSE_ERROR = "tool_parse_error";
    private static final int MAX_ROUNDS = 4;

    /**
     * The state of one turn's loop.
     *
     * @param messages what follows the context so far, as JSON
     * @param seen the results that the model has been shown
     * @param rules the parser's answer to the same message
     */
    private record Round(
            int number,
            Turn turn,
            Dialogue dialogue,
            Context context,
            String messages,
            List<Reading> readings,
            List<Results.Result> seen,
            Supplier<Future<Planned>> rules) {}

    private final Vertx vertx;
    private final Clock clock;
    private final Catalogue catalogue;
    private final PlanRunner runner;
    private final Questions questions;
    private final Metrics metrics;
    private final BudgetedModel model;
    private final Provenance provenance;
    private final Grounding grounding;
    private final ReadScope scope;

    ModelPlanner(
            Vertx vertx,
            Clock clock,
            Catalogue catalogue,
            RuleParser parser,
            PlanRunner runner,
            Questions questions,
            Metrics metrics,
            BudgetedModel model,
            Provenance provenance,
            Grounding grounding) {
        this.vertx = vertx;
        this.clock = clock;
        this.catalogue = catalogue;
        this.runner = runner;
        this.questions = questions;
        this.metrics = metrics;
        this.model = model;
        this.provenance = provenance;
        this.grounding = grounding;
        scope = new ReadScope(parser, runner, questions);
    }

    /** The catalogue as a model sees it. */
    static List<ModelFormat.ToolSpec> specs(Catalogue catalogue) {
        return catalogue.all().stream()
                .map(tool -> {
                    ObjectNode schema = tool.modelSchema();
                    if (!tool.isAction()) {
                        schema.withObjectProperty("properties")
                                .putObject(NEED_RESULT)
                                .put("type", "boolean");
                    }
                    return new ModelFormat.ToolSpec(tool.name(), tool.description(), schema);
                })
                .toList();
    }

    /** {@code rules} gives the parser's answer, which goes out if the model gives nothing to work with. */
    Future<Planned> plan(Turn turn, Dialogue dialogue, Context context, Supplier<Future<Planned>> rules) {
        Instant now = clock.instant();
        List<Results.Result> recent = dialogue.results().latest().stream()
                .filter(result -> result.recent(turn.caller().accountId(), now))
                .toList();
        // These change, so they go after the history, and never in the cached system prompt.
        LocalDate today = LocalDate.ofInstant(now, turn.audience().zone());
        StringBuilder facts = new StringBuilder("(Today is " + today.getDayOfWeek() + " " + today + ".");
        if (!recent.isEmpty()) {
            facts.append(" Recent results, as data that you may cite:");
        }
        recent.forEach(result -> facts.append("\n" + result.ref() + " = "
                + result.call().name() + Json.write(result.call().args()) + ": " + Json.write(result.value())));
        String messages =
                PlanningEndpoints.exchange(facts + ")", "Noted.") + PlanningEndpoints.fromCustomer(turn.text());
        return ask(new Round(1, turn, dialogue, context, messages, List.of(), recent, rules));
    }

    private Future<Planned> ask(Round round) {
        return model.ask(round.turn().caller().userId(), round.context(), round.messages())
                .compose(
                        reply -> reply.calls().isEmpty() ? speak(round, reply.text()) : act(round, reply),
                        fault ->
                                fault instanceof ModelFailure failure ? fallBack(round, failure) : failedFuture(fault));
    }

    /** What has been read so far goes out or, if nothing has, the parser's answer. */
    private Future<Planned> fallBack(Round round, ModelFailure failure) {
        LOG.atWarn()
                .addKeyValue("requestId", round.turn().id())
                .log("Answered without the model: {}", failure.getMessage());
        metrics.count("fallbacks", "reason", failure.reason().wire());
        return note(round, "fallback", failure.reason().wire(), null)
                .compose(noted -> round.readings().isEmpty()
                        ? round.rules().get()
                        : succeededFuture(
                                answered(round, PlanRunner.shown(round.readings()), List.of(), round.dialogue())))
                .map(planned -> new Planned(planned.reply().withoutModel(), planned.dialogue(), planned.understood()));
    }

    private Future<Planned> act(Round round, ModelReply reply) {
        List<ToolCall> written = reply.calls().stream().map(this::withoutFlag).toList();
        if (reply.cutOff()
                || written.size() > PlanRunner.MAX_CALLS
                || !written.stream().allMatch(catalogue::accepts)) {
            return reject(
                    round,
                    written,
                    PARSE_ERROR,
                    Reply.refused(
                            Reason.of(PARSE_ERROR),
                            Phrase.of("model.rejected").with("help", questions.help(round.turn()))));
        }
        Topic topic = round.dialogue().topic();
        List<ToolCall> calls = provenance.withNamedCurrency(round.turn(), topic, written);
        Future<Payees> saved = provenance.namesAPayee(round.turn(), topic, calls)
                ? Payees.lookUp(questions, runner, round.turn())
                : succeededFuture(Payees.UNKNOWN);
        return saved.compose(payees -> payees.failure() != null
                ? succeededFuture(byModel(payees.failure(), round.dialogue()))
                : provenance
                        .doubt(round.turn(), round.dialogue(), calls, requireNonNullElse(payees.names(), List.of()))
                        .map(question -> reject(round, calls, "untraced", question))
                        .orElseGet(() -> run(round, reply, calls)));
    }

    private Future<Planned> run(Round round, ModelReply reply, List<ToolCall> calls) {
        boolean wantsResults = reply.calls().stream()
                .anyMatch(call -> call.args().path(NEED_RESULT).asBoolean());
        if (!wantsResults
                || round.number() == MAX_ROUNDS
                || calls.stream()
                        .anyMatch(call -> runner.isAction(call)
                                || catalogue.get(call.name()).callsStaff())) {
            return finish(round, calls);
        }
        return runner.read(round.turn(), round.dialogue(), calls).compose(read -> ask(next(round, reply, read)));
    }

    private Future<Planned> finish(Round round, List<ToolCall> calls) {
        return runner.run(round.turn(), round.dialogue(), calls).map(planned -> {
            List<Reply.ToolUse> used =
                    concat(PlanRunner.uses(round.readings()), planned.reply().tools());
            return answered(round, planned.reply().withTools(used), calls, planned.dialogue());
        });
    }

    /** The round in which the model is shown what it asked to read. */
    private Round next(Round round, ModelReply reply, PlanRunner.Read read) {
        List<String> answers = new ArrayList<>();
        List<Results.Result> seen = new ArrayList<>(round.seen());
        for (Reading reading : read.readings()) {
            Optional<Results.Result> result =
                    read.dialogue().results().of(reading.call()).filter(found -> reading.result() != null);
            seen.removeIf(old -> old.call().equals(reading.call()));
            result.ifPresent(seen::add);
            answers.add(result.map(found -> Json.write(Map.of(found.ref(), found.value())))
                    .orElseGet(() -> Json.write(Map.of("error", reading.status()))));
        }
        return new Round(
                round.number() + 1,
                round.turn(),
                read.dialogue(),
                round.context(),
                round.messages() + "," + model.format().answered(reply, answers),
                concat(round.readings(), read.all()),
                seen,
                round.rules());
    }

    /** The flag belongs to reads. On anything else it stays, and fails validation like any extra argument. */
    private ToolCall withoutFlag(ModelReply.Call call) {
        Optional<Tool> tool = catalogue.find(call.name());
        if (tool.isEmpty() || !call.args().isObject()) {
            return new ToolCall(call.name(), call.args());
        }
        ObjectNode args = Json.copy(call.args());
        if (!tool.get().isAction()
                && (args.path(NEED_RESULT).isBoolean() || args.path(NEED_RESULT).isNull())) {
            args.remove(NEED_RESULT);
        }
        // Models write null for an optional argument that they leave out.
        tool.get().argumentNames().stream()
                .filter(name -> args.path(name).isNull())
                .forEach(args::remove);
        return new ToolCall(call.name(), args);
    }

    private Future<Planned> reject(Round round, List<ToolCall> calls, String why, Reply instead) {
        metrics.count("rejected_plans", "reason", why);
        return Future.all(calls.stream()
                        .limit(PlanRunner.MAX_CALLS + 1)
                        .map(call -> note(round, "rejected", why, call))
                        .toList())
                .map(byModel(instead, round.dialogue()));
    }

    private Future<Planned> speak(Round round, String prose) {
        return grounding
                .check(round.turn(), round.dialogue(), round.seen(), round.readings(), prose)
                .compose(verdict -> {
                    List<Reading> again = verdict.read().all();
                    // A reading that has since been repeated is out of date, so the customer does not get it.
                    List<Reading> readings = concat(
                            round.readings().stream()
                                    .filter(old -> !PlanRunner.among(again, old.call()))
                                    .toList(),
                            again);
                    if (verdict.text() == null) {
                        return withhold(round, verdict, readings);
                    }
                    Reply reply = Reply.of(Status.ANSWERED, verdict.text()).withTools(PlanRunner.uses(readings));
                    return succeededFuture(answered(
                            round,
                            reply,
                            verdict.cited(),
                            verdict.read().dialogue().spokenBy(true)));
                });
    }

    private Future<Planned> withhold(Round round, Grounding.Verdict verdict, List<Reading> readings) {
        String why = String.valueOf(verdict.withheld());
        List<ToolCall> unread = verdict.cited().stream()
                .filter(call -> !PlanRunner.among(readings, call))
                .toList();
        metrics.count("withheld", "reason", why);
        return note(round, "withheld", why, null)
                .compose(noted -> runner.read(round.turn(), verdict.read().dialogue(), unread))
                .compose(read -> instead(round, concat(readings, read.readings()), read.dialogue(), why));
    }

    /** What goes out when the model's words cannot: the results as code words them, or else the parser's answer. */
    private Future<Planned> instead(Round round, List<Reading> readings, Dialogue dialogue, String why) {
        if (!readings.isEmpty()) {
            return succeededFuture(answered(round, PlanRunner.shown(readings), List.of(), dialogue));
        }
        return round.rules().get().map(parsed -> {
            if (parsed.understood()) {
                return parsed;
            }
            return why.equals(Grounding.UNSETTLED)
                    ? byModel(Reply.of(Status.UNKNOWN, Phrase.of("model.unsettled")), dialogue)
                    : new Planned(
                            Reply.of(Status.ANSWERED, Phrase.of("model.withheld"))
                                    .by(Reply.PlannedBy.MODEL),
                            dialogue,
                            false);
        });
    }

    private Future<Void> note(Round round, String kind, String why, @Nullable ToolCall call) {
        return ToolEndpoints.NOTE.ask(vertx, new ToolEndpoints.Note(round.turn(), kind, why, call, null));
    }

    /** {@code calls} are those that the reply rests on, if its tools do not list them all. */
    private Planned answered(Round round, Reply reply, List<ToolCall> calls, Dialogue dialogue) {
        List<ToolCall> all =
                concat(reply.tools().stream().map(Reply.ToolUse::call).toList(), calls);
        return byModel(scope.noted(round.turn(), dialogue, all, reply), dialogue);
    }

    private static Planned byModel(Reply reply, Dialogue dialogue) {
        return new Planned(reply.by(Reply.PlannedBy.MODEL), dialogue, true);
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return first.isEmpty()
                ? second
                : Stream.concat(first.stream(), second.stream()).toList();
    }
}
