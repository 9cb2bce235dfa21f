package countersign.platform.bindings;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
        FIELD;

        String filter() {
            return "@" + name().toLowerCase(Locale.ROOT);
        }
    }

    /** A function that several bindings share. {@code head} is its name and its parameters, as after {@code def}. */
    record Definition(String head, String body) {
        /** Without the brackets, jackson-jq would keep the definition from the right side of an operator. */
        String before(String expression) {
            return "def " + head + ": " + body + "\n; (" + expression + "\n)";
        }

        boolean isNamed(String name) {
            return head.equals(name) || head.startsWith(name + "(");
        }
    }

    private final String where;
    private final JsonQuery query;

    Jq(String where, String expression) {
        this(where, expression, List.of());
    }

    /** {@code where} names the expression in messages. Each definition may call those before it. */
    Jq(String where, String expression, List<Definition> definitions) {
        this.where = where;
        // Only the definitions that it calls are added, so that what it reads can be told from its text.
        String source = expression;
        JsonQuery compiled = compile(source);
        Set<JqCalls.Call> calls = JqCalls.in(compiled);
        for (int i = definitions.size() - 1; i >= 0; i--) {
            Definition definition = definitions.get(i);
            if (calls.stream().anyMatch(call -> definition.isNamed(call.name()))) {
                source = definition.before(source);
                compiled = compile(source);
                calls = JqCalls.in(compiled);
            }
        }
        query = compiled;
        for (JqCalls.Call call : calls) {
            if (JqFunctions.ALL.getFunction(call.name(), call.arguments()) == null) {
                throw new IllegalArgumentException(where + ": there is no jq function " + call);
            }
        }
    }

    private JsonQuery compile(String expression) {
        try {
            return JsonQuery.compile(expression, Versions.JQ_1_7);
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
    static Jq text(String where, String template, Place place, List<Definition> definitions) {
        return new Jq(where, place.filter() + " \"" + template + "\"", definitions);
    }

    /** The one value that the expression gives, or a null node if it gives none. */
    JsonNode run(JsonNode input) {
        List<JsonNode> values = new ArrayList<>(1);
        try {
            query.apply(Scope.newChildScope(JqFunctions.ALL), input, values::add);
        } catch (JsonQueryException | IllegalArgumentException | ArithmeticException e) {
            // Its own message would quote the data, which may hold a token or someone else's figures.
            throw new IllegalStateException(where
                    + " does not fit the data: a field that it needs is missing or has the wrong type"
                    + (mentionsMinorUnits() ? ", or is not an amount in an ISO currency" : ""));
        }
        if (values.size() > 1) {
            throw new IllegalStateException(where + " gives several values; put [ ] around it for a list");
        }
        return values.isEmpty() ? NullNode.instance : exact(values.get(0));
    }

    private boolean mentionsMinorUnits() {
        return JqCalls.in(query).stream().anyMatch(call -> call.name().endsWith("_minor"));
    }

    /** Whether the expression reads this field, such as {@code .args.amount}. Its comments do not count. */
    boolean reads(String field) {
        String compiled = query.toString();
        return Pattern.compile(Pattern.quote(field) + "(?![A-Za-z0-9_])")
                        .matcher(compiled)
                        .find()
                || field.startsWith(compiled + ".");
    }

    /** Whether it names this very field: not its parent, and not a field of the same name further down. */
    boolean mentions(String field) {
        return fromTheTop(field, "\\b").find();
    }

    private Matcher fromTheTop(String path, String then) {
        return Pattern.compile("(?<![\\w\\])\"])" + Pattern.quote(path) + then).matcher(query.toString());
    }

    /** Throws if it reads another field of {@code parent}, since that would be null and so left out. */
    void requireKnown(String parent, Collection<String> fields) {
        Matcher read = fromTheTop(parent, "\\.(\\w+)");
        while (read.find()) {
            if (!fields.contains(read.group(1))) {
                throw new IllegalArgumentException(
                        where + ": there is no " + read.group() + (fields.isEmpty() ? " here" : ", only " + fields));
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
}
