package countersign.planning.grounding;

import countersign.core.language.WrittenAmount;
import countersign.planning.help.HelpArticles.Passage;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * All that the figures in a piece of prose may rest on.
 *
 * @param values every value of the fresh results
 * @param cite finds what a reference in braces names
 * @param messages the customer's own latest messages, and {@code given} the numbers in them
 * @param passages the help articles that the model was shown, which it knows as a1, a2 and so on
 */
public record Evidence(
        List<Citation> values,
        Function<Reference, Optional<Citation>> cite,
        List<String> messages,
        Supplier<List<WrittenAmount>> given,
        List<Passage> passages,
        LocalDate today,
        ZoneId zone) {
    /** The customer's day for a date, or for an instant. */
    LocalDate day(String value) {
        return value.contains("T")
                ? OffsetDateTime.parse(value).atZoneSameInstant(zone).toLocalDate()
                : LocalDate.parse(value);
    }
}
