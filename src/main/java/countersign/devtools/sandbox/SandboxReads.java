package countersign.devtools.sandbox;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import java.util.function.Function;

/** The read tools. Column names are the fields of each tool's result. */
final class SandboxReads {
    static final String RECURRING = """
            amount, 'USDC' AS asset, cadence, next_run_at AS "nextRunAt" FROM recurring_deposits WHERE user_id = $1
            """;
    static final String ALERTS = """
            metric, comparator, threshold, protocol, 'USDC' AS asset, last_fired_at AS "lastFiredAt" FROM alerts WHERE user_id = $1
            """;

    private static final Map<String, Function<SandboxCall, Future<? extends JsonNode>>> ALL = Map.ofEntries(
            Map.entry("portfolio_value", SandboxAccounts::portfolio),
            Map.entry("list_accounts", SandboxAccounts::list),
            Map.entry("list_payees", SandboxPayees::list),
            Map.entry("list_scheduled_transfers", ScheduledTransfers::list),
            Map.entry("transactions", SandboxHistory::transactions),
            Map.entry("analyze_finances", SandboxHistory::analysis),
            Map.entry("goal_status", SandboxReads::goal),
            Map.entry("followed_strategy", SandboxReads::followed),
            Map.entry("positions", SandboxReads::positions),
            list(
                    "protocol_rates",
                    "rates",
                    "SELECT name, apy, 'USDC' AS asset FROM protocols WHERE $1 <> '' ORDER BY apy DESC"),
            list(
                    "list_strategies",
                    "strategies",
                    "SELECT id, label, risk, apy FROM strategies WHERE $1 <> '' ORDER BY apy"),
            list("list_recurring_deposits", "recurringDeposits", "SELECT id, " + RECURRING + "ORDER BY started_at"),
            list("list_alert_rules", "alertRules", "SELECT id, " + ALERTS + "ORDER BY length(id), id"),
            list("list_cards", "cards", Cards.LIST),
            list("list_disputes", "disputes", Disputes.LIST),
            list(
                    "list_sub_accounts",
                    "subAccounts",
                    "SELECT id, name, permissions FROM sub_accounts JOIN users ON id = child_id WHERE parent_id = $1 ORDER BY name"));

    private SandboxReads() {}

    static boolean has(String tool) {
        return ALL.containsKey(tool);
    }

    static Future<JsonNode> run(String tool, SandboxCall call) {
        return requireNonNull(ALL.get(tool)).apply(call).map(JsonNode.class::cast);
    }

    private static Map.Entry<String, Function<SandboxCall, Future<? extends JsonNode>>> list(
            String tool, String field, String query) {
        return Map.entry(
                tool, call -> call.rows(query).map(rows -> Json.object().<JsonNode>set(field, rows)));
    }

    private static Future<JsonNode> positions(SandboxCall call) {
        return SandboxAccounts.assetRead(call)
                .compose(asset -> call.rows("""
                SELECT name, balance AS value, asset, round(100 * balance / sum(balance) OVER (), 1) AS share, apy, nullif(earned, 0) AS earned
                FROM positions LEFT JOIN protocols USING (name) WHERE user_id = $1 AND asset = $2 AND balance > 0 ORDER BY balance DESC, name
                """, asset.orElse(SandboxCall.ASSET)))
                .map(rows -> Json.object().set("positions", rows));
    }

    /** A goal is the main account's. It is on track if the balance and the recurring deposits due by its date reach it. */
    private static Future<JsonNode> goal(SandboxCall call) {
        return SandboxAccounts.assetRead(call)
                .compose(asset -> call.rows("""
                        SELECT g.name, target, value AS current, asset, round(100 * value / target, 1) AS progress, due::text AS "targetDate"
                        FROM goals g JOIN accounts a USING (user_id) WHERE user_id = $1 AND a.id = 'main' AND asset = $2
                        """, asset.orElse(SandboxCall.ASSET)))
                .compose(goals -> goals.isEmpty()
                        ? Future.succeededFuture(Json.EMPTY)
                        : projected(call, (ObjectNode) goals.get(0))
                                .map(goal -> Json.object().set("goal", goal)));
    }

    private static Future<ObjectNode> projected(SandboxCall call, ObjectNode goal) {
        BigDecimal saved = SandboxCall.decimal(goal, "current");
        BigDecimal target = SandboxCall.decimal(goal, "target");
        Instant end = LocalDate.parse(goal.get("targetDate").asText())
                .plusDays(1)
                .atStartOfDay(call.zone())
                .toInstant();
        if (saved.compareTo(target) >= 0 || !end.isAfter(call.now())) {
            return Future.succeededFuture(goal.put("onTrack", saved.compareTo(target) >= 0));
        }
        return call.row("not_found", """
                SELECT coalesce(sum(amount), 0) AS coming
                FROM recurring_deposits, generate_series(runs + 1, runs + 2 + extract(day FROM $2::timestamptz - next_run_at)::int / 7) AS run
                WHERE user_id = $1 AND started_at + run * step(cadence) < $2
                """, end).map(deposits -> {
            BigDecimal projected = saved.add(SandboxCall.decimal(deposits, "coming"));
            return goal.put("projected", projected.toPlainString()).put("onTrack", projected.compareTo(target) >= 0);
        });
    }

    private static Future<ObjectNode> followed(SandboxCall call) {
        return call.row("not_found", "SELECT risk FROM users WHERE id = $1")
                .compose(result -> call.rows("""
                SELECT s.id, label, s.risk, apy, followed_at AS "followedAt" FROM users u JOIN strategies s ON s.id = strategy_id WHERE u.id = $1
                """)
                        .map(strategies -> strategies.isEmpty() ? result : result.set("strategy", strategies.get(0))));
    }
}
