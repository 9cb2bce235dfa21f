package countersign.platform.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.platform.PlatformAmounts;
import countersign.platform.Refusal;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.util.Currency;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import net.thisptr.jackson.jq.BuiltinFunctionLoader;
import net.thisptr.jackson.jq.Scope;
import net.thisptr.jackson.jq.Versions;
import net.thisptr.jackson.jq.exception.JsonQueryException;

/** What a binding's expressions can call: jq's own functions, exact arithmetic, and the encoding for each place. */
final class JqFunctions {
    private static final Pattern HEADER_SAFE = Pattern.compile("[\\x20-\\x7e]*");
    /** Servers and proxies read these as a step up, or as no segment at all, even when they are encoded. */
    private static final Pattern NO_SEGMENT = Pattern.compile("|(.*[/\\\\])?\\.{1,2}([/\\\\;].*)?", Pattern.DOTALL);

    static final Scope ALL = functions();

    private JqFunctions() {}

    private static Scope functions() {
        Scope scope = Scope.newEmptyScope();
        BuiltinFunctionLoader.getInstance().loadFunctions(Versions.JQ_1_7, scope);
        scope.addFunction("tonumber", 0, (within, args, in, path, out, version) -> out.emit(shift(in, 0), null));
        scope.addFunction(
                "abs",
                0,
                (within, args, in, path, out, version) -> out.emit(
                        isInexact(in) ? in : DecimalNode.valueOf(decimal(in).abs()), null));
        scope.addFunction(
                "shift",
                1,
                (within, args, in, path, out, version) ->
                        args.get(0).apply(within, in, places -> out.emit(shift(in, places.asInt()), null)));
        addConversion(scope, "to_minor", JqFunctions::toMinor);
        addConversion(scope, "from_minor", JqFunctions::fromMinor);
        for (Jq.Place place : Jq.Place.values()) {
            scope.addFunction(place.filter(), 0, (within, args, in, path, out, version) -> {
                if (in.isContainerNode() || in.isDouble()) {
                    throw new JsonQueryException("not a text or an exact number");
                }
                if (!in.isNull()) {
                    out.emit(
                            TextNode.valueOf(
                                    encode(in.isNumber() ? in.decimalValue().toPlainString() : in.asText(), place)),
                            null);
                }
            });
        }
        return scope;
    }

    /** A function of an amount and its currency. */
    private static void addConversion(Scope scope, String name, BinaryOperator<JsonNode> convert) {
        scope.addFunction(
                name,
                2,
                (within, args, in, path, out, version) -> args.get(0)
                        .apply(
                                within,
                                in,
                                amount -> args.get(1)
                                        .apply(
                                                within,
                                                in,
                                                currency -> out.emit(
                                                        isInexact(amount) ? amount : convert.apply(amount, currency),
                                                        null))));
    }

    private static JsonNode toMinor(JsonNode amount, JsonNode currency) {
        int decimals = decimals(currency);
        String code = currency.asText().toUpperCase(Locale.ROOT);
        return DecimalNode.valueOf(new BigDecimal(PlatformAmounts.exact(decimal(amount), decimals, code)
                .movePointRight(decimals)
                .toBigIntegerExact()));
    }

    /** Refuses a fraction, since that shows the amount to be in whole units already. */
    private static JsonNode fromMinor(JsonNode amount, JsonNode currency) {
        return DecimalNode.valueOf(new BigDecimal(decimal(amount).toBigIntegerExact(), decimals(currency)));
    }

    /** Throws for anything but an ISO 4217 currency: a guess would be wrong a hundredfold. */
    private static int decimals(JsonNode currency) {
        int decimals =
                Currency.getInstance(currency.asText().toUpperCase(Locale.ROOT)).getDefaultFractionDigits();
        if (decimals < 0) {
            throw new IllegalArgumentException("no minor unit");
        }
        return decimals;
    }

    private static JsonNode shift(JsonNode number, int places) {
        if (isInexact(number)) {
            return number;
        }
        BigDecimal value = decimal(number);
        return DecimalNode.valueOf((places > 0 ? value.stripTrailingZeros() : value).movePointRight(places));
    }

    /** Such a value is passed on as it is, so that a null is still left out and a double still refused. */
    private static boolean isInexact(JsonNode number) {
        return number.isNull() || number.isDouble();
    }

    private static BigDecimal decimal(JsonNode number) {
        return new BigDecimal(number.asText());
    }

    private static String encode(String value, Jq.Place place) {
        if ((place == Jq.Place.PATH && NO_SEGMENT.matcher(value).matches())
                || (place == Jq.Place.HEADER && !HEADER_SAFE.matcher(value).matches())) {
            throw new Refusal("unsendable");
        }
        return place == Jq.Place.PATH ? URLEncoder.encode(value, UTF_8).replace("+", "%20") : value;
    }
}
