package countersign.platform.bindings;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Schemas;
import countersign.core.tools.Tool;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files in {@code bindings/}: one for each tool, and perhaps those for the login, for events and for what they share.
 *
 * @param warnings about what works, though not as its author may think
 */
public record Bindings(
        Map<String, Binding> tools,
        Map<String, Exchange> signIn,
        @Nullable Events events,
        boolean platformHasBalance,
        List<String> warnings) {
    static final String BALANCE = "portfolio_value";

    /** A bad file stops start-up. {@code alone} says that there is no adapter beside the bindings. */
    public static Bindings load(ConfFiles conf, boolean alone) {
        Map<String, ConfFiles.File> files = new TreeMap<>();
        for (ConfFiles.File file : conf.own("bindings", ".yaml")) {
            if (files.put(file.stem(), file) != null) {
                throw file.fault("another file here also binds " + file.stem() + ". Keep one");
            }
        }
        boolean hasBalance = !alone || files.containsKey(BALANCE);
        if (files.isEmpty()) {
            return new Bindings(Map.of(), Map.of(), null, hasBalance, List.of());
        }
        Catalogue catalogue = Catalogue.load(conf);
        Consumer<JsonNode> rules = Schemas.rules("binding.schema.json");
        ConfFiles.File sharedFile = files.remove(Shared.FILE);
        Shared shared = sharedFile == null
                ? Shared.NONE
                : read(
                        sharedFile,
                        Shared.NONE,
                        Schemas.rules("binding-shared.schema.json"),
                        (where, json) -> Shared.read(json, rules));
        // An operator's own tool keeps its name, whatever else that name can stand for.
        ConfFiles.File eventsFile = catalogue.find(Events.FILE).isPresent() ? null : files.remove(Events.FILE);
        Events events = eventsFile == null
                ? null
                : read(
                        eventsFile,
                        shared,
                        Schemas.rules("binding-events.schema.json"),
                        (where, json) -> Events.read(where, json, shared));
        Map<String, Binding> tools = new TreeMap<>();
        Map<String, Exchange> signIn = new TreeMap<>();
        files.forEach((name, file) -> {
            Tool tool = catalogue.find(name).orElse(null);
            List<String> sent = SignInSteps.ARGUMENTS.get(name);
            if (tool != null) {
                tools.put(name, read(file, shared, rules, (where, json) -> {
                    Binding binding = Binding.of(tool, where, json, shared);
                    new BindingRules(binding, json, hasBalance, events != null).check();
                    return binding;
                }));
            } else if (sent != null) {
                signIn.put(
                        name, read(file, shared, rules, (where, json) -> SignInSteps.read(where, json, shared, sent)));
            } else {
                throw file.fault("there is no tool of this name; add tools/" + name + ".json");
            }
        });
        return new Bindings(tools, signIn, events, hasBalance, RefusalCodes.unworded(tools.values(), conf));
    }

    /** The reader is given the name by which its parts are known in later messages. */
    private static <T> T read(
            ConfFiles.File file, Shared shared, Consumer<JsonNode> rules, BiFunction<String, JsonNode, T> reader) {
        JsonNode written = file.yaml(new TypeReference<JsonNode>() {}, Json.EMPTY);
        String where = file.name() + ": ";
        try {
            JsonNode json = shared.withRequests(written);
            rules.accept(json);
            return reader.apply(where, json);
        } catch (IllegalArgumentException e) {
            throw file.fault(String.valueOf(e.getMessage()).replace(where, ""));
        }
    }

    public boolean bindsNoTool() {
        return tools.isEmpty();
    }

    public List<String> names() {
        return Stream.of(tools.keySet(), signIn.keySet(), events == null ? Set.<String>of() : Set.of(Events.FILE))
                .flatMap(Set::stream)
                .toList();
    }
}
