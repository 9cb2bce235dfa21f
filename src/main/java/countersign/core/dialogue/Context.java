package countersign.core.dialogue;

import countersign.core.endpoints.PlanningEndpoints;

/**
 * A conversation's earlier turns, as two chat messages each, in the JSON that every provider accepts. They go from Redis
 * into a model's request as they are, so a turn that waits for the model holds one copy.
 */
public final class Context {
    public static final Context NONE = new Context(new byte[0]);

    private final byte[] json;

    /** Entries made by {@link PlanningEndpoints#contextEntry}, one after another. Nobody may change the array afterwards. */
    public Context(byte[] json) {
        this.json = json;
    }

    public byte[] json() {
        return json;
    }
}
