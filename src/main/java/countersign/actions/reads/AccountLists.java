package countersign.actions.reads;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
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

/** The platform's lists of a customer's accounts. The right to use one is only ever taken from a fresh list. */
final class AccountLists {
    static final String ALL = Tool.LIST_ACCOUNTS;
    static final String SUBS = "list_sub_accounts";

    private record Key(String userId, String list) {}

    private final Cache<Key, Future<List<ListedAccount>>> listed = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(5))
            .maximumSize(100_000)
            .executor(Runnable::run)
            .build();

    private final Catalogue catalogue;
    private final Platform platform;
    private final Retries retries;

    AccountLists(Catalogue catalogue, Platform platform, Retries retries) {
        this.catalogue = catalogue;
        this.platform = platform;
        this.retries = retries;
    }

    boolean offers(String list) {
        return catalogue.find(list).isPresent();
    }

    Future<List<ListedAccount>> fresh(Turn turn, String list) {
        Platform.Request asParent = new Platform.Request(
                turn.id(),
                turn.caller().as(null),
                new ToolCall(list, Json.EMPTY),
                turn.audience().zone());
        return retries.run(() -> platform.read(asParent))
                .map(ListedAccount::all)
                .onSuccess(accounts -> listed.put(new Key(turn.caller().userId(), list), succeededFuture(accounts)));
    }

    /** Up to five minutes old. Empty if the platform has no such list, or will not show it to this caller. */
    Future<List<ListedAccount>> remembered(Turn turn, String list) {
        if (!offers(list)) {
            return succeededFuture(List.of());
        }
        Key key = new Key(turn.caller().userId(), list);
        Future<List<ListedAccount>> known = listed.getIfPresent(key);
        if (known == null || known.failed()) {
            known = fresh(turn, list)
                    .recover(fault -> fault instanceof Refusal ? succeededFuture(List.of()) : failedFuture(fault));
            listed.put(key, known);
        }
        return known;
    }

    /** Keeps the names up to date with whatever a read has shown. */
    void saw(Turn turn, ToolCall call, JsonNode result) {
        if (turn.caller().actingAs() == null
                && (call.name().equals(ALL) || call.name().equals(SUBS))) {
            listed.put(new Key(turn.caller().userId(), call.name()), succeededFuture(ListedAccount.all(result)));
        }
    }
}
