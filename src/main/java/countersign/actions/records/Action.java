package countersign.actions.records;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.audit.AuditEntry;
import countersign.audit.ProposalSignatures;
import countersign.core.Account;
import countersign.core.ActionState;
import countersign.core.Audience;
import countersign.core.Caller;
import countersign.core.Channel;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.reply.Intent;
import countersign.core.reply.Phrase;
import countersign.core.reply.Receipt;
import countersign.infra.config.ConfFiles;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import countersign.infra.store.Sql;
import countersign.platform.Platform;
import io.vertx.sqlclient.Row;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row of the {@code actions} table. */
public record Action(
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
        Asking asking,
        @Nullable Claim claim,
        @Nullable Ending ending) {

    /**
     * The part that never changes once shown.
     *
     * @param code what a typed yes must include, if a bare one is not enough
     * @param repeats the recent identical action that the customer was told about
     * @param previous the preview that this one replaced after a change
     * @param queue the actions asked for after this one
     * @param origins where the values came from that the customer did not write
     * @param oldLinkAskedAt when a chat whose link had outlived its token asked for it, or for what it corrects or follows
     * @param account named only for a customer who has more than one
     */
    public record Proposal(
            Terms terms,
            @Nullable String code,
            @Nullable UUID repeats,
            @Nullable JsonNode previous,
            List<Intent> queue,
            @Nullable Account account,
            @Nullable List<Phrase> origins,
            @Nullable Instant oldLinkAskedAt) {}

    /**
     * How an open proposal stands with the customer.
     *
     * @param shownTo the {@link #viewer} that it was last shown to; null for one that 0.2.0 opened
     * @param last nothing else has been said in the conversation since
     * @param needsClearYes an answer to it was not understood, and may have been a no
     * @param genuine false if the row is not as it was signed, and then its terms are left out
     */
    public record Asking(
            @Nullable Instant deliveredAt,
            @Nullable String shownTo,
            boolean last,
            boolean needsClearYes,
            boolean genuine) {
        /** The web has shown a preview by the time that it answers. A chat channel says when it has. */
        public static Asking of(Turn turn, Instant now, boolean needsClearYes) {
            return new Asking(turn.channel() == Channel.WEB ? now : null, viewer(turn), true, needsClearYes, true);
        }

        /** A conversation has one chat at most. On the web, each login counts as a screen of its own. */
        public static String viewer(Turn turn) {
            return turn.channel() == Channel.WEB
                    ? Digests.sha256Hex(turn.caller().token())
                    : "chat";
        }
    }

    /**
     * The hold on a confirmed action.
     *
     * @param restored the database has gone back, so the row may not show all that was done
     * @param checked the last dry run, if it held a quote
     */
    public record Claim(
            Instant at,
            Instant leaseUntil,
            @Nullable String marker,
            boolean restored,
            @Nullable JsonNode checked) {}

    /**
     * A result, the code and figures of a refusal or a return, or both. An unknown action has a result only if that names
     * other terms.
     *
     * @param transit present if it is pending, or once was
     * @param returnable the platform is asked for a while whether it has come back
     */
    record Ending(
            @Nullable JsonNode result,
            boolean matched,
            @Nullable String refusal,
            @Nullable JsonNode figures,
            Receipt.@Nullable Transit transit,
            boolean returnable) {}

    static Action from(Row row, ProposalSignatures signatures) {
        ActionState state = WireName.parse(ActionState.class, row.getString("state"));
        boolean genuine = state != ActionState.PROPOSED || signatures.holds(row);
        String locale = row.getString("locale");
        String ending = row.getString("ending");
        String checked = row.getString("checked");
        Instant claimedAt = Sql.optionalInstant(row, "claimed_at");
        return new Action(
                row.getUUID("id"),
                row.getString("user_id"),
                row.getString("account_id"),
                row.getString("conversation_id"),
                WireName.parse(Channel.class, row.getString("channel")),
                row.getUUID("turn_id"),
                new Audience(
                        locale == null ? null : Locale.forLanguageTag(locale),
                        ZoneId.of(row.getString("zone")),
                        requireNonNullElse(row.getString("language"), ConfFiles.BASE_LANGUAGE)),
                state,
                genuine
                        ? Json.parse(row.getString("proposal"), Proposal.class)
                        : new Proposal(
                                new Terms(new ToolCall(row.getString("tool"), Json.EMPTY), Json.EMPTY, List.of(), null),
                                null,
                                null,
                                null,
                                List.of(),
                                null,
                                null,
                                null),
                Sql.instant(row, "expires_at"),
                new Asking(
                        Sql.optionalInstant(row, "delivered_at"),
                        row.getString("shown_to"),
                        row.getBoolean("last_asked"),
                        row.getBoolean("needs_clear_yes"),
                        genuine),
                claimedAt == null
                        ? null
                        : new Claim(
                                claimedAt,
                                Sql.instant(row, "lease_until"),
                                row.getString("marker"),
                                row.getBoolean("restored"),
                                checked == null ? null : Json.parse(checked)),
                ending == null ? null : Json.parse(ending, Ending.class));
    }

    public Terms terms() {
        return proposal.terms();
    }

    public ToolCall call() {
        return terms().call();
    }

    @Nullable
    public String actingAs() {
        return accountId.equals(userId) ? null : accountId;
    }

    public boolean hasLapsed(Instant now) {
        return state == ActionState.PROPOSED && !expiresAt.isAfter(now);
    }

    /** What the platform reported in place of the terms that were confirmed, if it did. */
    @Nullable
    public JsonNode mismatch() {
        return state == ActionState.UNKNOWN && ending != null ? ending.result() : null;
    }

    /** What the platform last reported, if it has accepted the action. */
    @Nullable
    public JsonNode result() {
        return ending == null || state == ActionState.UNKNOWN ? null : ending.result();
    }

    @Nullable
    public String reference() {
        return ending == null || ending.result() == null ? null : Json.text(ending.result(), "reference");
    }

    /** Present if it is pending, or once was. */
    public Receipt.@Nullable Transit transit() {
        return ending == null ? null : ending.transit();
    }

    /** Whether the platform may have more to say about it when asked. */
    public boolean isFollowed() {
        return state == ActionState.PENDING
                || (state == ActionState.UNKNOWN && mismatch() == null)
                || (state == ActionState.SUCCEEDED && requireNonNull(ending).returnable());
    }

    /**
     * A report that may leave fields out, with the rest from the platform's earlier one or else from what was ordered.
     * The preview's fee and balance were forecasts, so those are not taken.
     */
    public JsonNode completed(JsonNode report) {
        JsonNode earlier = result();
        ObjectNode whole = earlier == null
                ? ordered().remove(List.of("fee", "balanceAfter"))
                : Json.copy(earlier).remove(List.of("status", "expectedBy"));
        return Exchanged.update(whole, report).setAll(Json.copy(report).removeNulls());
    }

    /** Whether an order on this dry run commits figures that may be better than the preview's, and so must be kept. */
    static boolean isQuote(JsonNode dryRun) {
        return dryRun.hasNonNull(Terms.QUOTE_ID) || Exchanged.isIn(dryRun);
    }

    /** What the preview showed, but at the quote that was committed. */
    private ObjectNode ordered() {
        JsonNode checked = claim == null ? null : claim.checked();
        return Json.copy(
                checked == null || !isQuote(checked)
                        ? terms().shown()
                        : terms().expecting(checked).shown());
    }

    /** What a receipt says that it is: as it was ordered, and at the rate that the platform has reported, if any. */
    JsonNode stated() {
        return Exchanged.update(ordered(), requireNonNullElse(result(), Json.EMPTY));
    }

    /** For audit rows written outside any turn, which are filed under the turn that proposed the action. */
    public AuditEntry.Origin origin() {
        return new AuditEntry.Origin(turnId, userId, actingAs(), conversationId, channel.wire());
    }

    public Action ended(ActionState newState, @Nullable Ending how) {
        return with(newState, claim, how);
    }

    /** The action once its recheck has passed, which is how it is sent. */
    public Action checked(@Nullable String marker, JsonNode dryRun) {
        Claim held = requireNonNull(claim);
        // The fee that the customer saw stays the ceiling.
        ObjectNode checked = Json.copy(dryRun);
        checked.remove("fee");
        checked.setAll(Json.copy(terms().expected()).retain("fee"));
        return with(state, new Claim(held.at(), held.leaseUntil(), marker, held.restored(), checked), ending);
    }

    public Platform.Order order(Caller caller, UUID requestId) {
        Claim held = requireNonNull(claim, "only a claimed action becomes an order");
        JsonNode expected = requireNonNullElse(held.checked(), terms().expected());
        // An operator's own tool may take its quote as an argument.
        ToolCall call = call().args().has(Terms.QUOTE_ID) && expected.has(Terms.QUOTE_ID)
                ? call().with(Terms.QUOTE_ID, expected.get(Terms.QUOTE_ID).asText())
                : call();
        return new Platform.Order(
                id,
                new Platform.Request(requestId, caller, call, audience.zone()),
                expected,
                held.marker(),
                held.at(),
                held.leaseUntil(),
                reference());
    }

    Platform.Recent recent() {
        return new Platform.Recent(call(), reference(), requireNonNull(claim).at());
    }

    Action claimed(Claim held) {
        return with(ActionState.EXECUTING, held, null);
    }

    Action marked(@Nullable String marker) {
        return claim == null
                ? this
                : with(
                        state,
                        new Claim(claim.at(), claim.leaseUntil(), marker, claim.restored(), claim.checked()),
                        ending);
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
                asking,
                held,
                how);
    }
}
