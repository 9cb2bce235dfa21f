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
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** Blocking calls to the platform as the account that the operator gave for the check. */
record TestAccount(Platform platform, Catalogue tools, Caller caller, Clock clock) {
    static final Platform.RecentActions NO_OTHERS = since -> succeededFuture(List.of());
    private static final Set<String> BESIDE_THE_RESULT =
            Set.of("warnings", "portfolioValue", "quoteId", "quoteExpiresAt", Tool.ASSET);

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

    /** The fields of a call's preview that no customer would see. */
    List<String> droppedFromPreview(ToolCall call) {
        Tool tool = tools.get(call.name());
        return platform.dryRun(request(call), NO_OTHERS)
                .await()
                .expected()
                .propertyStream()
                .map(Map.Entry::getKey)
                .filter(field -> !tool.resultSchema().path("properties").has(field)
                        && !tool.argumentNames().contains(field)
                        && !BESIDE_THE_RESULT.contains(field))
                .toList();
    }

    /** What is available in the account that an order is on, and its value. Empty if the platform does not say. */
    List<BigDecimal> balances(Platform.Order order) {
        ToolCall call = order.request().call();
        String asset = Json.text(order.expected(), Tool.ASSET);
        Optional<String> named = tools.get(call.name())
                .given(Tool.Role.ACCOUNT, call.args())
                .map(argument -> call.args().get(argument).asText())
                .findFirst();
        Stream<JsonNode> accounts = named.isPresent()
                ? offered(Tool.LIST_ACCOUNTS)
                        .flatMap(list -> list.path("accounts").valueStream())
                        .filter(listed -> listed.path("id").asText().equals(named.get()))
                : offered("portfolio_value")
                        .flatMap(main -> Stream.concat(
                                Stream.of(main), main.path("balances").valueStream()))
                        .filter(held -> asset == null || asset.equals(Json.text(held, Tool.ASSET)));
        return accounts.limit(1)
                .flatMap(held -> Stream.of("available", "total", "value")
                        .flatMap(field -> Stream.ofNullable(Json.decimal(held, field))))
                .map(BigDecimal::stripTrailingZeros)
                .toList();
    }

    private Stream<JsonNode> offered(String read) {
        return tools.find(read).stream().map(tool -> read(new ToolCall(read, Json.EMPTY)));
    }
}
