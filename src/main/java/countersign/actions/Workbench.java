package countersign.actions;

import countersign.audit.AuditEntry;
import countersign.audit.Scrubber;
import countersign.actions.reads.ToolAccess;
import countersign.actions.records.Action;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.ActionParts;
import countersign.actions.records.ActionStore;
import countersign.actions.settings.ExecutorConfig;
import countersign.actions.records.AuditWriter;
import countersign.actions.policy.Policy;
import countersign.actions.records.RestoreWatch;
import countersign.actions.reads.Retries;
import countersign.identity.Vault;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.platform.Platform;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.core.ActionState;
import countersign.core.Turn;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import java.time.Clock;

/** What every step of the executor works with. */
record Workbench(
        Vertx vertx,
        Clock clock,
        ExecutorConfig config,
        Catalogue catalogue,
        Platform platform,
        Retries retries,
        ToolAccess access,
        Policy policy,
        AuditWriter journal,
        ActionStore store,
        ActionQueries actions,
        ActionParts replies,
        Vault vault,
        RestoreWatch restores,
        Metrics metrics) {

    Tool tool(Action action) {
        return catalogue.get(action.call().name());
    }

    /** The audit row for a step in an action's life. {@code detail} must already be scrubbed. */
    AuditEntry entry(AuditEntry.Origin origin, Action action, String status, int durationMs, JsonNode detail) {
        Tool tool = tool(action);
        return new AuditEntry(
                origin,
                "action",
                status,
                tool.name(),
                action.id(),
                durationMs,
                Json.write(Scrubber.arguments(tool, action.call().args())),
                Json.write(detail));
    }

    Buffer credential(Turn turn, Action action) {
        return Buffer.buffer(vault.seal(action.id().toString(), turn.caller().token()));
    }

    /** An action that a restore left unknown has no token to ask the platform with, until its customer comes back to it. */
    Future<Void> lendToken(Turn turn, Action action) {
        return action.state() == ActionState.UNKNOWN
                        && requireNonNull(action.claim()).credential() == null
                ? store.lend(action.id(), credential(turn, action), clock.instant())
                : succeededFuture();
    }
}
