package countersign.edge.http;

import countersign.core.reply.Reason;
import countersign.core.reply.Rendered;
import countersign.core.reply.Reply;
import countersign.infra.json.Json;
import io.vertx.core.buffer.Buffer;
import org.jspecify.annotations.Nullable;

/** A rendered reply as an HTTP response. */
final class TurnResponses {
    private TurnResponses() {}

    /**
     * Throws a {@link Problem} for a reply that HTTP has a status for.
     *
     * @param message the message as it is kept, if a secret was taken out of it
     */
    static Buffer body(String conversationId, @Nullable String message, Rendered rendered) {
        Reply reply = rendered.reply();
        // What became of an action is told in full, whatever its reason.
        int status = reply.receipt().isPresent()
                ? 200
                : reply.reason().map(TurnResponses::status).orElse(200);
        if (status != 200) {
            throw new Problem(status, rendered.text(), reply.retryAfterSeconds());
        }
        return Buffer.buffer("{\"conversationId\":" + Json.quote(conversationId)
                + (message == null ? "" : ",\"message\":" + Json.quote(message)) + ","
                + rendered.json().substring(1));
    }

    private static int status(Reason reason) {
        return switch (reason.kind()) {
            case SIGNED_OUT -> 401;
            case NO_SUCH_CONFIRMATION -> 404;
            case STILL_RUNNING -> 409;
            case KEY_REUSED -> 422;
            case RATE_LIMITED -> 429;
            case BUSY -> 503;
            case UNAVAILABLE, NOTHING_TO_CONFIRM, OTHER -> 200;
        };
    }
}
