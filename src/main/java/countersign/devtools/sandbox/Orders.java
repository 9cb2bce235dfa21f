package countersign.devtools.sandbox;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.edge.http.Problem;
import countersign.infra.json.Json;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.SqlClient;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Dry runs, and executions under an idempotency key. An action and its key commit in one transaction. */
final class Orders {
    private static final String VOIDED = "{\"state\":\"voided\",\"code\":\"key_voided\"}";
    // The no-op update waits for a transaction that holds the key, and then returns what that one stored.
    private static final String TAKE_KEY = """
            INSERT INTO idempotency_keys AS k VALUES ($1, $2, $3, $4)
            ON CONFLICT (user_id, key) DO UPDATE SET key = k.key RETURNING request, outcome
            """;

    private Orders() {}

    static Future<JsonNode> dryRun(String tool, SandboxCall call) {
        return SandboxActions.account(tool, call)
                .compose(account -> SandboxActions.check(tool, call, account).map(effect -> {
                    ObjectNode answer = Json.object()
                            .put("portfolioValue", account.value().toPlainString())
                            .set("result", effect.result());
                    return answer.set("warnings", Json.tree(effect.warnings()));
                }));
    }

    /** The key's outcome, new or replayed. {@code call} must be inside a transaction. */
    static Future<JsonNode> execute(String tool, SandboxCall call, String key, BigDecimal feeCeiling) {
        String owner = call.caller();
        Map<String, JsonNode> sorted = new TreeMap<>();
        call.args().forEachEntry(sorted::put);
        String request = Json.write(List.of(tool, call.account(), sorted));
        return Sql.first(call.sql(), TAKE_KEY, owner, key, request, "")
                .map(Optional::orElseThrow)
                .compose(stored -> {
                    if (stored.getString("request") != null
                            && !stored.getString("request").equals(request)) {
                        return failedFuture(new Problem(409, "This key was used for another request."));
                    }
                    return !stored.getString("outcome").isEmpty()
                            ? succeededFuture(Json.parse(stored.getString("outcome")))
                            : apply(tool, call, feeCeiling)
                                    .compose(outcome -> Sql.run(
                                                    call.sql(),
                                                    "UPDATE idempotency_keys SET outcome = $3 WHERE user_id = $1 AND key = $2",
                                                    owner,
                                                    key,
                                                    Json.write(outcome))
                                            .map(outcome));
                });
    }

    /** The key's outcome; if it has none it is voided, so that its request can never run. */
    static Future<JsonNode> resolve(SqlClient sql, String owner, String key) {
        return Sql.first(sql, TAKE_KEY, owner, key, null, VOIDED)
                .compose(row ->
                        Settlements.latest(sql, Json.parse(row.orElseThrow().getString("outcome"))));
    }

    /** For an action that nobody is there to confirm: it takes whatever quote a dry run gives now. */
    static Future<JsonNode> atTodaysRate(String tool, SandboxCall call, BigDecimal feeCeiling) {
        return dryRun(tool, call)
                .compose(
                        checked -> apply(
                                tool,
                                call.committing(checked.at("/result/quoteId").asText()),
                                feeCeiling),
                        Orders::refused);
    }

    /** Until the transaction ends, nothing else spends from the wallet or changes its settings. */
    static Future<?> lock(SandboxCall call) {
        return call.rows("SELECT FROM pg_advisory_xact_lock(hashtext('sandbox account ' || $1))");
    }

    private static Future<JsonNode> apply(String tool, SandboxCall call, BigDecimal feeCeiling) {
        return lock(call)
                .compose(locked -> SandboxActions.account(tool, call))
                .compose(account -> SandboxActions.check(tool, call, account))
                .compose(effect -> requireNonNullElse(Json.decimal(effect.result(), "fee"), BigDecimal.ZERO)
                                        .compareTo(feeCeiling)
                                > 0
                        ? failedFuture(new Refused("fee_changed"))
                        : effect.apply().get().map(made -> effect.result().<JsonNode>setAll(made)))
                .compose(result -> succeededFuture(ran(call, result)), Orders::refused);
    }

    private static JsonNode ran(SandboxCall call, JsonNode result) {
        ObjectNode outcome = Json.object().set("result", result);
        return result.has("expectedBy")
                ? outcome.put("state", "accepted").put("payer", call.account())
                : outcome.put("state", "succeeded");
    }

    private static Future<JsonNode> refused(Throwable fault) {
        return fault instanceof Refused refused
                ? succeededFuture(Json.copy(refused.body()).put("state", "refused"))
                : failedFuture(fault);
    }
}
