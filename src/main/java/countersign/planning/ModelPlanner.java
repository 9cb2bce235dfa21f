package countersign.planning;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import countersign.core.ToolCall;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.reply.Intent;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import countersign.infra.metrics.Metrics;
import countersign.planning.grounding.Calculator;
import countersign.planning.grounding.Fault;
import countersign.planning.model.BudgetedModel;
import countersign.planning.model.ModelFailure;
import countersign.planning.model.ModelReply;
import countersign.planning.safety.Concern;
import io.vertx.core.Future;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plans a turn with the model. Nothing that the model says is used before code has checked it. */
record ModelPlanner(
        Metrics metrics,
        BudgetedModel model,
        ModelTools tools,
        Briefing briefing,
        PlanRunner runner,
        PlanChecks checks,
        Grounding grounding,
        HelpSearch help,
        ModelEndings endings,
        Map<String, String> reasons) {
    private static final Logger LOG = LoggerFactory.getLogger(ModelPlanner.class);
    private static final String PARSE_ERROR = "tool_parse_error";
    private static final int MAX_ROUNDS = 4;

    Future<Planned> plan(ModelTurn state) {
        return briefing.prepare(state).compose(ready -> ask(state));
    }

    private Future<Planned> ask(ModelTurn state) {
        state.calls++;
        return model.ask(state.turn.caller().userId(), state.context, state.messages)
                .compose(
                        reply -> reply.calls().isEmpty() ? speak(state, reply, false) : act(state, reply),
                        fault ->
                                fault instanceof ModelFailure failure ? fallBack(state, failure) : failedFuture(fault));
    }

    /** Once the model has answered at all, the parser's guess could only contradict it. */
    private Future<Planned> fallBack(ModelTurn state, ModelFailure failure) {
        LOG.atWarn()
                .addKeyValue("requestId", state.turn.id())
                .log("Answered without the model: {}", failure.getMessage());
        metrics.count("fallbacks", "reason", failure.reason().wire());
        return endings.note(state, "fallback", failure.reason().wire(), null)
                .compose(noted -> state.calls == 1 ? state.rules.get() : succeededFuture(endings.instead(state, "")))
                .map(planned -> new Planned(planned.reply().withoutModel(), planned.dialogue(), planned.understood()));
    }

    private Future<Planned> act(ModelTurn state, ModelReply reply) {
        List<ToolCall> written = reply.calls().stream().map(tools::withoutFlag).toList();
        if (reply.cutOff()
                || written.size() > PlanRunner.MAX_CALLS
                || !written.stream().allMatch(tools::accepts)) {
            return endings.reject(
                    state,
                    written,
                    PARSE_ERROR,
                    Reply.refused(
                            Reason.of(PARSE_ERROR),
                            Phrase.of("model.rejected")
                                    .with("help", briefing.questions().help(state.turn))));
        }
        written.stream()
                .filter(call -> call.name().equals(ModelTools.NOTICE))
                .map(call ->
                        WireName.parse(Concern.class, call.args().path("kind").asText()))
                .filter(raised -> state.concern != Concern.SELF_HARM
                        && (!state.endangered() || SafetyNotices.stopsActions(raised)))
                .forEach(raised -> state.concern = raised);
        List<ToolCall> calls = written.stream()
                .filter(call -> !tools.isSignal(call)
                        && !call.name().equals(HelpSearch.TOOL)
                        && !(state.endangered() && runner.isAction(call) && !runner.isProtective(call)))
                .toList();
        state.latest = calls.isEmpty() ? state.latest : calls;
        if (calls.stream().anyMatch(runner::isAction)) {
            return propose(state, reply, calls);
        }
        if (written.stream().anyMatch(call -> call.name().equals(ModelTools.DECLINE))
                && state.previewOpen
                && !state.endangered()) {
            return runner.read(
                            state.turn,
                            state.dialogue,
                            calls.stream()
                                    .filter(call -> !runner.callsStaff(call))
                                    .toList())
                    .map(read -> Planned.declining(
                            read.readings().isEmpty()
                                    ? Reply.of(Status.ANSWERED, List.<Part>of())
                                    : PlanRunner.shown(read.readings()),
                            read.dialogue()));
        }
        if (ModelTools.wantsResults(reply)
                && state.calls < MAX_ROUNDS
                && calls.stream().noneMatch(runner::callsStaff)) {
            return answer(state, reply).compose(told -> ask(state));
        }
        if (calls.isEmpty()) {
            return reply.text().isBlank()
                    ? succeededFuture(endings.instead(state, ""))
                    : speak(state, reply, state.concern != null);
        }
        // Staff must be told only once, so the words are put right before that.
        boolean checksFirst = calls.stream().anyMatch(runner::callsStaff)
                && !reply.text().isBlank()
                && !state.retried
                && state.calls < MAX_ROUNDS;
        return !checksFirst
                ? read(state, reply, calls)
                : grounding
                        .check(state, reply.text(), true)
                        .compose(verdict -> verdict.fault() != null && mayRetry(state, verdict.fault())
                                ? retry(state, reply, verdict)
                                : read(state, reply, calls));
    }

    /** Runs the reads and searches of a reply, and tells the model what each gave. */
    private Future<Void> answer(ModelTurn state, ModelReply reply) {
        List<ToolCall> written = reply.calls().stream().map(tools::withoutFlag).toList();
        List<ToolCall> reads = written.stream()
                .filter(call -> !tools.isSignal(call)
                        && !call.name().equals(HelpSearch.TOOL)
                        && !runner.isAction(call)
                        && !runner.callsStaff(call))
                .toList();
        return runner.read(state.turn, state.dialogue, reads, state.allRead())
                .compose(read -> {
                    state.take(read);
                    return Future.all(written.stream()
                            .map(call -> call.name().equals(HelpSearch.TOOL)
                                    ? help.search(state, call)
                                    : succeededFuture(
                                            reads.contains(call)
                                                    ? state.show(read.readings().get(reads.indexOf(call)))
                                                    : tools.isSignal(call) ? "Noted." : "Not run."))
                            .toList());
                })
                .map(answers -> {
                    state.messages += "," + model.format().answered(reply, answers.list());
                    return null;
                });
    }

    /** Words beside the reads take the place of the results that they cite. Otherwise they lead into them. */
    private Future<Planned> read(ModelTurn state, ModelReply reply, List<ToolCall> calls) {
        return runner.run(
                        state.turn,
                        state.dialogue,
                        calls.stream().map(Intent::of).toList(),
                        state.allRead())
                .compose(planned -> {
                    state.dialogue = planned.dialogue();
                    List<Reply.ToolUse> earlier = PlanRunner.uses(state.readings.stream()
                            .filter(old -> !calls.contains(old.call()))
                            .toList());
                    Reply shown = planned.reply()
                            .withTools(Stream.concat(earlier.stream(), planned.reply().tools().stream())
                                    .toList());
                    boolean miscalculated = planned.reply().tools().stream()
                            .anyMatch(use ->
                                    use.result() == null && use.call().name().equals(Calculator.TOOL));
                    if (miscalculated
                            && !reply.text().isBlank()
                            && !state.retried
                            && state.calls < MAX_ROUNDS
                            && calls.stream().noneMatch(runner::callsStaff)) {
                        return retry(state, reply, Grounding.Verdict.withheld(new Fault("calculation", ""), List.of()));
                    }
                    if (reply.text().isBlank()
                            || planned.reply().tools().stream().anyMatch(use -> use.result() == null)) {
                        return succeededFuture(endings.answered(state, shown, calls));
                    }
                    state.take(new PlanRunner.Read(
                            planned.reply().tools().stream()
                                    .map(use -> new Reading(use.call(), use.result(), null, use.working()))
                                    .toList(),
                            planned.dialogue(),
                            List.of()));
                    boolean answers = reply.text().contains("{{")
                            && !grounding.labels().rules().forms().introduces(reply.text())
                            && calls.stream().noneMatch(runner::callsStaff);
                    return grounding.check(state, reply.text(), !answers).compose(verdict -> {
                        if (verdict.fault() != null) {
                            return answers
                                    ? retry(state, reply, verdict)
                                    : endings.withheld(state, verdict.fault())
                                            .map(noted -> endings.answered(state, shown, calls));
                        }
                        Stream<Part> uncited = shown.parts().stream()
                                .filter(part -> !(part instanceof Part.Result
                                        && answers
                                        && verdict.cited().stream().anyMatch(calls::contains)));
                        state.dialogue = state.dialogue.spokenBy(true);
                        return succeededFuture(endings.answered(
                                state,
                                shown.withParts(Stream.concat(verdict.parts().stream(), uncited)
                                        .toList()),
                                verdict.cited()));
                    });
                });
    }

    private Future<Planned> propose(ModelTurn state, ModelReply reply, List<ToolCall> calls) {
        boolean again = state.previewOpen
                && calls.equals(
                        Stream.ofNullable(state.dialogue.topic().draft()).toList());
        return checks.check(state, calls).compose(checked -> {
            if (checked.instead() != null) {
                String why = checked.misjudged()
                        ? "plan"
                        : state.readings.stream()
                                        .anyMatch(read -> read.result() == null
                                                && read.call().name().equals(Calculator.TOOL))
                                ? "calculation"
                                : null;
                return why != null && !state.retried && state.calls < MAX_ROUNDS
                        ? endings.reject(state, calls, "untraced", checked.instead())
                                .compose(noted ->
                                        retry(state, reply, Grounding.Verdict.withheld(new Fault(why, ""), List.of())))
                        : endings.reject(state, calls, "untraced", checked.instead());
            }
            return (reply.text().isBlank()
                            ? succeededFuture(new Grounding.Verdict(List.of(), null, List.of()))
                            : grounding.check(state, reply.text(), true))
                    .compose(verdict -> {
                        Fault fault = verdict.fault();
                        if (fault == null) {
                            return preview(state, checked, verdict.parts(), again);
                        }
                        return mayRetry(state, fault)
                                ? retry(state, reply, verdict)
                                : endings.withheld(state, fault)
                                        .compose(noted -> preview(state, checked, List.of(), again));
                    });
        });
    }

    private boolean mayRetry(ModelTurn state, Fault fault) {
        return !state.retried
                && state.calls < MAX_ROUNDS
                && !fault.kind().equals(Grounding.UNSETTLED)
                && !fault.kind().equals(Grounding.OUTDATED);
    }

    /** A yes in words that code does not know comes back from the model as the same plan, {@code again}. */
    private Future<Planned> preview(ModelTurn state, PlanChecks.Checked checked, List<Part> lead, boolean again) {
        return runner.run(state.turn, state.dialogue, checked.plan(), state.allRead())
                .map(planned -> {
                    Reply made = planned.reply();
                    state.dialogue = planned.dialogue();
                    List<Reply.ToolUse> earlier = PlanRunner.uses(state.readings).stream()
                            .filter(use -> !made.tools().contains(use))
                            .toList();
                    // Words that were written for a preview would contradict a refusal.
                    Stream<Part> first =
                            again ? Stream.of(new Part.Text(Phrase.of("model.same_again"))) : lead.stream();
                    Stream<Part> parts =
                            Stream.concat(first.filter(part -> made.preview().isPresent()), made.parts().stream());
                    return ModelEndings.byModel(
                            made.withParts(parts.toList())
                                    .withTools(Stream.concat(earlier.stream(), made.tools().stream())
                                            .toList()),
                            state.dialogue);
                });
    }

    private Future<Planned> speak(ModelTurn state, ModelReply reply, boolean accompanied) {
        return grounding.check(state, reply.text(), accompanied).compose(verdict -> {
            if (verdict.fault() != null) {
                return retry(state, reply, verdict);
            }
            state.dialogue = state.dialogue.spokenBy(true);
            Stream<Reading> used = state.allRead().stream()
                    .filter(reading ->
                            state.readings.contains(reading) || verdict.cited().contains(reading.call()));
            return succeededFuture(endings.answered(
                    state,
                    Reply.of(Status.ANSWERED, verdict.parts())
                            .withTools(Stream.concat(
                                            PlanRunner.uses(used.toList()).stream(),
                                            help.used(state, verdict.parts()).stream())
                                    .toList()),
                    verdict.cited()));
        });
    }

    /** The model is told why, and tries once more, unless the fault is none of its own. */
    private Future<Planned> retry(ModelTurn state, ModelReply reply, Grounding.Verdict verdict) {
        Fault fault = requireNonNull(verdict.fault());
        String reason = reasons.get(fault.kind());
        if (!mayRetry(state, fault)) {
            List<ToolCall> unread = verdict.cited().stream()
                    .filter(call -> !PlanRunner.among(state.readings, call))
                    .toList();
            return endings.withheld(state, fault)
                    .compose(noted -> runner.read(state.turn, state.dialogue, unread, state.ahead))
                    .map(read -> {
                        state.take(read);
                        return endings.instead(state, fault.kind());
                    });
        }
        state.retried = true;
        metrics.count("prose_retries", "reason", fault.kind());
        String why = "(Code, not the customer: that was not sent."
                + (fault.words().isEmpty() ? "" : " At fault: " + Json.quote(fault.words()) + ".") + " "
                + requireNonNullElse(reason, "The company does not allow those words.")
                + " Answer the customer again, without mentioning this.)";
        if (reply.calls().isEmpty()) {
            state.messages += "," + PlanningEndpoints.fromAssistant(reply.text());
        }
        return (reply.calls().isEmpty() ? Future.<Void>succeededFuture() : answer(state, reply)).compose(told -> {
            state.messages += "," + PlanningEndpoints.fromCustomer(why);
            return ask(state);
        });
    }
}
