package countersign.planning.parser;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a message that a call does not carry, as written.
 *
 * @param unused all that is unaccounted for
 * @param narrowing what of that may name an account, a position, a date or a currency
 * @param harmless the unused words only lead up to a request with no details, which questions can then fill in
 * @param note a plain purpose, such as "for dinner", which is accounted for but not attached
 * @param days what a day that is in doubt may be
 */
public record Leftover(
        List<String> unused,
        List<String> narrowing,
        boolean harmless,
        @Nullable String note,
        List<String> days) {
    static final Leftover NONE = new Leftover(List.of(), List.of(), false, null, List.of());

    static Leftover all(ScannedMessage message) {
        return new Leftover(
                List.of(message.words().written(0, message.words().size())), List.of(), false, null, List.of());
    }
}
