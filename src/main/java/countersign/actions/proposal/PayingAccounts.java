package countersign.actions.proposal;

import static io.vertx.core.Future.succeededFuture;

import countersign.actions.reads.ListedAccount;
import countersign.actions.reads.OnAccount;
import countersign.actions.reads.ToolAccess;
import countersign.core.ToolCall;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Settles which account pays, and in which currency, from the platform's list. */
record PayingAccounts(ToolAccess access, NamedCurrencies currencies) {
    /** {@code to} is the own account that the money goes to, if it goes to one. */
    Future<ResolvedCall> settle(Tool tool, OnAccount asked, List<ListedAccount> accounts, @Nullable ListedAccount to) {
        String argument = tool.arguments(Tool.Role.ACCOUNT).stream().findFirst().orElse(null);
        ListedAccount usual = asked.account() != null
                ? asked.account()
                : ToolAccess.actedOn(asked.turn().caller(), accounts).orElse(null);
        if (argument == null || asked.account() != null) {
            return succeededFuture(from(asked, usual, to));
        }
        String said = Json.text(asked.call().args(), Tool.ASSET);
        List<ListedAccount> others = accounts.stream()
                .filter(account -> !account.sub() && !account.equals(to) && account.allows(tool.permission()))
                .toList();
        List<ListedAccount> fitting = said == null ? List.of() : holding(said, others);
        if (fitting.isEmpty() && to != null && to.primary() && !others.isEmpty()) {
            // "Move 50 to my main account" has not said where from, nor in which currency.
            throw which(argument, others);
        }
        boolean oneCurrency =
                fitting.stream().map(ListedAccount::asset).distinct().count() == 1;
        if (fitting.isEmpty() || (oneCurrency && fitting.stream().anyMatch(ListedAccount::primary))) {
            return succeededFuture(from(asked, usual, to));
        }
        if (fitting.size() > 1) {
            throw which(argument, fitting);
        }
        return access.check(
                        asked.turn(), asked.call().with(argument, fitting.get(0).id()))
                .map(picked -> from(picked, picked.account(), to));
    }

    private List<ListedAccount> holding(String said, List<ListedAccount> accounts) {
        List<ListedAccount> exactly = accounts.stream()
                .filter(account -> said.equals(account.asset()))
                .toList();
        return exactly.isEmpty()
                ? accounts.stream()
                        .filter(account -> currencies.fits(said, account.asset()))
                        .toList()
                : exactly;
    }

    private ResolvedCall from(OnAccount on, @Nullable ListedAccount account, @Nullable ListedAccount to) {
        if (account != null && to != null && account.id().equals(to.id())) {
            throw new Refusal("same_account");
        }
        String held = account == null ? null : account.asset();
        String said = Json.text(on.call().args(), Tool.ASSET);
        boolean fits = said == null || currencies.fits(said, held);
        // The main account may hold other assets beside its own, which only the platform knows of.
        boolean holdsOneAsset = to != null || (account != null && !account.primary() && !account.sub());
        if (!fits && held != null && holdsOneAsset) {
            throw to != null && said != null && currencies.fits(said, to.asset())
                    ? new Refusal(NamedCurrencies.OF_THE_RECEIVER, Json.object().put(Tool.ASSET, held))
                    : NamedCurrencies.holdsOnly(held);
        }
        ToolCall call = said != null && held != null && fits ? on.call().with(Tool.ASSET, held) : on.call();
        return new ResolvedCall(on.with(call), fits ? held : null, to == null ? null : to.name(), to != null);
    }

    private static Refusal which(String argument, List<ListedAccount> accounts) {
        return new Refusal(ToolAccess.WHICH_ACCOUNT)
                .among(argument, accounts.stream().map(ListedAccount::option).toList());
    }
}
