package countersign.devtools.check;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.Caller;
import countersign.core.ToolCall;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Outcome;
import countersign.platform.Platform;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Blocking calls to the platform as the account that the operator gave for the check. */
record TestAccount(Platform platform, Catalogue tools, Caller caller, Clock clock) {
    static final Platform.RecentActions NO_OTHERS = since -> succeededFuture(List.of());

    boolean mayUse(Tool tool) {
        return caller.mayUse(tool.name(), tool.scope());
    }

    Platform.Request request(ToolCall call) {
        return new Platform.Request(UUID.randomUUID(), caller, call, ZoneOffset.UTC);
    }

    JsonNode read(ToolCall call) {
        return tools.get(call.name()).project(platform.read(request(call)).await());
    }

    /** Previews the call, and makes an order of it under a new key, with the arguments as the preview spells them. */
    Platform.Order order(ToolCall call, Duration lease) {
        Instant now = clock.instant();
        Tool tool = tools.get(call.name());
        Platform.Preview preview = platform.dryRun(request(call), NO_OTHERS).await();
        JsonNode expected = tool.project(preview.expected());
        ObjectNode args = Json.copy(call.args()).setAll(Json.copy(expected).retain(tool.argumentNames()));
        return new Platform.Order(
                UUID.randomUUID(),
                request(new ToolCall(call.name(), args)),
                expected,
                preview.marker(),
                now,
                now.plus(lease));
    }

    Outcome execute(Platform.Order order) {
        return platform.execute(order).otherwise(Outcome.UNKNOWN).await();
    }

    Outcome investigate(Platform.Order order) {
        return platform.investigate(order, NO_OTHERS).otherwise(Outcome.UNKNOWN).await();
    }

    /** Empty on a platform that offers none. */
    Optional<String> balance() {
        return tools.find("portfolio_value")
                .map(tool -> read(new ToolCall(tool.name(), Json.EMPTY))
                        .path("total")
                        .asText());
    }
}
