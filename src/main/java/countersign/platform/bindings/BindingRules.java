package countersign.platform.bindings;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Tool;
import countersign.platform.Refusal;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a binding must hold to, beyond its schema. */
final class BindingRules {
    private static final List<String> CALLER = List.of("id", "token", "claims", "account", "actingAs");
    private static final List<String> IDENTITY =
            List.of(".caller.id", ".caller.token", ".caller.claims", ".caller.account");

    private static final Set<Integer> QUESTION_REFUSED = Set.of(401, 403, 408, 429);

    private final Binding binding;
    private final Tool tool;
    private final Exchange call;
    private final JsonNode json;
    private final boolean platformHasBalance;

    BindingRules(Binding binding, JsonNode json, boolean platformHasBalance) {
        this.binding = binding;
        this.json = json;
        this.platformHasBalance = platformHasBalance;
        tool = binding.tool();
        call = binding.call();
    }

    /** Throws if the binding could do something other than what the customer is shown. */
    void check() {
        demand(!tool.runsInGateway(), tool.name() + " runs in the gateway, and takes no binding");
        for (String argument : binding.arguments()) {
            demand(
                    call.sends(".args." + argument) || (argument.equals(Tool.ASSET) && gatewayChecksAsset()),
                    "the argument \"%s\" is not mapped. Use .args.%1$s in the request or, if it is optional, list it under without"
                            .formatted(argument));
        }
        binding.exchanges().forEach(exchange -> {
            exchange.requireKnown(".args", tool.argumentNames());
            exchange.requireKnown(".caller", CALLER);
        });
        if (tool.isAction()) {
            checkAction();
        } else {
            demand(
                    call.changesNothing(),
                    "a read that is not a GET runs with no confirmation, so its request must say safe: true");
            demand(
                    Stream.of("preview", "resolve", "asset", "decimals").noneMatch(json::has),
                    "preview, resolve, asset and decimals are for actions");
        }
    }

    private void checkAction() {
        Exchange resolve = binding.resolve();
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
        checkPreview();
        if (resolve != null) {
            checkResolve(resolve);
        }
    }

    private void checkPreview() {
        Exchange preview = binding.preview();
        if (preview != null) {
            demand(
                    preview.changesNothing(),
                    "a preview that is not a GET runs before the yes, so its request must say safe: true");
        } else {
            demand(
                    !binding.needsAsset() || binding.asset() != null || platformHasBalance,
                    "nothing says which currency this is in: give asset or preview, or bind portfolio_value");
            tool.resultSchema()
                    .path("required")
                    .forEach(field -> demand(
                            binding.arguments().contains(field.asText())
                                    || field.asText().equals(Tool.ASSET),
                            "the result requires " + field
                                    + ", which no argument gives: add a preview, or make it optional"));
        }
    }

    private void checkResolve(Exchange resolve) {
        demand(call.sends(".key") && resolve.sends(".key"), "with resolve, both requests must send .key");
        demand(
                resolve.rules().stream()
                        .noneMatch(rule -> rule.saysNotDone()
                                && rule.when() == null
                                && !Refusal.SIGNED_OUT.equals(rule.refusal())
                                && rule.statuses().stream().anyMatch(QUESTION_REFUSED::contains)),
                "resolve: a 401, 403, 408 or 429 turns down the question, and says nothing of the action. Leave that rule out, or give it a when");
        demand(
                json.path("resolve").path("voids").asBoolean()
                        || resolve.rules().stream()
                                .noneMatch(rule ->
                                        rule.saysNotDone() && rule.statuses().contains(404)),
                "resolve: an unknown key proves nothing, since its request may still arrive. If this call also voids the key, say voids: true");
    }

    /** The gate refuses a currency other than the preview's, so an API with only one need not be sent it. */
    private boolean gatewayChecksAsset() {
        return tool.isAction()
                && tool.resultSchema()
                        .path("required")
                        .valueStream()
                        .anyMatch(field -> field.asText().equals(Tool.ASSET))
                && !json.path("preview").toString().contains(".args." + Tool.ASSET);
    }

    static void demand(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
