package countersign.planner;

import countersign.tools.Catalogue;
import countersign.turn.Channel;
import countersign.turn.Reply;
import countersign.turn.Status;
import countersign.turn.ToolCall;
import countersign.turn.Turn;
import countersign.wording.Wording;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Asks the customer for what a call lacks, and says what can be asked for. */
final class Questions {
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
                                .filter(tool -> !toolsOff.getOrDefault(turn.channel(), Set.of())
                                        .contains(tool.name()))
                                .map(tool -> Map.of("title", tool.title(), "example", tool.example()))
                                .toList()));
    }

    Reply ask(ToolCall known, String argument) {
        String key = wording.has("ask." + argument) ? "ask." + argument : "ask.other";
        return Reply.of(Status.NEEDS_INPUT, wording.say(key, Map.of("argument", argument)))
                .withTools(List.of(Reply.ToolUse.of(known, null)));
    }
}
