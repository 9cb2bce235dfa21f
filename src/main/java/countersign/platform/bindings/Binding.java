package countersign.platform.bindings;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.json.Json;
import countersign.tools.Tool;
import countersign.turn.Reply;
import java.util.LinkedHashSet;
import java.util.List;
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
    private static final List<String> IDENTITY =
            List.of(".caller.id", ".caller.token", ".caller.claims", ".caller.account");

    private static final Set<Integer> QUESTION_REFUSED = Set.of(401, 403, 408, 429);

    static Binding of(Tool tool, String where, JsonNode json) {
        Set<String> arguments = new LinkedHashSet<>(tool.argumentNames());
        json.path("without")
                .forEach(name -> demand(
                        arguments.remove(name.asText())
                                && tool.schema().path("required").valueStream().noneMatch(name::equals),
                        "without: " + name + " is not an optional argument of " + tool.name()));
        return new Binding(
                tool,
                arguments,
                new Exchange(where, json),
                json.has("preview") ? new Exchange(where + "preview.", json.get("preview")) : null,
                json.has("resolve") ? new Exchange(where + "resolve.", json.get("resolve")) : null,
                Json.text(json, "asset"),
                json.has("decimals") ? json.get("decimals").asInt() : null);
    }

    /** Throws if the binding could do something other than what the customer is shown. */
    void check(JsonNode json, boolean platformHasBalance) {
        demand(!tool.runsInGateway(), tool.name() + " runs in the gateway, and takes no binding");
        for (String argument : arguments) {
            demand(
                    call.sends(".args." + argument) || (argument.equals(Tool.ASSET) && gatewayChecksAsset(json)),
                    "the argument \"%s\" is not mapped. Use .args.%1$s in the request or, if it is optional, list it under without"
                            .formatted(argument));
        }
        if (tool.isAction()) {
            checkAction(json, platformHasBalance);
        } else {
            demand(
                    call.changesNothing(),
                    "a read that is not a GET runs with no confirmation, so its request must say safe: true");
            demand(
                    Stream.of("preview", "resolve", "asset", "decimals").noneMatch(json::has),
                    "preview, resolve, asset and decimals are for actions");
        }
    }

    private void checkAction(JsonNode json, boolean platformHasBalance) {
        demand(
                IDENTITY.stream().anyMatch(call::sends),
                "the request must say whose account it is, with one of " + String.join(", ", IDENTITY));
        for (Exchange exchange :
                Stream.concat(Stream.of(call), Stream.ofNullable(resolve)).toList()) {
            demand(
                    exchange.rules().stream()
                            .noneMatch(rule -> rule.saysNotDone()
                                    && rule.when() == null
                                    && rule.statuses().stream().anyMatch(status -> status >= 500)),
                    "a 5xx may come from a proxy after the work was done, so calling it refused or failed needs a when on its body");
        }
        if (preview != null) {
            demand(
                    preview.changesNothing(),
                    "a preview that is not a GET runs before the yes, so its request must say safe: true");
        } else {
            demand(
                    !needsAsset() || asset != null || platformHasBalance,
                    "nothing says which currency this is in: give asset or preview, or bind portfolio_value");
            tool.resultSchema()
                    .path("required")
                    .forEach(field -> demand(
                            arguments.contains(field.asText()) || field.asText().equals(Tool.ASSET),
                            "the result requires " + field
                                    + ", which no argument gives: add a preview, or make it optional"));
        }
        if (resolve != null) {
            demand(call.sends(".key") && resolve.sends(".key"), "with resolve, both requests must send .key");
            demand(
                    resolve.rules().stream()
                            .noneMatch(rule -> rule.saysNotDone()
                                    && rule.when() == null
                                    && !Reply.SIGNED_OUT.equals(rule.refusal())
                                    && rule.statuses().stream().anyMatch(QUESTION_REFUSED::contains)),
                    "resolve: a 401, 403, 408 or 429 turns down the question, and says nothing of the action. Leave that rule out, or give it a when");
            demand(
                    json.path("resolve").path("voids").asBoolean()
                            || resolve.rules().stream()
                                    .noneMatch(rule -> rule.saysNotDone()
                                            && rule.statuses().contains(404)),
                    "resolve: an unknown key proves nothing, since its request may still arrive. If this call also voids the key, say voids: true");
        }
    }

    boolean needsAsset() {
        return tool.resultSchema().path("properties").has(Tool.ASSET)
                || !tool.arguments(Tool.Role.AMOUNT).isEmpty();
    }

    /** The gate refuses a currency other than the preview's, so an API with only one need not be sent it. */
    private boolean gatewayChecksAsset(JsonNode json) {
        return tool.isAction()
                && tool.resultSchema()
                        .path("required")
                        .valueStream()
                        .anyMatch(field -> field.asText().equals(Tool.ASSET))
                && !json.path("preview").toString().contains(".args." + Tool.ASSET);
    }

    /** Otherwise a request meant for a sub-account would act on its parent, or look for its key there. */
    boolean reachesSubAccounts() {
        return Stream.of(Stream.of(call), Stream.ofNullable(preview), Stream.ofNullable(resolve))
                .flatMap(each -> each)
                .allMatch(exchange -> exchange.sends(".caller.account") || exchange.sends(".caller.actingAs"));
    }

    static void demand(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
