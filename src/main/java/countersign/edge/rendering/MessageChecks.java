package countersign.edge.rendering;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.config.SetupException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Holds the messages against the tools, since a missing template or value would otherwise show as a blank. */
record MessageChecks(MessageFiles messages, Map<String, MessageTemplate> base, Catalogue catalogue) {
    /** {@code inForce} also has the messages that the language falls back on. */
    void run(Map<String, MessageTemplate> inForce) {
        messages.own().values().forEach(this::checkOwn);
        for (Tool tool : catalogue.all()) {
            for (String part : parts(tool)) {
                MessageTemplate message = inForce.get(Wording.key(tool, part));
                if (message == null) {
                    throw new SetupException("conf/messages has no template " + Wording.key(tool, part));
                }
                if (part.equals("summary")) {
                    requireEveryArgument(tool, message);
                }
            }
        }
    }

    private static List<String> parts(Tool tool) {
        return tool.isAction() ? List.of("summary", "receipt") : List.of("result");
    }

    /**
     * A summary must show all that a yes agrees to. An amount brings its asset along, the account has a line of its own,
     * and {@link Wording} adds a note or a recipient's name that the summary leaves out.
     */
    private static void requireEveryArgument(Tool tool, MessageTemplate summary) {
        for (String argument : tool.argumentNames()) {
            boolean shownAnyway = argument.equals(Tool.ASSET)
                    || argument.equals(Tool.RECIPIENT_NAME)
                    || tool.arguments(Tool.Role.ACCOUNT).contains(argument)
                    || tool.arguments(Tool.Role.NOTE).contains(argument);
            Pattern shown = Pattern.compile("\\{\\{\\s*(" + argument + "\\s*}}|#" + argument + "_)");
            if (!shownAnyway && !shown.matcher(summary.source()).find()) {
                throw summary.fault("must show {{" + argument + "}}");
            }
        }
    }

    private void checkOwn(MessageTemplate message) {
        List<String> path = List.of(message.key().split("\\.", -1));
        if (path.get(0).equals("tools")) {
            Tool tool = tool(message, path.get(1));
            if (!parts(tool).contains(path.get(2)) && !ToolNames.PARTS.containsKey(path.get(2))) {
                throw message.fault("is never used: " + tool.name() + " has " + String.join(" and ", parts(tool)));
            }
            requireKnown(message, fields(tool), "the fields of its x-result are " + fields(tool));
            return;
        }
        if (path.get(0).equals("ask") && !base.containsKey(message.key())) {
            String argument = path.get(path.size() - 1);
            Stream<Tool> tools = path.size() > 2 ? Stream.of(tool(message, path.get(1))) : catalogue.all().stream();
            if (tools.noneMatch(tool -> tool.argumentNames().contains(argument))) {
                throw message.fault("is never used: there is no argument \"" + argument + "\"");
            }
        }
        Set<String> known = new HashSet<>();
        base.values().forEach(shipped -> known.addAll(shipped.placeholders()));
        catalogue.all().forEach(tool -> known.addAll(fields(tool)));
        requireKnown(message, known, "the shipped messages show what there is");
    }

    private Tool tool(MessageTemplate message, String name) {
        return catalogue
                .find(name)
                .orElseThrow(() -> message.fault("is never used: there is no tool \"" + name + "\""));
    }

    private static Set<String> fields(Tool tool) {
        Set<String> fields = new TreeSet<>();
        addFields(tool.resultSchema(), fields);
        return fields;
    }

    private static void addFields(JsonNode schema, Set<String> fields) {
        schema.path("properties").forEachEntry((name, field) -> {
            fields.add(name);
            addFields(field.has("items") ? field.get("items") : field, fields);
        });
    }

    /** {@code field_value} is a flag that {@link TemplateValues} sets. */
    private static void requireKnown(MessageTemplate message, Set<String> known, String hint) {
        for (String name : message.placeholders()) {
            if (known.stream().noneMatch(field -> name.equals(field) || name.startsWith(field + "_"))) {
                throw message.fault("has no {{" + name + "}} to show: " + hint);
            }
        }
    }
}
