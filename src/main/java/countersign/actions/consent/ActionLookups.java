package countersign.actions.consent;

import countersign.actions.records.Action;
import countersign.actions.records.ActionParts;
import countersign.actions.records.ActionQueries;
import countersign.core.ActionState;
import countersign.core.Turn;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import countersign.infra.crypto.Randomness;
import io.vertx.core.Future;
import java.time.Clock;
import java.util.List;
import java.util.UUID;

/** Says where a customer's actions stand. It changes nothing. */
public record ActionLookups(ActionQueries actions, ActionParts parts, Clock clock) {
    private static final int RECENT = 50;

    static Reply noSuchAction() {
        return Reply.refused(Reason.of(Reason.Kind.NO_SUCH_CONFIRMATION), Phrase.of("action.not_found"));
    }

    public Future<Reply> lookUp(GateEndpoints.Lookup lookup) {
        String userId = lookup.caller().userId();
        UUID id = lookup.actionId();
        return (id == null
                        ? actions.open(userId, lookup.conversationId())
                        : actions.find(userId, lookup.conversationId(), id))
                .map(found -> found.map(action -> parts.report(asOfNow(action), Receipt.Occasion.RETRY))
                        .orElseGet(ActionLookups::noSuchAction));
    }

    public Future<List<ToolEndpoints.PastAction>> recent(Turn turn) {
        return actions.latestOf(turn.caller().userId(), RECENT)
                .map(found -> found.stream()
                        .map(this::asOfNow)
                        .map(action -> new ToolEndpoints.PastAction(
                                ActionParts.receipt(action, Receipt.Occasion.ASKED_ABOUT)
                                        .asOf(clock.instant()),
                                action.conversationId(),
                                Randomness.timeOf(action.id())))
                        .toList());
    }

    private Action asOfNow(Action action) {
        return action.hasLapsed(clock.instant()) ? action.ended(ActionState.EXPIRED, null) : action;
    }
}
