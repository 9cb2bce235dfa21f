package countersign.core.money;

import java.util.Currency;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What money is counted in: a currency such as EUR, or a token such as USDC. */
public record Asset(String code) {
    private static final int USUAL_DECIMALS = 2;

    private static final Map<String, Integer> CURRENCIES = Currency.getAvailableCurrencies().stream()
            .filter(currency -> currency.getDefaultFractionDigits() >= 0)
            .collect(Collectors.toUnmodifiableMap(Currency::getCurrencyCode, Currency::getDefaultFractionDigits));

    /** Coins whose hundredth is too much money to round away. */
    private static final Map<String, Integer> COINS = Map.of("BTC", 8, "BCH", 8, "LTC", 8, "ETH", 18, "SOL", 9);

    /** It also stands for any asset that the operator counts as dollars, such as USDC. */
    public static final String DOLLARS = "USD";

    /** For a platform that does not say what it counts in. */
    public static final Asset UNNAMED = new Asset("");

    public static Asset of(@Nullable String code) {
        return code == null ? UNNAMED : new Asset(code);
    }

    /** The decimals of its smallest unit: 0 for JPY, 3 for KWD, 8 for BTC. */
    public int decimals() {
        return COINS.getOrDefault(code, shownDecimals());
    }

    /** The fewest decimals that an amount of it is written with. */
    public int shownDecimals() {
        return CURRENCIES.getOrDefault(code, USUAL_DECIMALS);
    }

    /** Whether {@link #decimals} is a fact. Otherwise a platform's own figures may show that it counts more finely. */
    boolean hasKnownDecimals() {
        return CURRENCIES.containsKey(code) || COINS.containsKey(code);
    }
}
