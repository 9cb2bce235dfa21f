package countersign.core.language;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * When a message wants something done, and how often.
 *
 * @param start the first day, or null if none is given or it is in doubt
 * @param cadence null if none is given
 * @param repeats the words call for a repeat, whether or not they say how often
 * @param candidates the days that may be meant, where the day is in doubt
 * @param spans the words that say all this
 */
public record Schedule(
        @Nullable LocalDate start,
        @Nullable String cadence,
        boolean repeats,
        @Nullable Doubt doubt,
        List<LocalDate> candidates,
        List<Span> spans) {
    public static final String ONCE = "once";
    public static final Schedule NONE = new Schedule(null, null, false, null, List.of(), List.of());

    /** Why the words cannot be acted on as they stand. Of several, the latest here is told. */
    public enum Doubt {
        /** "Next Friday", "3/4", "later". */
        DAY,
        PAST,
        /** "Next week", "in March". */
        RANGE,
        /** "Tomorrow at 5pm". */
        HOUR,
        /** "On Friday and Monday", "every month on Friday". */
        CONFLICT,
        /** "Every day". */
        CADENCE,
        /** "For 3 months", "until June". */
        END
    }

    /** The words from {@code from} up to {@code to}. */
    public record Span(int from, int to) {}

    public boolean isEmpty() {
        return spans.isEmpty();
    }

    public boolean covers(int word) {
        return spans.stream().anyMatch(span -> span.from() <= word && word < span.to());
    }
}
