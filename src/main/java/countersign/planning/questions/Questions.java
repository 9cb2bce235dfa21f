package countersign.planning.questions;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Channel;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.reply.Value;
import countersign.core.tools.Catalogue;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Asks the customer for what a call lacks, and says what can be asked for. */
public final class Questions {
    private static final int MAX_QUOTED = 3;

    private final Catalogue catalogue;
    private final Map<Channel, Set<String>> toolsOff;

    public Questions(Catalogue catalogue, Map<Channel, Set<String>> toolsOff) {
        this.catalogue = catalogue;
        this.toolsOff = toolsOff;
    }

    public Phrase help(Turn turn) {
        return Phrase.of("parser.help")
                .with(
                        "tools",
                        new Value.Items(catalogue.all().stream()
                                .filter(tool -> offered(turn, tool.name()))
                                .map(tool -> new Value.Group(Map.of(
                                        "title",
                                        new Value.Verbatim(tool.title()),
                                        "example",
                                        new Value.Verbatim(tool.example()))))
                                .toList()));
    }

    public boolean offered(Turn turn, String tool) {
        return catalogue.find(tool).isPresent()
                && !toolsOff.getOrDefault(turn.channel(), Set.of()).contains(tool);
    }

    public Reply ask(ToolCall known, String argument) {
        return ask(known, argument, List.of());
    }

    /** {@code choices} are the customer's own things of that kind, such as their positions. */
    public Reply ask(ToolCall known, String argument, List<String> choices) {
        JsonNode schema = catalogue.get(known.name()).argument(argument);
        List<String> options = Stream.concat(
                        choices.stream(), schema.path("enum").valueStream().map(JsonNode::asText))
                .toList();
        Phrase question = Phrase.of(
                        "ask." + known.name() + "." + argument,
                        "ask." + argument,
                        "ask." + schema.path("x-role").asText(),
                        "ask.other")
                .with("argument", new Value.Verbatim(schema.path("title").asText(argument)))
                .with("choices", new Value.Joined(", ", Value.outside(options)));
        return Reply.of(Status.NEEDS_INPUT, List.of(new Part.Question(question, options)))
                .withTools(List.of(Reply.ToolUse.of(known, null)));
    }

    /** It names no call, so that nothing of a plan which the customer never asked for becomes the draft. */
    public Reply notAsked() {
        return Reply.of(Status.NEEDS_INPUT, Phrase.of("parser.not_asked"));
    }

    /** For a call that is not all that the customer said. It names no call, so that no answer can complete it. */
    public Reply askInFull(String tool, List<Phrase> why) {
        Phrase ask = Phrase.of("parser.ask_in_full")
                .with("example", new Value.Verbatim(catalogue.get(tool).example()));
        return Reply.of(
                Status.NEEDS_INPUT,
                Phrase.sequence(Stream.concat(why.stream(), Stream.of(ask)).toList()));
    }

    public Phrase leftOut(String key, List<String> unused) {
        return Phrase.of(key)
                .with(
                        "parts",
                        new Value.Items(
                                Value.outside(unused.stream().limit(MAX_QUOTED).toList())))
                .with("more", unused.size() > MAX_QUOTED);
    }

    /** A question is about one call, so the customer is told that the others will not follow. */
    public Reply settingAside(Reply question, boolean others) {
        return others ? question.after(Phrase.of("parser.set_aside")) : question;
    }
}
