package countersign.core.endpoints;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.reply.Intent;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import countersign.infra.bus.Endpoint;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the planner may ask of the executor: to read and to propose. */
public final class ToolEndpoints {
    private static final Duration TIMEOUT = Duration.ofMinutes(3);

    /** Runs reads side by side and answers, in their order, once all are audited. */
    public static final Endpoint<Calls, List<Reading>> READ = new Endpoint<>("executor.read", TIMEOUT);

    /** Tells the support team that the customer wants a person, and gives their contact. {@link #READ} never does. */
    public static final Endpoint<Turn, Reading> CALL_STAFF = new Endpoint<>("executor.call_staff", TIMEOUT);

    /** Previews the first action and queues the others behind it. Nothing is executed. */
    public static final Endpoint<Intents, Reply> PROPOSE = new Endpoint<>("executor.propose", TIMEOUT);

    /** Audits something that ran no tool on the platform. */
    public static final Endpoint<Note, Void> NOTE = new Endpoint<>("executor.note", TIMEOUT);

    /** What the account's actions mean for remembered results and for prose. */
    public static final Endpoint<Turn, Activity> ACTIVITY = new Endpoint<>("executor.activity", TIMEOUT);

    /** The caller's latest actions, in any conversation and on any of their accounts, newest first. Changes nothing. */
    public static final Endpoint<Turn, List<PastAction>> RECENT = new Endpoint<>("executor.recent", TIMEOUT);

    /** One action on record. Its receipt is never a preview that a yes could answer. */
    public record PastAction(Receipt receipt, String conversationId, Instant askedAt) {}

    /** Notes that the customer has described a scam, so that their next payment to a new destination has a warning. */
    public static final Endpoint<Turn, Void> SCAM_DESCRIBED = new Endpoint<>("executor.scam_described", TIMEOUT);

    public record Intents(Turn turn, List<Intent> intents) {}

    public record Calls(Turn turn, List<ToolCall> calls) {}

    /** One read: its result, or else its refusal. A calculation has its {@code working} too. */
    public record Reading(
            ToolCall call,
            @Nullable JsonNode result,
            Part.@Nullable Refusal refusal,
            @Nullable Phrase working) {
        public static Reading of(ToolCall call, JsonNode result) {
            return new Reading(call, result, null, null);
        }

        public static Reading refused(ToolCall call, Reason reason) {
            return new Reading(call, null, Part.Refusal.of(reason), null);
        }

        /** As the audit log and the model are told it. */
        public String status() {
            return refusal == null ? "ok" : refusal.reason().code();
        }

        public Part part() {
            return refusal != null ? refusal : new Part.Result(call, requireNonNull(result), working);
        }

        public Reply.ToolUse use() {
            return new Reply.ToolUse(call, result, working);
        }
    }

    /**
     * An audit row from the planner.
     *
     * @param kind {@code rejected}, {@code fallback}, {@code withheld}, or {@code read} for a tool run in the gateway
     */
    public record Note(
            Turn turn,
            String kind,
            String status,
            @Nullable ToolCall call,
            @Nullable JsonNode result) {}

    /** Whether an action is executing or unknown, and if none is, when the last one succeeded. */
    public record Activity(boolean unsettled, @Nullable Instant lastActionAt) {}

    private ToolEndpoints() {}
}
