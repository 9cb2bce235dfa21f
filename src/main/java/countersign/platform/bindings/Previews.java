package countersign.platform.bindings;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.money.Asset;
import countersign.core.tools.Tool;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.platform.Platform;
import countersign.platform.PlatformAmounts;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The dry run of a bound action: from its {@code preview} request, or else from the balance on {@code platform}. */
record Previews(Upstream http, Inputs inputs, Platform platform, boolean platformHasBalance) {
    Future<Platform.Preview> of(Binding binding, Platform.Request request) {
        if (binding.lacksItem(request.call().args())) {
            throw new Refusal("not_found");
        }
        Query preview = binding.preview();
        return (preview == null ? fromBalance(binding, request) : preview.run(http, inputs.of(request), null))
                .map(answer -> preview(binding, request, answer));
    }

    /** With no preview call, the account's balance gives the currency, and bounds what may leave it. */
    private Future<JsonNode> fromBalance(Binding binding, Platform.Request request) {
        JsonNode fixed = Json.object().put(Tool.ASSET, binding.asset());
        if (!binding.needsAsset() || !platformHasBalance) {
            return succeededFuture(fixed);
        }
        return balance(binding, request).map(balance -> {
            String asset = balance.required(Tool.ASSET).asText();
            if (binding.asset() != null && !binding.asset().equals(asset)) {
                return fixed;
            }
            BigDecimal total = Json.decimal(balance, balance.has("total") ? "total" : "value");
            BigDecimal available = balance.hasNonNull("available") ? PlatformAmounts.of(balance, "available") : total;
            BigDecimal leaving = PlatformAmounts.sum(given(binding, request, Tool.Role.AMOUNT)
                    .map(name -> PlatformAmounts.of(request.call().args(), name)));
            boolean leavesNow = binding.tool().permission().equals("WITHDRAW")
                    && binding.tool().arguments(Tool.Role.DATE).isEmpty();
            if (leavesNow && available != null && leaving.signum() > 0) {
                PlatformAmounts.requireFunds(leaving, available, asset);
            }
            return Json.object().put(Tool.ASSET, asset).put("portfolioValue", total);
        });
    }

    /** That of the account or the currency which the request will name, or else the main one. */
    private Future<JsonNode> balance(Binding binding, Platform.Request request) {
        JsonNode args = request.call().args();
        String account = given(binding, request, Tool.Role.ACCOUNT)
                .map(name -> args.get(name).asText())
                .findFirst()
                .orElse(null);
        if (account != null) {
            return read("list_accounts", request)
                    .map(list -> list.path("accounts")
                            .valueStream()
                            .filter(each -> each.path("id").asText().equals(account))
                            .findFirst()
                            .orElseThrow(() -> new Refusal("not_found")));
        }
        String named = binding.honours(Tool.ASSET) ? Json.text(args, Tool.ASSET) : null;
        return read(Bindings.BALANCE, request)
                .map(main -> Stream.of(
                                Stream.of(main),
                                main.path("balances").valueStream(),
                                main.path("otherAssets").valueStream())
                        .flatMap(Function.identity())
                        .filter(each -> each.path(Tool.ASSET).asText().equals(named))
                        .findFirst()
                        .orElse(main));
    }

    private Future<JsonNode> read(String tool, Platform.Request request) {
        return platform.read(
                new Platform.Request(request.id(), request.caller(), new ToolCall(tool, Json.EMPTY), request.zone()));
    }

    private Platform.Preview preview(Binding binding, Platform.Request request, JsonNode answer) {
        MisspeltFields.refuse(binding.tool(), answer);
        // The currency and the recipient's name are the platform's to state. Echoing the customer's would approve any.
        ObjectNode expected = Json.copy(request.call().args())
                .without(
                        binding.tool().name().equals("transfer")
                                ? List.of(Tool.ASSET, Tool.RECIPIENT_NAME)
                                : List.of(Tool.ASSET));
        answer.propertyStream()
                .filter(field -> !field.getValue().isNull())
                .forEach(field -> expected.set(field.getKey(), field.getValue()));
        given(binding, request, Tool.Role.AMOUNT).forEach(name -> expected.put(name, written(binding, expected, name)));
        if (binding.needsQuote() && !expected.has("quoteId")) {
            throw new IllegalStateException(
                    binding.tool().name() + ": the preview gave no quoteId for the action to send");
        }
        // Built and dropped, so that a request which cannot be sent is refused before the yes.
        ObjectNode trial =
                inputs.of(request).put("key", request.id().toString()).set("preview", expected);
        binding.call()
                .prepare(trial.set(
                        "args",
                        Json.copy(request.call().args())
                                .<ObjectNode>setAll(expected)
                                .retain(binding.arguments())));
        List<String> warnings = answer.has("warnings")
                ? answer.get("warnings").valueStream().map(JsonNode::asText).toList()
                : given(binding, request, Tool.Role.RECIPIENT)
                        .limit(1)
                        .map(name -> Platform.NEW_DESTINATION)
                        .toList();
        return new Platform.Preview(expected, Json.decimal(answer, "portfolioValue"), warnings, null);
    }

    /** One spelling for each amount, with the decimals of its currency. It is never rounded. */
    private static String written(Binding binding, JsonNode expected, String name) {
        BigDecimal amount = PlatformAmounts.of(expected, name).stripTrailingZeros();
        Asset asset = Asset.of(Json.text(expected, Tool.ASSET));
        int padding = asset.shownDecimals();
        if (binding.decimals() != null) {
            PlatformAmounts.exact(amount, binding.decimals(), asset.code());
            padding = Math.min(padding, binding.decimals());
        }
        return amount.setScale(Math.max(padding, amount.scale()), RoundingMode.UNNECESSARY)
                .toPlainString();
    }

    private static Stream<String> given(Binding binding, Platform.Request request, Tool.Role role) {
        return binding.tool().given(role, request.call().args());
    }
}
