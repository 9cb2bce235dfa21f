package countersign.planning;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Account;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.language.WrittenAmount;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.planning.questions.Questions;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One of the customer's accounts, as far as the parser needs it to find its name in a message. */
record KnownAccount(String id, String name, String asset, boolean isOwn, boolean primary) {
    private static final String ACCOUNTS = "list_accounts";
    private static final String SUB_ACCOUNTS = "list_sub_accounts";

    /** Empty if the platform lists none. The result is not remembered, since the customer did not ask to see it. */
    static Future<List<KnownAccount>> lookUp(Questions questions, PlanRunner runner, Turn turn) {
        String tool = questions.offered(turn, ACCOUNTS) ? ACCOUNTS : SUB_ACCOUNTS;
        if (!questions.offered(turn, tool)) {
            return succeededFuture(List.of());
        }
        return runner.read(turn.by(turn.caller().as(null)), Dialogue.NEW, List.of(new ToolCall(tool, Json.EMPTY)))
                .map(read -> Stream.ofNullable(read.readings().get(0).result())
                        .flatMap(result -> result.path(tool.equals(ACCOUNTS) ? "accounts" : "subAccounts")
                                .valueStream())
                        .map(KnownAccount::of)
                        .toList());
    }

    private static KnownAccount of(JsonNode row) {
        return new KnownAccount(
                row.path("id").asText(),
                Account.sub(row).name(),
                row.path(Tool.ASSET).asText(),
                row.path("kind").asText().equals("own"),
                row.path("primary").asBoolean());
    }

    static KnownAccount main(Turn turn) {
        return new KnownAccount(turn.caller().userId(), "", "", true, true);
    }

    /** The name of the one own account in this currency. */
    static Optional<String> holding(List<KnownAccount> accounts, String currency) {
        List<KnownAccount> holders = accounts.stream()
                .filter(account -> account.isOwn && WrittenAmount.covers(currency, account.asset))
                .toList();
        return holders.size() == 1 ? Optional.of(holders.get(0).name) : Optional.empty();
    }

    /** Whom the caller acts as to use it. */
    Account actedAs(Turn turn) {
        return isOwn ? Account.mainOf(turn.caller().userId()) : new Account(id, name);
    }
}
