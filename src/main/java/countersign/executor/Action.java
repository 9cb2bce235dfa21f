package countersign.executor;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.audit.AuditEntry;
import countersign.json.Json;
import countersign.platform.Platform;
import countersign.store.Sql;
import countersign.turn.ActionState;
import countersign.turn.Audience;
import countersign.turn.Caller;
import countersign.turn.Channel;
import countersign.turn.ToolCall;
import countersign.turn.WireName;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row of the {@code actions} table. */
record Action(
        UUID id,
        String userId,
        String accountId,
        String conversationId,
        Channel channel,
        UUID turnId,
        Audience audience,
        ActionState state,
        Proposal proposal,
        Instant expiresAt,
        @Nullable Instant deliveredAt,
        boolean lastAsked,
        @Nullable Claim claim,
        @Nullable Ending ending) {

    /**
     * The part that never changes once shown.
     *
     * @param code what a typed yes must include, if a bare one is not enough
     * @param repeats the recent identical action that the customer was told about
     * @param previous the preview that this one replaced after a change
     * @param queue the actions asked for after this one
     */
    record Proposal(
            Terms terms,
            @Nullable String code,
            @Nullable UUID repeats,
            @Nullable JsonNode previous,
            List<ToolCall> queue) {}

    /** The hold on a confirmed action. The credential is sealed, and is gone once the outcome is known. */
    record Claim(
            Instant at,
            Instant leaseUntil,
            @Nullable Buffer credential,
            @Nullable String marker) {}

    /** A result, or the code and figures of a refusal. */
    record Ending(
            @Nullable JsonNode result,
            boolean matched,
            @Nullable String refusal,
            @Nullable JsonNode figures) {}

    static Action from(Row row) {
        String locale = row.getString("locale");
        String ending = row.getString("ending");
        Instant claimedAt = Sql.optionalInstant(row, "claimed_at");
        return new Action(
                row.getUUID("id"),
                row.getString("user_id"),
                row.getString("account_id"),
                row.getString("conversation_id"),
                WireName.parse(Channel.class, row.getString("channel")),
                row.getUUID("turn_id"),
                new Audience(locale == null ? null : Locale.forLanguageTag(locale), ZoneId.of(row.getString("zone"))),
                WireName.parse(ActionState.class, row.getString("state")),
                Json.parse(row.getString("proposal"), Proposal.class),
                Sql.instant(row, "expires_at"),
                Sql.optionalInstant(row, "delivered_at"),
                row.getBoolean("last_asked"),
                claimedAt == null
                        ? null
                        : new Claim(
                                claimedAt,
                                Sql.instant(row, "lease_until"),
                                row.getBuffer("credential"),
                                row.getString("marker")),
                ending == null ? null : Json.parse(ending, Ending.class));
    }

    Terms terms() {
        return proposal.terms();
    }

    ToolCall call() {
        return terms().call();
    }

    @Nullable
    String actingAs() {
        return accountId.equals(userId) ? null : accountId;
    }

    /** For audit rows written outside any turn, which are filed under the turn that proposed the action. */
    AuditEntry.Origin origin() {
        return new AuditEntry.Origin(turnId, userId, actingAs(), conversationId, channel.wire());
    }

    Action ended(ActionState newState, @Nullable Ending how) {
        return with(newState, claim, how);
    }

    Platform.Order order(Caller caller, UUID requestId, @Nullable String marker) {
        Claim held = requireNonNull(claim, "only a claimed action becomes an order");
        return new Platform.Order(
                id,
                new Platform.Request(requestId, caller, call(), audience.zone()),
                terms().expected(),
                marker,
                held.at(),
                held.leaseUntil());
    }

    Platform.Recent recent() {
        JsonNode result = ending == null ? null : ending.result();
        return new Platform.Recent(
                call(),
                result == null ? null : Json.text(result, "reference"),
                requireNonNull(claim).at());
    }

    Action claimed(Claim held) {
        return with(ActionState.EXECUTING, held, null);
    }

    Action marked(@Nullable String marker) {
        return claim == null
                ? this
                : with(state, new Claim(claim.at(), claim.leaseUntil(), claim.credential(), marker), ending);
    }

    private Action with(ActionState newState, @Nullable Claim held, @Nullable Ending how) {
        return new Action(
                id,
                userId,
                accountId,
                conversationId,
                channel,
                turnId,
                audience,
                newState,
                proposal,
                expiresAt,
                deliveredAt,
                lastAsked,
                held,
                how);
    }
}
