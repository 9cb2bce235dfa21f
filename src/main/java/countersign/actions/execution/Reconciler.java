package countersign.actions.execution;

import countersign.audit.AuditEntry;
import countersign.actions.records.Action;
import countersign.actions.records.OutcomeRecorder;
import countersign.actions.Workbench;
import countersign.infra.json.Json;
import countersign.platform.HistoryMatching;
import countersign.platform.Outcome;
import countersign.platform.Platform;
import countersign.core.ActionState;
import countersign.core.Caller;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import io.vertx.core.Future;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Settles actions whose outcome is unknown, by asking the platform. It never sends an action. */
final class Reconciler {
    private static final Logger LOG = LoggerFactory.getLogger(Reconciler.class);
    private static final int BATCH = 200;

    private final Workbench bench;
    private final OutcomeRecorder endings;
    private final AtomicLong unknown = new AtomicLong();

    Reconciler(Workbench bench, OutcomeRecorder endings) {
        this.bench = bench;
        this.endings = endings;
        bench.metrics().gauge("actions_unknown", unknown::get);
    }

    Future<?> pass() {
        return bench.restores().check().compose(checked -> settleDue());
    }

    private Future<?> settleDue() {
        Instant now = bench.clock().instant();
        return Future.join(
                bench.actions().countUnknown().onSuccess(unknown::set),
                bench.store()
                        .takeDue(now, BATCH)
                        .compose(
                                due -> Future.join(due.stream().map(this::check).toList())),
                bench.actions()
                        .lapsed(now, BATCH)
                        .compose(lapsed -> Future.join(lapsed.stream()
                                .map(open -> endings.close(open.origin(), open, ActionState.EXPIRED))
                                .toList())));
    }

    private Future<?> check(Action due) {
        // An executing action is due only when its lease has run out: whoever claimed it has died.
        Future<Action> abandoned = due.state() == ActionState.EXECUTING
                ? endings.settle(due.origin(), due, Outcome.UNKNOWN, 0, true)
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
        return bench.store()
                .announce(
                        doubted, bench.replies().notice(doubted), bench.clock().instant())
                .compose(first -> first
                        ? bench.journal()
                                .write(bench.entry(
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
        String token = bench.vault()
                .open(action.id().toString(), claim.credential().getBytes())
                .orElseThrow(
                        () -> new IllegalStateException("its credential was sealed under another COUNTERSIGN_SECRET"));
        Platform.Order order = action.order(
                new Caller(action.userId(), token, null, action.actingAs()), action.turnId(), claim.marker());
        return bench.platform()
                .investigate(order, bench.actions().recent(action.accountId(), action.id()))
                .map(outcome -> endings.understood(action, outcome))
                .compose(outcome -> outcome instanceof Outcome.Unknown || (claim.restored() && restsOnOurRow(outcome))
                        ? succeededFuture(action)
                        : endings.settle(action.origin(), action, outcome, AuditEntry.millisSince(started), true));
    }

    /** That no marker was stored proves nothing once the database has gone back. */
    private static boolean restsOnOurRow(Outcome outcome) {
        return outcome instanceof Outcome.Failed failed
                && failed.refusal().code().equals(HistoryMatching.NEVER_SENT);
    }
}
