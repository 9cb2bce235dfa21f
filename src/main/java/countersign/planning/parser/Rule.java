package countersign.planning.parser;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.language.Idiom;
import countersign.core.language.Idioms;
import countersign.core.language.Lexicon;
import countersign.core.language.Periods;
import countersign.core.language.Phrases;
import countersign.core.language.Words;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How customers ask for one tool: what its schema implies, and what {@code conf/parser} adds. */
final class Rule {
    static final String PERIOD = "period";
    private static final List<String> PERIOD_ARGUMENTS = List.of(PERIOD, "days", "from", "to");

    /** A tool's entry in a file. {@code conf/parser/commands.yaml} explains the fields. */
    record Entry(
            @Nullable List<String> say,
            @Nullable List<String> also,
            @Nullable List<String> with,
            @Nullable List<String> beyond,
            @Nullable List<String> hints,
            @Nullable List<String> unless,
            @Nullable List<String> cues,
            @Nullable List<String> nouns,
            @Nullable Boolean general,
            @Nullable String otherwise,
            @Nullable String later,
            @Nullable String topic,
            @Nullable List<String> frames,
            @Nullable List<String> guesses,
            @Nullable Map<String, ArgumentEntry> arguments,
            @Nullable Map<String, JsonNode> forms) {}

    record ArgumentEntry(
            @Nullable List<String> after,
            @Nullable Map<String, List<String>> values,
            @Nullable Boolean bare,
            @Nullable Boolean described,
            @Nullable Boolean text,
            @Nullable Boolean saved,
            @Nullable List<String> choices) {}

    final Tool tool;
    private final Tool offered;
    final Phrases<Boolean> say = new Phrases<>();
    final Phrases<Boolean> also = new Phrases<>();
    final Phrases<Boolean> with = new Phrases<>();
    final Phrases<Boolean> beyond = new Phrases<>();
    final Phrases<Boolean> unless = new Phrases<>();
    final Phrases<Boolean> cues = new Phrases<>();
    final Phrases<Boolean> nouns = new Phrases<>();
    final Phrases<JsonNode> forms = new Phrases<>();

    final Hints hints = new Hints();
    final Map<String, Slot> slots = new LinkedHashMap<>();

    @Nullable
    String otherwise;

    final List<Frame> frames = new ArrayList<>();

    /** The platform offers the tool. */
    final boolean available;

    /** The tool that does the same on another day, if the platform offers it. */
    @Nullable
    Rule later;

    /** The tool whose {@code later} this is. */
    @Nullable
    Rule now;

    boolean general;

    /** {@code tool} is as its file has it, so that an argument which the platform lacks is heard and refused. */
    Rule(Tool tool, Tool offered, boolean available, Idioms idioms) {
        this.available = available;
        this.tool = tool;
        this.offered = offered;
        Stream.of(tool.name(), tool.name().replace('_', ' '), tool.title()).forEach(name -> say.addLiteral(name, true));
        nouns.addLiteral(tool.name().replace('_', ' '), true);
        // The longer words of its title are cues even for a tool with no entry.
        new Words(tool.title())
                .keys().stream()
                        .filter(word -> word.length() > 3 && !idioms.is(Idiom.NO_SUBJECT, word))
                        .forEach(word -> cues.addLiteral(word, true));
        tool.argumentNames().forEach(name -> slots.put(name, new Slot(name, tool.argument(name), idioms)));
    }

    /** Throws IllegalArgumentException if the entry does not fit the tool */
    /** A {@code bundled} entry may name an argument that an operator's own copy of the tool leaves out. */
    void add(Entry entry, boolean bundled) {
        add(say, entry.say());
        add(also, entry.also());
        add(with, entry.with());
        add(beyond, entry.beyond());
        add(unless, entry.unless());
        add(cues, entry.cues());
        add(nouns, entry.nouns());
        general = requireNonNullElse(entry.general(), general);
        otherwise = entry.otherwise() == null ? otherwise : entry.otherwise();
        listed(entry.hints()).forEach(hints::add);
        Lexicon.entries(entry.forms()).forEach(forms::add);
        addFrames(entry.frames(), false, bundled);
        addFrames(entry.guesses(), true, bundled);
        Lexicon.entries(entry.arguments()).forEach((name, argument) -> {
            Slot slot = slots.get(name);
            if (slot == null && bundled) {
                return;
            }
            if (slot == null) {
                throw new IllegalArgumentException(tool.name() + " has no argument " + name);
            }
            add(slot.after, argument.after());
            Lexicon.entries(argument.values()).forEach((value, phrases) -> {
                if (slot.schema.has("enum")
                        && slot.schema
                                .get("enum")
                                .valueStream()
                                .noneMatch(each -> each.asText().equals(value))) {
                    throw new IllegalArgumentException(value + " is not a value of " + name);
                }
                phrases.forEach(pattern -> slot.values.add(pattern, value));
            });
            slot.choices.addAll(listed(argument.choices()));
            slot.bare = requireNonNullElse(argument.bare(), slot.bare);
            slot.described = requireNonNullElse(argument.described(), slot.described);
            slot.text = requireNonNullElse(argument.text(), slot.text);
            slot.saved = requireNonNullElse(argument.saved(), slot.saved);
        });
    }

