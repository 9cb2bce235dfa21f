package countersign.platform;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.Future;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** What became of an order. */
public sealed interface Outcome {
    Outcome UNKNOWN = new Unknown();

    /**
     * It ran. The result's {@code reference}, if it has one, is the platform's id for it.
     *
     * @param matched true if that is inferred from a matching transaction, not proved by a key
     * @param returnable the payment may still come back, and the platform can be asked whether it has. One that was
     *     pending is asked about in any case
     */
    record Succeeded(JsonNode result, boolean matched, boolean returnable) implements Outcome {
        public Succeeded(JsonNode result, boolean matched) {
            this(result, matched, false);
        }
    }

    /**
     * The platform has accepted it, and the money is on its way.
     *
     * @param result the tool's result so far, whose {@code reference} later orders and events name it by
     */
    record Pending(JsonNode result, @Nullable Instant expectedBy) implements Outcome {
        /** A time that cannot be read is left out, since the payment is pending all the same. */
        public static Pending of(JsonNode result, @Nullable String expectedBy) {
            try {
                return new Pending(result, expectedBy == null ? null : Instant.parse(expectedBy));
            } catch (DateTimeParseException e) {
                return new Pending(result, null);
            }
        }
    }

    /** The money left and has come back. The reason picks the template {@code returns.<reason>}. */
    record Returned(String reason) implements Outcome {
        public Returned {
            reason = Refusal.safeCode(reason);
        }
    }

    /** It did not run, and never will. */
    record Failed(Refusal refusal) implements Outcome {}

    record Unknown() implements Outcome {}

    /** The platform reports a success on other terms than were confirmed. Only an operator can say what happened. */
    record Mismatched(JsonNode result) implements Outcome {}

    /** The outcome of a write whose refusals are definite. Any other failure stays one, and so means unknown. */
    static Future<Outcome> of(Future<JsonNode> write) {
        return write.compose(
                result -> succeededFuture(new Succeeded(result, false)),
                fault -> fault instanceof Refusal refusal ? succeededFuture(new Failed(refusal)) : failedFuture(fault));
    }
}
