package countersign.platform.bindings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import countersign.platform.Outcome;
import countersign.platform.Refusal;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one kind of response means.
 *
 * @param value gives the result, or the reason for a return, or a refusal's figures
 * @param next gives the cursor of the next page
 */
record ResponseRule(
        String where,
        Set<Integer> statuses,
        @Nullable Jq when,
        Meaning meaning,
        @Nullable Jq value,
        @Nullable String refusal,
        @Nullable Jq candidates,
        @Nullable Jq next,
        boolean returnable) {
    enum Meaning implements WireName {
        RESULT,
        PENDING,
        RETURNED,
        REFUSED,
        FAILED,
        UNKNOWN
    }

    /** {@code rule} has passed the schema. */
    static ResponseRule read(String where, JsonNode rule, Shared shared) {
        List<Meaning> given = Stream.of(Meaning.values())
                .filter(each -> rule.has(each.wire()))
                .toList();
        BindingRules.demand(
                given.size() == 1,
                where + " Give exactly one of "
                        + Stream.of(Meaning.values()).map(Meaning::wire).collect(Collectors.joining(", ")));
        Meaning meaning = given.get(0);
        JsonNode status = rule.path("status");
        return new ResponseRule(
                where,
                (status.isArray() ? status.valueStream() : Stream.of(status))
                        .map(JsonNode::asInt)
                        .collect(Collectors.toSet()),
                shared.expression(where, rule, "when"),
                meaning,
                switch (meaning) {
                    case RESULT, PENDING, RETURNED -> shared.expression(where, rule, meaning.wire());
                    case REFUSED, FAILED, UNKNOWN -> shared.expression(where, rule, "figures");
                },
                Json.text(rule, "refused"),
                shared.expression(where, rule, "candidates"),
                shared.expression(where, rule, "next"),
                rule.path("returnable").asBoolean());
    }

    /** Whether it tells the customer that their money is where it was. */
    boolean saysNotDone() {
        return meaning == Meaning.REFUSED || meaning == Meaning.FAILED || meaning == Meaning.RETURNED;
    }

    /** Whether only a payment can end so. */
    boolean followsPayment() {
        return meaning == Meaning.PENDING || meaning == Meaning.RETURNED || returnable;
    }

    Stream<Jq> expressions() {
        return Stream.of(when, value, candidates, next).filter(Objects::nonNull);
    }

    boolean fits(JsonNode seen) {
        return statuses.contains(seen.path("status").asInt())
                && (when == null || run(when, seen).booleanValue());
    }

    /** Throws a {@link Refusal}, {@link Exchange.NotProcessed}, or anything else for unknown. */
    Exchange.Answer apply(JsonNode seen) {
        // A platform may forget a key, and with it a payment that it had accepted.
        if (seen.hasNonNull("reference")
                && saysNotDone()
                && when == null
                && seen.path("status").asInt() >= 400) {
            throw new IllegalStateException(
                    where + meaning.wire() + " has no when, so it cannot end a payment that was accepted");
        }
        JsonNode given = run(value, seen);
        Outcome outcome = switch (meaning) {
            case RESULT -> new Outcome.Succeeded(object(given), false, returnable);
            case PENDING -> Outcome.Pending.of(object(given), Json.text(given, "expectedBy"));
            case RETURNED -> new Outcome.Returned(given.asText(""));
            case REFUSED -> throw new Refusal(Objects.requireNonNull(refusal), figures(given, seen));
            case FAILED -> throw new Exchange.NotProcessed(where + "failed fits this " + seen.path("status"));
            case UNKNOWN -> throw new IllegalStateException(where + "unknown fits this " + seen.path("status"));
        };
        JsonNode cursor = run(next, seen);
        return new Exchange.Answer(
                outcome, cursor.isEmpty() && cursor.asText("").isEmpty() ? null : cursor);
    }

    private JsonNode object(JsonNode given) {
        if (!given.isObject()) {
            throw new IllegalStateException(where + meaning.wire() + " gives no object");
        }
        return given;
    }

    private JsonNode figures(JsonNode given, JsonNode seen) {
        ObjectNode figures = Json.object().set("candidates", run(candidates, seen));
        given.forEachEntry(figures::set);
        return figures;
    }

    private JsonNode run(@Nullable Jq expression, JsonNode seen) {
        try {
            return expression == null ? Json.EMPTY : expression.run(seen);
        } catch (Refusal e) {
            // The request has left by now, so a function's refusal must not pass for the platform's.
            throw new IllegalStateException(where + " cannot be applied: " + e.code());
        }
    }
}
