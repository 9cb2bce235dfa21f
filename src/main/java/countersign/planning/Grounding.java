package countersign.planning;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ActionState;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Results;
import countersign.core.dialogue.Topic;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.endpoints.ToolEndpoints.Activity;
import countersign.core.endpoints.ToolEndpoints.PastAction;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.language.Idiom;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.planning.grounding.CheckedProse;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.CitationLabels;
import countersign.planning.grounding.Cues;
import countersign.planning.grounding.Evidence;
import countersign.planning.grounding.Fault;
import countersign.planning.grounding.ProseReader;
import countersign.planning.grounding.ProseRules;
import countersign.planning.grounding.ProseRules.Bearing;
import countersign.planning.grounding.Reference;
import countersign.planning.help.HelpArticles.Passage;
import countersign.planning.parser.Mentions;
import countersign.planning.parser.Mentions.InMessage;
import countersign.planning.provenance.CustomerWords;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides whether a model's prose may reach the customer, on results that are fresh when it leaves. */
record Grounding(Vertx vertx, Catalogue catalogue, PlanRunner runner, Mentions mentions, CitationLabels labels) {
    static final String UNSETTLED = "unsettled";
    static final String OUTDATED = "outdated";

    /** Of a preview's figures only these may be cited: its balance afterwards could pass for the balance now. */
    private static final List<String> TERMS = List.of("fee", "rate", "receives");

    private static final int MESSAGES_ABOUT_A_DRAFT = 3;
    private static final Pattern ONE_QUESTION = Pattern.compile("[^.!?\\n]*(?:\\.[0-9][^.!?\\n]*)*\\?");
    private static final Pattern BARE_VALUE = Pattern.compile("(?s).{0,20}[0-9].{0,20}|\\S+");

    /**
     * Either the {@code parts} to send, or the {@code fault} that keeps them back.
     *
     * @param cited the reads that the prose rests on
     */
    record Verdict(List<Part> parts, @Nullable Fault fault, List<ToolCall> cited) {
        static Verdict withheld(Fault fault, List<ToolCall> cited) {
            return new Verdict(List.of(), fault, cited);
        }
    }

    /** {@code accompanied}: code's own preview, result or notice goes out below it. What is read again goes into {@code state}. */
    Future<Verdict> check(ModelTurn state, String prose, boolean accompanied) {
        List<ToolCall> cited = CheckedProse.references(prose).stream()
                .flatMap(reference -> source(state, reference).stream())
                .distinct()
                .limit(PlanRunner.MAX_CALLS)
                .toList();
        if (prose.length() > ProseReader.MAX_PROSE) {
            return succeededFuture(Verdict.withheld(new Fault("length", ""), cited));
        }
        return ToolEndpoints.ACTIVITY.ask(vertx, state.turn).compose(activity -> {
            if (activity.unsettled()) {
                return succeededFuture(Verdict.withheld(new Fault(UNSETTLED, ""), cited));
            }
            // Whatever it cites, the prose may rest on anything that the model saw.
            List<ToolCall> basis = plus(cited, state.seen.stream().map(Results.Result::call));
            return termsOfPreview(state)
                    .compose(terms -> judge(state, prose, accompanied, basis, cited, activity, terms)
                            .compose(first -> {
                                // The model may be repeating a figure from an earlier reply, which is right if a new
                                // read still has it.
                                List<ToolCall> wider = plus(
                                        basis,
                                        state.dialogue.results().latest().stream()
                                                .filter(result -> result.accountId()
                                                        .equals(state.turn
                                                                .caller()
                                                                .accountId()))
                                                .map(Results.Result::call));
                                boolean mayBeOld = first.fault() != null
                                        && first.fault().kind().equals("figure")
                                        && wider.size() > basis.size();
                                return mayBeOld
                                        ? judge(state, prose, accompanied, wider, cited, activity, terms)
                                        : succeededFuture(first);
                            }));
        });
    }

    private Optional<ToolCall> source(ModelTurn state, Reference reference) {
        return state.source(reference, catalogue);
    }

    private static List<ToolCall> plus(List<ToolCall> calls, Stream<ToolCall> more) {
        return Stream.concat(calls.stream(), more).distinct().toList();
    }

