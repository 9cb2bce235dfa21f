package countersign.planning;

import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Results;
import countersign.core.dialogue.Topic;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.endpoints.ToolEndpoints.Activity;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.reply.Phrase;
import countersign.core.reply.Value;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.CitationLabels;
import countersign.planning.grounding.ProseRules;
import countersign.planning.grounding.ProseRules.Concern;
import countersign.planning.grounding.ProseScan;
import countersign.planning.grounding.Reference;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides whether a model's prose may reach the customer, and fills in the figures that it cites. */
final class Grounding {
    static final String UNSETTLED = "unsettled";

    private static final String BAD_CITATION = "citation";
    private static final int MAX_PROSE = 2000;
    private static final int MAX_CITATIONS = 40;
    private static final int MESSAGES_ABOUT_A_DRAFT = 3;
    private static final Pattern CITATION = Pattern.compile("\\{\\{ ?([^{}\\n]{1,120}?) ?}}");

    /** Numbered lists become bulleted ones, so that their numbers are not taken for figures. */
    private static final Pattern LIST_NUMBER = Pattern.compile("(?m)^ {0,3}[1-9][.)] ");

    /**
     * Either the {@code text} to send or why it is {@code withheld}.
     *
     * @param read what had to be read again, and the dialogue after that
     * @param cited the results that the prose rests on, all fresh
     */
    record Verdict(@Nullable Phrase text, @Nullable String withheld, PlanRunner.Read read, List<ToolCall> cited) {}

    /** Prose taken apart: there is one more run of words than there are citations between them. */
    private record Draft(List<String> words, List<Optional<Reference>> references) {}

    private final Vertx vertx;
    private final Catalogue catalogue;
    private final PlanRunner runner;
    private final ProseRules rules;
    private final CitationLabels labels;

    Grounding(Vertx vertx, Catalogue catalogue, PlanRunner runner, ProseRules rules, CitationLabels labels) {
        this.vertx = vertx;
        this.catalogue = catalogue;
        this.runner = runner;
        this.rules = rules;
        this.labels = labels;
    }

    /** {@code seen} is every result that the model was shown in this turn, and {@code readings} the turn's reads. */
    Future<Verdict> check(
            Turn turn, Dialogue dialogue, List<Results.Result> seen, List<Reading> readings, String prose) {
        Draft draft = draft(prose);
        List<Optional<ToolCall>> sources = draft.references().stream()
                .map(reference -> reference.flatMap(found -> found.call(catalogue, dialogue.results(), readings)))
                .toList();
        List<ToolCall> cited = sources.stream()
                .flatMap(Optional::stream)
                .distinct()
                .limit(PlanRunner.MAX_CALLS)
                .toList();
        return ToolEndpoints.ACTIVITY.ask(vertx, turn).compose(activity -> {
            // Whatever it cites, the prose may rest on anything that the model saw.
            List<ToolCall> basis = activity.unsettled() ? cited : withSeen(cited, seen);
            List<ToolCall> outdated = runner.outdated(turn, dialogue.results(), basis, activity);
            return runner.read(turn, dialogue, outdated).map(read -> {
                String fault = prose.length() > MAX_PROSE ? "length" : overtaken(activity, seen, read);
                return fault != null ? new Verdict(null, fault, read, cited) : fill(turn, draft, sources, read, cited);
            });
        });
    }

    private static List<ToolCall> withSeen(List<ToolCall> cited, List<Results.Result> seen) {
        return Stream.concat(cited.stream(), seen.stream().map(Results.Result::call))
                .distinct()
                .toList();
    }

    private static Draft draft(String prose) {
        StringBuilder visible = new StringBuilder();
        for (char c : PlanningEndpoints.start(prose, MAX_PROSE).strip().toCharArray()) {
            // The stand-ins for citations are code's alone, and direction marks could reorder a figure's digits.
            int type = Character.getType(c);
            if (type != Character.FORMAT && c != '\r') {
                visible.append(type == Character.PRIVATE_USE ? '\ufffd' : c);
            }
        }
        String text = LIST_NUMBER.matcher(visible).replaceAll("• ");
        Draft draft = new Draft(new ArrayList<>(), new ArrayList<>());
        Matcher citation = CITATION.matcher(text);
        int end = 0;
        while (draft.references().size() < MAX_CITATIONS && citation.find()) {
            draft.words().add(text.substring(end, citation.start()));
            draft.references().add(Reference.parse(citation.group(1)));
            end = citation.end();
        }
        draft.words().add(text.substring(end));
        return draft;
    }

