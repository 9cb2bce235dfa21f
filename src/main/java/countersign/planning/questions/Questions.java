package countersign.planning.questions;

import countersign.core.tools.Catalogue;
import countersign.core.Channel;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.edge.rendering.Formats;
import countersign.edge.rendering.Wording;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks the customer for what a call lacks, and says what can be asked for. */
final class Questions {
    private static final int MAX_QUOTED = 3;

    private final Catalogue catalogue;
    private final Map<Channel, Set<String>> toolsOff;
    private final Wording wording;

    Questions(Catalogue catalogue, Map<Channel, Set<String>> toolsOff, Wording wording) {
        this.catalogue = catalogue;
        this.toolsOff = toolsOff;
        this.wording = wording;
    }

    String help(Turn turn) {
        return wording.say(
                "parser.help",
                Map.of(
                        "tools",
                        catalogue.all().stream()
                                .filter(tool -> offered(turn, tool.name()))
                                .map(tool -> Map.of("title", tool.title(), "example", tool.example()))
                                .toList()));
    }

    boolean offered(Turn turn, String tool) {
        return catalogue.find(tool).isPresent()
                && !toolsOff.getOrDefault(turn.channel(), Set.of()).contains(tool);
    }

    Reply ask(ToolCall known, String argument) {
        return ask(known, argument, List.of());
    }

    /** {@code choices} are the customer's own things of that kind, such as their positions. */
    Reply ask(ToolCall known, String argument, List<String> choices) {
        JsonNode schema = catalogue.get(known.name()).argument(argument);
        String key = Stream.of(
                        known.name() + "." + argument,
                        argument,
                        schema.path("x-role").asText())
                .map(name -> "ask." + name)
                .filter(wording::has)
                .findFirst()
                .orElse("ask.other");
        Stream<String> options = Stream.concat(
                choices.stream(), schema.path("enum").valueStream().map(JsonNode::asText));
        return about(
                known,
                wording.say(
                        key,
                        Map.of(
                                "argument", schema.path("title").asText(argument),
                                "choices", options.map(Formats::inline).collect(Collectors.joining(", ")))));
    }

    /** It names no call, so that nothing of a plan which the customer never asked for becomes the draft. */
    Reply notAsked() {
        return Reply.of(Status.NEEDS_INPUT, wording.say("parser.not_asked"));
    }

    /** For a call that is not all that the customer said. It names no call, so that no answer can complete it. */
    Reply askInFull(String tool, String why) {
        return Reply.of(
                Status.NEEDS_INPUT,
                why + " "
                        + wording.say(
                                "parser.ask_in_full",
                                Map.of("example", catalogue.get(tool).example())));
    }

    String leftOut(String key, List<String> unused) {
        return wording.say(
                key,
                Map.of(
                        "parts",
                        unused.stream().limit(MAX_QUOTED).map(Formats::inline).toList(),
                        "more",
                        unused.size() > MAX_QUOTED));
    }

    /** A question is about one call, so the customer is told that the others will not follow. */
    Reply settingAside(Reply question, boolean others) {
        return others ? question.withText(wording.say("parser.set_aside") + " " + question.text()) : question;
    }

    static Reply about(ToolCall known, String question) {
        return Reply.of(Status.NEEDS_INPUT, question).withTools(List.of(Reply.ToolUse.of(known, null)));
    }
}
