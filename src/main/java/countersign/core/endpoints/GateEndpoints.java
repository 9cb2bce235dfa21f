package countersign.core.endpoints;

import countersign.core.Account;
import countersign.core.ActionState;
import countersign.core.Caller;
import countersign.core.Decision;
import countersign.core.Turn;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import countersign.infra.bus.Endpoint;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The way to a confirmation, and to the account that a conversation works on. The planner never uses these. */
public final class GateEndpoints {
    private static final Duration TIMEOUT = Duration.ofMinutes(5);

    /** Stores a message, and says how its conversation stands. */
    public static final Endpoint<Said, Begun> BEGIN = new Endpoint<>("executor.begin", TIMEOUT);

    /** Acts on an answer that has been stored. */
    public static final Endpoint<Answer, Reply> DECIDE = new Endpoint<>("executor.decide", TIMEOUT);

    /** Tells the gate that a chat provider has accepted a preview. Until then no typed yes applies to it. */
    public static final Endpoint<UUID, Void> DELIVERED = new Endpoint<>("executor.delivered", TIMEOUT);

    /** Tells the gate that the web client had gone when its preview was ready. */
    public static final Endpoint<UUID, Void> UNDELIVERED = new Endpoint<>("executor.undelivered", TIMEOUT);

    /** The present state of one of the caller's actions, or of the open proposal. Changes nothing. */
    public static final Endpoint<Lookup, Reply> LOOK_UP = new Endpoint<>("executor.lookup", TIMEOUT);

    /** Makes the open preview the last thing asked again, after a message that was not understood. */
    public static final Endpoint<Turn, Optional<Reply>> SHOW_AGAIN = new Endpoint<>("executor.show_again", TIMEOUT);

    /** Closes the conversation's open preview. Empty if there was none. */
    public static final Endpoint<Turn, Optional<Receipt>> WITHDRAW = new Endpoint<>("executor.withdraw", TIMEOUT);

    /** The account that a conversation was last switched to. Empty if it never was. */
    public static final Endpoint<Lookup, Optional<Account>> CHOSEN = new Endpoint<>("executor.chosen", TIMEOUT);

    public static final Endpoint<Choice, Void> CHOOSE = new Endpoint<>("executor.choose", TIMEOUT);

    /** The account that a turn acts on. Empty if the customer has only one. */
    public static final Endpoint<Turn, Optional<Account>> NAME = new Endpoint<>("executor.name", TIMEOUT);

    /** The same, for a result that spans the customer's own accounts. */
    public static final Endpoint<Turn, Optional<Account>> NAME_BESIDE_SUBS =
            new Endpoint<>("executor.name_beside_subs", TIMEOUT);

    /** Unless it is an {@code answer}, the message means that an open preview is no longer the last thing asked. */
    public record Said(Turn turn, boolean answer) {}

    /**
     * What PostgreSQL knows of a conversation.
     *
     * @param chosen the account that it was switched to
     * @param latest its open proposal, or else the action that was the last thing spoken of
     */
    public record Begun(
            @Nullable Account chosen,
            @Nullable UUID latest,
            @Nullable ActionState latestState) {
        public @Nullable UUID open() {
            return latestState == ActionState.PROPOSED ? latest : null;
        }
    }

    /** With no {@code account} the choice is forgotten. {@code notice}, as JSON, goes to the conversation's chat, if it has one. */
    public record Choice(
            Turn turn, @Nullable Account account, @Nullable String notice) {}

    public record Answer(Turn turn, Decision decision, UUID action) {}

    /** With no {@code actionId} it is about the open proposal. */
    public record Lookup(
            Caller caller, String conversationId, @Nullable UUID actionId) {
        public static Lookup of(String userId, String conversationId, @Nullable UUID actionId) {
            return new Lookup(Caller.withoutLogin(userId), conversationId, actionId);
        }
    }

    private GateEndpoints() {}
}
