package countersign.core.endpoints;

import countersign.infra.bus.Endpoint;
import countersign.core.ActionState;
import countersign.core.reply.Reply;
import countersign.core.ToolCall;
import countersign.core.Turn;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the planner may ask of the executor: to read and to propose. */
public final class ToolEndpoints {
    private static final Duration TIMEOUT = Duration.ofMinutes(3);

    /** Runs reads side by side and answers, in their order, once all are audited. */
    public static final Endpoint<Calls, List<Reading>> READ = new Endpoint<>("executor.read", TIMEOUT);

    /** Previews the first action and queues the others behind it. Nothing is executed. */
    public static final Endpoint<Calls, Reply> PROPOSE = new Endpoint<>("executor.propose", TIMEOUT);

    /** Audits something that ran no tool on the platform. */
    public static final Endpoint<Note, Void> NOTE = new Endpoint<>("executor.note", TIMEOUT);

    /** What the account's actions mean for remembered results and for prose. */
    public static final Endpoint<Turn, Activity> ACTIVITY = new Endpoint<>("executor.activity", TIMEOUT);

    /** The caller's latest actions, in any conversation and on any of their accounts, newest first. Changes nothing. */
    public static final Endpoint<Turn, List<PastAction>> RECENT = new Endpoint<>("executor.recent", TIMEOUT);

    /**
     * One action on record.
     *
     * @param shown its arguments with what the dry run added, such as a payee's name
     * @param report where it stands, with its receipt if it has one; never a preview that a yes could answer
     */
    public record PastAction(
            ToolCall call, JsonNode shown, ActionState state, String conversationId, Instant askedAt, Reply report) {}

    public record Calls(Turn turn, List<ToolCall> calls) {}

    /** One read. With a {@code result}, {@code text} renders it; without, {@code refusal} is the code of the reason. */
    public record Reading(
            ToolCall call,
            @Nullable JsonNode result,
            @Nullable String refusal,
            String text) {}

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
