package countersign.actions.proposal;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.actions.reads.ListedAccount;
import countersign.actions.reads.Reads;
import countersign.core.ToolCall;
import countersign.core.money.Asset;
import countersign.core.money.Money;
import countersign.core.money.Share;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.util.List;

/** Works out "half" or "20%" from the figure that a tool's schema names in {@code x-share-of}. */
record Shares(Catalogue catalogue, Reads reads, NamedCurrencies currencies) {
    /** Fails with a {@link Refusal} unless the share comes to some money. It is a share of the account paid from. */
    Future<Money> of(ResolvedCall payment, Share share, JsonNode shareOf) {
        if (!share.isPossible()) {
            return failedFuture(new Refusal("invalid_share"));
        }
        return holdings(payment, shareOf).map(result -> {
            Money part = share.of(whole(payment.call(), shareOf, result));
            if (!part.isPositive()) {
                throw new Refusal("nothing_to_share");
            }
            return part;
        });
    }

    private Future<JsonNode> holdings(ResolvedCall payment, JsonNode shareOf) {
        ToolCall read = new ToolCall(shareOf.path("tool").asText(), Json.EMPTY);
        ListedAccount account = payment.account();
        if (account != null && !account.primary() && !account.sub()) {
            // The list has just been read.
            if (account.available() != null && shareOf.path("field").asText().equals("available")) {
                return succeededFuture(Json.object()
                        .put("available", account.available().toPlainString())
                        .put(Tool.ASSET, account.asset()));
            }
            List<String> argument = catalogue.get(read.name()).arguments(Tool.Role.ACCOUNT);
            if (argument.isEmpty()) {
                return failedFuture(new Refusal("account_not_supported"));
            }
            read = read.with(argument.get(0), account.id());
        }
        return reads.run(payment.turn(), read).map(reading -> {
            JsonNode result = reading.result();
            if (result == null) {
                throw new Refusal(requireNonNull(reading.refusal()).reason().code());
            }
            return result;
        });
    }

    private Money whole(ToolCall call, JsonNode shareOf, JsonNode result) {
        JsonNode holder = balanceIn(call, result);
        if (shareOf.has("item")) {
            String name = call.args().path(shareOf.get("item").asText()).asText();
            holder = result.findParents("name").stream()
                    .filter(item -> item.get("name").asText().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new Refusal("unknown_position"));
        }
        // "Half my BTC" is no share of a balance in USDC.
        JsonNode counted = holder.has(Tool.ASSET) ? holder : result;
        currencies.require(call, counted);
        // A platform with a single balance gives only the total.
        String field = shareOf.path("field").asText();
        return new Money(
                requireNonNull(
                        Json.decimal(holder, holder.has(field) ? field : holder.has("total") ? "total" : "value")),
                Asset.of(Json.text(counted, Tool.ASSET)));
    }

    /** The one balance in the currency named, if that is not the currency of the whole result. */
    private JsonNode balanceIn(ToolCall call, JsonNode result) {
        String said = Json.text(call.args(), Tool.ASSET);
        if (said == null || currencies.fits(said, Json.text(result, Tool.ASSET))) {
            return result;
        }
        List<JsonNode> fitting = result.path("balances")
                .valueStream()
                .filter(balance -> currencies.fits(said, Json.text(balance, Tool.ASSET)))
                .toList();
        return fitting.size() == 1 ? fitting.get(0) : result;
    }
}
