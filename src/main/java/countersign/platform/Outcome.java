package countersign.platform;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.Future;

/** What became of an order. */
public sealed interface Outcome {
    Outcome UNKNOWN = new Unknown();

    /**
     * It ran. The result's {@code reference}, if it has one, is the platform's id for it.
     *
     * @param matched true if that is inferred from a matching transaction, not proved by a key
     */
    record Succeeded(JsonNode result, boolean matched) implements Outcome {}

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
