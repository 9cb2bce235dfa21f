package countersign.core.tools;

import countersign.infra.json.WireName;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which change in a field of a preview needs a new yes: the {@code x-worse} of a result field. */
public enum Worse implements WireName {
    HIGHER,
    LOWER,
    CHANGED,
    NEVER;

    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9][0-9]*)(\\.[0-9]+)?");

    /** A time that is reckoned from now moves with the clock while a preview is open. */
    private static final Duration DRIFT = Duration.ofHours(1);

    /** For a field whose schema does not say. */
    public static Worse usualFor(String field) {
        return switch (field) {
            case "fee", "expectedBy" -> HIGHER;
            case "receives", "rate", "balanceAfter" -> LOWER;
            case "id", "reference", "quoteExpiresAt" -> NEVER;
            default -> field.endsWith("Id") ? NEVER : field.endsWith("Fee") ? HIGHER : CHANGED;
        };
    }

    /** A null is a field that is absent. A cost that appears is worse, and so is a benefit that is no longer promised. */
    public boolean between(@Nullable String before, @Nullable String after) {
        if (before == null || after == null) {
            return after == null
                    ? before != null && this == LOWER
                    : this == HIGHER && NUMBER.matcher(after).matches() && compare("0", after) < 0;
        }
        if (this == NEVER || before.equals(after)) {
            return false;
        }
        int order = compare(before, after);
        return this == HIGHER ? order < 0 : this == LOWER ? order > 0 : order != 0;
    }

    /** Figures by value, times to within the drift, and anything else, such as a date, as text. */
    private static int compare(String one, String other) {
        if (NUMBER.matcher(one).matches() && NUMBER.matcher(other).matches()) {
            return new BigDecimal(one).compareTo(new BigDecimal(other));
        }
        try {
            Duration apart = Duration.between(OffsetDateTime.parse(other), OffsetDateTime.parse(one));
            return apart.abs().compareTo(DRIFT) <= 0 ? 0 : apart.isNegative() ? -1 : 1;
        } catch (DateTimeParseException notTimes) {
            return one.compareTo(other);
        }
    }
}
