package countersign.devtools.sandbox;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.DateRange;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.function.Function;

/** The read tools. Column names are the fields of each tool's result. */
final class SandboxReads {
    private static final int PAGE = 10;
    private static final String IN_PERIOD = """
             FROM statement WHERE user_id = $1 AND at >= coalesce($2::timestamptz, '-infinity') AND at < coalesce($3::timestamptz, 'infinity')
            """;
    private static final String FLOWS = """
            coalesce(sum(amount) FILTER (WHERE direction = 'in'), 0.00) AS "in",
            coalesce(sum(amount + fee) FILTER (WHERE direction = 'out'), 0.00) AS "out"
            """;
    static final String RECURRING = """
            amount, 'USDC' AS asset, cadence, next_run_at AS "nextRunAt" FROM recurring_deposits WHERE user_id = $1
            """;
    static final String ALERTS = """
            metric, comparator, threshold, protocol, 'USDC' AS asset, last_fired_at AS "lastFiredAt" FROM alerts WHERE user_id = $1
            """;

    private static final Map<String, Function<SandboxCall, Future<? extends JsonNode>>> ALL = Map.ofEntries(
            Map.entry("portfolio_value", SandboxReads::portfolio),
            Map.entry("transactions", SandboxReads::transactions),
            Map.entry("analyze_finances", SandboxReads::analyze),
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

    private static Future<ObjectNode> transactions(SandboxCall call) {
        DateRange period = call.period();
        int page = call.args().path("page").asInt(1);
        int limit = call.args().path("limit").asInt(PAGE);
        return call.rows(
                        """
                SELECT 'tx-' || posting AS id, type, direction, amount, nullif(fee, 0) AS fee, 'USDC' AS asset, counterparty, memo,
                    'completed' AS status, at, count(*) OVER () AS matching
                """ + IN_PERIOD + """
                AND ($4::text IS NULL OR lower($4) IN ('tx-' || posting, posting::text)) AND ($5::text IS NULL OR type = $5)
                AND amount >= coalesce($6::numeric, 0) AND ($7::numeric IS NULL OR amount <= $7)
                ORDER BY at DESC, posting DESC LIMIT $8 OFFSET $9
                """,
                        period.start(call.zone()),
                        period.end(call.zone()),
                        call.optional("transactionId"),
                        call.optional("type"),
                        Json.decimal(call.args(), "minAmount"),
                        Json.decimal(call.args(), "maxAmount"),
                        limit,
                        (page - 1) * limit)
                .map(rows -> {
                    long count = rows.path(0).path("matching").asLong();
                    rows.forEach(row -> ((ObjectNode) row).remove("matching"));
                    return period.describe(Json.object()
                            .put("count", count)
                            .put("page", page)
                            .put("more", count > (long) page * limit)
                            .set("transactions", rows));
                });
    }

    private static Future<ObjectNode> analyze(SandboxCall call) {
        DateRange period = call.period();
        Instant start = period.start(call.zone());
        Instant end = period.end(call.zone());
        long days = start == null
                ? Long.MAX_VALUE
                : Duration.between(start, requireNonNullElse(end, call.now())).toDays();
        String bucket = days <= 14 ? "day" : days <= 100 ? "week" : "month";
        // An offset, because PostgreSQL reads some of Java's zone names with the opposite sign.
        int offset = call.zone().getRules().getOffset(call.now()).getTotalSeconds();
        Future<ArrayNode> series = call.rows(
                "SELECT * FROM (SELECT date_trunc($4, at AT TIME ZONE 'UTC' + $5::int * interval '1 second')::date AS start, "
                        + FLOWS + IN_PERIOD
                        + "AND direction <> 'internal' GROUP BY 1 ORDER BY 1 DESC LIMIT 24) AS latest ORDER BY start",
                start,
                end,
                bucket,
                offset);
        return call.row(
                        "not_found",
                        "SELECT count(*), max(amount) AS largest, 'USDC' AS asset, " + FLOWS + IN_PERIOD
                                + "AND direction <> 'internal'",
                        start,
                        end)
                .compose(totals -> series.map(points -> period.describe(totals.put(
                                "net",
                                SandboxCall.decimal(totals, "in")
                                        .subtract(SandboxCall.decimal(totals, "out"))
                                        .toPlainString())
                        .set("series", points))));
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
