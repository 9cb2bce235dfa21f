package countersign.platform.bindings;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A read or a preview: a request that changes nothing, after the look-ups whose results it needs. */
record Query(List<Lookup> lookups, Exchange last) {
    static final String LOOKUPS = "lookups";

    /** It is made only if {@code condition} is neither false nor null. */
    record Lookup(String name, @Nullable Jq condition, Exchange exchange) {
        boolean isNeeded(JsonNode input) {
            JsonNode value = condition == null ? Json.EMPTY : condition.run(input);
            return !value.isNull() && (!value.isBoolean() || value.booleanValue());
        }
    }

    static Query read(String where, JsonNode json, Shared shared) {
        List<Lookup> lookups = new ArrayList<>();
        List<String> earlier = new ArrayList<>();
        json.path(LOOKUPS).forEachEntry((name, lookup) -> {
            String place = where + LOOKUPS + "." + name + ".";
            Lookup read = new Lookup(name, shared.expression(place, lookup, "if"), new Exchange(place, lookup, shared));
            expressions(read).forEach(expression -> expression.requireKnown("." + LOOKUPS, earlier));
            lookups.add(read);
            earlier.add(name);
        });
        Exchange last = new Exchange(where, json, shared);
        last.expressions().forEach(expression -> expression.requireKnown("." + LOOKUPS, earlier));
        return new Query(List.copyOf(lookups), last);
    }

    private static Stream<Jq> expressions(Lookup lookup) {
        return Stream.concat(
                Stream.ofNullable(lookup.condition()), lookup.exchange().expressions());
    }

    Stream<Jq> expressions() {
        return Stream.concat(lookups.stream().flatMap(Query::expressions), last.expressions());
    }

    Stream<Exchange> exchanges() {
        return Stream.concat(lookups.stream().map(Lookup::exchange), Stream.of(last));
    }

    boolean sends(String field) {
        return exchanges().anyMatch(exchange -> exchange.sends(field));
    }

    /** Whether a look-up picks its result by this field, and that result is among what is {@code sent}. */
    boolean picksBy(String field, Predicate<String> sent) {
        return lookups.stream()
                .anyMatch(lookup -> sent.test("." + LOOKUPS + "." + lookup.name())
                        && lookup.exchange().rules().stream()
                                .filter(rule -> rule.meaning() == ResponseRule.Meaning.RESULT)
                                .flatMap(rule -> Stream.ofNullable(rule.value()))
                                .anyMatch(result -> result.reads(field)));
    }

    /** {@code page} is null for a result that is not shown page by page. */
    Future<JsonNode> run(Upstream http, ObjectNode input, @Nullable Integer page) {
        ObjectNode found = input.putObject(LOOKUPS);
        Future<?> ready = succeededFuture();
        for (Lookup lookup : lookups) {
            ready = ready.compose(before -> lookup.isNeeded(input)
                    ? new Cursors(http, lookup.exchange(), input)
                            .all()
                            .map(result -> found.<JsonNode>set(lookup.name(), result))
                    : succeededFuture());
        }
        Cursors cursors = new Cursors(http, last, input);
        return ready.compose(all -> page == null || !last.hasCursor() ? cursors.all() : cursors.page(page));
    }
}
