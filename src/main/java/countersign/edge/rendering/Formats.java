package countersign.edge.rendering;

import countersign.core.Audience;
import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.Precision;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Figures, dates and outside text as a customer reads them. No figure is ever rounded. */
public final class Formats {
    private static final LoadingCache<Locale, Formats> BY_LOCALE =
            Caffeine.newBuilder().maximumSize(500).executor(Runnable::run).build(Formats::new);

    private final LocalizedNumberFormatter money;
    private final LocalizedNumberFormatter number;
    private final DateTimeFormatter date;

    private Formats(Locale locale) {
        money = NumberFormatter.withLocale(locale).precision(Precision.minFraction(2));
        number = NumberFormatter.withLocale(locale).precision(Precision.unlimited());
        date = DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM).withLocale(locale);
    }

    public static Formats of(Audience audience) {
        return BY_LOCALE.get(audience.displayLocale());
    }

    public String money(BigDecimal amount, @Nullable String asset) {
        return money.format(amount) + (asset == null ? "" : " " + inline(asset));
    }

    public String number(BigDecimal value) {
        return number.format(value).toString();
    }

    /** One value of a result, by the unit or format that its schema gives. */
    public String field(JsonNode schema, JsonNode value, @Nullable String asset, ZoneId zone) {
        String text = value.asText();
        return switch (schema.path("x-unit").asText(schema.path("format").asText())) {
            case "money" -> money(new BigDecimal(text), asset);
            case "percent" -> number(new BigDecimal(text)) + "%";
            case "number" -> number(new BigDecimal(text));
            case "date" -> date.format(LocalDate.parse(text));
            case "date-time" -> date.format(OffsetDateTime.parse(text).atZoneSameInstant(zone));
            default -> inline(text);
        };
    }

    /** Outside text on one line of bounded length, so that a memo cannot pose as words of our own. */
    public static String inline(String text) {
        return OutsideText.inline(text);
    }

    /** As {@link #inline}, for a name that stands without quotes. It gets them if it looks like more than a name. */
    public static String name(String text) {
        return OutsideText.name(text);
    }
}
