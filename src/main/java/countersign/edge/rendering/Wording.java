package countersign.edge.rendering;

import static java.util.Objects.requireNonNull;

import countersign.core.Audience;
import countersign.core.language.Language;
import countersign.core.language.Languages;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.SetupException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Every sentence that code says to a customer in one language, from the templates in its {@code messages}. */
public final class Wording {
    private static final List<String> ALWAYS_SHOWN = List.of(Tool.RECIPIENT_NAME, "receives");

    private final Language language;
    private final Languages languages;
    private final Map<String, Wording> byLanguage;
    private final Map<String, Set<String>> inSummary = new HashMap<>();
    private final MessageFiles messages;
    private final MessageFiles base;
    private final ToolNames names;
    private final Map<String, MessageTemplate> inForce = new HashMap<>();
    private final Map<String, Function<Map<String, ?>, String>> templates = new HashMap<>();

    /** The language of these files, and no other. */
    public Wording(ConfFiles files) {
        this(files, Languages.only(files));
    }

    /** The default language's, from which {@link #in} leads to the others. */
    public Wording(ConfFiles files, Languages languages) {
        this(languages.byDefault(), languages, read(files, languages), new HashMap<>());
    }

    /** A message that a language lacks is the base language's, or else the default language's. */
    private Wording(
            Language language, Languages languages, Map<String, MessageFiles> read, Map<String, Wording> byLanguage) {
        this.language = language;
        this.languages = languages;
        this.byLanguage = byLanguage;
        messages = requireNonNull(read.get(language.tag()));
        base = requireNonNull(read.get(ConfFiles.BASE_LANGUAGE));
        inForce.putAll(base.inForce());
        requireNonNull(read.get(languages.byDefault().tag())).inForce().forEach((key, message) -> {
            if (!ToolNames.isName(key)) {
                inForce.putIfAbsent(key, message);
            }
        });
        inForce.putAll(messages.inForce());
        names = new ToolNames(this, ToolNames.values(inForce));
        Inflection inflection = new Inflection(Locale.forLanguageTag(language.tag()));
        inForce.forEach((key, message) -> {
            templates.put(key, inflection.of(message));
            if (key.endsWith(".summary")) {
                inSummary.put(key, Set.copyOf(message.placeholders()));
            }
        });
        byLanguage.put(language.tag(), this);
        for (Language other : languages.all()) {
            if (!byLanguage.containsKey(other.tag())) {
                byLanguage.put(other.tag(), new Wording(other, languages, read, byLanguage));
            }
        }
    }

    private static Map<String, MessageFiles> read(ConfFiles files, Languages languages) {
        MessageFiles base = MessageFiles.read(files.in(ConfFiles.BASE_LANGUAGE), Map.of());
        Map<String, MessageFiles> read = new HashMap<>(Map.of(ConfFiles.BASE_LANGUAGE, base));
        languages
                .all()
                .forEach(language ->
                        read.computeIfAbsent(language.tag(), tag -> MessageFiles.read(files.in(tag), base.shipped())));
        return read;
    }

    public Language language() {
        return language;
    }

    public Languages languages() {
        return languages;
    }

    public Wording in(Audience audience) {
        return in(languages.of(audience));
    }

    public Wording in(Language other) {
        return requireNonNull(byLanguage.get(other.tag()));
    }

    /** The audience as it reads this language. With no country of its own, it gets the language's way with numbers. */
    Audience reader(Audience audience) {
        return new Audience(
                language.defersTo(audience.locale()) ? audience.locale() : language.locale(),
                audience.zone(),
                language.tag());
    }

    /** The message in each language, for a list of words that is understood in all of them. */
    public String inEveryLanguage(String key, String separator) {
        return languages.all().stream().map(each -> in(each).say(key)).collect(Collectors.joining(separator));
    }

    /** The tools with this language's titles, examples and names for fields and values. */
    public Catalogue naming(Catalogue catalogue) {
        return inForce.keySet().stream().anyMatch(ToolNames::isName) ? names.in(catalogue) : catalogue;
    }

    /** The keys of the messages and names that this language takes from another. */
    public List<String> lacking(Catalogue catalogue) {
        Set<String> keys = new TreeSet<>(inForce.keySet());
        if (!language.isBase()) {
            keys.addAll(ToolNames.keys(catalogue));
        }
        keys.removeAll(messages.inForce().keySet());
        return List.copyOf(keys);
    }

    /** Stops start-up unless, in each language, each tool has its templates and each summary shows all that a yes agrees to. */
    public void check(Catalogue catalogue) {
        byLanguage
                .values()
                .forEach(each -> new MessageChecks(each.messages, base.shipped(), catalogue).run(each.inForce));
    }

    /** Stops start-up unless each of these has a template. */
    public void require(List<String> keys) {
        keys.stream().filter(key -> !has(key)).findFirst().ifPresent(key -> {
            throw new SetupException("conf/messages has no template " + key);
        });
    }

    public boolean has(String key) {
        return templates.containsKey(key);
    }

    public String say(String key) {
        return say(key, Map.of());
    }

    public String say(String key, Map<String, ?> values) {
        return requireNonNull(templates.get(key), key).apply(names.in(values)).strip();
    }

    /** The first of these that has a template. */
    public String say(List<String> keys, Map<String, ?> values) {
        return say(keys.stream().filter(this::has).findFirst().orElse(keys.get(0)), values);
    }

    public String say(Tool tool, String part, Map<String, ?> view) {
        String text = say(key(tool, part), view);
        return part.equals("summary") ? withWhatItLeavesOut(tool, text, view) : text;
    }

    /** An operator's summary may be older than the tool's notes and quotes, which a yes agrees to all the same. */
    private String withWhatItLeavesOut(Tool tool, String summary, Map<String, ?> view) {
        Set<String> shown = requireNonNull(inSummary.get(key(tool, "summary")));
        String text = summary;
        for (String field : ALWAYS_SHOWN) {
            if (view.get(field) instanceof String value && !shown.contains(field)) {
                text = say("summary." + field, Map.of("summary", text, "value", value));
            }
        }
        for (String note : tool.arguments(Tool.Role.NOTE)) {
            if (view.get(note) instanceof String value && !shown.contains(note)) {
                text = say("summary.note", Map.of("summary", text, "value", value));
            }
        }
        return text;
    }

    static String key(Tool tool, String part) {
        return "tools." + tool.name() + "." + part;
    }
}
