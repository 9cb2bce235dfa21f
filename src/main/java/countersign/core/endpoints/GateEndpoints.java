package countersign.core.endpoints;

import countersign.infra.bus.Endpoint;
import countersign.core.Account;
import countersign.core.Caller;
import countersign.core.Decision;
import countersign.core.reply.Reply;
import countersign.core.Turn;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The way to a confirmation, and to the account that a conversation works on. The planner never uses these. */
public final class GateEndpoints {
    private static final Duration TIMEOUT = Duration.ofMinutes(5);

    /** Stores a message that is no answer, and notes that any open preview is no longer the last thing asked. */
    public static final Endpoint<Turn, Begun> BEGIN = new Endpoint<>("executor.begin", TIMEOUT);

    /** Stores the customer's answer and acts on it. */
    public static final Endpoint<Answer, Reply> DECIDE = new Endpoint<>("executor.decide", TIMEOUT);

    /** Tells the gate that a chat provider has accepted a preview. Until then no typed yes applies to it. */
    public static final Endpoint<UUID, Void> DELIVERED = new Endpoint<>("executor.delivered", TIMEOUT);

    /** Tells the gate that the web client had gone when its preview was ready. */
    public static final Endpoint<UUID, Void> UNDELIVERED = new Endpoint<>("executor.undelivered", TIMEOUT);

    /** The present state of one of the caller's actions, or of the open proposal. Changes nothing. */
    public static final Endpoint<Lookup, Reply> LOOK_UP = new Endpoint<>("executor.lookup", TIMEOUT);

    /** Closes the conversation's open preview, and gives the words that say so. Empty if there was none. */
    public static final Endpoint<Turn, Optional<Reply>> WITHDRAW = new Endpoint<>("executor.withdraw", TIMEOUT);

    /** The account that a conversation was last switched to. Empty if it never was. */
    public static final Endpoint<Lookup, Optional<Account>> CHOSEN = new Endpoint<>("executor.chosen", TIMEOUT);

    public static final Endpoint<Choice, Void> CHOOSE = new Endpoint<>("executor.choose", TIMEOUT);

    /** The account that a turn acts on. Empty if the customer has only one. */
    public static final Endpoint<Turn, Optional<Account>> NAME = new Endpoint<>("executor.name", TIMEOUT);

    /** What PostgreSQL knows of a conversation: the account that it was switched to, and its open preview. */
    public record Begun(@Nullable Account chosen, @Nullable UUID open) {}

    /** With no {@code account} the choice is forgotten. {@code notice} goes to the conversation's chat, if it has one. */
    public record Choice(
            Turn turn, @Nullable Account account, @Nullable Reply notice) {}

    public record Answer(Turn turn, Decision decision) {}

    public record Lookup(
            Caller caller, String conversationId, @Nullable UUID actionId) {}

    private GateEndpoints() {}
}
