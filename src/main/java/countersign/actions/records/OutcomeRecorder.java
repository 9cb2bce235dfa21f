package countersign.actions.records;

import countersign.audit.AuditEntry;
import countersign.audit.Scrubber;
import countersign.actions.Workbench;
import countersign.infra.json.Json;
import countersign.platform.Outcome;
import countersign.core.ActionState;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.vertx.core.Future;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Moves an action out of a live state. Whoever loses a race to do so is given the row as the winner left it. */
final class OutcomeRecorder {
    private static final Logger LOG = LoggerFactory.getLogger(OutcomeRecorder.class);
    private static final Set<ActionState> CLAIMED = Set.of(ActionState.EXECUTING, ActionState.UNKNOWN);

    private static final int LATE_TRIES = 1800;
    private static final long LATE_PAUSE_MS = 2000;

    private final Workbench bench;

    OutcomeRecorder(Workbench bench) {
        this.bench = bench;
        bench.metrics().add("proposals_tampered", 0);
        bench.metrics().add("actions_mismatched", 0);
    }

    /** Ends a proposal that has not run. */
    Future<Action> close(AuditEntry.Origin origin, Action open, ActionState state) {
        if (!open.asking().genuine()) {
            LOG.error("The terms of action {} were edited in the database", open.id());
            bench.metrics().count("proposals_tampered");
        }
        JsonNode detail = open.asking().genuine() ? Json.EMPTY : Json.object().put("reason", "tampered");
        return bench.restores()
                .check()
                .compose(checked ->
                        end(origin, open.ended(state, null), Set.of(ActionState.PROPOSED), 0, detail, false));
    }

    /** Gives up a claim under which nothing was sent, so that a new preview can take its place. */
    Future<Action> supersede(AuditEntry.Origin origin, Action claimed) {
        return end(origin, claimed.ended(ActionState.SUPERSEDED, null), CLAIMED, 0, Json.EMPTY, false);
    }

    /** Stores a claimed action's outcome. If the customer is not waiting for it, {@code announce} adds a notice. */
    Future<Action> settle(AuditEntry.Origin origin, Action claimed, Outcome outcome, int durationMs, boolean announce) {
        if (outcome instanceof Outcome.Succeeded success) {
            ObjectNode detail = Json.object()
                    .put("matched", success.matched())
                    .set("result", Scrubber.result(bench.tool(claimed), success.result()));
            Action.Ending ending = new Action.Ending(success.result(), success.matched(), null, null);
            return end(origin, claimed.ended(ActionState.SUCCEEDED, ending), CLAIMED, durationMs, detail, announce);
        }
        if (outcome instanceof Outcome.Failed failure) {
            Action.Ending ending = new Action.Ending(
                    null, false, failure.refusal().code(), failure.refusal().figures());
            return end(
                    origin,
                    claimed.ended(ActionState.FAILED, ending),
                    CLAIMED,
                    durationMs,
                    Json.object().put("reason", ending.refusal()),
                    announce);
        }
        if (outcome instanceof Outcome.Mismatched other) {
            LOG.error(
                    "The platform reports other terms for action {} than were confirmed. See `admin unknown`",
                    claimed.id());
            bench.metrics().count("actions_mismatched");
            return end(
                    origin,
                    claimed.ended(ActionState.UNKNOWN, new Action.Ending(other.result(), false, null, null)),
                    CLAIMED,
                    durationMs,
                    Json.object().set("reported", Scrubber.result(bench.tool(claimed), other.result())),
                    announce && claimed.state() != ActionState.UNKNOWN);
        }
        return end(
                origin,
                claimed.ended(ActionState.UNKNOWN, null),
                Set.of(ActionState.EXECUTING),
                durationMs,
                Json.EMPTY,
                announce);
    }

    /**
     * Keeps trying to store an outcome that PostgreSQL did not acknowledge, and then announces it: the first try may have
     * committed, with no notice. If this process ends first, an action that is still claimed goes to the reconciler.
     */
    void settleLater(AuditEntry.Origin origin, Action claimed, Outcome outcome) {
        settleLater(origin, claimed, outcome, LATE_TRIES);
    }

    private void settleLater(AuditEntry.Origin origin, Action claimed, Outcome outcome, int triesLeft) {
        bench.vertx()
                .timer(LATE_PAUSE_MS)
                .compose(paused -> settle(origin, claimed, outcome, 0, true))
                .compose(ended -> bench.store()
                        .announce(
                                ended,
                                bench.replies().notice(ended),
                                bench.clock().instant()))
                .onFailure(fault -> {
                    if (triesLeft > 1) {
                        settleLater(origin, claimed, outcome, triesLeft - 1);
                    }
                });
    }

    /** A platform's answer with its result projected. Throws if that cannot be understood, which makes it unknown. */
    Outcome understood(Action action, Outcome outcome) {
        if (!(outcome instanceof Outcome.Succeeded success)) {
            return outcome;
        }
        JsonNode result = bench.tool(action).project(success.result());
        return action.terms().contradictedBy(result)
                ? new Outcome.Mismatched(result)
                : new Outcome.Succeeded(result, success.matched());
    }

    private Future<Action> end(
            AuditEntry.Origin origin,
            Action ended,
            Set<ActionState> from,
            int durationMs,
            JsonNode detail,
            boolean announce) {
        AuditEntry entry = bench.entry(origin, ended, ended.state().wire(), durationMs, detail);
        return bench.store()
                .end(
                        ended,
                        from,
                        bench.clock().instant(),
                        entry,
                        announce ? bench.replies().notice(ended) : null)
                .compose(changed -> {
                    changed.ifPresent(action -> {
                        count(action);
                        LOG.atInfo()
                                .addKeyValue("requestId", origin.turnId())
                                .log(
                                        "Action {} ({}) is {}",
                                        action.id(),
                                        action.call().name(),
                                        action.state().wire());
                    });
                    return changed.map(Future::succeededFuture)
                            .orElseGet(() -> bench.actions()
                                    .reload(ended)
                                    // Of two endings that share a commit only one applies, and the other may still
                                    // follow it.
                                    .compose(now -> from.contains(now.state())
                                            ? end(origin, ended, from, durationMs, detail, announce)
                                            : succeededFuture(now)));
                });
    }

    void count(Action action) {
        bench.metrics()
                .count(
                        "actions",
                        "tool",
                        action.call().name(),
                        "outcome",
                        action.state().wire());
    }
}
