package countersign.executor;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.audit.AuditEntry;
import countersign.audit.Scrubber;
import countersign.identity.Vault;
import countersign.json.Json;
import countersign.metrics.Metrics;
import countersign.platform.Platform;
import countersign.tools.Catalogue;
import countersign.tools.Tool;
import countersign.turn.Channel;
import countersign.turn.Turn;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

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

    /** The web has shown a preview by the time that it answers. A chat channel says when it has. */
    @Nullable
    Instant deliveredAt(Turn turn) {
        return turn.channel() == Channel.WEB ? clock.instant() : null;
    }
}
