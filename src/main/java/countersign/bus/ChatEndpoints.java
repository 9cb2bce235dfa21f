package countersign.bus;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.turn.Caller;
import countersign.turn.Decision;
import countersign.turn.Notice;
import countersign.turn.Reply;
import countersign.turn.Turn;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a channel may ask of the conversation verticle. */
public final class ChatEndpoints {
    private static final Duration TIMEOUT = Duration.ofMinutes(10);

    public static final Endpoint<Message, Reply> TURN = new Endpoint<>("conversation.turn", TIMEOUT);
    public static final Endpoint<Caller, List<Summary>> LIST = new Endpoint<>("conversation.list", TIMEOUT);

    /** Oldest first; empty for a conversation that the caller does not have. */
    public static final Endpoint<Ref, List<Exchange>> HISTORY = new Endpoint<>("conversation.history", TIMEOUT);

    /** Adds a notice to its conversation's history. Repeating it changes nothing. */
    public static final Endpoint<Notice, Void> NOTICE = new Endpoint<>("conversation.notice", TIMEOUT);

    /** A turn, with the {@code decision} of a button or confirm call. Typed answers are read from the text. */
    public record Message(Turn turn, @Nullable Decision decision) {}

    public record Ref(Caller caller, String conversationId) {}

    public record Summary(String conversationId, String preview, Instant updatedAt) {}

    /** One turn of history. A notice has no {@code message}. */
    public record Exchange(Instant at, @Nullable String message, JsonNode response) {}

    private ChatEndpoints() {}
}
