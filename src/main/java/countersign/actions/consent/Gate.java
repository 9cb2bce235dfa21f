package countersign.actions.consent;

import countersign.audit.AuditEntry;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.endpoints.ToolEndpoints;
import countersign.actions.records.Action;
import countersign.actions.records.ActionStore;
import countersign.actions.records.OutcomeRecorder;
import countersign.actions.execution.Execution;
import countersign.actions.Workbench;
import countersign.infra.json.Json;
import countersign.core.ActionState;
import countersign.core.Caller;
import countersign.core.Channel;
import countersign.core.Decision;
import countersign.core.reply.Reply;
import countersign.core.Turn;
import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.Future;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Decides whether an answer is consent to a stored proposal. It is the only way to {@link Execution}. */
final class Gate {
    private static final long POLL_MS = 40;
    private static final int RECENT = 50;
    /** Time, beyond the recheck and the write, for the database steps around them. */
    private static final Duration LEASE_MARGIN = Duration.ofSeconds(5);

    private final Workbench bench;
    private final OutcomeRecorder endings;
    private final Execution execution;

    Gate(Workbench bench, OutcomeRecorder endings, Execution execution) {
        this.bench = bench;
        this.endings = endings;
        this.execution = execution;
    }

    Future<Reply> decide(GateEndpoints.Answer answer) {
        Turn turn = answer.turn();
        Decision decision = answer.decision();
        long patience = System.nanoTime()
                + bench.config().platform().timeout().multipliedBy(2).toNanos();
        // An unsure answer is a message that was stored already, and that the planner made nothing of.
        Future<Void> stored = decision.kind() == Decision.Kind.UNSURE
                ? succeededFuture()
                : bench.journal().write(AuditEntry.said(turn, "answer"));
        return stored.compose(done -> answered(turn, decision))
                .compose(found -> found.isEmpty()
                        ? succeededFuture(bench.replies().nothingFound(decision.id() != null))
                        : decide(turn.by(turn.caller().as(found.get().actingAs())), decision, found.get(), patience));
    }

    /** With no preview open, a bare answer is about the card that its sender has on screen. */
    private Future<Optional<Action>> answered(Turn turn, Decision decision) {
        UUID seen = turn.screen().preview();
        return find(turn.caller(), turn.conversationId(), decision.id())
                .compose(found -> decision.id() != null
                                || seen == null
                                || found.filter(action -> action.state() == ActionState.PROPOSED
                                                || action.id().equals(seen))
                                        .isPresent()
                        ? succeededFuture(found)
                        : find(turn.caller(), turn.conversationId(), seen));
    }

    Future<Optional<Reply>> withdraw(Turn turn) {
        return find(turn.caller(), turn.conversationId(), null)
                .compose(found -> found.filter(action -> action.state() == ActionState.PROPOSED)
                        .map(open -> endings.close(AuditEntry.Origin.of(turn), open, ActionState.SUPERSEDED)
                                .map(closed -> Optional.of(bench.replies().withdrawn(closed))))
                        .orElseGet(() -> succeededFuture(Optional.empty())));
    }

    Future<Reply> lookUp(GateEndpoints.Lookup lookup) {
        return find(lookup.caller(), lookup.conversationId(), lookup.actionId())
                .map(found -> found.map(action -> bench.replies()
                                .report(lapsed(action) ? action.ended(ActionState.EXPIRED, null) : action, true))
                        .orElseGet(() -> bench.replies().nothingFound(lookup.actionId() != null)));
    }

    Future<List<ToolEndpoints.PastAction>> recent(Turn turn) {
        return bench.actions()
                .latestOf(turn.caller().userId(), RECENT)
                .map(found -> found.stream()
                        .map(action -> lapsed(action) ? action.ended(ActionState.EXPIRED, null) : action)
                        .map(action -> new ToolEndpoints.PastAction(
                                action.call(),
                                action.terms().shown(),
                                action.state(),
                                action.conversationId(),
                                Instant.ofEpochMilli(action.id().getMostSignificantBits() >>> 16),
                                bench.replies().status(action)))
                        .toList());
    }

    private Future<Optional<Action>> find(Caller caller, String conversationId, @Nullable UUID id) {
        return id == null
                ? bench.actions().current(caller.userId(), conversationId)
                : bench.actions().find(caller.userId(), conversationId, id);
    }

    private Future<Reply> decide(Turn turn, Decision decision, Action action, long patience) {
        if (action.state() != ActionState.PROPOSED) {
            return replay(turn, decision, action, patience);
        }
        if (lapsed(action)) {
            return close(turn, action, ActionState.EXPIRED);
        }
        if (!action.asking().genuine()) {
            return close(turn, action, ActionState.SUPERSEDED);
        }
        if (decision.kind() == Decision.Kind.NO && turn.source() != Turn.Source.FORWARDED) {
            return close(turn, action, ActionState.DECLINED);
        }
        String objection = objection(turn, decision, action);
        return objection == null
                ? claim(turn, decision, action, patience)
                : bench.store()
                        .askAgain(
                                action.id(),
                                Action.Asking.of(
                                        turn, bench.clock().instant(), decision.kind() == Decision.Kind.UNSURE))
                        .map(done -> bench.replies().again(action, objection));
    }

