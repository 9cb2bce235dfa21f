package countersign.actions.reads;

import countersign.core.ToolCall;
import countersign.core.Turn;
import org.jspecify.annotations.Nullable;

/**
 * A call whose account has been looked up.
 *
 * @param turn acts as that account, if it is a sub-account
 * @param call has the account's id in place of the customer's words
 * @param account null if the call names none
 */
public record OnAccount(Turn turn, ToolCall call, @Nullable ListedAccount account) {
    public OnAccount with(ToolCall other) {
        return new OnAccount(turn, other, account);
    }
}
