package countersign.platform.neurowealth;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.PlatformAmounts;
import io.vertx.core.Future;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** NeuroWealth's alert rules. */
record Alerts(NeuroWealthApi api) implements StandingOrders.Kind {
    private static final Map<String, String> COMPARATORS =
            Map.of("LT", "below", "LTE", "at or below", "GT", "above", "GTE", "at or above");

    @Override
    public String idField() {
        return "alertId";
    }

    @Override
    public String path() {
        return "/alerts";
    }

    @Override
    public List<String> terms() {
        return List.of("metric", "comparator", "threshold", "protocol");
    }

    @Override
    public Future<List<JsonNode>> rows() {
        return api.get(path() + "/" + api.user())
                .map(body -> body.required("rules").valueStream().toList());
    }

    @Override
    public ObjectNode item(JsonNode rule) {
        String comparator = rule.required("comparator").asText();
        return Json.object()
                .put("metric", rule.required("metric").asText().toLowerCase(Locale.ROOT))
                .put("comparator", COMPARATORS.getOrDefault(comparator, comparator))
                .put(
                        "threshold",
                        PlatformAmounts.tidy(
                                        NeuroWealthApi.figure(rule, "threshold").movePointLeft(extraPlaces(rule)))
                                .toPlainString())
                .put("paused", rule.path("isActive").asBoolean() ? null : true)
                .put("protocol", Json.text(rule, "protocolName"))
                .put(Tool.ASSET, api.config().asset())
                .put("lastFiredAt", Json.text(rule, "lastFiredAt"));
    }

    @Override
    public Future<ObjectNode> wanted() {
        ObjectNode wanted = Json.copy(api.args())
                .put("threshold", api.exact("threshold"))
                .put(Tool.ASSET, api.config().asset());
        if (!wanted.path("metric").asText().equals("protocol_apy")) {
            return wanted.has("protocol") ? failedFuture(api.refusal("not_offered")) : succeededFuture(wanted);
        }
        // It takes any name, and one that has no rate in the vault's asset would never fire.
        return new RatesAndGoals(api)
                .rates()
                .map(rates -> wanted.put(
                        "protocol",
                        rates.path("rates")
                                .valueStream()
                                .filter(rate -> rate.path(Tool.ASSET)
                                        .asText()
                                        .equals(api.config().asset()))
                                .map(rate -> rate.path("name").asText())
                                .filter(wanted.path("protocol").asText()::equalsIgnoreCase)
                                .findFirst()
                                .orElseThrow(() -> api.refusal("unknown_protocol"))));
    }

    @Override
    public JsonNode body(JsonNode wanted) {
        ObjectNode rule = Json.object()
                .put("metric", wanted.path("metric").asText().toUpperCase(Locale.ROOT))
                .put("comparator", wanted.path("comparator").asText().equals("below") ? "LT" : "GT")
                .put("threshold", PlatformAmounts.of(wanted, "threshold").movePointRight(extraPlaces(wanted)))
                .put("deliveryChannel", api.config().alertChannel());
        return wanted.has("protocol") ? rule.set("protocolName", wanted.get("protocol")) : rule;
    }

    /** Its alert job multiplies the stored rate by 100. Where that is a percentage already, a threshold must match. */
    private int extraPlaces(JsonNode rule) {
        return rule.path("metric").asText().equalsIgnoreCase("protocol_apy")
                        && !api.config().ratesAreFractions()
                ? 2
                : 0;
    }
}
