package countersign.platform;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.Stream;

/** Amounts as adapters read and check them. */
public final class PlatformAmounts {
    static final BigDecimal NONE = new BigDecimal("0.00");

    private PlatformAmounts() {}

    /** A field that must be there, as a JSON number or a string. */
    public static BigDecimal of(JsonNode object, String field) {
        JsonNode value = object.required(field);
        return value.isNumber() ? value.decimalValue() : new BigDecimal(value.asText());
    }

    /** One spelling for each value, so that "5" and "5.0" are the same action. */
    public static BigDecimal tidy(BigDecimal amount) {
        BigDecimal bare = amount.stripTrailingZeros();
        return bare.setScale(Math.max(2, bare.scale()), RoundingMode.UNNECESSARY);
    }

    public static BigDecimal sum(Stream<BigDecimal> amounts) {
        return tidy(amounts.reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    /** The customer's amount, or a refusal if the platform would round it. */
    public static BigDecimal exact(BigDecimal amount, int decimals, String asset) {
        if (amount.stripTrailingZeros().scale() > decimals) {
            throw new Refusal(
                    "too_many_decimals", Json.object().put("decimals", decimals).put(Tool.ASSET, asset));
        }
        return tidy(amount);
    }

    public static void requireFunds(BigDecimal amount, BigDecimal available, String asset) {
        if (amount.compareTo(available) > 0) {
            throw new Refusal(
                    "insufficient_funds",
                    Json.object()
                            .put("available", available)
                            .put("maxAmount", available)
                            .put(Tool.ASSET, asset));
        }
    }
}
