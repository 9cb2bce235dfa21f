package countersign.actions.consent;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.actions.execution.Execution;
import countersign.actions.records.Action;
import countersign.actions.records.ActionEntries;
import countersign.actions.records.ActionParts;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.ActionStore;
import countersign.actions.records.OutcomeRecorder;
import countersign.actions.settings.PolicyConfig;
import countersign.audit.AuditEntry;
import countersign.core.ActionState;
import countersign.core.Caller;
import countersign.core.Channel;
import countersign.core.Decision;
import countersign.core.Turn;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import countersign.identity.Credentials;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Takes a customer's answer to the proposal that it is about. It is the only way to {@link Execution}. */
public final class Gate {
    private static final long POLL_MS = 40;

    /** Time, beyond the recheck and the write, for the database steps around them. */
    private static final Duration LEASE_MARGIN = Duration.ofSeconds(5);

    private final Vertx vertx;
    private final Clock clock;
    private final Duration platformTimeout;
    private final PolicyConfig policy;
    private final ActionQueries actions;
    private final ActionStore store;
    private final ActionEntries entries;
    private final Credentials credentials;
    private final ActionParts parts;
    private final OutcomeRecorder outcomes;
    private final Execution execution;

    public Gate(
            Vertx vertx,
            Clock clock,
            Duration platformTimeout,
            PolicyConfig policy,
            ActionQueries actions,
            ActionStore store,
            ActionEntries entries,
            Credentials credentials,
            ActionParts parts,
            OutcomeRecorder outcomes,
            Execution execution) {
        this.vertx = vertx;
        this.clock = clock;
        this.platformTimeout = platformTimeout;
        this.policy = policy;
        this.actions = actions;
        this.store = store;
        this.entries = entries;
        this.credentials = credentials;
        this.parts = parts;
        this.outcomes = outcomes;
        this.execution = execution;
    }

    /** The answer's text is already on record. */
    public Future<Reply> decide(GateEndpoints.Answer answer) {
        Turn turn = answer.turn();
        long patience = System.nanoTime() + platformTimeout.multipliedBy(2).toNanos();
        return actions.find(turn.caller().userId(), turn.conversationId(), answer.action())
                .compose(found -> found.map(action -> decide(
                                turn.by(turn.caller().as(action.actingAs())), answer.decision(), action, patience))
                        .orElseGet(() -> succeededFuture(ActionLookups.noSuchAction())));
    }

    private Future<Reply> decide(Turn turn, Decision decision, Action action, long patience) {
        if (!mayAnswer(turn.caller(), decision, action)) {
            return succeededFuture(Reply.refused(Reason.of("not_permitted"), Phrase.of("action.other_login")));
        }
        if (action.state() == ActionState.EXECUTING) {
            return lookAgain(turn, decision, action, patience);
        }
        if (action.state() != ActionState.PROPOSED) {
            return succeededFuture(replay(turn, decision, action));
        }
        if (action.hasLapsed(clock.instant())) {
            return close(turn, decision, action, ActionState.EXPIRED);
        }
        if (!action.asking().genuine()) {
            return close(turn, decision, action, ActionState.SUPERSEDED);
        }
        if (decision.kind() == Decision.Kind.NO && turn.source() != Turn.Source.FORWARDED) {
            return close(turn, decision, action, ActionState.DECLINED);
        }
        return ConsentRules.objection(turn, decision, action, policy)
                .map(objection -> store.askAgain(
                                action.id(),
                                Action.Asking.of(turn, clock.instant(), decision.kind() == Decision.Kind.UNSURE),
                                turn.audience())
                        .map(done -> parts.again(action, objection.wire())))
                // The token is kept first, so that the outcome can be asked for after the customer has gone.
                .orElseGet(
                        () -> credentials.keep(turn.caller()).compose(kept -> claim(turn, decision, action, patience)));
    }

    /** A yes from a token that could not run the action must not use it up. A reader may still decline, or hear how it ended. */
    private boolean mayAnswer(Caller caller, Decision decision, Action action) {
        return (caller.mayReadRecords() && !(decision.isYes() && action.state() == ActionState.PROPOSED))
                || entries.catalogue()
                        .find(action.call().name())
                        .map(tool -> caller.mayUse(tool.name(), tool.scope()))
                        .orElse(true);
    }

    private Future<Reply> claim(Turn turn, Decision decision, Action open, long patience) {
        Instant now = clock.instant();
        Action.Claim claim =
                new Action.Claim(now, now.plus(platformTimeout.multipliedBy(2)).plus(LEASE_MARGIN), null, false, null);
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
        AuditEntry entry = entries.of(AuditEntry.Origin.of(turn), open, "confirmed", 0, consent);
        boolean protective = entries.catalogue().get(open.call().name()).isProtective();
        return store.claim(open, decision.named(), protective, Json.write(consent), claim, entry)
                .compose(
                        claimed -> claimed.isPresent()
                                ? execution.run(turn, claimed.get())
                                : lookAgain(turn, decision, open, patience),
                        fault -> ActionStore.accountBusy(fault)
                                ? lookAgain(turn, decision, open, patience)
                                : failedFuture(fault));
    }

    /** Someone else got there first: wait for their outcome, or for the account to be free. */
    private Future<Reply> lookAgain(Turn turn, Decision decision, Action action, long patience) {
        if (System.nanoTime() - patience > 0) {
            return succeededFuture(
                    action.state() == ActionState.PROPOSED
                            ? parts.again(action, "busy")
                            : parts.report(action, Receipt.Occasion.RETRY));
        }
        return vertx.timer(POLL_MS)
                .compose(paused -> actions.reload(action))
                .compose(fresh -> decide(turn, decision, fresh, patience));
    }

    private Future<Reply> close(Turn turn, Decision decision, Action open, ActionState state) {
        return outcomes.close(AuditEntry.Origin.of(turn), open, state)
                .map(closed -> closed.state() == state
                        ? parts.report(closed, Receipt.Occasion.NEW)
                        : replay(turn, decision, closed));
    }

    /** The reply to an answer that came after the action had ended. A confirm call may be a program's retry. */
    private Reply replay(Turn turn, Decision decision, Action ended) {
        if (decision.kind() == Decision.Kind.NO && ActionState.IN_EFFECT.contains(ended.state())) {
            return parts.report(ended, Receipt.Occasion.DECLINED_TOO_LATE);
        }
        return parts.report(
                ended,
                turn.channel() == Channel.WEB && turn.source() == Turn.Source.PRESSED
                        ? Receipt.Occasion.RETRY
                        : Receipt.Occasion.ANSWERED_AGAIN);
    }
}
