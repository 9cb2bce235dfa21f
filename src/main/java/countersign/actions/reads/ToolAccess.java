package countersign.actions.reads;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Account;
import countersign.core.Caller;
import countersign.core.Channel;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.language.Glossary;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Whether this caller may use this tool on this account: asked before every read, every preview and every execution. */
public final class ToolAccess {
    public static final String WHICH_ACCOUNT = "which_account";
    public static final String UNKNOWN_ACCOUNT = "unknown_account";

    private final Catalogue catalogue;
    private final AccountLists lists;
    private final Glossary glossary;
    private final Map<Channel, Set<String>> toolsOff;

    public ToolAccess(
            Catalogue catalogue,
            Platform platform,
            Retries retries,
            Map<Channel, Set<String>> toolsOff,
            Glossary glossary) {
        this.glossary = glossary;
        this.catalogue = catalogue;
        this.toolsOff = toolsOff;
        lists = new AccountLists(catalogue, platform, retries);
    }

    /** Fails with a {@link Refusal}, or gives the account that the call names, or the sub-account that the turn acts as. */
    public Future<OnAccount> check(Turn turn, ToolCall call) {
        if (!catalogue.accepts(call)
                || toolsOff.getOrDefault(turn.channel(), Set.of()).contains(call.name())) {
            return failedFuture(new Refusal("not_offered"));
        }
        Tool tool = catalogue.get(call.name());
        if (!turn.caller().mayUse(tool.name(), tool.scope())) {
            return failedFuture(new Refusal("not_permitted"));
        }
        Optional<String> argument = tool.given(Tool.Role.ACCOUNT, call.args()).findFirst();
        if (argument.isPresent()) {
            return lists.fresh(turn, AccountLists.ALL)
                    .map(accounts -> named(turn, tool, call, argument.get(), accounts));
        }
        return turn.caller().actingAs() == null
                ? succeededFuture(new OnAccount(turn, call, null))
                : subAccount(turn, tool).map(sub -> new OnAccount(turn, call, sub));
    }

    private OnAccount named(Turn turn, Tool tool, ToolCall call, String argument, List<ListedAccount> accounts) {
        List<ListedAccount> fitting =
                glossary.find(call.args().get(argument).asText(), said -> ListedAccount.fitting(said, accounts));
        if (fitting.size() != 1) {
            throw new Refusal(fitting.isEmpty() ? UNKNOWN_ACCOUNT : WHICH_ACCOUNT)
                    .among(
                            argument,
                            (fitting.isEmpty() ? accounts : fitting)
                                    .stream()
                                            .filter(account -> account.allows(tool.permission()))
                                            .map(ListedAccount::option)
                                            .toList());
        }
        ListedAccount account = fitting.get(0);
        if (!account.allows(tool.permission())) {
            throw new Refusal("not_permitted");
        }
        return new OnAccount(
                turn.by(turn.caller().as(account.sub() ? account.id() : null)),
                call.with(argument, account.id()),
                account);
    }

    private Future<ListedAccount> subAccount(Turn turn, Tool tool) {
        if (!lists.offers(subList())) {
            return failedFuture(new Refusal("not_offered"));
        }
        return lists.fresh(turn, subList())
                .map(accounts -> actedOn(turn.caller(), accounts)
                        .filter(sub -> sub.allows(tool.permission()))
                        .orElseThrow(() -> new Refusal("not_permitted")));
    }

    private String subList() {
        return lists.offers(AccountLists.SUBS) ? AccountLists.SUBS : AccountLists.ALL;
    }

    /** The account that a call is on when it names none. */
    public static Optional<ListedAccount> actedOn(Caller caller, List<ListedAccount> accounts) {
        return accounts.stream()
                .filter(account -> caller.actingAs() == null
                        ? account.primary()
                        : account.sub() && account.id().equals(caller.actingAs()))
                .findFirst();
    }

    /** For reading the customer's words, and never for a right: it may be old, and is empty if it cannot be had. */
    public Future<List<ListedAccount>> accounts(Turn turn) {
        return lists.remembered(turn, AccountLists.ALL).otherwise(List.of());
    }

    void saw(Turn turn, ToolCall call, JsonNode result) {
        lists.saw(turn, call, result);
    }

    /** For what spans a customer's own accounts: named only to tell them from a sub-account, if there is one. */
    public Future<Optional<Account>> nameBesideSubAccounts(Turn turn) {
        return name(turn)
                .compose(named -> turn.caller().actingAs() != null
                        ? succeededFuture(named)
                        : accounts(turn)
                                .map(accounts -> named.filter(main ->
                                        accounts.isEmpty() || accounts.stream().anyMatch(ListedAccount::sub))));
    }

    /** The account that a turn acts on, unless the customer is known to have no other. */
    public Future<Optional<Account>> name(Turn turn) {
        Caller caller = turn.caller();
        boolean onSub = caller.actingAs() != null;
        String list = !onSub && lists.offers(AccountLists.ALL) ? AccountLists.ALL : subList();
        if (!lists.offers(list)) {
            return succeededFuture(Optional.empty());
        }
        Account unlisted =
                onSub ? new Account(caller.accountId(), caller.accountId()) : Account.mainOf(caller.userId());
        return lists.remembered(turn, list)
                .map(accounts -> !onSub && accounts.size() < (list.equals(AccountLists.ALL) ? 2 : 1)
                        ? Optional.<Account>empty()
                        : Optional.of(actedOn(caller, accounts)
                                .map(account -> account.account(caller.userId()))
                                .orElse(unlisted)))
                .otherwise(Optional.of(unlisted));
    }
}
