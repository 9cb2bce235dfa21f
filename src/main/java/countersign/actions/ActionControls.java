package countersign.actions;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.actions.records.Action;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.AuditWriter;
import countersign.actions.records.OutcomeRecorder;
import countersign.audit.AuditEntry;
import countersign.core.ActionState;
import countersign.core.endpoints.OperatorEndpoints.Done;
import countersign.core.endpoints.OperatorEndpoints.Use;
import countersign.core.reply.Receipt;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import countersign.infra.store.Sql;
import countersign.platform.Outcome;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The operators' controls over actions and the record. A use is audited before it takes effect. */
final class ActionControls {
    private static final int LISTED = 1000;
    private static final long ERASE_BATCH = 50_000;

    private final SqlClient sql;
    private final Clock clock;
    private final Catalogue catalogue;
    private final AuditWriter audit;
    private final ActionQueries actions;
    private final OutcomeRecorder outcomes;
    private final Duration overdueAfter;

    ActionControls(
            SqlClient sql,
            Clock clock,
            Catalogue catalogue,
            AuditWriter audit,
            ActionQueries actions,
            OutcomeRecorder outcomes,
            Duration overdueAfter) {
        this.overdueAfter = overdueAfter;
        this.sql = sql;
        this.clock = clock;
        this.catalogue = catalogue;
        this.audit = audit;
        this.actions = actions;
        this.outcomes = outcomes;
    }

    Future<Done> run(Use use) {
        return switch (use.control()) {
            case LIST_UNKNOWN ->
                audit(use, "*", null)
                        .compose(audited -> actions.unknown(LISTED))
                        .map(found -> Done.ok(
                                found.stream().map(ActionControls::describe).toList()));
            case LIST_PENDING ->
                audit(use, "*", null)
                        .compose(audited -> actions.pending(clock.instant().minus(overdueAfter), LISTED))
                        .map(found -> Done.ok(found.stream()
                                .map(each -> describe(each.action()).put("overdue", each.overdue()))
                                .toList()));
            case RESOLVE ->
                actions.anyones(UUID.fromString(use.target()))
                        .compose(found -> found.map(action -> resolve(use, action))
                                .orElseGet(() -> succeededFuture(Done.error(404, "There is no such action."))));
            case LIST_SWITCHES -> switches();
            case PAUSE -> pause(use);
            case RESUME ->
                audit(use, "*", null)
                        .compose(audited -> Sql.run(sql, "DELETE FROM switches WHERE target = $1", use.target()))
                        .compose(rows -> rows.rowCount() == 0
                                ? succeededFuture(Done.error(404, "That is not paused."))
                                : switches());
            case ERASE -> erase(use);
            case LIST_DEAD, RETRY_MESSAGE, LIST_LINKS, REVOKE_LINK, TOKEN_SPEND ->
                audit(use, "*", null).map(Done.ok(Json.EMPTY));
        };
    }

    private static ObjectNode describe(Action action) {
        ObjectNode described = Json.object()
                .put("id", action.id().toString())
                .put("state", action.state().wire())
                .put("userId", action.userId())
                .put("accountId", action.accountId())
                .put("channel", action.channel().wire())
                .put(
                        requireNonNull(action.claim()).restored() ? "notBefore" : "confirmedAt",
                        requireNonNull(action.claim()).at().toString())
                .put("tool", action.call().name())
                .set("args", action.call().args());
        if (requireNonNull(action.claim()).restored()) {
            described.put("restored", true);
        }
        if (action.reference() != null) {
            described.put("reference", action.reference());
        }
        Receipt.Transit transit = action.transit();
        if (transit != null && transit.expectedBy() != null) {
            described.put("expectedBy", transit.expectedBy().toString());
        }
        if (action.mismatch() != null) {
            described.set("confirmed", action.terms().shown());
            described.set("reported", action.mismatch());
        }
        return described;
    }

