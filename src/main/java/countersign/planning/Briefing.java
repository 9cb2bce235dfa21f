package countersign.planning;

import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.language.Language;
import countersign.core.language.Words;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.planning.grounding.Cues;
import countersign.planning.help.HelpArticles;
import countersign.planning.help.HelpArticles.Passage;
import countersign.planning.questions.Questions;
import io.vertx.core.Future;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The note that goes before the customer's message: the day, what this customer can use, and the results and articles
 * that the message is likely to need. With those at hand, most turns take one call to the model.
 */
record Briefing(
        Clock clock,
        Catalogue catalogue,
        PlanRunner runner,
        Questions questions,
        Cues cues,
        Language language,
        HelpArticles articles,
        boolean staffReachable) {
    private static final int MAX_READS = 3;
    private static final int MAX_PASSAGES = 2;

    /** Reads ahead, and writes the turn's first messages. */
    Future<Void> prepare(ModelTurn state) {
        Turn turn = state.turn;
        Set<String> words = new HashSet<>(new Words(turn.text()).keys());
        List<ToolCall> wanted = cues.readAhead().entrySet().stream()
                .filter(tool -> !state.endangered()
                        && !Collections.disjoint(words, tool.getValue())
                        && questions.offered(turn, tool.getKey()))
                .map(tool -> new ToolCall(tool.getKey(), Json.EMPTY))
                .filter(call -> catalogue.accepts(call) && !runner.isAction(call) && !isRecent(state, call))
                .limit(MAX_READS)
                .toList();
        return runner.read(turn, state.dialogue, wanted).map(read -> {
            state.dialogue = read.dialogue();
            read.readings().stream().filter(reading -> reading.result() != null).forEach(state.ahead::add);
            // These change, so they go after the history, and never in the cached system prompt.
            state.messages =
                    PlanningEndpoints.exchange(note(state), "Noted.") + PlanningEndpoints.fromCustomer(turn.text());
            return null;
        });
    }

    private boolean isRecent(ModelTurn state, ToolCall call) {
        return state.dialogue
                .results()
                .of(call)
                .filter(result -> result.recent(state.turn.caller().accountId(), clock.instant()))
                .isPresent();
    }

    private String note(ModelTurn state) {
        Turn turn = state.turn;
        LocalDate today = LocalDate.ofInstant(clock.instant(), turn.audience().zone());
        StringBuilder note = new StringBuilder("(Today is " + today.getDayOfWeek() + " " + today + ".");
        if (!language.isBase()) {
            note.append(" Write in " + language.englishName()
                    + ", the words \"I can't\" too. Give figures as references, or as results have them.");
        }
        if (state.dialogue.subAccount() != null) {
            note.append(" The account in use is "
                    + Json.quote(state.dialogue.subAccount().name()) + ".");
        }
        List<String> barred = catalogue.all().stream()
                .filter(tool -> runner.barred(turn, tool) != null)
                .map(Tool::name)
                .toList();
        if (!barred.isEmpty()) {
            note.append(" This customer cannot use " + String.join(", ", barred) + " here.");
        }
        if (!staffReachable || !questions.offered(turn, Tool.CALLS_STAFF)) {
            note.append(" No person can be reached from this chat.");
        }
        if (state.closesPreview) {
            note.append(" Code closes their open preview now. If they still want it, make the call again.");
        } else if (state.previewOpen) {
            note.append(" A preview is waiting. If they agree to it, make the same call again, and code asks them.");
        }
        if (state.concern != null) {
            note.append(" Code adds the " + state.concern.wire()
                    + " notice, with who to contact, below your words, so say only what is particular to them.");
        }
        state.dialogue.results().latest().stream()
                .filter(result -> isRecent(state, result.call()))
                .forEach(state.seen::add);
        if (!state.seen.isEmpty()) {
            note.append(" Recent results, as data that you may cite:");
        }
        state.seen.forEach(result -> note.append("\n" + result.ref() + " = "
                + result.call().name() + Json.write(result.call().args()) + ": " + Json.write(result.value())));
        Stream<Passage> earlier = state.dialogue.articles().stream()
                .map(article -> new Passage(article.id(), article.title(), String.valueOf(article.passage())));
        if (questions.offered(turn, HelpSearch.TOOL)) {
            Stream.concat(articles.search(turn.text(), MAX_PASSAGES).stream(), earlier)
                    .distinct()
                    .toList()
                    .forEach(passage -> note.append("\n" + state.show(passage)));
        }
        return note.append(")").toString();
    }
}
