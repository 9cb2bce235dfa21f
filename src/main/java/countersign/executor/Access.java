package countersign.executor;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.json.Json;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import countersign.tools.Catalogue;
import countersign.tools.Tool;
import countersign.turn.Channel;
import countersign.turn.ToolCall;
import countersign.turn.Turn;
import countersign.wording.Formats;
import io.vertx.core.Future;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Whether this caller may use this tool here: asked before every read, every preview and every execution. */
final class Access {
    private static final ToolCall SUB_ACCOUNTS = new ToolCall("list_sub_accounts", Json.EMPTY);

    private final Catalogue catalogue;
    private final Platform platform;
    private final Retries retries;
    private final Map<Channel, Set<String>> toolsOff;

    Access(Catalogue catalogue, Platform platform, Retries retries, Map<Channel, Set<String>> toolsOff) {
        this.catalogue = catalogue;
        this.platform = platform;
        this.retries = retries;
        this.toolsOff = toolsOff;
    }

    /** Fails with a {@link Refusal}, or gives the name of the sub-account acted on, if any. */
    Future<Optional<String>> check(Turn turn, ToolCall call) {
        if (!catalogue.accepts(call)
                || toolsOff.getOrDefault(turn.channel(), Set.of()).contains(call.name())) {
            return failedFuture(new Refusal("not_offered"));
        }
        Tool tool = catalogue.get(call.name());
        Set<String> scopes = turn.caller().scopes();
        if (scopes != null && !scopes.contains(tool.scope())) {
            return failedFuture(new Refusal("not_permitted"));
        }
        return turn.caller().actingAs() == null
                ? succeededFuture(Optional.empty())
                : subAccount(turn, tool.permission());
    }

    private Future<Optional<String>> subAccount(Turn turn, String permission) {
        if (!catalogue.accepts(SUB_ACCOUNTS)) {
            return failedFuture(new Refusal("not_offered"));
        }
        Platform.Request asParent = new Platform.Request(
                turn.id(), turn.caller().as(null), SUB_ACCOUNTS, turn.audience().zone());
        return retries.run(() -> platform.read(asParent))
                .map(result -> Optional.of(result.path("subAccounts")
                        .valueStream()
                        .filter(child ->
                                child.path("id").asText().equals(turn.caller().actingAs()))
                        .filter(child -> child.path("permissions")
                                .valueStream()
                                .anyMatch(held -> held.asText().equals(permission)))
                        .map(child -> Formats.inline(child.path("name").asText()))
                        .findFirst()
                        .orElseThrow(() -> new Refusal("not_permitted"))));
    }
}
