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
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Figures and dates as a customer reads them. No figure is ever rounded. */
public final class Formats {
    /** No currency has more. */
    private static final int MOST_DECIMALS = 4;

    private static final LoadingCache<Locale, Formats> BY_LOCALE =
            Caffeine.newBuilder().maximumSize(500).executor(Runnable::run).build(Formats::new);

    /** By the fewest decimals that they show. */
    private final List<LocalizedNumberFormatter> money;

    private final LocalizedNumberFormatter number;
    private final DateTimeFormatter date;

    private Formats(Locale locale) {
        money = IntStream.rangeClosed(0, MOST_DECIMALS)
                .mapToObj(decimals -> NumberFormatter.withLocale(locale).precision(Precision.minFraction(decimals)))
                .toList();
        number = NumberFormatter.withLocale(locale).precision(Precision.unlimited());
        date = DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM).withLocale(locale);
    }

    public static Formats of(Audience audience) {
        return BY_LOCALE.get(audience.displayLocale());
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
