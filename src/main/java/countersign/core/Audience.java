package countersign.core;

import static java.util.Objects.requireNonNullElse;

import java.time.ZoneId;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How to read and write numbers and dates for a customer. With no locale, an ambiguous number gets a question. */
public record Audience(@Nullable Locale locale, ZoneId zone) {
    public Locale displayLocale() {
        return requireNonNullElse(locale, Locale.ENGLISH);
    }
}
