package countersign.edge.rendering;

import countersign.infra.config.ConfFiles;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.core.Audience;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.samskivert.mustache.Template;
import java.util.HashMap;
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

    public boolean has(String key) {
        return templates.containsKey(key);
    }

    public String say(String key) {
        return say(key, Map.of());
    }

    public String say(String key, Map<String, ?> values) {
        return requireNonNull(templates.get(key), key).execute(values).strip();
    }

    /** One of a tool's templates, filled from a value in the shape of its result schema. */
    public String say(Tool tool, String part, JsonNode result, Audience audience) {
        return say(tool, part, TemplateValues.of(tool.resultSchema(), result, audience));
    }

    public String say(Tool tool, String part, Map<String, ?> view) {
        return say(key(tool, part), view);
    }

    static String key(Tool tool, String part) {
        return "tools." + tool.name() + "." + part;
    }
}
