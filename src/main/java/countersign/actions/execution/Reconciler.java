package countersign.actions.execution;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.actions.records.Action;
import countersign.actions.records.ActionEntries;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.ActionStore;
import countersign.actions.records.AuditWriter;
import countersign.actions.records.CheckSchedule;
import countersign.actions.records.OutcomeRecorder;
import countersign.actions.records.RestoreWatch;
import countersign.core.ActionState;
import countersign.core.Caller;
import countersign.identity.Credentials;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.platform.Outcome;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/**
 * Follows every action that the platform has yet to give its last word on: those that are unknown or pending, and
 * settled payments that may still come back. It applies the platform's events, and asks about what is due.
 */
public final class Reconciler {
    private static final Logger LOG = LoggerFactory.getLogger(Reconciler.class);
    private static final int BATCH = 200;

    private final Clock clock;
    private final Duration overdueAfter;
    private final AuditWriter audit;
    private final ActionEntries entries;
    private final ActionStore store;
    private final ActionQueries actions;
    private final CheckSchedule schedule;
    private final Credentials credentials;
    private final RestoreWatch restores;
    private final OutcomeRecorder outcomes;
    private final Inquiries inquiries;
    private final PlatformEvents events;
    private volatile ActionQueries.Counts counts = new ActionQueries.Counts(0, 0, 0);

    public Reconciler(
            Clock clock,
            Duration overdueAfter,
            AuditWriter audit,
            ActionEntries entries,
            ActionStore store,
            ActionQueries actions,
            CheckSchedule schedule,
            Credentials credentials,
            RestoreWatch restores,
            Metrics metrics,
            OutcomeRecorder outcomes,
            Inquiries inquiries,
            PlatformEvents events) {
        this.clock = clock;
        this.overdueAfter = overdueAfter;
        this.audit = audit;
        this.entries = entries;
        this.store = store;
        this.actions = actions;
        this.schedule = schedule;
        this.credentials = credentials;
        this.restores = restores;
        this.outcomes = outcomes;
        this.inquiries = inquiries;
        this.events = events;
        metrics.gauge("actions_unknown", () -> counts.unknown());
        metrics.gauge("actions_pending", () -> counts.pending());
        metrics.gauge("actions_overdue", () -> counts.overdue());
    }

    public Future<?> pass() {
        return restores.check().compose(checked -> settleDue());
    }

    private Future<?> settleDue() {
        Instant now = clock.instant();
        return Future.join(
                actions.counts(now.minus(overdueAfter)).onSuccess(found -> counts = found),
                events.applyWaiting(),
                schedule.takeDue(now, BATCH)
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
                : due.state() == ActionState.UNKNOWN
                                && requireNonNull(due.claim()).restored()
                        ? announce(due)
                        : succeededFuture(due);
        return abandoned.compose(this::investigate).otherwise(fault -> {
            // Only an unknown outcome is a trouble in itself.
            LOG.atLevel(ActionState.UNSETTLED.contains(due.state()) ? Level.WARN : Level.INFO)
                    .addKeyValue("requestId", due.turnId())
                    .log("Action {} could not be checked: {}", due.id(), fault.toString());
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

    /** With no login to ask with, the action waits for its customer to come back, or for an event. */
    private Future<Action> investigate(Action action) {
        if (action.mismatch() != null || !ActionState.IN_EFFECT.contains(action.state())) {
            return succeededFuture(action);
        }
        return credentials
                .callerFor(action.userId())
                .compose(
                        found -> found.map(customer -> ask(action, customer)).orElseGet(() -> succeededFuture(action)));
    }

    private Future<Action> ask(Action action, Caller customer) {
        return inquiries
                .ask(action, customer)
                .recover(fault ->
                        fault instanceof Refusal refusal && refusal.code().equals(Refusal.SIGNED_OUT)
                                ? credentials.refused(customer).compose(noted -> failedFuture(fault))
                                : failedFuture(fault));
    }
}
