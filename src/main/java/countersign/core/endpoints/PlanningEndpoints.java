package countersign.core.endpoints;

import countersign.infra.bus.Endpoint;
import countersign.core.dialogue.Context;
import countersign.core.dialogue.Dialogue;
import countersign.infra.json.Json;
import countersign.core.reply.Reply;
import countersign.core.Turn;
import java.time.Duration;

/** What the conversation asks of the planner. */
public final class PlanningEndpoints {
    public static final Endpoint<Request, Planned> PLAN = new Endpoint<>("planner.plan", Duration.ofMinutes(8));

    /** The model is given only the start of a long message or reply from an earlier turn. */
    private static final int CONTEXT_CHARS = 600;

    public record Request(Turn turn, Dialogue dialogue, Context context) {}

    /**
     * When not {@code understood}, any open preview is shown again in place of the reply.
     *
     * @param corrects the message may change what an open preview is about, so that preview must close
     */
    public record Planned(Reply reply, Dialogue dialogue, boolean understood, boolean corrects) {
        public Planned(Reply reply, Dialogue dialogue, boolean understood) {
            this(reply, dialogue, understood, false);
        }
    }

    private PlanningEndpoints() {}

    /** A turn as two chat messages, in the JSON that every provider accepts, ready to be spliced into a request. */
    public static String contextEntry(String message, String reply) {
        return exchange(start(message, CONTEXT_CHARS), start(reply, CONTEXT_CHARS));
    }

    /** The same, with neither side cut short. */
    public static String exchange(String message, String reply) {
        return fromCustomer(message) + ",{\"role\":\"assistant\",\"content\":" + Json.quote(reply) + "},";
    }

    public static String fromCustomer(String message) {
        return "{\"role\":\"user\",\"content\":" + Json.quote(message) + "}";
    }

    public static String start(String text, int chars) {
        return text.length() <= chars
                ? text
                : text.substring(0, Character.isHighSurrogate(text.charAt(chars - 1)) ? chars - 1 : chars) + "…";
    }
}
