package countersign.planning;

import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Context;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Results;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.reply.Part;
import countersign.core.tools.Catalogue;
import countersign.infra.json.Json;
import countersign.planning.grounding.Reference;
import countersign.planning.help.HelpArticles.Passage;
import countersign.planning.safety.Concern;
import io.vertx.core.Future;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How far one turn's exchange with the model has come. Only that turn's own chain of futures touches it. */
final class ModelTurn {
    final Turn turn;
    final Context context;
    final boolean previewOpen;
    /** The parser's answer to the same message. */
    final Supplier<Future<Planned>> rules;
    /** What code read before it asked the model. */
    final List<Reading> ahead = new ArrayList<>();
    /** What the model asked to read. */
    final List<Reading> readings = new ArrayList<>();
    /** The results that the model has been shown. */
    final List<Results.Result> seen = new ArrayList<>();
    /** The help articles that it has been shown, as a1, a2 and so on. */
    final List<Passage> passages = new ArrayList<>();

    /** The calls of the model's latest reply that had any. */
    List<ToolCall> latest = List.of();

    Dialogue dialogue;
    /** What follows the context so far, as JSON. */
    String messages = "";

    int calls;
    boolean retried;
    /** The message may change the open preview, so code closes that unless a new one replaces it. */
    boolean closesPreview;

    @Nullable
    Concern concern;

    ModelTurn(
            PlanningEndpoints.Request request,
            Dialogue dialogue,
            @Nullable Concern concern,
            Supplier<Future<Planned>> rules) {
        turn = request.turn();
        context = request.context();
        previewOpen = request.previewOpen();
        this.dialogue = dialogue;
        this.concern = concern;
        this.rules = rules;
    }

    /** Takes in new readings. An earlier one of the same call is out of date, so the customer does not get it. */
    void take(PlanRunner.Read read) {
        dialogue = read.dialogue();
        Stream.of(ahead, readings).forEach(known -> known.removeIf(old -> PlanRunner.among(read.all(), old.call())));
        readings.addAll(read.all());
    }

    /** A reading as the model is told it. */
    String show(Reading reading) {
        Optional<Results.Result> result =
                dialogue.results().of(reading.call()).filter(found -> reading.result() != null);
        seen.removeIf(old -> old.call().equals(reading.call()));
        result.ifPresent(seen::add);
        return Json.write(result.<Object>map(found -> Map.of(found.ref(), found.value()))
                .orElseGet(() -> Map.of("error", reading.status())));
    }

    String show(Passage passage) {
        if (!passages.contains(passage)) {
            passages.add(passage);
            dialogue = dialogue.quoting(passages.stream()
                    .map(each -> new Part.Article(each.id(), each.title(), each.text()))
                    .toList());
        }
        return "a" + (passages.indexOf(passage) + 1) + " = " + Json.quote(passage.title() + ": " + passage.text());
    }

    /** The read that a reference names. A tool's name is counted within the latest reply that called that tool. */
    Optional<ToolCall> source(Reference reference, Catalogue catalogue) {
        List<ToolCall> newestFirst =
                new ArrayList<>(allRead().stream().map(Reading::call).toList());
        Collections.reverse(newestFirst);
        return reference.call(
                catalogue,
                dialogue.results(),
                latest.stream().anyMatch(call -> reference.source().startsWith(call.name())) ? latest : newestFirst);
    }

    List<Reading> allRead() {
        return Stream.concat(ahead.stream(), readings.stream()).toList();
    }

    /** Someone may be steering the customer, or they may come to harm, so no action is drafted. */
    boolean endangered() {
        return SafetyNotices.stopsActions(concern);
    }
}
