package countersign.platform.bindings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code bindings/_shared.yaml} gives every other file there.
 *
 * @param headers for each request that is made for a customer
 * @param responses lists of rules, by the name that {@code use} gives
 * @param requests whole requests with their responses, likewise
 */
record Shared(JsonNode headers, List<Jq.Definition> functions, JsonNode responses, JsonNode requests) {
    static final String FILE = "_shared";
    static final Shared NONE = new Shared(Json.EMPTY, List.of(), Json.EMPTY, Json.EMPTY);

    /** Compiles what can stand alone, so that a mistake in it is reported against this file. */
    static Shared read(JsonNode json, Consumer<JsonNode> bindingSchema) {
        List<Jq.Definition> functions = new ArrayList<>();
        json.path("functions").forEachEntry((head, body) -> {
            Jq.Definition definition = new Jq.Definition(head, body.asText());
            new Jq("functions." + head, definition.before("."), functions);
            functions.add(definition);
        });
        Shared shared =
                new Shared(json.path("headers"), List.copyOf(functions), json.path("responses"), json.path("requests"));
        shared.headers.forEachEntry(
                (name, text) -> Jq.text("headers." + name, text.asText(), Jq.Place.HEADER, functions));
        shared.responses.forEachEntry((name, rules) -> {
            ObjectNode binding = Json.object().set("responses", rules);
            binding.putObject("request").put("method", "GET").put("path", "/");
            try {
                bindingSchema.accept(binding);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("in " + name + ", " + e.getMessage(), e);
            }
            shared.rules("responses." + name, rules);
        });
        return shared;
    }

    /** For a request that is made before there is a customer. */
    Shared withoutHeaders() {
        return new Shared(Json.EMPTY, functions, responses, requests);
    }

    /** A file's content, with the shared request in place of each look-up, preview, resolve or poll that names one. */
    JsonNode withRequests(JsonNode file) {
        JsonNode whole = file.deepCopy();
        Stream.of("preview", "resolve", "poll").forEach(key -> fill(whole, key));
        for (JsonNode query : List.of(whole, whole.path("preview"))) {
            JsonNode lookups = query.path(Query.LOOKUPS);
            lookups.propertyStream().map(Map.Entry::getKey).toList().forEach(name -> fill(lookups, name));
        }
        return whole;
    }

    private void fill(JsonNode parent, String key) {
        if (parent.path(key).has("use")) {
            ObjectNode own = (ObjectNode) parent.get(key);
            String name = own.remove("use").asText();
            BindingRules.demand(
                    requests.has(name), "%s.use: %s.yaml has no request named %s".formatted(key, FILE, name));
            requests.get(name).deepCopy().forEachEntry(own::putIfAbsent);
        }
    }

    /** A request's own header takes the place of a shared one. */
    JsonNode headersWith(JsonNode own) {
        ObjectNode all = Json.object();
        headers.forEachEntry((name, text) -> {
            if (own.propertyStream().map(Map.Entry::getKey).noneMatch(name::equalsIgnoreCase)) {
                all.set(name, text);
            }
        });
        own.forEachEntry(all::set);
        return all;
    }

    List<ResponseRule> rules(String where, JsonNode listed) {
        List<ResponseRule> rules = new ArrayList<>();
        for (int i = 0; i < listed.size(); i++) {
            String name = Json.text(listed.get(i), "use");
            if (name == null) {
                rules.add(ResponseRule.read(where + "[" + i + "].", listed.get(i), this));
            } else {
                BindingRules.demand(
                        responses.has(name),
                        "%s[%d].use: %s.yaml has no responses named %s".formatted(where, i, FILE, name));
                rules.addAll(rules(where + "[" + i + "]." + name, responses.get(name)));
            }
        }
        return rules;
    }

    @Nullable
    Jq expression(String where, JsonNode parent, String name) {
        return parent.has(name) ? new Jq(where + name, parent.get(name).asText(), functions) : null;
    }
}
