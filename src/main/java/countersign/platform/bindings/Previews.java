package countersign.platform.bindings;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.tools.Tool;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.platform.Platform;
import countersign.platform.PlatformAmounts;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;

/** The dry run of a bound action: from its {@code preview} request, or else from the balance on {@code platform}. */
record Previews(Upstream http, Inputs inputs, Platform platform, boolean platformHasBalance) {
    Future<Platform.Preview> of(Binding binding, Platform.Request request) {
        Exchange preview = binding.preview();
        return (preview == null
                        ? fromBalance(binding, request)
                        : preview.prepare(inputs.of(request)).send(http))
                .map(answer -> preview(binding, request, answer));
    }

    /** With no preview call, the account's balance gives the currency, and bounds what may leave it. */
    private Future<JsonNode> fromBalance(Binding binding, Platform.Request request) {
        JsonNode fixed = Json.object().put(Tool.ASSET, binding.asset());
        if (!binding.needsAsset() || !platformHasBalance) {
            return succeededFuture(fixed);
        }
        return platform.read(new Platform.Request(
                        request.id(), request.caller(), new ToolCall(Bindings.BALANCE, Json.EMPTY), request.zone()))
                .map(balance -> {
                    String asset = balance.required(Tool.ASSET).asText();
                    if (binding.asset() != null && !binding.asset().equals(asset)) {
                        return fixed;
                    }
                    if (binding.tool().permission().equals("WITHDRAW")) {
                        PlatformAmounts.requireFunds(
                                PlatformAmounts.sum(given(binding, request, Tool.Role.AMOUNT)
                                        .map(name -> PlatformAmounts.of(
                                                request.call().args(), name))),
                                PlatformAmounts.of(balance, balance.hasNonNull("available") ? "available" : "total"),
                                asset);
                    }
                    return Json.object()
                            .put(Tool.ASSET, asset)
                            .put("portfolioValue", PlatformAmounts.of(balance, "total"));
                });
    }

    private Platform.Preview preview(Binding binding, Platform.Request request, JsonNode answer) {
        // The currency is the platform's to state. Echoing the customer's would approve any.
        ObjectNode expected = Json.copy(request.call().args()).without(Tool.ASSET);
        answer.propertyStream()
                .filter(field -> !field.getValue().isNull())
                .forEach(field -> expected.set(field.getKey(), field.getValue()));
        Integer decimals = binding.decimals();
        given(binding, request, Tool.Role.AMOUNT).forEach(name -> {
            BigDecimal amount = PlatformAmounts.of(expected, name);
            BigDecimal tidy = decimals == null
                    ? PlatformAmounts.tidy(amount)
                    : PlatformAmounts.exact(
                            amount, decimals, expected.path(Tool.ASSET).asText());
            expected.put(
                    name,
                    (decimals == null || decimals >= 2 ? tidy : tidy.setScale(decimals, RoundingMode.UNNECESSARY))
                            .toPlainString());
        });
        // Built and dropped, so that a request which cannot be sent is refused before the yes.
        ObjectNode trial =
                inputs.of(request).put("key", request.id().toString()).set("preview", expected);
        binding.call().prepare(trial.set("args", Json.copy(expected).retain(binding.arguments())));
        List<String> warnings = answer.has("warnings")
                ? answer.get("warnings").valueStream().map(JsonNode::asText).toList()
                : given(binding, request, Tool.Role.RECIPIENT)
                        .limit(1)
                        .map(name -> Platform.NEW_DESTINATION)
                        .toList();
        return new Platform.Preview(expected, Json.decimal(answer, "portfolioValue"), warnings, null);
    }

    private static Stream<String> given(Binding binding, Platform.Request request, Tool.Role role) {
        return binding.tool().given(role, request.call().args());
    }
}
