package countersign.actions.execution;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.actions.records.Action;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.OutcomeRecorder;
import countersign.audit.AuditEntry;
import countersign.core.ActionState;
import countersign.core.Caller;
import countersign.infra.bus.Deadline;
import countersign.platform.HistoryMatching;
import countersign.platform.Outcome;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.Set;

/** Asks the platform what has become of an action, and records the answer. It never sends an action. */
public record Inquiries(Vertx vertx, Platform platform, ActionQueries actions, OutcomeRecorder outcomes) {
    private static final int ASKED_AT_ONCE = 5;

    /** A customer is answered from the record if the platform takes longer. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** These say that the platform has lost track of an order or will not talk about it, and not that it was undone. */
    private static final Set<String> NO_NEWS = Set.of(
            "never_arrived",
            HistoryMatching.NEVER_SENT,
            "not_processed",
            "not_found",
            "key_voided",
            Refusal.SIGNED_OUT,
            "not_permitted",
            "not_offered",
            "rate_limited",
            "unavailable");

    Future<Action> ask(Action action, Caller customer) {
        long started = System.nanoTime();
        return platform.investigate(
                        action.order(customer.as(action.actingAs()), action.turnId()),
                        actions.recent(action.accountId(), action.id()))
                .map(outcome -> outcomes.understood(action, outcome))
                .compose(outcome -> provesNothing(action, outcome)
                        ? succeededFuture(action)
                        : outcomes.settle(action.origin(), action, outcome, AuditEntry.millisSince(started), true));
    }

    private static boolean provesNothing(Action action, Outcome outcome) {
        if (!(outcome instanceof Outcome.Failed failed)) {
            return false;
        }
        String code = failed.refusal().code();
        return action.state() == ActionState.UNKNOWN
                // That no marker was stored proves nothing once the database has gone back.
                ? requireNonNull(action.claim()).restored() && code.equals(HistoryMatching.NEVER_SENT)
                : NO_NEWS.contains(code);
    }

    /** Brings a customer's actions up to date while their own token is at hand. It never fails. */
    public Future<Void> catchUp(Caller customer) {
        Future<?> asked = actions.followed(customer.userId(), ASKED_AT_ONCE)
                .compose(followed -> Future.join(followed.stream()
                        .filter(Action::isFollowed)
                        .map(action -> ask(action, customer))
                        .toList()));
        return Deadline.within(vertx, PATIENCE, asked).otherwiseEmpty().mapEmpty();
    }
}
