package countersign.core.endpoints;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.infra.bus.Endpoint;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import java.time.Duration;

/** What the operators' port asks of the verticles. Each use is audited with the operator's name. */
public final class OperatorEndpoints {
    private static final Duration TIMEOUT = Duration.ofMinutes(10);

    /** Every use goes here first, to be audited. */
    public static final Endpoint<Use, Done> EXECUTOR = new Endpoint<>("executor.control", TIMEOUT);

    /** Dead messages and links, and the channels' part of an erasure. */
    public static final Endpoint<Use, Done> CHANNELS = new Endpoint<>("channels.control", TIMEOUT);

    /** Token spend, and its part of an erasure. */
    public static final Endpoint<Use, Done> BUDGET = new Endpoint<>("planner.control", TIMEOUT);

    /** The conversations' part of an erasure. */
    public static final Endpoint<Use, Done> CONVERSATIONS = new Endpoint<>("conversation.control", TIMEOUT);

    public enum Control implements WireName {
        LIST_UNKNOWN,
        LIST_PENDING,
        RESOLVE,
        LIST_SWITCHES,
        PAUSE,
        RESUME,
        ERASE,
        // These act outside the executor, which only records them.
        LIST_DEAD,
        RETRY_MESSAGE,
        LIST_LINKS,
        REVOKE_LINK,
        TOKEN_SPEND
    }

    /** {@code target} is the action, switch, user, message or link acted on, or empty. */
    public record Use(String operator, Control control, String target, JsonNode options) {}

    /** An HTTP status with a body, which for an error is the reason as text. */
    public record Done(int status, JsonNode body) {
        public static Done ok(Object body) {
            return new Done(200, Json.tree(body));
        }

        public static Done error(int status, String reason) {
            return new Done(status, TextNode.valueOf(reason));
        }
    }

    private OperatorEndpoints() {}
}
