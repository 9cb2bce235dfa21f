package countersign.actions.records;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.audit.AuditEntry;
import countersign.audit.Scrubber;
import countersign.core.ActionState;
import countersign.core.Channel;
import countersign.core.reply.Receipt;
import countersign.core.reply.StoredNotice;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.platform.Outcome;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Moves an action out of a live state. Whoever loses a race to do so is given the row as the winner left it. */
public final class OutcomeRecorder {
    private static final Logger LOG = LoggerFactory.getLogger(OutcomeRecorder.class);

    private static final int LATE_TRIES = 1800;
    private static final long LATE_PAUSE_MS = 2000;

    private final Vertx vertx;
    private final Clock clock;
    private final Catalogue catalogue;
    private final ActionEntries entries;
    private final ActionStore store;
    private final ActionQueries actions;
    private final RestoreWatch restores;
    private final Metrics metrics;

    public OutcomeRecorder(
            Vertx vertx,
            Clock clock,
            Catalogue catalogue,
            ActionEntries entries,
            ActionStore store,
            ActionQueries actions,
            RestoreWatch restores,
            Metrics metrics) {
        this.vertx = vertx;
        this.clock = clock;
        this.catalogue = catalogue;
        this.entries = entries;
        this.store = store;
        this.actions = actions;
        this.restores = restores;
        this.metrics = metrics;
        metrics.add("proposals_tampered", 0);
        metrics.add("actions_mismatched", 0);
    }

    /** Ends a proposal that has not run. */
    public Future<Action> close(AuditEntry.Origin origin, Action open, ActionState state) {
        if (!open.asking().genuine()) {
            LOG.error("The terms of action {} were edited in the database", open.id());
            metrics.count("proposals_tampered");
        }
        JsonNode detail = open.asking().genuine() ? Json.EMPTY : Json.object().put("reason", "tampered");
        return restores.check()
                .compose(checked -> end(origin, open.ended(state, null), Set.of(ActionState.PROPOSED), detail))
                // An expired preview would only expire again.
                .compose(closed -> state == ActionState.EXPIRED
                        ? succeededFuture(closed)
                        : restores.changed().map(closed));
    }

    /** Call once a newer proposal has taken this one's place. */
    public Future<Void> replaced(Action old) {
        count(old);
        return restores.changed();
    }

    /** Gives up a claim under which nothing was sent, so that a new preview can take its place. */
    public Future<Action> supersede(AuditEntry.Origin origin, Action claimed) {
        return end(origin, claimed.ended(ActionState.SUPERSEDED, null), ActionState.UNSETTLED, Json.EMPTY);
    }

    /**
     * Stores a claimed action's outcome, unless the action is past that already. So news may come twice or out of order.
     * If the customer is not waiting for it, {@code announce} adds a notice.
     */
    public Future<Action> settle(
            AuditEntry.Origin origin, Action action, Outcome outcome, int durationMs, boolean announce) {
        return settle(origin, action, outcome, durationMs, announce ? ActionParts::notice : null);
    }

    /** Stores the outcome that a turn is about to tell. */
    public Future<Action> settleInTurn(AuditEntry.Origin origin, Action claimed, Outcome outcome, int durationMs) {
        return settle(origin, claimed, outcome, durationMs, echo(origin, claimed));
    }

    /** What was asked for in a chat app and answered on the web is told in that chat too. */
    private static @Nullable Function<Action, StoredNotice> echo(AuditEntry.Origin origin, Action action) {
        return action.channel() != Channel.WEB && origin.channel().equals(Channel.WEB.wire())
                ? ended -> new StoredNotice(ActionParts.receipt(ended, Receipt.Occasion.NEW), null)
                : null;
    }

    private Future<Action> settle(
            AuditEntry.Origin origin,
            Action action,
            Outcome outcome,
            int durationMs,
            @Nullable Function<Action, StoredNotice> notice) {
        if (action.state() == ActionState.PENDING && outcome instanceof Outcome.Pending again) {
            return revise(action, again);
        }
        Action ended = Moves.after(action, outcome).orElse(null);
        if (ended == null) {
            return succeededFuture(action);
        }
        boolean isNews = ended.state() != action.state();
        return store(origin, ended, Set.of(action.state()), durationMs, detail(ended), isNews ? notice : null)
                .compose(stored -> stored.map(Future::succeededFuture)
                        // Someone else has moved it, and from there the same outcome may mean another move, or none.
                        .orElseGet(() -> actions.reload(action)
                                .compose(now -> settle(origin, now, outcome, durationMs, notice))));
    }

