package countersign.core.endpoints;

import countersign.core.Turn;
import countersign.core.dialogue.Context;
import countersign.core.dialogue.Dialogue;
import countersign.core.reply.Reply;
import countersign.infra.bus.Endpoint;
import countersign.infra.json.Json;
import java.time.Duration;

/** What the conversation asks of the planner. */
public final class PlanningEndpoints {
    public static final Endpoint<Request, Plan> PLAN = new Endpoint<>("planner.plan", Duration.ofMinutes(8));

    /** The model is given only the start of a long message or reply from an earlier turn. */
    private static final int CONTEXT_CHARS = 600;

    public record Request(Turn turn, Dialogue dialogue, Context context, boolean previewOpen) {}

    /**
     * What the planner made of a message.
     *
     * @param dialogue as the reply leaves it
     * @param showsAccountData the reply holds results or figures from one account
     */
    public record Plan(Reply reply, Dialogue dialogue, OpenPreview openPreview, boolean showsAccountData) {}

    /** What a message means for a preview that was open before it, unless the reply has a new one. */
    public enum OpenPreview {
        KEEP,
        /** The message was not understood, or the preview answers it, so that is shown in place of the reply. */
        SHOW_AGAIN,
        /** The customer no longer wants it. */
        DECLINE,
        /** The message changes the request. */
        CLOSE,
        /** The message may change the request in a way that nobody could read, so none of it can be built on. */
        CLOSE_AND_FORGET
    }

    private PlanningEndpoints() {}

    /** A turn as two chat messages, in the JSON that every provider accepts, ready to be spliced into a request. */
    public static String contextEntry(String message, String reply) {
        return exchange(start(message, CONTEXT_CHARS), start(reply, CONTEXT_CHARS));
    }

    /** The same, with neither side cut short. */
    public static String exchange(String message, String reply) {
        return fromCustomer(message) + "," + fromAssistant(reply) + ",";
    }

    public static String fromAssistant(String reply) {
        return "{\"role\":\"assistant\",\"content\":" + Json.quote(reply) + "}";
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
