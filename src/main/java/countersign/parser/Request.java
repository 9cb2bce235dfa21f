package countersign.parser;

import countersign.turn.ToolCall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One tool call as the parser heard it. Its arguments may be incomplete.
 *
 * @param unused the parts of the message that the call does not account for, as written
 * @param flaw why a number was not taken
 * @param guessed a model could well read it better, though no word is unused
 * @param otherwise the next best reading, for when this one names things that the customer does not have
 */
public record Request(
        ToolCall call,
        List<String> unused,
        @Nullable Flaw flaw,
        boolean guessed,
        @Nullable Request otherwise) {
    /** Each is the key of a message. */
    public enum Flaw {
        UNCLEAR_AMOUNT("parser.unclear_amount"),
        SEVERAL_AMOUNTS("parser.several_amounts"),
        NO_SHARES("parser.no_shares"),
        INVALID_AMOUNT("refusals.invalid_amount"),
        INVALID_SHARE("refusals.invalid_share"),
        AMOUNT_TOO_LARGE("refusals.amount_too_large"),
        TOO_MANY_DECIMALS("refusals.too_many_decimals");

        private final String message;

        Flaw(String message) {
            this.message = message;
        }

        public String message() {
            return message;
        }
    }

    public static Request of(ToolCall call) {
        return new Request(call, List.of(), null, false, null);
    }

    Request orElse(Request other) {
        return new Request(call, unused, flaw, guessed, other);
    }

    /** Whether the call is all that was said. */
    boolean whole() {
        return unused.isEmpty() && flaw != Flaw.SEVERAL_AMOUNTS;
    }
}
