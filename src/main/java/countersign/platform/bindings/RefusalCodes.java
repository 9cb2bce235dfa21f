package countersign.platform.bindings;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the refusals that no message words. Such a one still refuses, but shows the customer its bare code. */
final class RefusalCodes {
    private static final String GROUP = "refusals";

    private RefusalCodes() {}

    static List<String> unworded(Collection<Binding> bindings, ConfFiles conf) {
        List<JsonNode> messages = conf.all("messages", ".yaml").stream()
                .map(file -> file.yaml(new TypeReference<JsonNode>() {}, Json.EMPTY))
                .toList();
        Set<String> seen = new HashSet<>();
        return bindings.stream()
                .flatMap(Binding::exchanges)
                .flatMap(exchange -> exchange.rules().stream())
                .filter(rule -> rule.refusal() != null
                        && seen.add(rule.refusal())
                        && messages.stream()
                                .noneMatch(file ->
                                        file.path(GROUP).has(rule.refusal()) || file.has(GROUP + "." + rule.refusal())))
                .map(rule ->
                        "bindings/%srefused: unknown refusal code \"%s\". Correct it, or word refusals.%2$s in messages/"
                                .formatted(rule.where(), rule.refusal()))
                .toList();
    }
}
