package countersign.planning.questions;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.core.Channel;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.reply.Value;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Asks the customer for what a call lacks, and says what can be asked for. */
public final class Questions {
    private static final int MAX_QUOTED = 3;
    private static final Pattern PLAIN_NAME = Pattern.compile("\\p{Lu}[\\p{L} .'-]{1,40}");

    private final Catalogue catalogue;
    private final Map<Channel, Set<String>> toolsOff;

    private final Map<String, String> helpTopics;

    public Questions(Catalogue catalogue, Map<Channel, Set<String>> toolsOff, Map<String, String> helpTopics) {
        this.catalogue = catalogue;
        this.toolsOff = toolsOff;
        this.helpTopics = helpTopics;
    }

    public Phrase help(Turn turn) {
        return helpList(turn).overview();
    }

    public Phrase help(Turn turn, String topic) {
        return helpList(turn).details(topic);
    }

    private HelpList helpList(Turn turn) {
        return new HelpList(
                catalogue.all().stream()
                        .filter(tool ->
                                offered(turn, tool.name()) && turn.caller().mayUse(tool.name(), tool.scope()))
                        .toList(),
                helpTopics);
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
                        choices.stream(),
                        schema.path("enum").valueStream().map(value -> Tool.nameOfValue(schema, value.asText())))
                .toList();
        Phrase question = Phrase.of(
                        "ask." + known.name() + "." + argument,
                        "ask." + argument,
                        "ask." + schema.path("x-role").asText(),
                        "ask.other")
                .with("argument", new Value.Verbatim(schema.path("title").asText(argument)))
                .with("choices", new Value.Joined(", ", Value.outside(options)))
                .with("payee", new Value.Items(payee(known)));
        return Reply.of(Status.NEEDS_INPUT, List.of(new Part.Question(question, options)))
                .withTools(List.of(Reply.ToolUse.of(known, null)));
    }

    /** Asks which of these days, written as the argument takes them, is meant. */
    public Reply askDay(ToolCall known, String argument, List<String> days) {
        Phrase question = Phrase.of("parser.which_day")
                .with(
                        "days",
                        new Value.Items(days.stream()
                                .map(day -> new Value.Field("date", day, null))
                                .toList()));
        List<Part.Option> options =
                days.stream().map(day -> new Part.Option(day, day, "")).toList();
        return Reply.of(Status.NEEDS_INPUT, List.of(Part.Question.among(question, argument, options)))
                .withTools(List.of(Reply.ToolUse.of(known, null)));
    }

    /** What is kept of a request whose amount is asked for again, and the amount that its {@code draft} had. */
    public Optional<Phrase> soFar(ToolCall known, ToolCall draft) {
        Map<String, List<Value>> kept = Map.of(
                "amount",
                        given(draft, Tool.Role.AMOUNT)
                                .filter(amount -> !amount.endsWith("%"))
                                .<Value>map(amount -> Value.Field.of(
                                        Reason.FIGURES.at("/properties/available"),
                                        TextNode.valueOf(amount),
                                        Json.text(draft.args(), Tool.ASSET)))
                                .toList(),
                "recipient",
                        given(known, Tool.Role.RECIPIENT)
                                .<Value>map(Value.Outside::new)
                                .toList(),
                "day",
                        given(known, Tool.Role.DATE)
                                .<Value>map(day -> new Value.Field("date", day, null))
                                .toList(),
                "note",
                        given(known, Tool.Role.NOTE)
                                .<Value>map(Value.Outside::new)
                                .toList());
        Phrase phrase = Phrase.of("parser.so_far");
        for (Map.Entry<String, List<Value>> each : kept.entrySet()) {
            phrase = phrase.with(each.getKey(), new Value.Items(each.getValue()));
        }
        return Optional.of(phrase).filter(said -> kept.values().stream().anyMatch(values -> !values.isEmpty()));
    }

    private Stream<String> given(ToolCall call, Tool.Role role) {
        return catalogue
                .get(call.name())
                .given(role, call.args())
                .map(name -> call.args().get(name).asText());
    }

    /** The call's recipient, if that is given by a plain name. */
    private List<Value.Name> payee(ToolCall call) {
        return given(call, Tool.Role.RECIPIENT)
                .filter(name -> PLAIN_NAME.matcher(name).matches())
                .map(Value.Name::new)
                .toList();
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
