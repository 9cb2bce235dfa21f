package countersign.actions.reads;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import countersign.core.Account;
import countersign.core.Caller;
import countersign.core.Channel;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Whether this caller may use this tool here: asked before every read, every preview and every execution. */
public final class ToolAccess {
    private static final ToolCall SUB_ACCOUNTS = new ToolCall("list_sub_accounts", Json.EMPTY);

    /** Each customer's sub-accounts, for naming only. The right to use one is never taken from here. */
    private final Cache<String, Future<List<Account>>> listed = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(5))
            .maximumSize(100_000)
            .executor(Runnable::run)
            .build();

    private final Catalogue catalogue;
    private final Platform platform;
    private final Retries retries;
    private final Map<Channel, Set<String>> toolsOff;

    public ToolAccess(Catalogue catalogue, Platform platform, Retries retries, Map<Channel, Set<String>> toolsOff) {
        this.catalogue = catalogue;
        this.platform = platform;
        this.retries = retries;
        this.toolsOff = toolsOff;
    }

    /** Fails with a {@link Refusal}, or gives the name of the sub-account acted on, if any. */
    public Future<Optional<String>> check(Turn turn, ToolCall call) {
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
        return subAccounts(turn)
                .map(result -> Optional.of(result.path("subAccounts")
                        .valueStream()
                        .filter(child ->
                                child.path("id").asText().equals(turn.caller().actingAs()))
                        .filter(child -> child.path("permissions")
                                .valueStream()
                                .anyMatch(held -> held.asText().equals(permission)))
                        .map(child -> Account.sub(child).name())
                        .findFirst()
                        .orElseThrow(() -> new Refusal("not_permitted"))));
    }

    private Future<JsonNode> subAccounts(Turn turn) {
        Platform.Request asParent = new Platform.Request(
                turn.id(), turn.caller().as(null), SUB_ACCOUNTS, turn.audience().zone());
        return retries.run(() -> platform.read(asParent)).onSuccess(result -> saw(turn, SUB_ACCOUNTS, result));
    }

    /** Keeps the names up to date with whatever a read has shown. */
    void saw(Turn turn, ToolCall call, JsonNode result) {
        if (call.equals(SUB_ACCOUNTS)) {
            listed.put(turn.caller().userId(), succeededFuture(accounts(result)));
        }
    }

    /** The account that a turn acts on, unless the customer is known to have no other. */
    public Future<Optional<Account>> name(Turn turn) {
        if (catalogue.find(SUB_ACCOUNTS.name()).isEmpty()) {
            return succeededFuture(Optional.empty());
        }
        Caller caller = turn.caller();
        Future<List<Account>> known = listed.getIfPresent(caller.userId());
        if (known == null || known.failed()) {
            known = subAccounts(turn)
                    .map(ToolAccess::accounts)
                    .recover(fault -> fault instanceof Refusal ? succeededFuture(List.of()) : failedFuture(fault));
            listed.put(caller.userId(), known);
        }
        Account unlisted = caller.actingAs() == null
                ? Account.mainOf(caller.userId())
                : new Account(caller.accountId(), caller.accountId());
        return known.map(subs -> subs.isEmpty() && caller.actingAs() == null
                        ? Optional.<Account>empty()
                        : Optional.of(subs.stream()
                                .filter(sub -> sub.id().equals(caller.actingAs()))
                                .findFirst()
                                .orElse(unlisted)))
                .otherwise(Optional.of(unlisted));
    }

    private static List<Account> accounts(JsonNode result) {
        return result.path("subAccounts").valueStream().map(Account::sub).toList();
    }
}
