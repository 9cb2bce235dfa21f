package countersign.platform.neurowealth;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** NeuroWealth's rates and savings goals. */
record RatesAndGoals(NeuroWealthApi api) {
    /** It gives its ten newest readings, however old, of which the latest for each protocol and asset counts. */
    Future<JsonNode> rates() {
        return api.get("/protocols/rates").map(body -> {
            Instant oldest = api.clock().instant().minus(api.config().rateAge());
            Map<List<String>, JsonNode> latest = new LinkedHashMap<>();
            body.required("rates")
                    .valueStream()
                    .sorted(Comparator.comparing((JsonNode row) -> NeuroWealthApi.time(row, "fetchedAt"))
                            .reversed())
                    .forEach(row -> {
                        String name = row.required("protocolName").asText();
                        String asset = row.required("assetSymbol").asText();
                        BigDecimal apy = NeuroWealthApi.figure(row, "supplyApy")
                                .movePointRight(api.config().ratesAreFractions() ? 2 : 0);
                        Instant read = NeuroWealthApi.time(row, "fetchedAt");
                        latest.putIfAbsent(
                                List.of(name, asset),
                                Json.object()
                                        .put("name", name)
                                        .put(Tool.ASSET, asset)
                                        .put("apy", apy)
                                        .put("asOf", read.isBefore(oldest) ? read.toString() : null));
                    });
            boolean outdated = latest.values().stream().anyMatch(rate -> rate.hasNonNull("asOf"));
            return Json.object()
                    .put("outdated", outdated ? true : null)
                    .set("rates", Json.array().addAll(latest.values()));
        });
    }

    Future<JsonNode> goal() {
        return api.get("/portfolio/goals/" + api.user())
                .map(body -> body.required("goal"))
                .compose(goal -> goal.path("status").asText().equals("CANCELLED")
                        ? succeededFuture(Json.EMPTY)
                        : api.get("/portfolio/goals/"
                                        + NeuroWealthApi.id(goal.required("id").asText()) + "/progress")
                                .map(this::progress))
                .recover(fault ->
                        fault instanceof Refusal refusal && refusal.code().equals("not_found")
                                ? succeededFuture(Json.EMPTY)
                                : failedFuture(fault));
    }

    private JsonNode progress(JsonNode body) {
        BigDecimal target = NeuroWealthApi.figure(body, "targetAmount");
        BigDecimal current = NeuroWealthApi.figure(body, "currentAmount");
        return Json.object()
                .set(
                        "goal",
                        Json.object()
                                .put("target", target)
                                .put("current", current)
                                .put(Tool.ASSET, api.config().asset())
                                .put(
                                        "progress",
                                        target.signum() > 0
                                                ? current.movePointRight(2).divide(target, 1, RoundingMode.DOWN)
                                                : null)
                                .put(
                                        "targetDate",
                                        LocalDate.ofInstant(NeuroWealthApi.time(body, "targetDate"), ZoneOffset.UTC)
                                                .toString())
                                .set("onTrack", body.get("onTrack")));
    }
}
