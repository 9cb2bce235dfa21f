package countersign.core.reply;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Account;
import countersign.core.ActionState;
import countersign.core.Audience;
import countersign.core.ToolCall;
import countersign.infra.json.WireName;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where an action stands, once it no longer waits for an answer. Notices store it as JSON, so its names must stay.
 *
 * @param shown what its preview showed, with the quote that was committed in place of the one previewed
 * @param result what the platform reported, if it accepted it
 * @param matched the success was inferred from a matching transaction, and not proved by a key
 * @param reason why it did not run or came back, unless the customer declined it. An unknown action has one only if
 *     the platform reported it on other terms
 * @param confirmedAt null if it never was
 * @param dropped how many actions that were queued behind it will not follow
 * @param account named only for a customer who has more than one
 * @param transit present if it is pending, or once was
 */
public record Receipt(
        UUID id,
        ActionState state,
        Occasion occasion,
        ToolCall call,
        JsonNode shown,
        @Nullable JsonNode result,
        boolean matched,
        @Nullable Reason reason,
        @Nullable Instant confirmedAt,
        int dropped,
        @Nullable Account account,
        Audience audience,
        @Nullable Transit transit)
        implements Part {
    /** For an action that never was pending. */
    public Receipt(
            UUID id,
            ActionState state,
            Occasion occasion,
            ToolCall call,
            JsonNode shown,
            @Nullable JsonNode result,
            boolean matched,
            @Nullable Reason reason,
            @Nullable Instant confirmedAt,
            int dropped,
            @Nullable Account account,
            Audience audience) {
        this(id, state, occasion, call, shown, result, matched, reason, confirmedAt, dropped, account, audience, null);
    }

    /** When the platform expects the money to arrive, if it has said, and whether that time has passed. */
    public record Transit(@Nullable Instant expectedBy, boolean overdue) {}

    /** Why the customer is being told, which decides how it is put. */
    public enum Occasion implements WireName {
        /** It has just come to this. */
        NEW(false),
        /** It came to this while the customer was away, so its balance may be out of date. */
        LATE(false),
        /** A program has repeated its call or looked it up, and gets the same words as the first time. */
        RETRY(true),
        /** The customer has answered it a second time. A bare receipt would read as a second payment. */
        ANSWERED_AGAIN(true),
        /** The customer has declined what they had already approved. */
        DECLINED_TOO_LATE(true),
        /** The customer has asked what became of it. */
        ASKED_ABOUT(true),
        /** A correction or a switch of account has closed its preview. */
        WITHDRAWN(false),
        /** A new preview has taken its place. */
        REPLACED(false),
        /** Its stored terms are not the ones that were signed, so they are not repeated. */
        TAMPERED(false);

        private final boolean replayed;

        Occasion(boolean replayed) {
            this.replayed = replayed;
        }

        /** Whether the action was in this state already, and this turn changed nothing. */
        public boolean replayed() {
            return replayed;
        }
    }

    public Receipt on(Occasion other) {
        return new Receipt(
                id,
                state,
                other,
                call,
                shown,
                result,
                matched,
                reason,
                confirmedAt,
                dropped,
                account,
                audience,
                transit);
    }

    public Receipt dropping(int queued) {
        return new Receipt(
                id,
                state,
                occasion,
                call,
                shown,
                result,
                matched,
                reason,
                confirmedAt,
                queued,
                account,
                audience,
                transit);
    }

    /** Notes whether a pending payment has outlasted its expected time. */
    public Receipt asOf(Instant now) {
        Instant expectedBy = transit == null ? null : transit.expectedBy();
        return state != ActionState.PENDING || expectedBy == null || !now.isAfter(expectedBy)
                ? this
                : new Receipt(
                        id,
                        state,
                        occasion,
                        call,
                        shown,
                        result,
                        matched,
                        reason,
                        confirmedAt,
                        dropped,
                        account,
                        audience,
                        new Transit(expectedBy, true));
    }

    public Status status() {
        return switch (state) {
            case PROPOSED -> Status.ANSWERED;
            case SUCCEEDED -> Status.EXECUTED;
            case PENDING -> Status.PENDING;
            case FAILED, RETURNED -> Status.FAILED;
            case EXECUTING, UNKNOWN -> Status.UNKNOWN;
            case DECLINED -> Status.CANCELLED;
            case EXPIRED, SUPERSEDED -> Status.REFUSED;
        };
    }
}
