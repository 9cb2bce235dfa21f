package countersign.bus;

import countersign.turn.Caller;
import countersign.turn.Decision;
import countersign.turn.Reply;
import countersign.turn.Turn;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The way to a confirmation. The planner never uses these. */
public final class GateEndpoints {
    private static final Duration TIMEOUT = Duration.ofMinutes(5);

    /** Stores a message that is no answer, and notes that any open preview is no longer the last thing asked. */
    public static final Endpoint<Turn, Void> BEGIN = new Endpoint<>("executor.begin", TIMEOUT);

    /** Stores the customer's answer and acts on it. */
    public static final Endpoint<Answer, Reply> DECIDE = new Endpoint<>("executor.decide", TIMEOUT);

    /** Tells the gate that a chat provider has accepted a preview. Until then no typed yes applies to it. */
    public static final Endpoint<UUID, Void> DELIVERED = new Endpoint<>("executor.delivered", TIMEOUT);

    /** The present state of one of the caller's actions, or of the open proposal. Changes nothing. */
    public static final Endpoint<Lookup, Reply> LOOK_UP = new Endpoint<>("executor.lookup", TIMEOUT);

    public record Answer(Turn turn, Decision decision) {}

    public record Lookup(
            Caller caller, String conversationId, @Nullable UUID actionId) {}

    private GateEndpoints() {}
}
