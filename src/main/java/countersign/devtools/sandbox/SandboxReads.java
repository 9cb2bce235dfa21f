package countersign.devtools.sandbox;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import io.vertx.core.Future;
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
            Map.entry("portfolio_value", SandboxReads::portfolio),
            Map.entry("transactions", SandboxHistory::transactions),
            Map.entry("analyze_finances", SandboxHistory::analysis),
            Map.entry("goal_status", SandboxReads::goal),
            Map.entry("followed_strategy", SandboxReads::followed),
            list("positions", "positions", """
                    SELECT name, balance AS value, 'USDC' AS asset, round(100 * balance / sum(balance) OVER (), 1) AS share, apy, nullif(earned, 0) AS earned
                    FROM positions LEFT JOIN protocols USING (name) WHERE user_id = $1 AND balance > 0 ORDER BY balance DESC, name
                    """),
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
            list("list_payees", "payees", "SELECT name, wallet FROM payees WHERE user_id = $1 ORDER BY name"),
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

    static Future<ObjectNode> portfolio(SandboxCall call) {
        return call.row("not_found", """
                SELECT coalesce(sum(balance), 0.00) AS total, coalesce(sum(balance) FILTER (WHERE name = 'Cash'), 0.00) AS available,
                    nullif(sum(balance) FILTER (WHERE name <> 'Cash'), 0) AS invested, nullif(sum(earned), 0) AS earnings, 'USDC' AS asset
                FROM positions WHERE user_id = $1
                """);
    }

    private static Future<JsonNode> goal(SandboxCall call) {
        return call.rows("""
                SELECT name, target, saved AS current, 'USDC' AS asset, round(100 * saved / target, 1) AS progress, due AS "targetDate",
                    saved * (due - started) >= target * ($2::timestamptz::date - started) AS "onTrack"
                FROM goals, (SELECT coalesce(sum(balance), 0.00) AS saved FROM positions WHERE user_id = $1) AS portfolio WHERE user_id = $1
                """, call.now())
                .map(goals -> goals.isEmpty() ? Json.EMPTY : Json.object().set("goal", goals.get(0)));
    }

    private static Future<ObjectNode> followed(SandboxCall call) {
        return call.row("not_found", "SELECT risk FROM users WHERE id = $1")
                .compose(result -> call.rows("""
                SELECT s.id, label, s.risk, apy, followed_at AS "followedAt" FROM users u JOIN strategies s ON s.id = strategy_id WHERE u.id = $1
                """)
                        .map(strategies -> strategies.isEmpty() ? result : result.set("strategy", strategies.get(0))));
    }
}
