package countersign.core.reply;

import countersign.core.Account;
import countersign.core.ActionState;
import countersign.core.ToolCall;
import countersign.infra.json.WireName;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a turn comes to, in the shape that the API returns.
 *
 * @param action the action that this reply reports on, once that is no longer open
 * @param fallback true when a model is configured but could not be used for this turn
 * @param account the account that this is about, for a customer who has more than one
 * @param error a stable code for why a request was not met
 */
public record Reply(
        @JsonProperty("reply") String text,
        Status status,
        PlannedBy planner,
        List<ToolUse> tools,
        @Nullable Confirmation confirmation,
        @Nullable ActionRef action,
        @Nullable String error,
        @Nullable Integer retryAfterSeconds,
        @Nullable Boolean fallback,
        @Nullable Account account) {

    public static final String RATE_LIMITED = "rate_limited";
    public static final String BUSY = "busy";
    public static final String SIGNED_OUT = "signed_out";
    public static final String NO_SUCH_CONFIRMATION = "no_such_confirmation";
    public static final String NOTHING_OPEN = "nothing_to_confirm";
    public static final String UNAVAILABLE = "unavailable";

    public enum PlannedBy implements WireName {
        MODEL,
        PARSER
    }

    public record ToolUse(
            String name, JsonNode args, @Nullable JsonNode result) {
        public static ToolUse of(ToolCall call, @Nullable JsonNode result) {
            return new ToolUse(call.name(), call.args(), result);
        }

        public ToolCall call() {
            return new ToolCall(name, args);
        }
    }

    /**
     * An open proposal, with all that a card needs.
     *
     * @param notes the warnings in words
     * @param preview the tool's result as the dry run expects it
     * @param previous the preview that this one replaced because something changed
     * @param code present when a typed yes must include it
     * @param webOnly it was asked for in a chat app, and can be approved only on the web
     */
    public record Confirmation(
            UUID id,
            List<String> warnings,
            Instant expiresAt,
            String summary,
            List<String> notes,
            JsonNode preview,
            @Nullable JsonNode previous,
            @Nullable String code,
            boolean webOnly) {}

    /** A {@code replayed} state was reached before this turn, which changed nothing. */
    public record ActionRef(UUID id, ActionState state, boolean replayed) {}

    public static Reply of(Status status, String text) {
        return new Reply(text, status, PlannedBy.PARSER, List.of(), null, null, null, null, null, null);
    }

    public Reply withText(String newText) {
        return new Reply(
                newText, status, planner, tools, confirmation, action, error, retryAfterSeconds, fallback, account);
    }

    public Reply withTools(List<ToolUse> used) {
        return new Reply(
                text,
                status,
                planner,
                List.copyOf(used),
                confirmation,
                action,
                error,
                retryAfterSeconds,
                fallback,
                account);
    }

    public Reply withError(String code) {
        return new Reply(
                text, status, planner, tools, confirmation, action, code, retryAfterSeconds, fallback, account);
    }

    public Reply retryAfter(int seconds) {
        return new Reply(text, status, planner, tools, confirmation, action, error, seconds, fallback, account);
    }

    public Reply by(PlannedBy who) {
        return new Reply(text, status, who, tools, confirmation, action, error, retryAfterSeconds, fallback, account);
    }

    public Reply on(@Nullable Account named) {
        return new Reply(text, status, planner, tools, confirmation, action, error, retryAfterSeconds, fallback, named);
    }

    public Reply withoutModel() {
        return new Reply(text, status, planner, tools, confirmation, action, error, retryAfterSeconds, true, account);
    }

    /** Both replies as one, with the status of the later. */
    public Reply then(Reply next) {
        return new Reply(
                text + "\n\n" + next.text,
                next.status,
                next.planner,
                Stream.concat(tools.stream(), next.tools.stream()).toList(),
                next.confirmation,
                action != null ? action : next.action,
                next.error != null ? next.error : error,
                null,
                fallback != null ? fallback : next.fallback,
                next.account != null ? next.account : account);
    }
}
