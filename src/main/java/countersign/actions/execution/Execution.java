package countersign.actions.execution;

import static io.vertx.core.Future.succeededFuture;

import countersign.actions.policy.Policy;
import countersign.actions.proposal.DryRuns;
import countersign.actions.proposal.Proposals;
import countersign.actions.reads.Reads;
import countersign.actions.records.Action;
import countersign.actions.records.ActionParts;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.ActionStore;
import countersign.actions.records.OutcomeRecorder;
import countersign.actions.records.RestoreWatch;
import countersign.actions.records.Terms;
import countersign.actions.settings.ExecutorConfig;
import countersign.audit.AuditEntry;
import countersign.core.ActionState;
import countersign.core.Turn;
import countersign.core.reply.Intent;
import countersign.core.reply.Phrase;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import countersign.core.reply.Value;
import countersign.core.tools.Catalogue;
import countersign.infra.bus.Deadline;
import countersign.infra.metrics.Metrics;
import countersign.platform.Outcome;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes a claimed action through its recheck and its single attempt. */
public final class Execution {
    private static final Logger LOG = LoggerFactory.getLogger(Execution.class);

    private record Recheck(
            Terms terms, @Nullable String marker, @Nullable Action twin) {}

    private final Vertx vertx;
    private final Clock clock;
    private final ExecutorConfig config;
    private final Catalogue catalogue;
    private final Platform platform;
    private final Policy policy;
    private final ActionStore store;
    private final ActionQueries actions;
    private final ActionParts parts;
    private final RestoreWatch restores;
    private final Metrics metrics;
    private final DryRuns dryRuns;
    private final Proposals proposals;
    private final OutcomeRecorder outcomes;

    public Execution(
            Vertx vertx,
            Clock clock,
            ExecutorConfig config,
            Catalogue catalogue,
            Platform platform,
            Policy policy,
            ActionStore store,
            ActionQueries actions,
            ActionParts parts,
            RestoreWatch restores,
            Metrics metrics,
            DryRuns dryRuns,
            Proposals proposals,
            OutcomeRecorder outcomes) {
        this.vertx = vertx;
        this.clock = clock;
        this.config = config;
        this.catalogue = catalogue;
        this.platform = platform;
        this.policy = policy;
        this.store = store;
        this.actions = actions;
        this.parts = parts;
        this.restores = restores;
        this.metrics = metrics;
        this.dryRuns = dryRuns;
        this.proposals = proposals;
        this.outcomes = outcomes;
    }

    public Future<Reply> run(Turn turn, Action claimed) {
        long started = System.nanoTime();
        Future<Recheck> recheck = recheck(turn, claimed);
        // Even a refusal at the recheck would mislead if the action had run before a restore.
        return restores.claimed(claimed.id())
                .compose(
                        firstRun -> firstRun
                                ? conclude(turn, claimed, recheck, started)
                                : actions.reload(claimed).map(now -> parts.report(now, Receipt.Occasion.NEW)),
                        fault -> finish(turn, claimed, Outcome.UNKNOWN, started));
    }

    private Future<Reply> conclude(Turn turn, Action claimed, Future<Recheck> rechecked, long started) {
        return rechecked.compose(
                recheck -> holds(claimed, recheck)
                        ? commit(
                                turn,
                                claimed.checked(
                                        recheck.marker(), recheck.terms().expected()),
                                started)
                        : askAgain(turn, claimed, recheck.terms(), started),
                fault -> finish(
                        turn,
                        claimed,
                        new Outcome.Failed(Reads.asRefusal(
                                turn, catalogue.get(claimed.call().name()), fault, "recheck_failed")),
                        started));
    }

    // The claim shuts out every other action on the account, so no twin can start, and no allowance can be
    // used up, after this look.
    private Future<Recheck> recheck(Turn turn, Action claimed) {
        Instant since = clock.instant().minus(config.repeatWindow());
        Future<Optional<Action>> twin = actions.twin(claimed.accountId(), claimed.terms(), since, claimed.id());
        Future<Recheck> recheck = dryRuns.recheck(turn, claimed)
                .compose(checked -> policy.check(turn.caller(), checked.terms(), claimed.id())
                        .map(checked))
                .compose(checked ->
                        twin.map(found -> new Recheck(checked.terms(), checked.marker(), found.orElse(null))));
        return Deadline.within(vertx, config.platform().timeout(), recheck);
    }

    private static boolean holds(Action claimed, Recheck recheck) {
        return claimed.terms().changedFields(recheck.terms()).isEmpty()
                && !claimed.terms().gainsWarning(recheck.terms())
                && (recheck.twin() == null
                        || recheck.twin().id().equals(claimed.proposal().repeats()));
    }

    private Future<Reply> askAgain(Turn turn, Action claimed, Terms now, long started) {
        return outcomes.supersede(AuditEntry.Origin.of(turn), claimed)
                .compose(ended -> proposals.open(
                        turn,
                        now,
                        new Proposals.Occasion(
                                now.call().equals(claimed.call())
                                        ? claimed.proposal().origins()
                                        : null,
                                claimed.proposal().queue(),
                                claimed,
                                true),
                        started));
    }

    private Future<Reply> commit(Turn turn, Action checked, long started) {
        return send(turn, checked).compose(outcome -> finish(turn, checked, outcome, started));
    }

    private Future<Outcome> send(Turn turn, Action claimed) {
        Platform.Order order = claimed.order(turn.caller(), turn.id());
        return store.mark(order)
                .otherwise(false)
                .compose(ours -> {
                    if (!ours
                            || clock.instant().plus(config.platform().timeout()).isAfter(order.leaseUntil())) {
                        return succeededFuture(new Outcome.Failed(new Refusal("recheck_failed")));
                    }
                    return platform.execute(order).map(outcome -> outcomes.understood(claimed, outcome));
                })
                .otherwise(fault -> {
                    LOG.atWarn()
                            .addKeyValue("requestId", turn.id())
                            .log("The outcome of action {} is unknown: {}", claimed.id(), fault.toString());
                    return Outcome.UNKNOWN; // No answer is not a refusal.
                });
    }

    private Future<Reply> finish(Turn turn, Action claimed, Outcome outcome, long started) {
        metrics.time("tool", started, "tool", claimed.call().name(), "step", "execute");
        return outcomes.settleInTurn(AuditEntry.Origin.of(turn), claimed, outcome, AuditEntry.millisSince(started))
                .otherwise(fault -> {
                    // An outcome that is not on record is not told yet.
                    LOG.atWarn()
                            .addKeyValue("requestId", turn.id())
                            .log("The outcome of action {} could not be stored: {}", claimed.id(), fault.toString());
                    outcomes.settleLater(AuditEntry.Origin.of(turn), claimed, outcome);
                    return claimed;
                })
                .compose(ended -> next(turn, ended, parts.report(ended, Receipt.Occasion.NEW)));
    }

    private Future<Reply> next(Turn turn, Action ended, Reply receipt) {
        List<Intent> queue = ended.proposal().queue();
        return !ActionState.ACCEPTED.contains(ended.state()) || queue.isEmpty()
                ? succeededFuture(receipt)
                : proposals
                        .propose(turn, queue, ended)
                        // Whatever becomes of the next one, this one was accepted.
                        .map(next -> next.preview().isPresent()
                                ? receipt.then(next)
                                : receipt.and(
                                        Phrase.of("action.not_next").with("reason", new Value.Parts(next.parts()))))
                        .otherwise(fault -> ActionParts.dropping(receipt, queue));
    }
}
