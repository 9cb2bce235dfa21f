package countersign.wording;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.Template;
import countersign.config.ConfFiles;
import countersign.config.SetupException;
import countersign.json.Json;
import countersign.tools.Catalogue;
import countersign.tools.Tool;
import countersign.turn.Audience;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Every sentence that code says to a customer, from the templates in {@code conf/messages}. */
public final class Wording {
    // The output is plain text; a channel escapes it for its own markup.
    private static final Mustache.Compiler COMPILER =
            Mustache.compiler().escapeHTML(false).defaultValue("").emptyStringIsFalse(true);

    /** The keys that an operator may add. Any other that is not shipped is misspelt. */
    private static final Pattern OPEN =
            Pattern.compile("(ask|warnings|refusals|notices|remarks)\\..+|tools\\.[^.]+\\.(result|summary|receipt)");

    private final Map<String, String> sources = new HashMap<>();
    private final Map<String, Template> templates = new HashMap<>();

    public Wording(ConfFiles files) {
        ConfFiles.bundled("messages", ".yaml").forEach(file -> add(file, Map.of()));
        Map<String, String> shipped = Map.copyOf(sources);
        files.own("messages", ".yaml").forEach(file -> add(file, shipped));
    }

    private void add(ConfFiles.File file, Map<String, String> shipped) {
        Map<String, String> found = new HashMap<>();
        flatten("", file.yaml(new TypeReference<JsonNode>() {}, Json.EMPTY), found);
        found.forEach((key, source) -> {
            if (!shipped.isEmpty()
                    && !shipped.containsKey(key)
                    && !OPEN.matcher(key).matches()) {
                throw file.fault("there is no message \"" + key + "\"");
            }
            // A copy of a shipped file must not undo a change made in a file that sorts before it.
            if (!source.equals(shipped.get(key))) {
                try {
                    templates.put(key, COMPILER.compile(source));
                    sources.put(key, source);
                } catch (MustacheException e) {
                    throw file.fault(key + ": " + e.getMessage());
                }
            }
        });
    }

    private static void flatten(String key, JsonNode node, Map<String, String> into) {
        if (node.isObject()) {
            node.forEachEntry((name, child) -> flatten(key.isEmpty() ? name : key + "." + name, child, into));
        } else {
            into.put(key, node.asText());
        }
    }

    /** Stops start-up unless each tool has its templates and each action's summary shows all that a yes agrees to. */
    public void check(Catalogue catalogue) {
        for (Tool tool : catalogue.all()) {
            for (String part : tool.isAction() ? List.of("summary", "receipt") : List.of("result")) {
                if (!has(key(tool, part))) {
                    throw new SetupException("conf/messages has no template " + key(tool, part));
                }
            }
            for (String argument : tool.isAction() ? tool.argumentNames() : List.<String>of()) {
                Pattern shown = Pattern.compile("\\{\\{\\s*(" + argument + "\\s*}}|#" + argument + "_)");
                // An amount is shown with its asset.
                if (!argument.equals(Tool.ASSET)
                        && !shown.matcher(sources.getOrDefault(key(tool, "summary"), ""))
                                .find()) {
                    throw new SetupException(
                            "conf/messages: " + key(tool, "summary") + " must show {{" + argument + "}}");
                }
            }
        }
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
        return say(key(tool, part), View.of(tool.resultSchema(), result, audience));
    }

    private static String key(Tool tool, String part) {
        return "tools." + tool.name() + "." + part;
    }
}
