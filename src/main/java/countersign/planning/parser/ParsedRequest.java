package countersign.planning.parser;

import countersign.core.ToolCall;
import countersign.infra.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One tool call as the parser heard it. Its arguments may be incomplete.
 *
 * @param flaw why a number was not taken
 * @param guessed a model could well read it better, though no word is unused
 * @param otherwise the next best reading, for when this one names things that the customer does not have
 */
public record ParsedRequest(
        ToolCall call,
        Leftover left,
        @Nullable Flaw flaw,
        boolean guessed,
        @Nullable ParsedRequest otherwise) {
    /** Each is the key of a message. */
    public enum Flaw {
        UNCLEAR_AMOUNT("parser.unclear_amount"),
        SEVERAL_AMOUNTS("parser.several_amounts"),
        FRAGMENT("parser.fragment"),
        AMOUNT_OR_WALLET("parser.amount_or_wallet"),
        UNCLEAR_SHARE("parser.unclear_share"),
        UNCLEAR_DESTINATION("parser.unclear_destination"),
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

    public static ParsedRequest of(ToolCall call) {
        return new ParsedRequest(call, Leftover.NONE, null, false, null);
    }

    /** A message about this tool of which nothing can be used. */
    static ParsedRequest unread(String tool, ScannedMessage message) {
        return new ParsedRequest(new ToolCall(tool, Json.EMPTY), Leftover.all(message), null, false, null);
    }

    public List<String> unused() {
        return left.unused();
    }

    ParsedRequest orElse(ParsedRequest other) {
        return new ParsedRequest(call, left, flaw, guessed, other);
    }

    /** Whether the call is all that was said. */
    public boolean whole() {
        return unused().isEmpty() && flaw != Flaw.SEVERAL_AMOUNTS;
    }
}
