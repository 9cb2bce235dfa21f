package countersign.platform;

import com.fasterxml.jackson.databind.JsonNode;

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
}
