package countersign.platform.bindings;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one tool is carried out on a REST API, as its file in {@code bindings/} says.
 *
 * @param arguments those of the tool's that are offered
 * @param asset what amounts are counted in, when there is no preview to say
 * @param decimals the most that an amount may have
 * @param resolve asks what became of an idempotency key
 */
record Binding(
        Tool tool,
        Set<String> arguments,
        Exchange call,
        @Nullable Exchange preview,
        @Nullable Exchange resolve,
        @Nullable String asset,
        @Nullable Integer decimals) {
    /** Arguments that are offered only if the request sends them, so a binding need not list them under {@code without}. */
    private static final Map<String, Set<String>> OFFERED_IF_SENT = Map.of(
            "transfer", Set.of("recipientName", "memo"),
            "transactions", Set.of("direction", "payee", "text"),
            "analyze_finances", Set.of("type", "direction", "payee", "text", "groupBy"));

    static Binding of(Tool tool, String where, JsonNode json) {
        Set<String> arguments = new LinkedHashSet<>(tool.argumentNames());
        json.path("without")
                .forEach(name -> BindingRules.demand(
                        arguments.remove(name.asText())
                                && tool.schema().path("required").valueStream().noneMatch(name::equals),
                        "without: " + name + " is not an optional argument of " + tool.name()));
        Exchange call = new Exchange(where, json);
        arguments.removeIf(name -> (OFFERED_IF_SENT.getOrDefault(tool.name(), Set.of()).contains(name)
                        || tool.arguments(Tool.Role.ACCOUNT).contains(name))
                && !call.sends(".args." + name));
        return new Binding(
                tool,
                arguments,
                call,
                json.has("preview") ? new Exchange(where + "preview.", json.get("preview")) : null,
                json.has("resolve") ? new Exchange(where + "resolve.", json.get("resolve")) : null,
                Json.text(json, "asset"),
                json.has("decimals") ? json.get("decimals").asInt() : null);
    }

    boolean needsAsset() {
        return tool.resultSchema().path("properties").has(Tool.ASSET)
                || !tool.arguments(Tool.Role.AMOUNT).isEmpty();
    }

    /** Otherwise a request meant for a sub-account would act on its parent, or look for its key there. */
    boolean reachesSubAccounts() {
        return exchanges()
                .allMatch(exchange -> exchange.sends(".caller.account") || exchange.sends(".caller.actingAs"));
    }

    Stream<Exchange> exchanges() {
        return Stream.of(call, preview, resolve).filter(Objects::nonNull);
    }
}
