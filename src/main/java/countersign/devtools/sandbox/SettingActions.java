package countersign.devtools.sandbox;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.util.Map;
import java.util.function.Function;

/** The actions that set something up or take it down, and move no money by themselves. */
final class SettingActions {
    static final Map<String, Function<SandboxCall, Future<CheckedAction>>> ALL = Map.of(
            "create_recurring_deposit", SettingActions::createRecurring,
            "change_recurring_deposit", SettingActions::changeRecurring,
            "cancel_recurring_deposit",
                    call -> cancel(call, "recurringDepositId", "recurring_deposits", SandboxReads.RECURRING),
            "create_alert_rule", SettingActions::createAlert,
            "cancel_alert_rule", call -> cancel(call, "alertId", "alerts", SandboxReads.ALERTS),
            "adjust_strategy", SettingActions::adjust,
            "follow_strategy", SettingActions::follow,
            "unfollow_strategy", SettingActions::unfollow);

    private SettingActions() {}

    private static Future<CheckedAction> createRecurring(SandboxCall call) {
        BigDecimal amount = MoneyActions.amount(call);
        return succeededFuture(CheckedAction.of(
                MoneyActions.moving(amount).put("cadence", call.text("cadence")),
                call,
                """
                INSERT INTO recurring_deposits (user_id, amount, cadence, started_at, next_run_at) VALUES ($1, $2, $3, $4, $4::timestamptz + step($3))
                RETURNING id AS "recurringDepositId", next_run_at AS "nextRunAt"
                """,
                amount,
                call.text("cadence"),
                call.now()));
    }

    private static Future<CheckedAction> createAlert(SandboxCall call) {
        boolean onRate = call.text("metric").equals("protocol_apy");
        Future<ObjectNode> subject = onRate
                ? call.row(
                        "unknown_protocol",
                        "SELECT name AS protocol FROM protocols WHERE $1 <> '' AND lower(name) = lower($2)",
                        call.text("protocol"))
                : call.args().has("protocol")
                        ? failedFuture(new Refused("unknown_protocol"))
                        : succeededFuture(Json.object().put(Tool.ASSET, SandboxCall.ASSET));
        return subject.map(about -> CheckedAction.of(
                Json.copy(call.args()).setAll(about),
                call,
                "INSERT INTO alerts (user_id, metric, comparator, threshold, protocol) VALUES ($1, $2, $3, $4, $5) RETURNING id AS \"alertId\"",
                call.text("metric"),
                call.text("comparator"),
                SandboxCall.decimal(call.args(), "threshold"),
                Json.text(about, "protocol")));
    }

    /** The next deposit keeps its date, and a new cadence counts from there. */
    private static Future<CheckedAction> changeRecurring(SandboxCall call) {
        return item(call, "recurringDepositId", SandboxReads.RECURRING).map(result -> {
            BigDecimal before = SandboxCall.decimal(result, "amount");
            String cadenceBefore = result.get("cadence").asText();
            BigDecimal amount = call.args().has("amount") ? MoneyActions.amount(call) : before;
            String cadence = call.args().path("cadence").asText(cadenceBefore);
            if (amount.compareTo(before) == 0 && cadence.equals(cadenceBefore)) {
                throw new Refused("no_change");
            }
            result.put("previousAmount", before.toPlainString())
                    .put("previousCadence", cadenceBefore)
                    .put("amount", call.args().has("amount") ? amount.toPlainString() : null)
                    .put("cadence", call.optional("cadence"))
                    .removeNulls();
            // Runs fall at started_at + (runs + 1) steps, so with runs at -1 the next one is at started_at.
            return CheckedAction.of(
                    result, call, """
                    UPDATE recurring_deposits SET amount = $3, cadence = $4,
                        started_at = CASE WHEN cadence = $4 THEN started_at ELSE next_run_at END,
                        runs = CASE WHEN cadence = $4 THEN runs ELSE -1 END
                    WHERE user_id = $1 AND id = $2 RETURNING next_run_at AS "nextRunAt"
                    """, result.get("recurringDepositId").asText(), amount, cadence);
        });
    }

    private static Future<CheckedAction> cancel(SandboxCall call, String argument, String table, String columnsFrom) {
        return item(call, argument, columnsFrom)
                .map(found -> CheckedAction.of(
                        found.without("lastFiredAt"),
                        call,
                        "DELETE FROM " + table + " WHERE user_id = $1 AND id = $2 RETURNING id AS \"" + argument + "\"",
                        found.get(argument).asText()));
    }

    /** With no id given, it is the only one. An id may be given without its prefix. */
    private static Future<ObjectNode> item(SandboxCall call, String argument, String columnsFrom) {
        return call.only(
                "SELECT id AS \"" + argument + "\", " + columnsFrom
                        + "AND ($2::text IS NULL OR lower($2) IN (id, substr(id, 4)))",
                call.optional(argument));
    }

    private static Future<CheckedAction> adjust(SandboxCall call) {
        return call.row(
                        "no_change",
                        "SELECT $2::text AS risk, risk AS \"previousRisk\" FROM users WHERE id = $1 AND risk <> $2",
                        call.text("risk"))
                .map(result -> CheckedAction.of(
                        result, call, "UPDATE users SET risk = $2 WHERE id = $1 RETURNING risk", call.text("risk")));
    }

    private static Future<CheckedAction> follow(SandboxCall call) {
        return call.row("unknown_strategy", """
                SELECT id AS strategy, label, (SELECT strategy_id FROM users WHERE id = $1) AS replaces,
                    (SELECT s.label FROM users u JOIN strategies s ON s.id = strategy_id WHERE u.id = $1) AS "replacesLabel"
                FROM strategies WHERE lower($2) IN (id, lower(label)) ORDER BY id = lower($2) DESC
                """, call.text("strategy")).map(result -> {
            if (result.get("strategy").equals(result.get("replaces"))) {
                throw new Refused("no_change");
            }
            return CheckedAction.of(
                    result,
                    call,
                    "UPDATE users SET strategy_id = $2, followed_at = $3 WHERE id = $1 RETURNING strategy_id AS strategy",
                    result.get("strategy").asText(),
                    call.now());
        });
    }

    private static Future<CheckedAction> unfollow(SandboxCall call) {
        return call.row("not_following", """
                SELECT s.id AS strategy, label FROM users u JOIN strategies s ON s.id = strategy_id
                WHERE u.id = $1 AND ($2::text IS NULL OR lower($2) IN (s.id, lower(label)))
                """, call.optional("strategy"))
                .map(result -> CheckedAction.of(
                        result,
                        call,
                        "UPDATE users SET strategy_id = NULL, followed_at = NULL WHERE id = $1 RETURNING strategy_id"));
    }
}
