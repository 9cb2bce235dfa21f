package countersign.audit;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Turn;
import countersign.core.endpoints.RecordEndpoints;
import countersign.core.tools.Tool;
import countersign.identity.Vault;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One row of the audit log, already scrubbed. Rows that share a {@code turnId} are that turn's text followed by its
 * calls.
 *
 * @param kind {@code message} or {@code answer} for a turn's text; {@code read}, {@code action}, {@code rejected},
 *     {@code fallback} or {@code withheld} for what came of it; {@code reply} or {@code notice} for what the
 *     customer was told; {@code operator} for a control that was used
 */
public record AuditEntry(
        Origin origin,
        String kind,
        String status,
        @Nullable String tool,
        @Nullable UUID actionId,
        int durationMs,
        @Nullable String input,
        @Nullable String output) {

    /** Whose turn, and where. */
    public record Origin(
            UUID turnId, String userId, @Nullable String actingAs, String conversationId, String channel) {
        public static Origin of(Turn turn) {
            return new Origin(
                    turn.id(),
                    turn.caller().userId(),
                    turn.caller().actingAs(),
                    turn.conversationId(),
                    turn.channel().wire());
        }
    }

    public static AuditEntry said(Turn turn, String kind) {
        return new AuditEntry(
                Origin.of(turn), kind, turn.source().wire(), null, null, 0, Scrubber.text(turn.text()), null);
    }

    /** Replies hold balances, so the text is stored encrypted. */
    public static AuditEntry told(RecordEndpoints.Told told, Vault vault) {
        String sealed =
                Base64.getEncoder().encodeToString(vault.seal(told.turnId().toString(), told.text()));
        return new AuditEntry(
                new Origin(
                        told.turnId(),
                        told.userId(),
                        null,
                        told.conversationId(),
                        told.channel().wire()),
                told.kind().wire(),
                "sent",
                null,
                null,
                0,
                null,
                sealed);
    }

    /** The text of a row that {@link #told} made. Empty if it was sealed under a secret that the vault lacks. */
    static Optional<String> words(UUID turnId, String output, Vault vault) {
        return vault.open(turnId.toString(), Base64.getDecoder().decode(output));
    }

    public static AuditEntry call(
            Turn turn,
            String kind,
            String status,
            Tool tool,
            JsonNode args,
            @Nullable JsonNode result,
            int durationMs) {
        return new AuditEntry(
                Origin.of(turn),
                kind,
                status,
                tool.name(),
                null,
                durationMs,
                Json.write(Scrubber.arguments(tool, args)),
                result == null ? null : Json.write(Scrubber.result(tool, result)));
    }

    /** A use of a control, on the customer with this id or, with {@code *}, on nobody in particular. */
    public static AuditEntry operator(
            String control, String userId, @Nullable UUID actionId, JsonNode details, Instant now) {
        return new AuditEntry(
                new Origin(Randomness.id(now), userId, null, "", "admin"),
                "operator",
                control,
                null,
                actionId,
                0,
                Json.write(details),
                null);
    }

    public static int millisSince(long startedNanos) {
        return (int) TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startedNanos);
    }
}
