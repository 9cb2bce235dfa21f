package countersign.testing;

import static countersign.testing.FakeNeuroWealth.created;
import static countersign.testing.FakeNeuroWealth.error;
import static countersign.testing.FakeNeuroWealth.find;
import static countersign.testing.FakeNeuroWealth.ok;
import static countersign.testing.FakeNeuroWealth.validate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.testing.FakeApi.Answer;
import countersign.testing.FakeApi.Call;
import countersign.testing.FakeNeuroWealth.User;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The routes of {@link FakeNeuroWealth} that change something. */
record FakeNeuroWealthWrites(Clock clock, List<ObjectNode> strategies, AtomicInteger crashes) {
    Answer write(String route, Call call, User user) {
        JsonNode body = call.text().isEmpty() ? Json.EMPTY : Json.parse(call.text());
        return switch (route) {
            case "POST deposit", "POST withdraw" -> move(user, money(user, body), route.endsWith("deposit"));
            case "POST deposit/recurring" -> {
                validate(body.path("confirmed").booleanValue()
                        && body.path("cadence").asText().matches("WEEKLY|BIWEEKLY|MONTHLY"));
                ObjectNode plan = created(clock.instant())
                        .put("amount", money(user, body).stripTrailingZeros().toPlainString())
                        .put("assetSymbol", "USDC")
                        .put("status", "ACTIVE")
                        .put("nextRunAt", "2031-01-01T09:00:00.000Z")
                        .set("cadence", body.get("cadence"));
                user.plans.add(plan);
                yield ok(201, "plan", plan);
            }
            case "POST alerts" -> {
                validate(body.path("metric").asText().matches("PROTOCOL_APY|PORTFOLIO_VALUE|POSITION_DRAWDOWN")
                        && body.path("metric").asText().equals("PROTOCOL_APY") == body.has("protocolName")
                        && body.path("comparator").asText().matches("[LG]TE?")
                        && body.path("threshold").isNumber()
                        && body.path("deliveryChannel").asText().matches("WEBHOOK|WHATSAPP|BOTH"));
                ObjectNode rule = created(clock.instant())
                        .<ObjectNode>setAll((ObjectNode) body)
                        .put(
                                "threshold",
                                body.get("threshold")
                                        .decimalValue()
                                        .stripTrailingZeros()
                                        .toPlainString())
                        .put("isActive", true);
                user.rules.add(rule);
                yield new Answer(201, rule);
            }
            case "DELETE deposit/recurring/ID" ->
                ok(200, "plan", find(user.plans, "id", call.segment(4)).put("status", "CANCELLED"));
            case "DELETE alerts/ID" -> {
                user.rules.remove(find(user.rules, "id", call.segment(3)));
                yield new Answer(204, "");
            }
            case "POST strategies/ID/follow" -> {
                ObjectNode strategy = find(strategies, "strategyId", call.segment(3));
                user.follow = Json.object()
                        .put("strategyId", call.segment(3))
                        .put("followedAt", clock.instant().toString())
                        .set("strategy", strategy);
                yield ok(201, "follow", user.follow);
            }
            case "POST strategies/ID/unfollow" -> {
                find(Stream.ofNullable(user.follow).toList(), "strategyId", call.segment(3));
                user.follow = null;
                yield ok(200, "unfollowedAt", clock.instant());
            }
            default -> new Answer(404, "<!DOCTYPE html><pre>Cannot POST</pre>");
        };
    }

    private static BigDecimal money(User user, JsonNode body) {
        validate(body.path("amount").isNumber()
                && body.get("amount").asDouble() > 0
                && !body.path("assetSymbol").asText().isEmpty());
        if (!user.id.equals(body.path("userId").asText())) {
            throw error(403, "Forbidden");
        }
        return BigDecimal.valueOf(body.get("amount").asDouble()).setScale(7, RoundingMode.HALF_UP);
    }

    private Answer move(User user, BigDecimal amount, boolean deposit) {
        if (!deposit && amount.compareTo(user.onChain) > 0) {
            crashes.incrementAndGet();
            return new Answer(0, "");
        }
        if (user.chainGivesUp) {
            FakeNeuroWealth.record(
                            user, deposit ? "DEPOSIT" : "WITHDRAWAL", amount.doubleValue(), "FAILED", clock.instant())
                    .putNull("txHash");
            return error(504, "Request timed out");
        }
        if (user.chainStatus.equals("CONFIRMED")) {
            user.onChain = user.onChain.add(deposit ? amount : amount.negate());
        }
        ObjectNode row = FakeNeuroWealth.record(
                user, deposit ? "DEPOSIT" : "WITHDRAWAL", amount.doubleValue(), user.chainStatus, clock.instant());
        return new Answer(
                201,
                Map.of(
                        "txHash",
                        row.get("txHash"),
                        "status",
                        user.chainStatus,
                        "transaction",
                        row,
                        "whatsappReply",
                        "queued"));
    }
}
