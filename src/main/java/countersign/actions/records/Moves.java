package countersign.actions.records;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ActionState;
import countersign.core.reply.Receipt;
import countersign.infra.json.Json;
import countersign.platform.Outcome;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an outcome makes of an action. An action only moves forward, so late and repeated news changes nothing. */
final class Moves {
    private Moves() {}

    /** Empty if the action is past this outcome already. */
    static Optional<Action> after(Action action, Outcome outcome) {
        return Optional.ofNullable(moved(action, outcome))
                .filter(moved -> action.state() != ActionState.PROPOSED
                        && action.state().next().contains(moved.state()));
    }

    private static @Nullable Action moved(Action action, Outcome outcome) {
        Receipt.Transit transit = action.transit();
        if (outcome instanceof Outcome.Pending pending) {
            return action.mismatch() == null ? pending(action, pending) : null;
        }
        if (outcome instanceof Outcome.Succeeded success) {
            return action.ended(
                    ActionState.SUCCEEDED,
                    new Action.Ending(
                            success.result(),
                            success.matched(),
                            null,
                            null,
                            transit,
                            success.returnable() || transit != null));
        }
        if (outcome instanceof Outcome.Returned returned) {
            return undone(action, ActionState.RETURNED, returned.reason(), Json.EMPTY);
        }
        if (outcome instanceof Outcome.Failed failed) {
            // Some platforms have no other word for a payment that comes back.
            ActionState state = action.state() == ActionState.SUCCEEDED ? ActionState.RETURNED : ActionState.FAILED;
            return undone(
                    action, state, failed.refusal().code(), failed.refusal().figures());
        }
        if (outcome instanceof Outcome.Mismatched other) {
            return action.ended(
                    ActionState.UNKNOWN, new Action.Ending(other.result(), false, null, null, transit, false));
        }
        return action.state() == ActionState.EXECUTING ? action.ended(ActionState.UNKNOWN, null) : null;
    }

    static Action pending(Action action, Outcome.Pending pending) {
        return action.ended(
                ActionState.PENDING,
                new Action.Ending(
                        pending.result(), false, null, null, new Receipt.Transit(pending.expectedBy(), false), false));
    }

    /** The earlier result stays, for its reference. */
    private static Action undone(Action action, ActionState state, String reason, JsonNode figures) {
        return action.ended(state, new Action.Ending(action.result(), false, reason, figures, action.transit(), false));
    }
}