    private Future<Verdict> judge(
            ModelTurn state,
            String prose,
            boolean accompanied,
            List<ToolCall> basis,
            List<ToolCall> cited,
            Activity activity,
            List<Citation> terms) {
        return runner.read(
                        state.turn,
                        state.dialogue,
                        runner.outdated(state.turn, state.dialogue.results(), basis, activity))
                .map(read -> {
                    state.take(read);
                    Results now = state.dialogue.results();
                    List<ToolCall> failed = read.readings().stream()
                            .filter(again -> again.result() == null)
                            .map(Reading::call)
                            .toList();
                    // A new figure must not be put into reasoning that was done on the old one.
                    boolean overtaken = !Collections.disjoint(failed, cited)
                            || state.seen.stream()
                                    .anyMatch(old -> failed.contains(old.call())
                                            || now.of(old.call())
                                                    .filter(latest ->
                                                            latest.value().equals(old.value()))
                                                    .isEmpty());
                    if (overtaken) {
                        return Verdict.withheld(new Fault(OUTDATED, ""), cited);
                    }
                    CheckedProse checked = new CheckedProse(
                            prose,
                            evidence(
                                    state,
                                    basis.stream()
                                            .filter(call -> !failed.contains(call))
                                            .toList(),
                                    terms),
                            labels);
                    return verdict(
                            state,
                            prose,
                            checked,
                            accompanied,
                            plus(
                                    cited,
                                    checked.cited().stream()
                                            .map(value -> value.source().call())
                                            .filter(call -> !runner.isAction(call))));
                });
    }

    private Future<List<Citation>> termsOfPreview(ModelTurn state) {
        if (!state.previewOpen) {
            return succeededFuture(List.of());
        }
        return ToolEndpoints.RECENT
                .ask(vertx, state.turn)
                .map(recent -> recent.stream()
                        .filter(action -> action.conversationId().equals(state.turn.conversationId())
                                && action.receipt().state() == ActionState.PROPOSED)
                        .map(PastAction::receipt)
                        .flatMap(open -> TERMS.stream()
                                .flatMap(field -> Citation.find(
                                        catalogue.get(open.call().name()),
                                        new Results.Result("", "", open.call(), open.shown(), null, 0),
                                        field)
                                        .stream()))
                        .toList());
    }

    private Evidence evidence(ModelTurn state, List<ToolCall> fresh, List<Citation> terms) {
        Turn turn = state.turn;
        Results results = state.dialogue.results();
        List<String> messages = state.dialogue.topic().words().isEmpty()
                ? List.of(turn.text())
                : state.dialogue.topic().words();
        Stream<String> drafted = Optional.ofNullable(state.dialogue.topic().draft()).stream()
                .flatMap(draft -> draft.args().valueStream())
                .map(JsonNode::asText);
        List<String> own = Stream.of(messages.stream(), state.dialogue.lately().stream(), drafted)
                .flatMap(Function.identity())
                .distinct()
                .toList();
        LocalDate today = CustomerWords.day(turn);
        return new Evidence(
                Stream.concat(terms.stream(), runner.values(results, fresh).stream())
                        .toList(),
                reference -> source(state, reference)
                        .filter(fresh::contains)
                        .flatMap(source -> runner.cite(results, source, reference)),
                own,
                () -> own.stream()
                        .flatMap(message -> mentions.in(message, turn.audience().locale(), today).numbers().stream())
                        .toList(),
                state.passages,
                today,
                turn.audience().zone());
    }