    private void addFrames(@Nullable List<String> patterns, boolean guess, boolean bundled) {
        for (String pattern : listed(patterns)) {
            for (String sentence : pattern.split(",", -1)) {
                Optional<Frame> frame = Frame.of(this, sentence, guess);
                if (frame.isEmpty() && !bundled) {
                    throw new IllegalArgumentException(tool.name() + " lacks an argument of: " + sentence.strip());
                }
                frame.ifPresent(frames::add);
            }
        }
    }

    /** An answer about a scheduled request may then use this tool's words. */
    void isScheduledBy(Rule other) {
        if (other.available && other.date().isPresent()) {
            later = other;
            other.now = this;
            List.of(say, also, with).forEach(other.with::addAll);
            other.beyond.addAll(beyond);
        }
    }

    boolean schedules() {
        return later != null || now != null;
    }

    /** Whether this is that tool, or the same but for when it acts. */
    boolean isOrSchedules(String name) {
        return Stream.of(this, later, now)
                .anyMatch(rule -> rule != null && rule.tool.name().equals(name));
    }

    Optional<Slot> date() {
        return first(Tool.Role.DATE);
    }

    /** The argument in this role, if the platform takes it. */
    Optional<Slot> offered(Tool.Role role) {
        return first(role).filter(slot -> offers(slot.name));
    }

    private Optional<Slot> first(Tool.Role role) {
        List<String> names = tool.arguments(role);
        return names.isEmpty() ? Optional.empty() : Optional.ofNullable(slots.get(names.get(0)));
    }

    boolean takesPeriod() {
        return tool.argument("from").path("format").asText().equals("date") && slots.containsKey("to");
    }

    /** A period as arguments: dates, unless "month" or a number of days says the same or is all that the platform takes. */
    ObjectNode arguments(Periods.Period period, LocalDate today, boolean inDays) {
        ObjectNode args = Json.object();
        LocalDate first = period.first();
        LocalDate last = period.last();
        if (first != null && last != null && !last.isBefore(today) && !first.isAfter(today) && offers(PERIOD)) {
            if (first.equals(today.withDayOfMonth(1)) && !inDays) {
                return args.put(PERIOD, "month");
            }
            if (offers("days") && (inDays || !offers("from"))) {
                return args.put(PERIOD, "window").put("days", (int) ChronoUnit.DAYS.between(first, today) + 1);
            }
        }
        Optional.ofNullable(first).ifPresent(day -> args.put("from", day.toString()));
        Optional.ofNullable(last).ifPresent(day -> args.put("to", day.toString()));
        return args;
    }

    /** The call with nothing that says which days, or which page of them, it is about. */
    static ToolCall withoutPeriod(ToolCall call) {
        return new ToolCall(
                call.name(), Json.copy(call.args()).remove(PERIOD_ARGUMENTS).without("page"));
    }

    static boolean hasPeriod(ToolCall call) {
        return PERIOD_ARGUMENTS.stream().anyMatch(call.args()::has);
    }

    boolean offers(String argument) {
        return !offered.argument(argument).isMissingNode();
    }

    Optional<Slot> recipient() {
        return first(Tool.Role.RECIPIENT);
    }

    boolean requires(Slot slot) {
        return tool.schema()
                .path("required")
                .valueStream()
                .anyMatch(name -> name.asText().equals(slot.name));
    }

    boolean movesMoney() {
        return !tool.arguments(Tool.Role.AMOUNT).isEmpty();
    }

    private static void add(Phrases<Boolean> phrases, @Nullable List<String> patterns) {
        listed(patterns).forEach(pattern -> phrases.add(pattern, true));
    }

    private static List<String> listed(@Nullable List<String> patterns) {
        return patterns == null
                ? List.of()
                : patterns.stream().filter(Objects::nonNull).toList();
    }
}
