package countersign.edge.rendering;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Puts a language's names for tools, fields and values into the tools' files, which are in English. */
record ToolNames(Wording wording) {
    /** By the last part of a message's key, the field of a tool's file that it replaces. */
    static final Map<String, String> PARTS = Map.of("title", "title", "example", "x-example");

    private static final String LABELS = "labels.";
    private static final String VALUES = "values.";

    static boolean isName(String key) {
        return key.startsWith(LABELS)
                || key.startsWith(VALUES)
                || (key.startsWith("tools.") && PARTS.containsKey(key.substring(key.lastIndexOf('.') + 1)));
    }

    /** The keys under which a language names all that customers see of these tools. */
    static Set<String> keys(Catalogue catalogue) {
        Set<String> keys = new TreeSet<>();
        catalogue.reworded((tool, file) -> visit(tool, file, (key, replace) -> keys.add(key)));
        return keys;
    }

    Catalogue in(Catalogue catalogue) {
        return catalogue.reworded((tool, file) -> visit(tool, file, (key, replace) -> {
            if (wording.has(key)) {
                replace.accept(wording.say(key));
            }
        }));
    }

    private static void visit(String tool, ObjectNode file, BiConsumer<String, Consumer<String>> visitor) {
        PARTS.forEach((part, field) -> visitor.accept("tools." + tool + "." + part, name -> file.put(field, name)));
        visitFields(file, visitor);
        visitFields(file.path("x-result"), visitor);
    }

    private static void visitFields(JsonNode schema, BiConsumer<String, Consumer<String>> visitor) {
        schema.path("properties").forEachEntry((name, node) -> {
            if (node instanceof ObjectNode field) {
                if (field.has("title")) {
                    visitor.accept(LABELS + field.get("title").asText(), label -> field.put("title", label));
                }
                for (JsonNode value : field.path("enum")) {
                    visitor.accept(
                            VALUES + name + "." + value.asText(),
                            said -> field.withObjectProperty(Tool.VALUE_NAMES).put(value.asText(), said));
                }
                visitFields(field.has("items") ? field.get("items") : field, visitor);
            }
        });
    }
}
