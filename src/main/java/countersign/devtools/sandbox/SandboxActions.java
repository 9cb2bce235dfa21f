package countersign.devtools.sandbox;

import static java.util.Objects.requireNonNull;

import countersign.devtools.sandbox.SandboxAccounts.Account;
import io.vertx.core.Future;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The action tools, and the check that each must pass. */
final class SandboxActions {
    /** These may pay from any of the wallet's accounts. The others are on its main one. */
    private static final Map<String, BiFunction<SandboxCall, Account, Future<CheckedAction>>> PAYING = Map.of(
            "withdraw", (call, from) -> PricedPayment.withdrawal(call, from).compose(payment -> payment.now(call)),
            "transfer", (call, from) -> PricedPayment.transfer(call, from).compose(payment -> payment.now(call)),
            "schedule_transfer", ScheduledTransfers::schedule);

    private static final Map<String, BiFunction<SandboxCall, Account, Future<CheckedAction>>> ALL = all();

    private SandboxActions() {}

    private static Map<String, BiFunction<SandboxCall, Account, Future<CheckedAction>>> all() {
        Map<String, Function<SandboxCall, Future<CheckedAction>>> others = new HashMap<>(SettingActions.ALL);
        others.put("rebalance", MoneyActions::rebalance);
        others.put("add_payee", SandboxPayees::add);
        others.put("remove_payee", SandboxPayees::remove);
        others.put("cancel_scheduled_transfer", ScheduledTransfers::cancel);
        others.put("freeze_card", Cards::freeze);
        others.put("unfreeze_card", Cards::unfreeze);
        others.put("dispute_transaction", Disputes::open);
        others.put("cancel_dispute", Disputes::withdraw);
        Map<String, BiFunction<SandboxCall, Account, Future<CheckedAction>>> all = new HashMap<>(PAYING);
        all.put("deposit", MoneyActions::deposit);
        others.forEach((tool, check) -> all.put(tool, (call, account) -> check.apply(call)));
        return Map.copyOf(all);
    }

    static boolean has(String tool) {
        return ALL.containsKey(tool);
    }

    static Future<Account> account(String tool, SandboxCall call) {
        return SandboxAccounts.actedOn(call, PAYING.containsKey(tool));
    }

    static Future<CheckedAction> check(String tool, SandboxCall call, Account account) {
        return requireNonNull(ALL.get(tool)).apply(call, account);
    }
}