    private Future<Done> resolve(Use use, Action action) {
        ActionState wanted =
                WireName.parse(ActionState.class, use.options().path("outcome").asText());
        if (action.state() == ActionState.EXECUTING || !action.state().next().contains(wanted)) {
            return succeededFuture(
                    Done.error(409, "That action is " + action.state().wire() + ", not unknown or pending."));
        }
        Outcome outcome = switch (wanted) {
            case SUCCEEDED ->
                new Outcome.Succeeded(action.completed(Json.copy(use.options()).retain("reference")), false);
            case RETURNED -> new Outcome.Returned(use.options().path("code").asText());
            default -> new Outcome.Failed(new Refusal("operator_failed"));
        };
        return audit(use, action.userId(), action.id())
                .compose(audited -> outcomes.settle(action.origin(), action, outcome, 0, true))
                .compose(
                        ended -> succeededFuture(
                                ended.state() == wanted
                                        ? Done.ok(describe(ended))
                                        : Done.error(
                                                409,
                                                "Meanwhile it was settled as "
                                                        + ended.state().wire() + ".")),
                        fault -> Sql.violates(fault, "one_action_per_match")
                                ? succeededFuture(Done.error(409, "That reference belongs to another action."))
                                : failedFuture(fault));
    }

    private Future<Done> pause(Use use) {
        if (use.target().startsWith("tool ")
                && catalogue
                        .findKnown(use.target().substring("tool ".length()))
                        .filter(Tool::isAction)
                        .isEmpty()) {
            return succeededFuture(Done.error(404, "There is no action tool of that name."));
        }
        return audit(use, "*", null)
                .compose(audited -> Sql.run(
                        sql,
                        "INSERT INTO switches VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
                        use.target(),
                        use.options().path("reason").asText(""),
                        clock.instant()))
                .compose(stored -> switches());
    }

    private Future<Done> switches() {
        return Sql.rows(sql, "SELECT * FROM switches ORDER BY at")
                .map(rows -> Done.ok(rows.stream()
                        .map(row -> Json.object()
                                .put("paused", row.getString("target"))
                                .put("reason", row.getString("reason"))
                                .put("since", Sql.instant(row, "at").toString()))
                        .toList()));
    }

    /** The audit row of this use is what entitles the customer's earlier rows to have no payload. */
    private Future<Done> erase(Use use) {
        String userId = use.target();
        return Sql.first(
                        sql,
                        ActionState.sql(
                                "SELECT FROM actions WHERE user_id = $1 AND ({unsettled} OR state = {pending})"),
                        userId)
                .compose(unsettled -> unsettled.isPresent()
                        ? succeededFuture(Done.error(
                                409, "This user has an unsettled or pending action. Wait for it, or resolve it first."))
                        : Sql.first(sql, "SELECT coalesce(min(id), 0), coalesce(max(id), 0) FROM audit")
                                .map(Optional::orElseThrow)
                                .compose(ids -> audit(use, userId, null)
                                        .compose(audited -> Sql.run(sql, ActionState.sql("""
                                WITH forgotten AS (DELETE FROM notices WHERE user_id = $1),
                                            unchosen AS (DELETE FROM chosen_accounts WHERE user_id = $1),
                                            unwarned AS (DELETE FROM scams_described WHERE user_id = $1)
                                DELETE FROM actions WHERE user_id = $1 AND NOT {unsettled} AND state <> {pending}
                                """), userId))
                                        .compose(deleted -> blank(userId, ids.getLong(0), ids.getLong(1), 0)
                                                .map(rows -> Done.ok(Map.of(
                                                        "actionsDeleted",
                                                        deleted.rowCount(),
                                                        "auditPayloadsErased",
                                                        rows))))));
    }

    // In ranges of ids, because an index by user would cost every turn more than it saves this rare job.
    private Future<Long> blank(String userId, long from, long last, long done) {
        return from > last
                ? succeededFuture(done)
                : Sql.run(sql, """
                UPDATE audit SET input = NULL, output = NULL, salt = NULL
                WHERE id BETWEEN $2 AND $3 AND user_id = $1 AND kind <> 'operator' AND salt IS NOT NULL
                """, userId, from, Math.min(last, from + ERASE_BATCH - 1))
                        .compose(rows -> blank(userId, from + ERASE_BATCH, last, done + rows.rowCount()));
    }

    private Future<Void> audit(Use use, String userId, @Nullable UUID actionId) {
        JsonNode details =
                Json.copy(use.options()).put("operator", use.operator()).put("target", use.target());
        return audit.write(AuditEntry.operator(use.control().wire(), userId, actionId, details, clock.instant()));
    }
}
