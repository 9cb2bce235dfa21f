package countersign.core.language;

import static java.util.Objects.requireNonNull;

import countersign.core.money.Asset;
import countersign.core.money.CurrencyFamily;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A number in a message, from word {@code from} up to word {@code to}.
 *
 * @param value null when it could be read in more than one way
 * @param currency its code, or the name of its {@link CurrencyFamily}, if the customer named one
 */
public record WrittenAmount(
        int from,
        int to,
        Kind kind,
        @Nullable BigDecimal value,
        @Nullable String currency) {

    public enum Kind {
        MONEY,
        /** "half", "all", "20%": the value is a percentage. */
        SHARE,
        /** Digits where a wallet's number would stand, "to 42", or with no value, an identifier written in groups. */
        ADDRESS,
        /** A number of something else: "3 days", "invoice 1042". */
        COUNT
    }

    public boolean isSum() {
        return kind == Kind.MONEY || kind == Kind.SHARE;
    }

    /** Whether it can be an amount of this asset: "$" may be any dollar. The executor refuses one that is not held. */
    public boolean fits(String asset) {
        return currency == null || covers(currency, asset);
    }

    /** Whether a currency as it was named, by its code or its family, can mean this asset. */
    public static boolean covers(String named, String asset) {
        boolean alike =
                CurrencyFamily.named(named).isPresent() && CurrencyFamily.covers(named, CurrencyFamily.usual(asset));
        return alike || named.equals(asset) || (isDollars(named) && asset.startsWith(Asset.DOLLARS));
    }

    /** The more exact of two names for one currency, as in "$50 CAD". Null if they are two, as in "€50 dollars". */
    static @Nullable String agreed(String first, String second) {
        if (CurrencyFamily.named(second).isPresent() && CurrencyFamily.covers(second, first)) {
            return first;
        }
        return isDollars(first) || covers(first, second) ? second : null;
    }

    /** Whether it was named as dollars, of the United States or of no country. */
    public static boolean isDollars(@Nullable String named) {
        return named != null && CurrencyFamily.covers(named, Asset.DOLLARS);
    }

    /** In the form of a tool's amount argument. */
    public String argument() {
        return requireNonNull(value).toPlainString() + (kind == Kind.SHARE ? "%" : "");
    }
}
