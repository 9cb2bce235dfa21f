package countersign.core.endpoints;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Account;
import countersign.core.Caller;
import countersign.core.Decision;
import countersign.core.Turn;
import countersign.core.reply.Notice;
import countersign.core.reply.Rendered;
import countersign.infra.bus.Endpoint;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a channel may ask of the conversation verticle. */
public final class ChatEndpoints {
    private static final Duration TIMEOUT = Duration.ofMinutes(10);

    public static final Endpoint<Message, Rendered> TURN = new Endpoint<>("conversation.turn", TIMEOUT);
    public static final Endpoint<Caller, List<Summary>> LIST = new Endpoint<>("conversation.list", TIMEOUT);

    /** One page of history, which is empty for a conversation that the caller does not have. */
    public static final Endpoint<Paging, Page> HISTORY = new Endpoint<>("conversation.history", TIMEOUT);

    /** Adds a notice to its conversation's history. Repeating it changes nothing. */
    public static final Endpoint<Notice, Void> NOTICE = new Endpoint<>("conversation.notice", TIMEOUT);

    /** A turn that runs once per key: a repeat waits for the first, on any replica, and is given its reply. */
    public static final Endpoint<Keyed, Rendered> TURN_ONCE = new Endpoint<>("conversation.turn_once", TIMEOUT);

    /** Declines the open preview of the turn's conversation and forgets the conversation. False if there was none. */
    public static final Endpoint<Turn, Boolean> DELETE = new Endpoint<>("conversation.delete", TIMEOUT);

    /** The sub-account that a conversation has been switched to. */
    public static final Endpoint<Ref, Optional<Account>> ACCOUNT = new Endpoint<>("conversation.account", TIMEOUT);

    /** Switches a conversation, and closes its open preview. The executor still checks every call. */
    public static final Endpoint<Switch, Void> SWITCH = new Endpoint<>("conversation.switch", TIMEOUT);

    /** The language of a conversation or, for the one that holds the platform's notices, of the customer's latest. */
    public static final Endpoint<Ref, Optional<String>> LANGUAGE = new Endpoint<>("conversation.language", TIMEOUT);

    /** The notices that any replica has added since a cursor. {@link #NOW} gives none, and a cursor to start from. */
    public static final Endpoint<String, News> NEWS = new Endpoint<>("conversation.news", TIMEOUT);

    public static final String NOW = "now";

    public record Keyed(Message message, String key) {}

    /** {@code before} is the {@code earlier} of the page after the one wanted, or null for the newest. */
    public record Paging(Ref ref, @Nullable String before) {}

    /** Each {@link Exchange} as the JSON that was stored, oldest first. {@code earlier} is null if there are no more. */
    public record Page(List<String> turns, @Nullable String earlier) {}

    /** With no {@code account}, back to the customer's own. */
    public record Switch(Turn turn, @Nullable Account account) {}

    public record News(String cursor, List<Added> notices) {}

    /** With no {@code exchange} there is no notice, but a card or the account has changed. */
    public record Added(
            String userId, String conversationId, @Nullable Exchange exchange) {}

    /** A turn, with the {@code decision} of a button or confirm call. Typed answers are read from the text. */
    public record Message(Turn turn, @Nullable Decision decision) {}

    public record Ref(Caller caller, String conversationId) {}

    public record Summary(String conversationId, String preview, Instant updatedAt) {}

    /** One turn of history. A notice has no {@code message}. */
    public record Exchange(Instant at, @Nullable String message, JsonNode response) {}

    private ChatEndpoints() {}
}
