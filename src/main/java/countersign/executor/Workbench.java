package countersign.executor;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.audit.AuditEntry;
import countersign.audit.Scrubber;
import countersign.identity.Vault;
import countersign.json.Json;
import countersign.metrics.Metrics;
import countersign.platform.Platform;
import countersign.tools.Catalogue;
import countersign.tools.Tool;
import countersign.turn.ActionState;
import countersign.turn.Turn;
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
        Access access,
        Policy policy,
        Journal journal,
        ActionStore store,
        ActionQueries actions,
        ActionReplies replies,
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
