package countersign.core.tools;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.SetupException;
import countersign.infra.json.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** The tools on offer, in a fixed order: reads first, then by name. */
public final class Catalogue {
    private final Map<String, Tool> tools = new LinkedHashMap<>();
    private final Map<String, Tool> known;

    private Catalogue(Collection<Tool> offered, Map<String, Tool> known) {
        offered.stream()
                .sorted(Comparator.comparing(Tool::isAction).thenComparing(Tool::name))
                .forEach(tool -> tools.put(tool.name(), tool));
        this.known = known;
    }

    /** The bundled tools and the operator's own. A bad file stops start-up. */
    public static Catalogue load(ConfFiles files) {
        Map<String, Tool> tools = new HashMap<>();
        for (ConfFiles.File file : files.all("tools", ".json")) {
            Tool tool = ToolFiles.read(file);
            Tool replaced = tools.put(tool.name(), tool);
            if (replaced != null && replaced.isAction() && !tool.isAction()) {
                throw file.fault(tool.name() + " is an action, and cannot be turned into a read");
            }
        }
        files.own("tools", ".json").forEach(file -> ToolFiles.checkShares(file, tools));
        return new Catalogue(tools.values(), Map.copyOf(tools));
    }

    /** Only the tools and arguments that a platform supports, and the tools that need no platform. */
    public Catalogue narrowedTo(Map<String, Set<String>> supported) {
        List<Tool> offered = new ArrayList<>();
        for (Tool tool : tools.values()) {
            Set<String> arguments = supported.get(tool.name());
            if (tool.runsInGateway()) {
                offered.add(tool);
            } else if (arguments != null) {
                offered.add(narrow(tool, arguments, supported.containsKey(Tool.LIST_ACCOUNTS)));
            }
        }
        return new Catalogue(offered, known);
    }

    private static Tool narrow(Tool tool, Set<String> arguments, boolean listsAccounts) {
        for (JsonNode required : tool.schema().path("required")) {
            if (!arguments.contains(required.asText())) {
                throw new SetupException(
                        "The platform offers " + tool.name() + " without its required argument " + required);
            }
        }
        Set<String> kept = new HashSet<>(arguments);
        if (tool.isAction() && tool.resultSchema().path("properties").has(Tool.ASSET)) {
            // A currency that the customer names is held against the preview's, even if the platform is not told it.
            kept.add(Tool.ASSET);
        }
        if (!listsAccounts) {
            // Without a list nobody could check that the account is the caller's.
            tool.arguments(Tool.Role.ACCOUNT).forEach(kept::remove);
        }
        ObjectNode file = Json.copy(tool.schema());
        file.set("properties", Json.copy(tool.schema().path("properties")).retain(kept));
        return ToolFiles.compile(tool.name(), file);
    }

    /** The same tools under other titles. {@code wording} changes a copy of each file, and none of its rules. */
    public Catalogue reworded(BiConsumer<String, ObjectNode> wording) {
        UnaryOperator<Tool> reword = tool -> {
            ObjectNode file = tool.schema().deepCopy();
            wording.accept(tool.name(), file);
            return tool.reworded(file);
        };
        Map<String, Tool> all = new HashMap<>();
        known.forEach((name, tool) -> all.put(name, reword.apply(tool)));
        return new Catalogue(
                tools.values().stream()
                        .map(tool -> tool.equals(known.get(tool.name()))
                                ? requireNonNull(all.get(tool.name()))
                                : reword.apply(tool))
                        .toList(),
                Map.copyOf(all));
    }

    public Catalogue without(String name) {
        return new Catalogue(
                tools.values().stream()
                        .filter(tool -> !tool.name().equals(name))
                        .toList(),
                known);
    }

    /** What a model may call besides the tools. They run nothing, and only tell the planner something. */
    public static List<Tool> signals() {
        return ConfFiles.bundled("signals", ".json").stream()
                .map(file ->
                        ToolFiles.compile(file.stem(), Json.copy(file.json()).set("x-result", Json.EMPTY)))
                .toList();
    }

    public List<Tool> all() {
        return List.copyOf(tools.values());
    }

    /** The tool, if it is on offer. */
    public Optional<Tool> find(String name) {
        return Optional.ofNullable(tools.get(name));
    }

    /** The tool as its file has it, whether or not the platform supports it. */
    public Optional<Tool> findKnown(String name) {
        return Optional.ofNullable(known.get(name));
    }

    /** For names that were valid once, such as a stored action's. */
    public Tool get(String name) {
        return find(name)
                .or(() -> findKnown(name))
                .orElseThrow(() -> new IllegalArgumentException("no tool named " + name));
    }

    public boolean accepts(ToolCall call) {
        return find(call.name())
                .filter(tool -> tool.problems(call.args()).isEmpty())
                .isPresent();
    }
}