    /** Estimates may come out of order, so only a later one is taken. */
    private Future<Action> revise(Action pending, Outcome.Pending news) {
        Instant known = requireNonNull(pending.transit()).expectedBy();
        Instant given = news.expectedBy();
        boolean later = given != null && (known == null || given.isAfter(known));
        Action revised = Moves.pending(pending, new Outcome.Pending(news.result(), later ? given : known));
        return later || (pending.reference() == null && revised.reference() != null)
                ? store.revise(revised).map(revised)
                : succeededFuture(pending);
    }

    /** What the audit row says of an outcome. */
    private JsonNode detail(Action ended) {
        Action.Ending ending = ended.ending();
        ObjectNode detail = Json.object();
        if (ending == null) {
            return detail;
        }
        if (ending.refusal() != null) {
            return detail.put("reason", ending.refusal());
        }
        if (ended.state() == ActionState.SUCCEEDED) {
            detail.put("matched", ending.matched());
        }
        return detail.set(
                ended.mismatch() == null ? "result" : "reported",
                Scrubber.result(catalogue.get(ended.call().name()), requireNonNull(ending.result())));
    }

    /**
     * Keeps trying to store an outcome that PostgreSQL did not acknowledge, and then announces it: the first try may have
     * committed, with no notice. If this process ends first, an action that is still claimed goes to the reconciler.
     */
    public void settleLater(AuditEntry.Origin origin, Action claimed, Outcome outcome) {
        settleLater(origin, claimed, outcome, LATE_TRIES);
    }

    private void settleLater(AuditEntry.Origin origin, Action claimed, Outcome outcome, int triesLeft) {
        vertx.timer(LATE_PAUSE_MS)
                .compose(paused -> settle(origin, claimed, outcome, 0, true))
                .compose(ended -> store.announce(ended, clock.instant()))
                .onFailure(fault -> {
                    if (triesLeft > 1) {
                        settleLater(origin, claimed, outcome, triesLeft - 1);
                    }
                });
    }

    /** A platform's answer with its result projected. Throws if that cannot be understood, which makes it unknown. */
    public Outcome understood(Action action, Outcome outcome) {
        Tool tool = catalogue.get(action.call().name());
        if (outcome instanceof Outcome.Pending pending) {
            JsonNode result = tool.project(action.completed(pending.result()));
            return action.terms().contradictedBy(result)
                    ? new Outcome.Mismatched(result)
                    : new Outcome.Pending(result, pending.expectedBy());
        }
        if (outcome instanceof Outcome.Succeeded success) {
            JsonNode result =
                    tool.project(action.result() == null ? success.result() : action.completed(success.result()));
            return action.terms().contradictedBy(result)
                    ? new Outcome.Mismatched(result)
                    : new Outcome.Succeeded(result, success.matched(), success.returnable());
        }
        return outcome;
    }

    private Future<Action> end(AuditEntry.Origin origin, Action ended, Set<ActionState> from, JsonNode detail) {
        return store(origin, ended, from, 0, detail, ended.state() == ActionState.DECLINED ? echo(origin, ended) : null)
                .compose(changed -> changed.map(Future::succeededFuture)
                        .orElseGet(() -> actions.reload(ended)
                                // Of two endings that share a commit only one applies, and the other may still follow
                                // it.
                                .compose(now -> from.contains(now.state())
                                        ? end(origin, ended, from, detail)
                                        : succeededFuture(now))));
    }

    private Future<Optional<Action>> store(
            AuditEntry.Origin origin,
            Action ended,
            Set<ActionState> from,
            int durationMs,
            JsonNode detail,
            @Nullable Function<Action, StoredNotice> notice) {
        AuditEntry entry = entries.of(origin, ended, ended.state().wire(), durationMs, detail);
        return store.end(ended, from, clock.instant(), entry, notice == null ? null : notice.apply(ended))
                .onSuccess(changed -> changed.ifPresent(action -> report(origin, action)));
    }

    private void report(AuditEntry.Origin origin, Action action) {
        count(action);
        LOG.atInfo()
                .addKeyValue("requestId", origin.turnId())
                .log(
                        "Action {} ({}) is {}",
                        action.id(),
                        action.call().name(),
                        action.state().wire());
        if (action.mismatch() != null) {
            LOG.error(
                    "The platform reports other terms for action {} than were confirmed. See `admin unknown`",
                    action.id());
            metrics.count("actions_mismatched");
        }
    }

    public void count(Action action) {
        metrics.count(
                "actions",
                "tool",
                action.call().name(),
                "outcome",
                action.state().wire());
    }
}
