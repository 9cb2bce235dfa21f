package countersign.actions.proposal;

import static io.vertx.core.Future.failedFuture;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.actions.reads.Reads;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.money.Asset;
import countersign.core.money.Money;
import countersign.core.money.Share;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.util.Set;

/** Works out "half" or "20%" from the figure that a tool's schema names in {@code x-share-of}. */
record Shares(Reads reads, Set<String> dollarAssets) {
    /** Fails with a {@link Refusal} unless the share comes to some money. */
    Future<Money> of(Turn turn, ToolCall call, Share share, JsonNode shareOf) {
        if (!share.isPossible()) {
            return failedFuture(new Refusal("invalid_share"));
        }
        return reads.run(turn, new ToolCall(shareOf.path("tool").asText(), Json.EMPTY))
                .map(reading -> {
                    JsonNode result = reading.result();
                    if (result == null) {
                        throw new Refusal(
                                requireNonNull(reading.refusal()).reason().code());
                    }
                    Money part = share.of(whole(call, shareOf, result));
                    if (!part.isPositive()) {
                        throw new Refusal("nothing_to_share");
                    }
                    return part;
                });
    }

    private Money whole(ToolCall call, JsonNode shareOf, JsonNode result) {
        JsonNode holder = result;
        if (shareOf.has("item")) {
            String name = call.args().path(shareOf.get("item").asText()).asText();
            holder = result.findParents("name").stream()
                    .filter(item -> item.get("name").asText().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new Refusal("unknown_position"));
        }
        // "Half my BTC" is no share of a balance in USDC.
        JsonNode counted = holder.has(Tool.ASSET) ? holder : result;
        requireAsset(call, counted);
        // A platform with a single balance gives only the total.
        String field = shareOf.path("field").asText();
        return new Money(
                requireNonNull(Json.decimal(holder, holder.has(field) ? field : "total")),
                Asset.of(Json.text(counted, Tool.ASSET)));
    }

    /** Refuses a call that names another asset than the platform's answer does. Nothing is ever converted. */
    void requireAsset(ToolCall call, JsonNode answer) {
        String asked = Json.text(call.args(), Tool.ASSET);
        String held = Json.text(answer, Tool.ASSET);
        if (asked != null
                && held != null
                && !asked.equals(held)
                && !(asked.equals(Asset.DOLLARS) && dollarAssets.contains(held))) {
            throw new Refusal("unsupported_asset", Json.object().put(Tool.ASSET, held));
        }
    }
}
