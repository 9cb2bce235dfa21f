package countersign.core.language;

import static java.util.Objects.requireNonNull;

import countersign.core.money.Asset;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A number in a message, from word {@code from} up to word {@code to}.
 *
 * @param value null when it could be read in more than one way
 * @param currency its code, if the customer named one; USD stands for any dollar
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
        return currency == null
                || currency.equals(asset)
                || (currency.equals(Asset.DOLLARS) && asset.startsWith(Asset.DOLLARS));
    }

    /** In the form of a tool's amount argument. */
    public String argument() {
        return requireNonNull(value).toPlainString() + (kind == Kind.SHARE ? "%" : "");
    }
}
