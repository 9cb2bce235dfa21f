package countersign.platform.bindings;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Schemas;
import countersign.core.tools.Tool;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import countersign.platform.PasswordLogin;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files in {@code bindings/}: one for each tool, and perhaps one for the login. */
public record Bindings(Map<String, Binding> tools, @Nullable Exchange login, boolean platformHasBalance) {
    static final String BALANCE = "portfolio_value";

    /** A bad file stops start-up. {@code alone} says that there is no adapter beside the bindings. */
    public static Bindings load(ConfFiles conf, boolean alone) {
        List<ConfFiles.File> files = conf.own("bindings", ".yaml");
        Set<String> stems = new HashSet<>();
        for (ConfFiles.File file : files) {
            if (!stems.add(file.stem())) {
                throw file.fault("another file here also binds " + file.stem() + ". Keep one");
            }
        }
        boolean hasBalance = !alone || stems.contains(BALANCE);
        if (files.isEmpty()) {
            return new Bindings(Map.of(), null, hasBalance);
        }
        Catalogue catalogue = Catalogue.load(conf);
        Consumer<JsonNode> rules = Schemas.rules("binding.schema.json");
        Map<String, Binding> tools = new TreeMap<>();
        Exchange login = null;
        for (ConfFiles.File file : files) {
            JsonNode json = file.yaml(new TypeReference<JsonNode>() {}, Json.EMPTY);
            String where = file.name() + ": ";
            try {
                rules.accept(json);
                if (file.stem().equals(PasswordLogin.STEP)) {
                    login = new Exchange(where, json);
                    login.requireKnown(".args", List.of("email", "password"));
                    BindingRules.demand(
                            login.sends(".args.email") && login.sends(".args.password"),
                            "the request must send .args.email and .args.password");
                } else {
                    Tool tool = catalogue
                            .find(file.stem())
                            .orElseThrow(() -> new IllegalArgumentException(
                                    "there is no tool of this name; add tools/" + file.stem() + ".json"));
                    Binding binding = Binding.of(tool, where, json);
                    new BindingRules(binding, json, hasBalance).check();
                    tools.put(tool.name(), binding);
                }
            } catch (IllegalArgumentException e) {
                throw file.fault(String.valueOf(e.getMessage()).replace(where, ""));
            }
        }
        return new Bindings(tools, login, hasBalance);
    }

    public boolean bindsNoTool() {
        return tools.isEmpty();
    }

    public List<String> names() {
        return Stream.concat(tools.keySet().stream(), Stream.ofNullable(login).map(bound -> PasswordLogin.STEP))
                .toList();
    }
}