    /** A new figure must not be put into reasoning that was done on the old one. */
    private static @Nullable String overtaken(Activity activity, List<Results.Result> seen, PlanRunner.Read read) {
        if (activity.unsettled()) {
            return UNSETTLED;
        }
        Results now = read.dialogue().results();
        boolean changed = read.readings().stream().anyMatch(again -> again.result() == null)
                || seen.stream()
                        .anyMatch(old -> now.of(old.call())
                                .filter(latest -> latest.value().equals(old.value()))
                                .isEmpty());
        return changed ? "outdated" : null;
    }

    private Verdict fill(
            Turn turn, Draft draft, List<Optional<ToolCall>> sources, PlanRunner.Read read, List<ToolCall> cited) {
        List<Value> filled =
                new ArrayList<>(List.of(new Value.Verbatim(draft.words().get(0))));
        StringBuilder checked = new StringBuilder(draft.words().get(0));
        for (int i = 0; i < sources.size(); i++) {
            Optional<Reference> reference = draft.references().get(i);
            Citation citation = sources.get(i)
                    .filter(cited::contains)
                    .flatMap(source -> runner.cite(read.dialogue().results(), source, reference.orElseThrow()))
                    .orElse(null);
            if (citation == null || !labels.citable(citation)) {
                return new Verdict(null, citation == null ? BAD_CITATION : "untrusted_text", read, cited);
            }
            if (isSigned(draft.words().get(i))) {
                return new Verdict(null, "figure", read, cited);
            }
            filled.add(labels.filled(citation));
            filled.add(new Value.Verbatim(draft.words().get(i + 1)));
            checked.append(standIn(citation)).append(draft.words().get(i + 1));
        }
        String fault = rules.fault(checked.toString()).orElse(null);
        if (fault != null) {
            return new Verdict(null, fault, read, cited);
        }
        // No list of claims is complete, so where an outcome is awaited a bare statement counts as one.
        Topic topic = read.dialogue().topic();
        boolean awaited = awaitsAction(turn, topic);
        if (awaited && rules.isBareStatement(checked.toString())) {
            return new Verdict(null, "statement", read, cited);
        }
        boolean caution = topic.draft() != null
                || awaited
                || rules.mentionsAction(turn.text())
                || (cited.isEmpty() && turn.text().chars().anyMatch(Character::isDigit));
        return new Verdict(
                Phrase.of("model.prose")
                        .with("text", new Value.Joined("", filled))
                        .with("caution", caution),
                null,
                read,
                cited);
    }

    /** The latest message that is clear on it decides, or else an action that was just asked about, previewed or refused. */
    private boolean awaitsAction(Turn turn, Topic topic) {
        Concern concern = rules.concern(turn.text());
        for (int earlier = topic.words().size() - 2; earlier >= 0 && concern == Concern.UNCLEAR; earlier--) {
            concern = rules.concern(topic.words().get(earlier));
        }
        ToolCall draft = topic.draft();
        boolean underWay = draft != null
                && topic.words().size() <= MESSAGES_ABOUT_A_DRAFT
                && catalogue.findKnown(draft.name()).filter(Tool::isAction).isPresent();
        return concern == Concern.UNCLEAR ? underWay : concern == Concern.AWAITS_ACTION;
    }

    /** Whether what comes next would read as negative, or as the tail of another number. */
    private static boolean isSigned(CharSequence before) {
        int length = before.length();
        return length > 0 && "-–+.,".indexOf(before.charAt(length - 1)) >= 0;
    }

    /** Outside text is checked in its place, so that neither it nor the model can finish the other's sentence. */
    private static String standIn(Citation cited) {
        if (!cited.isFreeText()) {
            return String.valueOf(cited.isRecord() ? ProseScan.RECORD : ProseScan.FIGURE);
        }
        String text = cited.value().asText();
        return CitationLabels.isIdentifier(cited.field(), text)
                        || cited.schema().has("enum")
                ? String.valueOf(ProseScan.TEXT)
                : text;
    }
}
