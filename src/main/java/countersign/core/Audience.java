package countersign.core;

import static java.util.Objects.requireNonNullElse;

import java.time.ZoneId;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How to read and write numbers, dates and words for a customer.
 *
 * @param locale decides how numbers are written. With none, an ambiguous number gets a question
 * @param language a tag such as {@code es}. Until the conversation has chosen one it is null, or the client's suggestion
 */
public record Audience(
        @Nullable Locale locale, ZoneId zone, @Nullable String language) {
    public Audience(@Nullable Locale locale, ZoneId zone) {
        this(locale, zone, null);
    }

    public Audience in(@Nullable String tag) {
        return new Audience(locale, zone, tag);
    }

    public Locale displayLocale() {
        return requireNonNullElse(locale, Locale.ENGLISH);
    }
}