    private Verdict verdict(
            ModelTurn state, String prose, CheckedProse checked, boolean accompanied, List<ToolCall> cited) {
        Bearing bearing = state.endangered() ? Bearing.GENERAL_QUESTION : bearing(state.turn, state.dialogue.topic());
        boolean awaited = bearing == Bearing.ORDER || bearing == Bearing.OUTCOME;
        // An old payment must not pass for the one that has just been asked for.
        Set<String> statuses = bearing == Bearing.ORDER
                ? Set.of()
                : checked.cited().stream()
                        .flatMap(value -> value.status().stream())
                        .collect(Collectors.toSet());
        ProseRules.Setting setting = new ProseRules.Setting(
                awaited, statuses, checked.quoted().stream().map(Passage::text).toList());
        Optional<Fault> fault = checked.fault()
                .or(() -> labels.rules().fault(checked.words(), setting))
                .or(() -> Optional.of(new Fault("unverified", ""))
                        .filter(unverified -> agreesWithAGuess(state.turn, checked)))
                .or(() -> Optional.of(new Fault("closed", ""))
                        .filter(closed -> state.closesPreview
                                && labels.rules().cues().any(Cues.Kind.STILL_OPEN, Cues.tokens(checked.words()))))
                // No list of claims is complete, so where an outcome is awaited a bare statement counts as one.
                .or(() -> Optional.of(new Fault("statement", ""))
                        .filter(bare -> awaited
                                && !accompanied
                                && labels.rules().isBareStatement(checked.words())
                                && (checked.quoted().isEmpty() || bearing == Bearing.OUTCOME)));
        if (fault.isPresent()) {
            return Verdict.withheld(fault.get(), cited);
        }

        List<Part> parts = new ArrayList<>();
        parts.add(new Part.Text(Phrase.of("model.prose").with("text", checked.text()), accompanied));
        List<Part.Source> sources = checked.sources(awaited);
        if (!sources.isEmpty()) {
            parts.add(new Part.Sources(sources));
        }
        checked.quoted().stream()
                .map(passage -> new Part.Article(passage.id(), passage.title(), null))
                .distinct()
                .forEach(parts::add);
        if (bearing == Bearing.ORDER && !accompanied && needsCaution(state.turn, prose)) {
            parts.add(new Part.Text(Phrase.of("model.changed_nothing"), true));
        }
        return new Verdict(parts, null, cited);
    }

    /** The order is in this very message, and the prose is not plainly a question or a refusal. */
    private boolean needsCaution(Turn turn, String prose) {
        boolean plainlyUndone = ONE_QUESTION.matcher(prose.strip()).matches()
                || labels.rules().forms().opensWithRefusal(prose.strip());
        return !plainlyUndone
                && (labels.rules().bearing(turn.text()) == Bearing.ORDER
                        || BARE_VALUE.matcher(turn.text()).matches());
    }

    /** "Is my balance 5,000?" must not get a yes that rests on no record. */
    private boolean agreesWithAGuess(Turn turn, CheckedProse checked) {
        Cues cues = labels.rules().cues();
        if (!checked.cited().isEmpty()
                || !cues.any(
                        Cues.Kind.AGREEING,
                        Cues.tokens(checked.words()).stream().limit(2).toList())) {
            return false;
        }
        List<String> asked = Cues.tokens(turn.text());
        InMessage message = mentions.in(turn.text(), turn.audience().locale(), CustomerWords.day(turn));
        return !asked.isEmpty()
                && !cues.idioms().is(Idiom.ASKS_ABILITY, asked.get(0))
                && (checked.quoted().isEmpty()
                        || asked.stream().anyMatch(word -> cues.idioms().is(Idiom.MY, word)))
                && message.hasSum()
                && (message.inquires()
                        || turn.text().contains("?")
                        || cues.idioms().is(Idiom.ASKS_FACT, asked.get(0))
                        || cues.any(Cues.Kind.AGREEING, asked));
    }

    /** The latest message that is clear on it decides, or else an action that was just asked about, previewed or refused. */
    private Bearing bearing(Turn turn, Topic topic) {
        Bearing bearing = labels.rules().bearing(turn.text());
        for (int earlier = topic.words().size() - 2; earlier >= 0 && bearing == Bearing.UNCLEAR; earlier--) {
            bearing = labels.rules().bearing(topic.words().get(earlier));
        }
        ToolCall draft = topic.draft();
        boolean underWay = draft != null
                && topic.words().size() <= MESSAGES_ABOUT_A_DRAFT
                && catalogue.findKnown(draft.name()).filter(Tool::isAction).isPresent();
        return bearing == Bearing.UNCLEAR && underWay ? Bearing.ORDER : bearing;
    }
}
