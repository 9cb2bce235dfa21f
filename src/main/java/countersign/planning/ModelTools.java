package countersign.planning;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.planning.grounding.Reference;
import countersign.planning.model.ModelFormat;
import countersign.planning.model.ModelReply;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a model may call: the catalogue, and two signals that run nothing. */
final class ModelTools {
    static final String NOTICE = "safety_notice";
    static final String DECLINE = "decline_preview";
    private static final String NEED_RESULT = "needResult";

    private final Catalogue catalogue;
    private final Map<String, Tool> signals = new LinkedHashMap<>();

    /** Reads files, so call it off the event loop. */
    ModelTools(Catalogue catalogue) {
        this.catalogue = catalogue;
        Catalogue.signals().forEach(signal -> signals.put(signal.name(), signal));
    }

    List<ModelFormat.ToolSpec> specs() {
        return Stream.concat(catalogue.all().stream(), signals.values().stream())
                .map(tool -> {
                    ObjectNode schema = tool.modelSchema();
                    // An amount may be a reference, which no pattern for a number allows.
                    tool.arguments(Tool.Role.AMOUNT)
                            .forEach(amount -> schema.withObjectProperty("properties")
                                    .withObjectProperty(amount)
                                    .remove("pattern"));
                    // Code checks these, and they would cost tokens on every call.
                    schema.path("properties")
                            .forEach(argument -> ((ObjectNode) argument).remove(List.of("minLength", "maxLength")));
                    if (takesFlag(tool)) {
                        schema.withObjectProperty("properties")
                                .putObject(NEED_RESULT)
                                .put("type", "boolean");
                    }
                    return new ModelFormat.ToolSpec(tool.name(), tool.description(), schema);
                })
                .toList();
    }

    private boolean takesFlag(Tool tool) {
        return !signals.containsKey(tool.name())
                && !tool.isAction()
                && !tool.name().equals(HelpSearch.TOOL);
    }

    static boolean wantsResults(ModelReply reply) {
        return reply.calls().stream()
                .anyMatch(call ->
                        call.args().path(NEED_RESULT).asBoolean() || call.name().equals(HelpSearch.TOOL));
    }

    boolean isSignal(ToolCall call) {
        return signals.containsKey(call.name());
    }

    /** A reference stands for an amount here, and the call is checked again once code has filled it in. */
    boolean accepts(ToolCall call) {
        if (signals.containsKey(call.name())) {
            return signals.get(call.name()).problems(call.args()).isEmpty();
        }
        ToolCall filled = call;
        for (String amount : catalogue.find(call.name()).stream()
                .flatMap(tool -> tool.arguments(Tool.Role.AMOUNT).stream())
                .toList()) {
            filled = Reference.inBraces(call.args().path(amount).asText()).isPresent()
                    ? filled.with(amount, "1")
                    : filled;
        }
        return catalogue.accepts(filled);
    }

    /** The flag belongs to reads. On anything else it stays, and fails validation like any extra argument. */
    ToolCall withoutFlag(ModelReply.Call call) {
        Optional<Tool> tool = catalogue.find(call.name());
        if (tool.isEmpty() || !call.args().isObject()) {
            return new ToolCall(call.name(), call.args());
        }
        ObjectNode args = Json.copy(call.args());
        if (!tool.get().isAction()
                && (args.path(NEED_RESULT).isBoolean() || args.path(NEED_RESULT).isNull())) {
            args.remove(NEED_RESULT);
        }
        // Models write null for an optional argument that they leave out.
        tool.get().argumentNames().stream()
                .filter(name -> args.path(name).isNull())
                .forEach(args::remove);
        return new ToolCall(call.name(), args);
    }
}
