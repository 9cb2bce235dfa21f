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

/** Every sentence that code says to a customer, from the templates in {@code conf/messages}. */
public final class Wording {
    private final MessageFiles messages;
    private final Map<String, Template> templates = new HashMap<>();

    public Wording(ConfFiles files) {
        messages = MessageFiles.read(files);
        messages.inForce().forEach((key, message) -> templates.put(key, message.template()));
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
        return say(key(tool, part), view);
    }

    static String key(Tool tool, String part) {
        return "tools." + tool.name() + "." + part;
    }
}
