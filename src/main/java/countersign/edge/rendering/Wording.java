package countersign.edge.rendering;

import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Template;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.SetupException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every sentence that code says to a customer, from the templates in {@code conf/messages}. */
public final class Wording {
    private static final List<String> ALWAYS_SHOWN = List.of(Tool.RECIPIENT_NAME, "receives");

    private final Map<String, Set<String>> inSummary = new HashMap<>();
    private final MessageFiles messages;
    private final Map<String, Template> templates = new HashMap<>();

    public Wording(ConfFiles files) {
        messages = MessageFiles.read(files);
        messages.inForce().forEach((key, message) -> {
            templates.put(key, message.template());
            if (key.endsWith(".summary")) {
                inSummary.put(key, Set.copyOf(message.placeholders()));
            }
        });
    }

    /** Stops start-up unless each tool has its templates and each action's summary shows all that a yes agrees to. */
    public void check(Catalogue catalogue) {
        new MessageChecks(messages, catalogue).run();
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
        return requireNonNull(templates.get(key), key).execute(values).strip();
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
