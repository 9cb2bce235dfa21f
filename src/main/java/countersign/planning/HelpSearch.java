package countersign.planning;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.reply.Part;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.infra.json.Json;
import countersign.planning.help.HelpArticles;
import countersign.planning.help.HelpArticles.Passage;
import countersign.planning.questions.Questions;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The help articles as a tool for the model, and as an answer where there is no other. */
record HelpSearch(Vertx vertx, HelpArticles articles, Questions questions) {
    static final String TOOL = HelpArticles.TOOL;
    private static final int MAX_QUERY = 200;
    private static final int MAX_PASSAGES = 3;

    /** Audits the search, and gives what the model is told. */
    Future<String> search(ModelTurn state, ToolCall call) {
        List<Passage> found = questions.offered(state.turn, TOOL)
                ? articles.search(call.args().path("query").asText(), MAX_PASSAGES)
                : List.of();
        JsonNode result = listed(found);
        state.readings.add(Reading.of(call, result));
        String told = found.isEmpty()
                ? "No article covers that."
                : found.stream().map(state::show).collect(Collectors.joining("\n"));
        return ToolEndpoints.NOTE
                .ask(vertx, new ToolEndpoints.Note(state.turn, "read", "ok", call, result))
                .map(told);
    }

    /** The search that code made for the message, if the reply rests on what it found and the model made none. */
    Optional<Reply.ToolUse> used(ModelTurn state, List<Part> reply) {
        boolean searched = state.readings.stream()
                .anyMatch(reading -> reading.call().name().equals(TOOL));
        return Optional.of(searchFor(state.turn, state.passages))
                .filter(search -> !searched && reply.stream().anyMatch(Part.Article.class::isInstance));
    }

    private static Reply.ToolUse searchFor(Turn turn, List<Passage> found) {
        return Reply.ToolUse.of(
                new ToolCall(TOOL, Json.object().put("query", PlanningEndpoints.start(turn.text(), MAX_QUERY - 1))),
                listed(found));
    }

    private static JsonNode listed(List<Passage> found) {
        return Json.tree(Map.of(
                "passages",
                found.stream()
                        .map(passage -> Map.of("id", passage.id(), "title", passage.title()))
                        .toList()));
    }

    /** The article that surely answers the message, as it is written. */
    Optional<Reply> quote(Turn turn) {
        return Optional.of(turn)
                .filter(asked -> questions.offered(asked, TOOL))
                .flatMap(asked -> articles.confident(asked.text()))
                .map(passage -> Reply.of(
                                Status.ANSWERED,
                                List.of(new Part.Article(passage.id(), passage.title(), passage.text())))
                        .withTools(List.of(searchFor(turn, List.of(passage)))));
    }
}
