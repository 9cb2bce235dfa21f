package countersign.devtools.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.SqlClient;
import java.time.Instant;
import java.util.function.Function;

/** The work that time brings: recurring deposits, scheduled transfers, pending payments, alerts and stale quotes. */
final class Schedules {
    // Counted from the start, so that a deposit on the 31st does not drift to the 28th for good.
    private static final String DEPOSIT = """
            WITH due AS (
                UPDATE recurring_deposits SET runs = runs + 1, next_run_at = started_at + (runs + 2) * step(cadence)
                WHERE next_run_at <= $1 RETURNING *
            )
            INSERT INTO notices (user_id, kind, fields)
            SELECT user_id, 'recurring_deposit_ran', json_build_object('recurringDepositId', id, 'amount', amount::text, 'asset', 'USDC',
                'reference', 'tx-' || post('deposit', NULL, NULL, user_id, 'Cash', amount, 0, NULL, 'Recurring deposit ' || id, $1))
            FROM due
            """;
    private static final String ALERT = """
            WITH measured AS (
                SELECT a.id, value, CASE comparator WHEN 'below' THEN value < threshold ELSE value > threshold END AS holds
                FROM alerts a, LATERAL (SELECT coalesce(
                    (SELECT apy FROM protocols WHERE name = a.protocol), (SELECT sum(balance) FROM positions WHERE user_id = a.user_id AND asset = 'USDC')) AS value) AS now
            ), flipped AS (
                UPDATE alerts a SET holding = holds, last_fired_at = CASE WHEN holds THEN $1 ELSE last_fired_at END
                FROM measured m WHERE m.id = a.id AND holds <> holding RETURNING a.*, value
            )
            INSERT INTO notices (user_id, kind, fields)
            SELECT user_id, 'alert_fired', json_strip_nulls(json_build_object('alertId', id, 'comparator', comparator,
                'threshold', threshold::text, 'value', value::text, 'protocol', protocol, 'asset', 'USDC'))
            FROM flipped WHERE holding
            """;

    private static final int MOST_IN_A_PASS = 200;

    private Schedules() {}

    /** A page of the notices that passes have left. */
    static Future<JsonNode> noticesAfter(Pool pool, long cursor) {
        // A sub-account has no login here, so its news goes to its parent.
        return Sql.rows(pool, """
                SELECT id, coalesce((SELECT min(parent_id) FROM sub_accounts WHERE child_id = user_id), user_id) AS user_id, kind, fields
                FROM notices WHERE id > $1 ORDER BY id LIMIT 200
                """, cursor).map(rows -> {
            ObjectNode feed = Json.object();
            ArrayNode notices = feed.putArray("notices");
            rows.forEach(row -> notices.addObject()
                    .put("cursor", row.getLong("id").toString())
                    .put("userId", row.getString("user_id"))
                    .put("kind", row.getString("kind"))
                    .set("fields", Json.parse(row.getString("fields"))));
            return feed;
        });
    }

    static Future<?> pass(Pool pool, Instant now) {
        return untilDone(pool, sql -> Settlements.settleNext(sql, now), MOST_IN_A_PASS)
                .compose(settled -> untilDone(pool, sql -> ScheduledRuns.runNext(sql, now), MOST_IN_A_PASS))
                .compose(paid -> alone(
                        pool,
                        sql -> Sql.run(sql, DEPOSIT, now)
                                .compose(deposited -> Sql.run(sql, ALERT, now))
                                .compose(fired -> Sql.run(sql, "DELETE FROM quotes WHERE expires_at <= $1", now))));
    }

    /** Each payment has a transaction of its own, so that it locks its two positions in order and holds no others. */
    private static Future<Void> untilDone(Pool pool, Function<SqlClient, Future<Boolean>> next, int most) {
        return alone(pool, next)
                .compose(found -> found && most > 1 ? untilDone(pool, next, most - 1) : Future.succeededFuture());
    }

    /** One step at a time across processes, so that notices commit in the order of their ids. */
    private static <T> Future<T> alone(Pool pool, Function<SqlClient, Future<T>> step) {
        return pool.withTransaction(
                sql -> Sql.run(sql, "SELECT FROM pg_advisory_xact_lock(hashtext('sandbox schedules'))")
                        .compose(locked -> step.apply(sql)));
    }
}
