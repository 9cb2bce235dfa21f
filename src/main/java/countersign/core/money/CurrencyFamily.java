package countersign.core.money;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Currencies that share an everyday name or a sign. A planner passes a family's name as the {@code asset}, and the
 * executor picks the member that the account holds. No platform is ever sent one.
 */
public enum CurrencyFamily {
    DOLLAR("USD CAD AUD NZD HKD SGD TWD JMD TTD BBD BSD BZD BMD BND FJD GYD KYD LRD NAD SBD SRD XCD"),
    PESO("MXN COP ARS CLP UYU DOP CUP PHP"),
    /** "$", which is also the sign of most pesos. */
    DOLLARSIGN(String.join(" ", DOLLAR.members) + " MXN COP ARS CLP UYU DOP CUP"),
    POUND("GBP EGP LBP SDG SSP SYP GIP FKP SHP"),
    FRANC("CHF XOF XAF XPF CDF RWF BIF DJF GNF KMF"),
    /** Also "kr", "krone" and "crowns". */
    KRONA("SEK NOK DKK ISK CZK"),
    RUPEE("INR PKR LKR NPR MUR SCR"),
    /** "¥". */
    YENSIGN("JPY CNY"),
    DINAR("KWD BHD JOD IQD DZD TND LYD RSD"),
    DIRHAM("AED MAD"),
    RIYAL("SAR QAR OMR YER IRR"),
    SHILLING("KES TZS UGX SOS"),
    RUBLE("RUB BYN");

    private static final Map<String, CurrencyFamily> BY_NAME =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Enum::name, Function.identity()));

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> members;

    CurrencyFamily(String members) {
        this.members = List.of(members.split(" "));
    }

    public static Optional<CurrencyFamily> named(@Nullable String asset) {
        return Optional.ofNullable(asset).map(BY_NAME::get);
    }

    /** Whether {@code said}, a code or a family, can mean the currency {@code code}. */
    public static boolean covers(String said, String code) {
        return said.equals(code)
                || named(said).filter(family -> family.members.contains(code)).isPresent();
    }

    /** A code as it is, or the member that a family's name most often means. */
    public static String usual(String said) {
        return named(said).map(family -> family.members.get(0)).orElse(said);
    }
}
