package countersign.actions.proposal;

import countersign.actions.reads.ListedAccount;
import countersign.actions.reads.OnAccount;
import countersign.core.ToolCall;
import countersign.core.Turn;
import org.jspecify.annotations.Nullable;

/**
 * An action on its way to the dry run, with what the gateway has learnt of its two ends.
 *
 * @param asset that of the account paid from, if the platform lists it and the call names no other
 * @param toName the own account or saved payee that the recipient was found to be
 */
record ResolvedCall(
        OnAccount from, @Nullable String asset, @Nullable String toName, boolean toOwnAccount) {
    Turn turn() {
        return from.turn();
    }

    ToolCall call() {
        return from.call();
    }

    @Nullable
    ListedAccount account() {
        return from.account();
    }

    ResolvedCall with(ToolCall other) {
        return new ResolvedCall(from.with(other), asset, toName, toOwnAccount);
    }

    ResolvedCall to(@Nullable String name, boolean ownAccount) {
        return new ResolvedCall(from, asset, name, ownAccount);
    }
}