    /** Why this is no consent, as the key of the sentence that says so; null if it is. */
    private @Nullable String objection(Turn turn, Decision decision, Action open) {
        if (decision.kind() == Decision.Kind.UNSURE) {
            return "shown_again";
        }
        if (turn.source() != Turn.Source.TYPED && turn.source() != Turn.Source.PRESSED) {
            return "typed_only";
        }
        if (bench.config().policy().needsWeb(open.terms(), turn.channel())) {
            return "step_up";
        }
        String code = open.proposal().code();
        if (decision.id() == null && turn.screen().lacks(open.id())) {
            return "not_seen";
        }
        if (decision.id() == null && !Objects.equals(code, decision.code())) {
            return code == null ? "shown_again" : "needs_code";
        }
        if (!decision.named() && !(open.asking().last() && hasSeen(turn, open.asking()))) {
            return "shown_again";
        }
        if (decision.kind() == Decision.Kind.CASUAL_YES
                && (open.asking().needsClearYes() || !open.terms().warnings().isEmpty())) {
            return "explicit_yes";
        }
        return null;
    }

    /** A web client that names the preview has it. Any other sender must have been given it before they answered. */
    private static boolean hasSeen(Turn turn, Action.Asking asking) {
        if (turn.channel() == Channel.WEB && turn.screen().known()) {
            return true;
        }
        return asking.deliveredAt() != null
                && !turn.saidAt().isBefore(asking.deliveredAt())
                && (asking.shownTo() == null || asking.shownTo().equals(Action.Asking.viewer(turn)));
    }

    private Future<Reply> claim(Turn turn, Decision decision, Action open, long patience) {
        Instant now = bench.clock().instant();
        Action.Claim claim = new Action.Claim(
                now,
                now.plus(bench.config().platform().timeout().multipliedBy(2)).plus(LEASE_MARGIN),
                bench.credential(turn, open),
                null,
                false);
        JsonNode consent = Json.object()
                .put("turnId", turn.id().toString())
                .put("saidAt", turn.saidAt().toString())
                .put("channel", turn.channel().wire())
                .put("source", turn.source().wire())
                .put("answer", decision.kind().wire())
                // The record masks addresses, so this is what ties the yes to the exact arguments.
                .put("fingerprint", open.terms().fingerprint(open.accountId()))
                .put(
                        "namedBy",
                        decision.id() != null
                                ? "id"
                                : decision.code() != null
                                        ? "code"
                                        : turn.screen().known() ? "screen" : "context");
        AuditEntry entry = bench.entry(AuditEntry.Origin.of(turn), open, "confirmed", 0, consent);
        return bench.store()
                .claim(open, decision.named(), Json.write(consent), claim, entry)
                .compose(
                        claimed -> claimed.isPresent()
                                ? execution.run(turn, claimed.get())
                                : lookAgain(turn, decision, open, patience),
                        fault -> ActionStore.accountBusy(fault)
                                ? lookAgain(turn, decision, open, patience)
                                : failedFuture(fault));
    }

    /** Someone else got there first: wait for their answer, or repeat it. */
    private Future<Reply> replay(Turn turn, Decision decision, Action action, long patience) {
        if (action.state() == ActionState.EXECUTING) {
            return lookAgain(turn, decision, action, patience);
        }
        boolean aboutThis = decision.named()
                || decision.kind() == Decision.Kind.YES
                || decision.kind() == Decision.Kind.CASUAL_YES
                || action.state() == ActionState.UNKNOWN;
        return bench.lendToken(turn, action)
                .map(
                        aboutThis
                                ? bench.replies().replay(action, turn, decision)
                                : bench.replies().nothingFound(false));
    }

    private Future<Reply> lookAgain(Turn turn, Decision decision, Action action, long patience) {
        if (System.nanoTime() - patience > 0) {
            return succeededFuture(
                    action.state() == ActionState.PROPOSED
                            ? bench.replies().again(action, "busy")
                            : bench.replies().report(action, true));
        }
        return bench.vertx()
                .timer(POLL_MS)
                .compose(paused -> bench.actions().reload(action))
                .compose(fresh -> decide(turn, decision, fresh, patience));
    }

    private Future<Reply> close(Turn turn, Action open, ActionState state) {
        return endings.close(AuditEntry.Origin.of(turn), open, state)
                .map(closed -> closed.state() == state || state != ActionState.DECLINED
                        ? bench.replies().report(closed, closed.state() != state)
                        : bench.replies().replay(closed, turn, Decision.bare(Decision.Kind.NO)));
    }

    private boolean lapsed(Action action) {
        return action.state() == ActionState.PROPOSED
                && !action.expiresAt().isAfter(bench.clock().instant());
    }
}
