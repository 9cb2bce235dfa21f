package countersign.devtools.sandbox;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Tool;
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
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Dry runs, and executions under an idempotency key. An action and its key commit in one transaction. */
final class Orders {
    private static final Map<String, Function<SandboxCall, Future<CheckedAction>>> ACTIONS = Stream.of(
                    MoneyActions.ALL, SettingActions.ALL)
            .flatMap(actions -> actions.entrySet().stream())
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    private static final String VOIDED = "{\"state\":\"voided\",\"code\":\"key_voided\"}";
    // The no-op update waits for a transaction that holds the key, and then returns what that one stored.
    private static final String TAKE_KEY = """
            INSERT INTO idempotency_keys AS k VALUES ($1, $2, $3, $4)
            ON CONFLICT (user_id, key) DO UPDATE SET key = k.key RETURNING request, outcome
            """;

    private Orders() {}

    static boolean has(String tool) {
        return ACTIONS.containsKey(tool);
    }

    static Future<JsonNode> dryRun(String tool, SandboxCall call) {
        return plan(tool, call)
                .compose(effect -> SandboxReads.portfolio(call).map(portfolio -> {
                    ObjectNode answer = Json.object()
                            .put("portfolioValue", portfolio.get("total").asText())
                            .set("result", effect.result());
                    return answer.set("warnings", Json.tree(effect.warnings()));
                }));
    }

    /** The key's outcome, new or replayed. {@code call} must be inside a transaction. */
    static Future<JsonNode> execute(String tool, SandboxCall call, String owner, String key, BigDecimal feeCeiling) {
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
                .map(row -> Json.parse(row.orElseThrow().getString("outcome")));
    }

    private static Future<JsonNode> apply(String tool, SandboxCall call, BigDecimal feeCeiling) {
        return call.rows("SELECT FROM pg_advisory_xact_lock(hashtext('sandbox account ' || $1))")
                .compose(locked -> plan(tool, call))
                .compose(effect -> requireNonNullElse(Json.decimal(effect.result(), "fee"), BigDecimal.ZERO)
                                        .compareTo(feeCeiling)
                                > 0
                        ? failedFuture(new Refused("fee_changed"))
                        : effect.apply().get().map(made -> effect.result().<JsonNode>setAll(made)))
                .compose(
                        result -> succeededFuture(
                                Json.object().put("state", "succeeded").set("result", result)),
                        fault -> fault instanceof Refused refused
                                ? succeededFuture(Json.copy(refused.body()).put("state", "refused"))
                                : failedFuture(fault));
    }

    private static Future<CheckedAction> plan(String tool, SandboxCall call) {
        return call.row("account_frozen", "SELECT id FROM users WHERE id = $1 AND NOT frozen")
                .compose(user ->
                        call.args().has(Tool.ASSET) && !call.text(Tool.ASSET).equals(SandboxCall.ASSET)
                                ? failedFuture(new Refused("unsupported_asset"))
                                : requireNonNull(ACTIONS.get(tool)).apply(call));
    }
}
