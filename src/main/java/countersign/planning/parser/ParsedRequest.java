package countersign.planning.parser;

import countersign.core.ToolCall;
import countersign.core.language.Schedule;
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
        UNCLEAR_DAY("parser.unclear_day"),
        DAY_OR_NOTE("parser.day_or_note"),
        NOTE_END("parser.note_end"),
        ONCE_OR_REPEAT("parser.once_or_repeat"),
        PAST_DAY("parser.past_day"),
        NO_EXACT_DAY("parser.no_exact_day"),
        NO_HOUR("parser.no_hour"),
        UNCLEAR_SCHEDULE("parser.unclear_schedule"),
        NO_SUCH_CADENCE("parser.no_such_cadence"),
        NO_END("parser.no_end"),
        SHARED_TERMS("parser.shared_terms"),
        ALERT_ON_TOTAL("parser.alert_on_total"),
        ALERT_ON_RATE("parser.alert_on_rate"),
        NO_SHARES("parser.no_shares"),
        INVALID_AMOUNT("refusals.invalid_amount"),
        INVALID_SHARE("refusals.invalid_share"),
        AMOUNT_TOO_LARGE("refusals.amount_too_large"),
        TOO_MANY_DECIMALS("refusals.too_many_decimals");

        private final String message;

        Flaw(String message) {
            this.message = message;
        }

        public static Flaw of(Schedule.Doubt doubt) {
            return switch (doubt) {
                case DAY -> UNCLEAR_DAY;
                case PAST -> PAST_DAY;
                case RANGE -> NO_EXACT_DAY;
                case HOUR -> NO_HOUR;
                case CONFLICT -> UNCLEAR_SCHEDULE;
                case CADENCE -> NO_SUCH_CADENCE;
                case END -> NO_END;
            };
        }

        public String message() {
            return message;
        }

        /** No single answer could put it right, so the request must be made again. */
        public boolean spoilsRequest() {
            return switch (this) {
                case SEVERAL_AMOUNTS,
                        NO_EXACT_DAY,
                        NO_HOUR,
                        UNCLEAR_SCHEDULE,
                        NO_SUCH_CADENCE,
                        NO_END,
                        SHARED_TERMS,
                        NOTE_END -> true;
                default -> false;
            };
        }

        /** The call is the nearest that can be done, and a yes previews it. */
        public boolean offersInstead() {
            return this == UNCLEAR_DESTINATION || this == ALERT_ON_TOTAL || this == ALERT_ON_RATE;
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

    public ParsedRequest withCall(ToolCall other) {
        return new ParsedRequest(other, left, flaw, guessed, otherwise);
    }

    ParsedRequest orElse(ParsedRequest other) {
        return new ParsedRequest(call, left, flaw, guessed, other);
    }

    /** Whether the call is all that was said. */
    public boolean whole() {
        return unused().isEmpty() && (flaw == null || !flaw.spoilsRequest());
    }
}
