package countersign.edge.rendering;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.Precision;
import countersign.core.Audience;
import countersign.core.money.Asset;
import countersign.core.money.Money;
import countersign.core.reply.Value;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Figures and dates as a customer reads them. No figure is ever rounded. */
public final class Formats {
    /** No currency has more. */
    private static final int MOST_DECIMALS = 4;

    private record Style(Locale locale, @Nullable String language) {}

    private static final LoadingCache<Style, Formats> BY_STYLE =
            Caffeine.newBuilder().maximumSize(500).executor(Runnable::run).build(Formats::new);

    /** By the fewest decimals that they show. */
    private final List<LocalizedNumberFormatter> money;

    private final LocalizedNumberFormatter number;
    private final DateTimeFormatter date;
    private final DateTimeFormatter moment;

    private Formats(Style style) {
        Locale locale = style.locale();
        money = IntStream.rangeClosed(0, MOST_DECIMALS)
                .mapToObj(decimals -> NumberFormatter.withLocale(locale).precision(Precision.minFraction(decimals)))
                .toList();
        number = NumberFormatter.withLocale(locale).precision(Precision.unlimited());
        Locale calendar = forDates(style);
        date = DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM).withLocale(calendar);
        moment = new DateTimeFormatterBuilder()
                .appendLocalized(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .appendPattern(" z")
                .toFormatter(calendar);
    }

    /** A date in digits follows the locale. The name of a month is a word, and follows the language. */
    private static Locale forDates(Style style) {
        String language = style.language();
        return language == null
                        || language.equals(style.locale().getLanguage())
                        || !DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                                        FormatStyle.MEDIUM, null, IsoChronology.INSTANCE, style.locale())
                                .contains("MMM")
                ? style.locale()
                : Locale.forLanguageTag(language);
    }

    /** With its time of day and zone. */
    String moment(ZonedDateTime at) {
        return moment.format(at);
    }

    public static Formats of(Audience audience) {
        return BY_STYLE.get(new Style(audience.displayLocale(), audience.language()));
    }

    public String money(Money sum) {
        Asset asset = sum.asset();
        return money.get(asset.shownDecimals()).format(sum.value())
                + (asset.equals(Asset.UNNAMED) ? "" : " " + OutsideText.inline(asset.code()));
    }

    public String number(BigDecimal value) {
        return number.format(value).toString();
    }

    public String field(Value.Field field, ZoneId zone) {
        String text = field.value();
        return switch (field.kind()) {
            case "money" -> money(new Money(new BigDecimal(text), Asset.of(field.asset())));
            case "percent" -> number(new BigDecimal(text)) + "%";
            case "number" -> number(new BigDecimal(text));
            case "date" -> date.format(LocalDate.parse(text));
            case "date-time" -> date.format(OffsetDateTime.parse(text).atZoneSameInstant(zone));
            default -> OutsideText.inline(text);
        };
    }
}
