package countersign.actions.consent;

import static io.vertx.core.Future.succeededFuture;

import countersign.actions.records.Action;
import countersign.actions.records.ActionParts;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.ActionStore;
import countersign.actions.records.OutcomeRecorder;
import countersign.audit.AuditEntry;
import countersign.core.ActionState;
import countersign.core.Turn;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import io.vertx.core.Future;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Function;

/** What a message that is no answer can do to the open preview. Neither can approve it. */
public record OpenPreviews(
        ActionQueries actions, ActionStore store, ActionParts parts, OutcomeRecorder outcomes, Clock clock) {
    /** The message was not understood and may have been a no, so from now on "ok" is not enough. */
    public Future<Optional<Reply>> showAgain(Turn turn) {
        return withOpen(
                turn,
                open -> open.hasLapsed(clock.instant()) || !open.asking().genuine()
                        ? succeededFuture(Optional.empty())
                        : store.askAgain(open.id(), Action.Asking.of(turn, clock.instant(), true), turn.audience())
                                .map(Optional.of(parts.again(open, ConsentRules.Objection.SHOWN_AGAIN.wire()))));
    }

    /** If a yes got there first, the receipt says what came of that. */
    public Future<Optional<Receipt>> withdraw(Turn turn) {
        return withOpen(
                turn,
                open -> outcomes.close(AuditEntry.Origin.of(turn), open, ActionState.SUPERSEDED)
                        .map(closed -> Optional.of(ActionParts.receipt(
                                closed,
                                closed.state() == ActionState.SUPERSEDED
                                        ? Receipt.Occasion.WITHDRAWN
                                        : Receipt.Occasion.ASKED_ABOUT))));
    }

    private <T> Future<Optional<T>> withOpen(Turn turn, Function<Action, Future<Optional<T>>> work) {
        return actions.open(turn.caller().userId(), turn.conversationId())
                .compose(found -> found.map(work).orElseGet(() -> succeededFuture(Optional.empty())));
    }
}
