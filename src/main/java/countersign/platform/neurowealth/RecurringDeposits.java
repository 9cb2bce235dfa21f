package countersign.platform.neurowealth;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.PlatformAmounts;
import io.vertx.core.Future;
import java.util.List;
import java.util.Locale;

/** NeuroWealth's recurring deposits. */
record RecurringDeposits(NeuroWealthApi api) implements StandingOrders.Kind {
    @Override
    public String idField() {
        return "recurringDepositId";
    }

    @Override
    public String path() {
        return "/deposit/recurring";
    }

    @Override
    public List<String> terms() {
        return List.of("amount", Tool.ASSET, "cadence");
    }

    @Override
    public Future<List<JsonNode>> rows() {
        return api.get(path() + "/by-user/" + api.user())
                .map(body -> body.required("plans")
                        .valueStream()
                        .filter(plan -> !plan.path("status").asText().equals("CANCELLED"))
                        .toList());
    }

    @Override
    public ObjectNode item(JsonNode plan) {
        boolean paused = plan.path("status").asText().equals("PAUSED");
        return Json.object()
                .put("amount", NeuroWealthApi.figure(plan, "amount").toPlainString())
                .put(Tool.ASSET, plan.required("assetSymbol").asText())
                .put("cadence", plan.required("cadence").asText().toLowerCase(Locale.ROOT))
                .put("paused", paused ? true : null)
                .put("nextRunAt", paused ? null : Json.text(plan, "nextRunAt"));
    }

    @Override
    public Future<ObjectNode> wanted() {
        return succeededFuture(Json.copy(api.args())
                .put("amount", api.exact("amount"))
                .put(Tool.ASSET, api.config().asset()));
    }

    @Override
    public JsonNode body(JsonNode wanted) {
        return Json.object()
                .put("userId", api.user())
                .put("amount", PlatformAmounts.of(wanted, "amount"))
                .put("assetSymbol", api.config().asset())
                .put("cadence", wanted.path("cadence").asText().toUpperCase(Locale.ROOT))
                .put("confirmed", true);
    }
}
