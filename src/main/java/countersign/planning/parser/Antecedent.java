package countersign.planning.parser;

import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Results;
import countersign.core.dialogue.Topic;
import java.util.List;

/** What the "it" of "half of it" would stand for, going by the last thing that the customer was shown. */
public enum Antecedent {
    /** The balance of the account in use, which is also what is meant when nothing came before. */
    BALANCE,
    /** A position or another account, of which even a bare "half" may be a share. */
    HOLDING,
    OTHER;

    static final String BALANCE_TOOL = "portfolio_value";

    public static Antecedent in(Dialogue dialogue, String accountId) {
        List<Results.Result> results = dialogue.results().latest();
        if (results.isEmpty()) {
            // A read of another account is counted, and its result is not kept.
            if (dialogue.results().made() > 0) {
                return dialogue.topic().stage() == Topic.Stage.PROPOSED ? OTHER : HOLDING;
            }
            return dialogue.previewed() == null && dialogue.topic().stage() != Topic.Stage.PROPOSED ? BALANCE : OTHER;
        }
        Results.Result last = results.get(results.size() - 1);
        // A preview expires every result from before it.
        if (last.atMillis() == 0 || !last.accountId().equals(accountId)) {
            return OTHER;
        }
        return switch (last.call().name()) {
            case BALANCE_TOOL -> last.call().args().isEmpty() ? BALANCE : HOLDING;
            case "positions" -> HOLDING;
            default -> OTHER;
        };
    }
}
