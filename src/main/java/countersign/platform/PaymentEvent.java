package countersign.platform;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The platform's own word on a payment, from its webhook or its feed. Events may come twice and in any order, since a
 * payment only moves forward: from pending to succeeded, and from either to returned.
 *
 * @param key the order's idempotency key. An event has this, the {@code reference}, or both
 * @param outcome unknown if the event says only that something has changed, and then the platform is asked what
 */
public record PaymentEvent(@Nullable String key, @Nullable String reference, Outcome outcome) {
    /** The kind of a notice in the platform's feed whose fields are an event. */
    public static final String NOTICE_KIND = "payment_update";

    public PaymentEvent {
        if (key == null && reference == null) {
            throw new IllegalArgumentException("an event needs a key or a reference");
        }
        if (reference != null && reference.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("a reference is one line of text");
        }
    }

    /** Reads an event as the native contract writes it. */
    public static PaymentEvent read(JsonNode event) {
        return new PaymentEvent(Json.text(event, "key"), Json.text(event, "reference"), outcomeOf(event));
    }

    /** The inverse of {@link #read}. */
    public JsonNode json() {
        ObjectNode json = Json.object().put("key", key).put("reference", reference);
        if (outcome instanceof Outcome.Pending pending) {
            json.put("state", "accepted")
                    .put("expectedBy", Objects.toString(pending.expectedBy(), null))
                    .set("result", pending.result());
        } else if (outcome instanceof Outcome.Succeeded success) {
            json.put("state", "succeeded")
                    .set("result", Json.copy(success.result()).put("returnable", success.returnable()));
        } else if (outcome instanceof Outcome.Failed failed) {
            json.setAll(Json.copy(failed.refusal().figures()));
            json.put("state", "refused").put("code", failed.refusal().code());
        } else if (outcome instanceof Outcome.Returned returned) {
            json.put("state", "returned").put("reason", returned.reason());
        }
        return json.removeNulls();
    }

    /** Reads the {@code state} of an event or of a resolved key, and the fields that go with it. */
    public static Outcome outcomeOf(JsonNode body) {
        JsonNode result = body.path("result").isObject() ? body.get("result") : Json.EMPTY;
        return switch (body.path("state").asText()) {
            case "accepted" ->
                Outcome.Pending.of(result, Json.text(body.hasNonNull("expectedBy") ? body : result, "expectedBy"));
            case "succeeded" ->
                new Outcome.Succeeded(result, false, result.path("returnable").asBoolean());
            case "refused" -> new Outcome.Failed(new Refusal(body.path("code").asText(), body));
            case "returned" -> new Outcome.Returned(body.path("reason").asText());
            default -> Outcome.UNKNOWN;
        };
    }

    /** Reads an action's result, which may say that the money has yet to arrive, or may still come back. */
    public static Outcome ofResult(JsonNode result) {
        return result.path("status").asText().equals("pending")
                ? Outcome.Pending.of(result, Json.text(result, "expectedBy"))
                : new Outcome.Succeeded(result, false, result.path("returnable").asBoolean());
    }
}
