package countersign.platform.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.thisptr.jackson.jq.BuiltinFunctionLoader;
import net.thisptr.jackson.jq.JsonQuery;
import net.thisptr.jackson.jq.Scope;
import net.thisptr.jackson.jq.Versions;
import net.thisptr.jackson.jq.exception.JsonQueryException;

/** One jq expression from a binding. Its numbers are exact, and what it puts into a text is encoded for that place. */
final class Jq {
    /** Where a text with {@code \(...)} in it goes. */
    enum Place {
        PATH,
        HEADER,
        /** A query or form value, which the HTTP client encodes whole. */
        FIELD
    }

    private static final Pattern HEADER_SAFE = Pattern.compile("[\\x20-\\x7e]*");
    /** Servers and proxies read these as a step up, or as no segment at all, even when they are encoded. */
    private static final Pattern NO_SEGMENT = Pattern.compile("|(.*[/\\\\])?\\.{1,2}([/\\\\;].*)?", Pattern.DOTALL);

    private static final Scope FUNCTIONS = functions();

    private final String where;
    private final JsonQuery query;

    /** {@code where} names the expression in messages. */
    Jq(String where, String expression) {
        this.where = where;
        try {
            query = JsonQuery.compile(expression, Versions.JQ_1_7);
        } catch (JsonQueryException e) {
            throw new IllegalArgumentException(
                    where + " is not valid jq: "
                            + String.valueOf(requireNonNullElse(e.getCause(), e).getMessage())
                                    .lines()
                                    .findFirst()
                                    .orElse(""),
                    e);
        }
    }

    /** A jq string without its quotes. It gives nothing if one of the values in it is null. */
    static Jq text(String where, String template, Place place) {
        return new Jq(where, "@" + place.name().toLowerCase(Locale.ROOT) + " \"" + template + "\"");
    }

    /** The one value that the expression gives, or a null node if it gives none. */
    JsonNode run(JsonNode input) {
        List<JsonNode> values = new ArrayList<>(1);
        try {
            query.apply(Scope.newChildScope(FUNCTIONS), input, values::add);
        } catch (JsonQueryException | NumberFormatException e) {
            // Its own message would quote the data, which may hold a token or someone else's figures.
            throw new IllegalStateException(
                    where + " does not fit the data: a value has the wrong type, or a function is unknown");
        }
        if (values.size() > 1) {
            throw new IllegalStateException(where + " gives several values; put [ ] around it for a list");
        }
        return values.isEmpty() ? NullNode.instance : exact(values.get(0));
    }

    /** Whether the expression reads this field, such as {@code .args.amount}. Its comments do not count. */
    boolean reads(String field) {
        String compiled = query.toString();
        return Pattern.compile(Pattern.quote(field) + "(?![A-Za-z0-9_])")
                        .matcher(compiled)
                        .find()
                || field.startsWith(compiled + ".");
    }

    void requireKnown(String parent, List<String> fields) {
        Matcher read = Pattern.compile("(?<![\\w\\])\"])" + Pattern.quote(parent) + "\\.(\\w+)")
                .matcher(query.toString());
        while (read.find()) {
            if (!fields.contains(read.group(1))) {
                throw new IllegalArgumentException(where + ": there is no " + read.group() + ", only " + fields);
            }
        }
    }

    /** Leaves out the fields that are null, as an optional argument that was not given is. */
    private JsonNode exact(JsonNode value) {
        if (value.isDouble()) {
            throw new IllegalStateException(
                    where + " did arithmetic in floating point; use shift(n), and write decimals as strings");
        }
        if (value.isArray()) {
            return Json.array().addAll(value.valueStream().map(this::exact).toList());
        }
        if (!value.isObject()) {
            return value;
        }
        ObjectNode kept = Json.object();
        value.propertyStream()
                .filter(field -> !field.getValue().isNull())
                .forEach(field -> kept.set(field.getKey(), exact(field.getValue())));
        return kept;
    }

    private static Scope functions() {
        Scope scope = Scope.newEmptyScope();
        BuiltinFunctionLoader.getInstance().loadFunctions(Versions.JQ_1_7, scope);
        scope.addFunction("tonumber", 0, (within, args, in, path, out, version) -> out.emit(shift(in, 0), null));
        scope.addFunction(
                "shift",
                1,
                (within, args, in, path, out, version) ->
                        args.get(0).apply(within, in, places -> out.emit(shift(in, places.asInt()), null)));
        for (Place place : Place.values()) {
            scope.addFunction(
                    "@" + place.name().toLowerCase(Locale.ROOT), 0, (within, args, in, path, out, version) -> {
                        if (in.isContainerNode() || in.isDouble()) {
                            throw new JsonQueryException("not a text or an exact number");
                        }
                        if (!in.isNull()) {
                            out.emit(
                                    TextNode.valueOf(encode(
                                            in.isNumber() ? in.decimalValue().toPlainString() : in.asText(), place)),
                                    null);
                        }
                    });
        }
        return scope;
    }

    private static JsonNode shift(JsonNode number, int places) {
        if (number.isNull() || number.isDouble()) {
            return number; // A double stays one, so that it is still refused.
        }
        BigDecimal value = new BigDecimal(number.asText());
        return DecimalNode.valueOf((places > 0 ? value.stripTrailingZeros() : value).movePointRight(places));
    }

    private static String encode(String value, Place place) {
        if ((place == Place.PATH && NO_SEGMENT.matcher(value).matches())
                || (place == Place.HEADER && !HEADER_SAFE.matcher(value).matches())) {
            throw new Refusal("unsendable");
        }
        return place == Place.PATH ? URLEncoder.encode(value, UTF_8).replace("+", "%20") : value;
    }
}
