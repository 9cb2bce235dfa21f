package countersign.platform.neurowealth;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.HistoryEntry;
import countersign.platform.PlatformAmounts;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** Balances and positions on NeuroWealth, which trail its transactions. */
record Balances(NeuroWealthApi api) {
    private record Position(String name, BigDecimal value, String asset, BigDecimal earned) {}

    // Its own totalBalance adds up closed positions and different assets, so it is never used.
    private Future<List<Position>> held() {
        return api.get("/portfolio/" + api.user())
                .map(body -> body.required("positions")
                        .valueStream()
                        .filter(position -> position.path("status").asText().equals("ACTIVE"))
                        .map(position -> new Position(
                                position.required("protocolName").asText(),
                                NeuroWealthApi.figure(position, "currentValue"),
                                position.required("assetSymbol").asText(),
                                NeuroWealthApi.figure(position, "yieldEarned")))
                        .toList());
    }

    private static BigDecimal sum(List<Position> positions, String asset, Function<Position, BigDecimal> figure) {
        return PlatformAmounts.sum(positions.stream()
                .filter(position -> position.asset().equals(asset))
                .map(figure));
    }

    /** What the account holds in the vault's asset. */
    Future<BigDecimal> total() {
        return held().map(positions -> sum(positions, api.config().asset(), Position::value));
    }

    Future<JsonNode> balance() {
        String asset = api.config().asset();
        Future<Boolean> lagging = new History(api)
                .page(1, 1)
                .map(page -> page.entries().stream().anyMatch(this::mayNotShowYet))
                .otherwise(false);
        return held().compose(positions -> lagging.map(lags -> {
            ObjectNode result = Json.object()
                    .put("total", sum(positions, asset, Position::value))
                    .put("earnings", sum(positions, asset, Position::earned))
                    .put(Tool.ASSET, asset)
                    .put("lagging", lags);
            positions.stream()
                    .filter(position ->
                            !position.asset().equals(asset) && position.value().signum() != 0)
                    .map(Position::asset)
                    .distinct()
                    .forEach(other -> result.withArrayProperty("otherAssets")
                            .addObject()
                            .put("value", sum(positions, other, Position::value))
                            .put(Tool.ASSET, other));
            return result;
        }));
    }

    Future<JsonNode> positions() {
        // Every account starts with an empty position named "unassigned".
        return held().map(positions -> Json.object()
                .set(
                        "positions",
                        Json.tree(positions.stream()
                                .filter(position -> position.value().signum() != 0)
                                .toList())));
    }

    /** A row stays PENDING for good if the process ended while it ran, so only a young one counts, unless it is retried. */
    boolean mayNotShowYet(HistoryEntry entry) {
        return (entry.status().equals(HistoryEntry.PENDING)
                        && (!api.config().failedIsFinal() || api.withinChainWindow(entry.at())))
                || (entry.status().equals(HistoryEntry.COMPLETED) && entry.at().isAfter(lagStart()));
    }

    Instant lagStart() {
        return api.clock().instant().minus(api.config().balanceLag());
    }
}
