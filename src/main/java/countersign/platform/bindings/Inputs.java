package countersign.platform.bindings;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.Caller;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.identity.Claims;
import countersign.infra.json.Json;
import countersign.platform.Platform;
import org.jspecify.annotations.Nullable;

/** What a binding's expressions see. */
final class Inputs {
    private final @Nullable String platformKey;

    Inputs(@Nullable String platformKey) {
        this.platformKey = platformKey;
    }

    ObjectNode of(PlatformEndpoints.Login login) {
        return Json.object().put("platformKey", platformKey).set("args", login.body());
    }

    ObjectNode of(Platform.Request request) {
        Caller caller = request.caller();
        ObjectNode input = Json.object()
                .put("requestId", request.id().toString())
                .put("timeZone", request.zone().getId())
                .put("platformKey", platformKey)
                .set("args", request.call().args());
        input.putObject("caller")
                .put("id", caller.userId())
                .put("token", caller.token())
                .put("account", caller.accountId())
                .put("actingAs", caller.actingAs())
                .set("claims", Claims.of(caller));
        return input;
    }

    ObjectNode of(Platform.Order order) {
        return of(order.request())
                .put("key", order.key().toString())
                .put("reference", order.reference())
                .set("preview", order.expected());
    }
}
