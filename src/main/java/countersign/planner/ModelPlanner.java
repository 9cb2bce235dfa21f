package countersign.planner;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.bus.ToolEndpoints;
import countersign.bus.ToolEndpoints.Reading;
import countersign.dialogue.Dialogue;
import countersign.dialogue.Planning;
import countersign.dialogue.Planning.Planned;
import countersign.dialogue.Results;
import countersign.json.Json;
import countersign.model.BudgetedModel;
import countersign.model.ModelFailure;
import countersign.model.ModelFormat;
import countersign.model.ModelReply;
import countersign.tools.Catalogue;
import countersign.tools.Tool;
import countersign.turn.Reply;
import countersign.turn.Status;
import countersign.turn.ToolCall;
import countersign.turn.Turn;
import io.vertx.core.Future;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Plans a turn with the model. Nothing that the model says is used before code has checked it. */
final class ModelPlanner {
    static final String NEED_RESULT = "needResult";
    private static final int MAX_ROUNDS = 4;

    /** The state of one turn's loop. {@code messages} is the request so far, as JSON. */
    private record Round(int number, Turn turn, Dialogue dialogue, String messages, List<Reading> readings) {}

    private final PlannerParts parts;
    private final BudgetedModel model;
    private final Provenance provenance;
    private final Grounding grounding;

    ModelPlanner(PlannerParts parts, BudgetedModel model) {
        this.parts = parts;
        this.model = model;
        provenance = new Provenance(parts);
        grounding = new Grounding(parts);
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

    /** Fails with {@link ModelFailure} if the model gave nothing to work with, and then nothing has run. */
    Future<Planned> plan(Turn turn, Dialogue dialogue, String context) {
        // The date changes, so it goes after the history, and never in the cached system prompt.
        LocalDate today =
                LocalDate.ofInstant(parts.clock().instant(), turn.audience().zone());
        String facts = Planning.contextEntry("(Today is " + today.getDayOfWeek() + " " + today + ".)", "Noted.");
        return ask(new Round(
                1,
                turn,
                dialogue,
                context + facts + "{\"role\":\"user\",\"content\":" + Json.quote(turn.text()) + "}",
                List.of()));
    }

    private Future<Planned> ask(Round round) {
        return model.ask(round.turn().caller().userId(), round.messages())
                .compose(
                        reply -> reply.calls().isEmpty() ? speak(round, reply.text()) : act(round, reply),
                        fault -> round.readings().isEmpty() || !(fault instanceof ModelFailure failure)
                                ? failedFuture(fault)
                                : PlannerVerticle.noteFallback(parts, round.turn(), failure)
                                        .map(rendered(round)));
    }

    private Future<Planned> act(Round round, ModelReply reply) {
        List<ToolCall> calls = reply.calls().stream().map(this::withoutFlag).toList();
        if (reply.cutOff() || calls.size() > Steps.MAX_CALLS || !calls.stream().allMatch(parts.catalogue()::accepts)) {
            return reject(
                    round,
                    calls,
                    "tool_parse_error",
                    Reply.of(
                                    Status.REFUSED,
                                    parts.wording()
                                            .say(
                                                    "model.rejected",
                                                    Map.of(
                                                            "help",
                                                            parts.questions().help(round.turn()))))
                            .withError("tool_parse_error"));
        }
        Optional<Reply> question =
                provenance.doubt(round.turn(), round.dialogue().topic(), calls);
        if (question.isPresent()) {
            return reject(round, calls, "untraced", question.get());
        }
        boolean wantsResults = reply.calls().stream()
                .anyMatch(call -> call.args().path(NEED_RESULT).asBoolean());
        if (!wantsResults || round.number() == MAX_ROUNDS || calls.stream().anyMatch(parts.steps()::isAction)) {
            return parts.steps()
                    .run(round.turn(), round.dialogue(), calls)
                    .map(planned -> new Planned(
                            planned.reply()
                                    .withTools(concat(
                                            Steps.uses(round.readings()),
                                            planned.reply().tools())),
                            planned.dialogue(),
                            true));
        }
        return parts.steps().read(round.turn(), round.dialogue(), calls).compose(read -> {
            List<String> results = read.readings().stream()
                    .map(reading -> forModel(reading, read.dialogue().results()))
                    .toList();
            return ask(new Round(
                    round.number() + 1,
                    round.turn(),
                    read.dialogue(),
                    round.messages() + "," + model.format().answered(reply, results),
                    concat(round.readings(), read.readings())));
        });
    }

    /** The flag belongs to reads. On anything else it stays, and fails validation like any extra argument. */
    private ToolCall withoutFlag(ModelReply.Call call) {
        Optional<Tool> tool = parts.catalogue().find(call.name());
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

    private static String forModel(Reading reading, Results results) {
        return results.latest().stream()
                .filter(result -> reading.result() != null && result.call().equals(reading.call()))
                .findFirst()
                .map(result -> Json.write(Map.of(result.ref(), result.value())))
                .orElseGet(() -> Json.write(Map.of("error", String.valueOf(reading.refusal()))));
    }

    private Future<Planned> reject(Round round, List<ToolCall> calls, String why, Reply instead) {
        parts.metrics().count("rejected_plans", "reason", why);
        return Future.all(calls.stream()
                        .limit(Steps.MAX_CALLS + 1)
                        .map(call -> ToolEndpoints.NOTE.ask(
                                parts.vertx(), new ToolEndpoints.Note(round.turn(), "rejected", why, call, null)))
                        .toList())
                .map(new Planned(instead, round.dialogue(), true));
    }

    private Future<Planned> speak(Round round, String prose) {
        return ToolEndpoints.ACTIVITY.ask(parts.vertx(), round.turn()).compose(activity -> {
            Optional<String> checked = activity.unsettled()
                    ? Optional.empty()
                    : grounding.check(round.turn(), round.dialogue().results(), prose);
            return checked.map(text -> succeededFuture(new Planned(
                            Reply.of(Status.ANSWERED, text).withTools(Steps.uses(round.readings())),
                            round.dialogue().spokenBy(true),
                            true)))
                    .orElseGet(() -> ToolEndpoints.NOTE
                            .ask(
                                    parts.vertx(),
                                    new ToolEndpoints.Note(round.turn(), "withheld", "ungrounded", null, null))
                            .map(rendered(round)));
        });
    }

    /** What goes out when the model's words cannot. */
    private Planned rendered(Round round) {
        return round.readings().isEmpty()
                ? new Planned(Reply.of(Status.ANSWERED, parts.wording().say("model.withheld")), round.dialogue(), false)
                : new Planned(Steps.shown(round.readings()), round.dialogue(), true);
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return first.isEmpty()
                ? second
                : Stream.concat(first.stream(), second.stream()).toList();
    }
}
