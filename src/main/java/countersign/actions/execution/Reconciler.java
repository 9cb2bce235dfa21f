package countersign.actions.execution;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.actions.records.Action;
import countersign.actions.records.ActionEntries;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.ActionStore;
import countersign.actions.records.ActionTokens;
import countersign.actions.records.AuditWriter;
import countersign.actions.records.OutcomeRecorder;
import countersign.actions.records.RestoreWatch;
import countersign.audit.AuditEntry;
import countersign.core.ActionState;
import countersign.core.Caller;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.platform.HistoryMatching;
import countersign.platform.Outcome;
import countersign.platform.Platform;
import io.vertx.core.Future;
import java.time.Clock;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Settles actions whose outcome is unknown, by asking the platform. It never sends an action. */
public final class Reconciler {
    private static final Logger LOG = LoggerFactory.getLogger(Reconciler.class);
    private static final int BATCH = 200;

    private final Clock clock;
    private final Platform platform;
    private final AuditWriter audit;
    private final ActionEntries entries;
    private final ActionStore store;
    private final ActionQueries actions;
    private final ActionTokens tokens;
    private final RestoreWatch restores;

    private final OutcomeRecorder outcomes;
    private final AtomicLong unknown = new AtomicLong();

    public Reconciler(
            Clock clock,
            Platform platform,
            AuditWriter audit,
            ActionEntries entries,
            ActionStore store,
            ActionQueries actions,
            ActionTokens tokens,
            RestoreWatch restores,
            Metrics metrics,
            OutcomeRecorder outcomes) {
        this.clock = clock;
        this.platform = platform;
        this.audit = audit;
        this.entries = entries;
        this.store = store;
        this.actions = actions;
        this.tokens = tokens;
        this.restores = restores;

        this.outcomes = outcomes;
        metrics.gauge("actions_unknown", unknown::get);
    }

    public Future<?> pass() {
        return restores.check().compose(checked -> settleDue());
    }

    private Future<?> settleDue() {
        Instant now = clock.instant();
        return Future.join(
                actions.countUnknown().onSuccess(unknown::set),
                store.takeDue(now, BATCH)
                        .compose(
                                due -> Future.join(due.stream().map(this::check).toList())),
                actions.lapsed(now, BATCH)
                        .compose(lapsed -> Future.join(lapsed.stream()
                                .map(open -> outcomes.close(open.origin(), open, ActionState.EXPIRED))
                                .toList())));
    }

    private Future<?> check(Action due) {
        // An executing action is due only when its lease has run out: whoever claimed it has died.
        Future<Action> abandoned = due.state() == ActionState.EXECUTING
                ? outcomes.settle(due.origin(), due, Outcome.UNKNOWN, 0, true)
                : requireNonNull(due.claim()).restored() ? announce(due) : succeededFuture(due);
        return abandoned
                .compose(
                        action -> action.state() == ActionState.UNKNOWN ? investigate(action) : succeededFuture(action))
                .otherwise(fault -> {
                    LOG.atWarn()
                            .addKeyValue("requestId", due.turnId())
                            .log("Action {} is still unknown: {}", due.id(), fault.toString());
                    return due;
                });
    }

    /** A restore made it unknown, with no word to the customer or the audit log. */
    private Future<Action> announce(Action doubted) {
        return store.announce(doubted, clock.instant())
                .compose(first -> first
                        ? audit.write(entries.of(
                                doubted.origin(),
                                doubted,
                                doubted.state().wire(),
                                0,
                                Json.object().put("reason", "restored")))
                        : succeededFuture())
                .map(doubted);
    }

    private Future<Action> investigate(Action action) {
        long started = System.nanoTime();
        Action.Claim claim = requireNonNull(action.claim());
        if (claim.credential() == null || action.mismatch() != null) {
            return succeededFuture(action);
        }
        String token = tokens.open(action, claim.credential());
        Platform.Order order = action.order(
                new Caller(action.userId(), token, null, action.actingAs()), action.turnId(), claim.marker());
        return platform.investigate(order, actions.recent(action.accountId(), action.id()))
                .map(outcome -> outcomes.understood(action, outcome))
                .compose(outcome -> outcome instanceof Outcome.Unknown || (claim.restored() && restsOnOurRow(outcome))
                        ? succeededFuture(action)
                        : outcomes.settle(action.origin(), action, outcome, AuditEntry.millisSince(started), true));
    }

    /** That no marker was stored proves nothing once the database has gone back. */
    private static boolean restsOnOurRow(Outcome outcome) {
        return outcome instanceof Outcome.Failed failed
                && failed.refusal().code().equals(HistoryMatching.NEVER_SENT);
    }
}
