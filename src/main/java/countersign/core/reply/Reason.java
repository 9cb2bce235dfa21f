package countersign.core.reply;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Why a request was not met: a stable code, and the figures that go with it. */
public record Reason(Kind kind, String code, JsonNode figures) {
    /** The figures that a reason may carry. */
    public static final JsonNode FIGURES = Json.parse("""
            {"properties": {
              "available": {"type": "string", "x-unit": "money"},
              "maxAmount": {"type": "string", "x-unit": "money"},
              "fee": {"type": "string", "x-unit": "money"},
              "decimals": {"type": "string", "x-unit": "number"},
              "asset": {"type": "string"}}}
            """);

    private static final String SECONDS = "seconds";

    /** The reasons that code acts on. A platform's and a policy's own codes are all {@link #OTHER}. */
    public enum Kind implements WireName {
        /** This customer has asked for too much. */
        RATE_LIMITED,
        /** The gateway has too much to do. */
        BUSY,
        /** The first request with this idempotency key has not ended. */
        STILL_RUNNING,
        /** This idempotency key was first sent with another request. */
        KEY_REUSED,
        SIGNED_OUT,
        /** A store or the platform gave no answer. */
        UNAVAILABLE,
        NO_SUCH_CONFIRMATION,
        NOTHING_TO_CONFIRM,
        OTHER
    }

    public static Reason of(Kind kind) {
        return new Reason(kind, kind.wire(), Json.EMPTY);
    }

    public static Reason of(String code) {
        return of(code, Json.EMPTY);
    }

    /** A code from a platform or a rule. Of the gateway's own kinds, a platform can give only these two. */
    public static Reason of(String code, JsonNode figures) {
        Kind kind = code.equals(Kind.SIGNED_OUT.wire())
                ? Kind.SIGNED_OUT
                : code.equals(Kind.UNAVAILABLE.wire()) ? Kind.UNAVAILABLE : Kind.OTHER;
        return new Reason(kind, code, figures);
    }

    public static Reason waitFor(int seconds, Kind kind) {
        return new Reason(kind, kind.wire(), Json.object().put(SECONDS, seconds));
    }

    /** Zero unless the same request may succeed after a wait. */
    public int retryAfterSeconds() {
        return figures.path(SECONDS).asInt();
    }

    /** Its usual sentence. */
    public Phrase phrase() {
        Map<String, Value> values = new HashMap<>(Map.of("code", new Value.Outside(code)));
        figures.forEachEntry((name, value) -> values.put(
                name, Value.Field.of(FIGURES.path("properties").path(name), value, Json.text(figures, "asset"))));
        return new Phrase(List.of("refusals." + code, "refusals.other"), Map.copyOf(values));
    }
}
