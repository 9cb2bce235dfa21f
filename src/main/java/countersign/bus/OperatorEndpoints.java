package countersign.bus;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.json.Json;
import countersign.turn.WireName;
import java.time.Duration;

/** What the operators' port asks of the executor. Each change is audited with the operator's name. */
public final class OperatorEndpoints {
    private static final Duration TIMEOUT = Duration.ofMinutes(10);

    public static final Endpoint<Use, Done> CONTROL = new Endpoint<>("executor.control", TIMEOUT);

    public enum Control implements WireName {
        LIST_UNKNOWN,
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
