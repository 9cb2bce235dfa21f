package countersign.edge.rendering;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** Puts a language's names for tools, fields and values into the tools' files, which are in English. */
record ToolNames(Wording wording, Map<String, Map<String, String>> values) {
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
        for (Tool tool : catalogue.all()) {
            PARTS.keySet().forEach(part -> keys.add(Wording.key(tool, part)));
            visit(tool.schema(), (name, field) -> {
                if (field.has("title")) {
                    keys.add(LABELS + field.get("title").asText());
                }
                field.path("enum").forEach(value -> keys.add(VALUES + name + "." + value.asText()));
            });
        }
        return keys;
    }

    /** By field, the name of each of its values. */
    static Map<String, Map<String, String>> values(Map<String, MessageTemplate> messages) {
        Map<String, Map<String, String>> values = new HashMap<>();
        for (String key : messages.keySet()) {
            String[] path = key.split("\\.", 3);
            if (key.startsWith(VALUES) && path.length == 3) {
                values.computeIfAbsent(path[1], field -> new HashMap<>())
                        .put(path[2], requireNonNull(messages.get(key)).source().strip());
            }
        }
        return values;
    }

    Catalogue in(Catalogue catalogue) {
        return catalogue.reworded((tool, file) -> {
            PARTS.forEach((part, field) -> rename(file, field, "tools." + tool + "." + part));
            visit(file, (name, field) -> {
                rename(field, "title", LABELS + field.path("title").asText());
                values.getOrDefault(name, Map.of())
                        .forEach((code, said) ->
                                field.withObjectProperty(Tool.VALUE_NAMES).put(code, said));
            });
        });
    }

    /** A template's values, with each code that has a name replaced by it. The flags beside them still go by the code. */
    Map<String, ?> in(Map<String, ?> view) {
        if (values.isEmpty()) {
            return view;
        }
        Map<String, Object> named = new HashMap<>();
        view.forEach((field, value) -> named.put(field, named(field, value)));
        return named;
    }

    private Object named(String field, Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(item -> named(field, item)).toList();
        }
        if (value instanceof Map<?, ?> inner) {
            Map<Object, Object> named = new HashMap<>();
            inner.forEach((name, each) -> named.put(name, named(name.toString(), each)));
            return named;
        }
        return value instanceof String code
                ? values.getOrDefault(field, Map.of()).getOrDefault(code, code)
                : value;
    }

    private void rename(ObjectNode node, String field, String key) {
        if (wording.has(key)) {
            node.put(field, wording.say(key));
        }
    }

    /** Each argument and each field of the result, at any depth. */
    private static void visit(JsonNode schema, BiConsumer<String, ObjectNode> visitor) {
        schema.path("properties").forEachEntry((name, node) -> {
            if (node instanceof ObjectNode field) {
                visitor.accept(name, field);
                visit(field.has("items") ? field.get("items") : field, visitor);
            }
        });
        if (schema.has("x-result")) {
            visit(schema.get("x-result"), visitor);
        }
    }
}
