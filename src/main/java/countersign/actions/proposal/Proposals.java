package countersign.actions.proposal;

import countersign.audit.AuditEntry;
import countersign.audit.Scrubber;
import countersign.actions.records.Action;
import countersign.actions.records.OutcomeRecorder;
import countersign.actions.reads.Reads;
import countersign.actions.records.Terms;
import countersign.actions.Workbench;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import countersign.core.Account;
import countersign.core.ActionState;
import countersign.core.reply.Reply;
import countersign.core.ToolCall;
import countersign.core.Turn;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.vertx.core.Future;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Opens proposals: the dry run, the check for a twin, then the row that a yes will refer to. */
final class Proposals {
    // No letter or digit that is easily taken for another.
    private static final String LETTERS = "ACDEFHJKMNPRTWXY";
    private static final String DIGITS = "34679";

    /** Why a preview is being shown, which decides its first line and whether a bare yes can approve it. */
    record Occasion(List<ToolCall> queue, @Nullable Action confirmed, boolean changed) {
        /** It follows a yes to {@code confirmed}: as the next in line, or because that one's terms have changed. */
        boolean answersYes() {
            return confirmed != null;
        }

        @Nullable
        Terms changedFrom() {
            return changed && confirmed != null ? confirmed.terms() : null;
        }
    }

    private final Workbench bench;
    private final DryRuns dryRuns;
    private final OutcomeRecorder endings;

    Proposals(Workbench bench, DryRuns dryRuns, OutcomeRecorder endings) {
        this.bench = bench;
        this.dryRuns = dryRuns;
        this.endings = endings;
    }

    /** Previews the first call. The others wait behind it, each for its own yes. */
    Future<Reply> propose(Turn turn, List<ToolCall> calls, @Nullable Action confirmed) {
        long started = System.nanoTime();
        ToolCall call = calls.get(0);
        Occasion occasion = new Occasion(List.copyOf(calls.subList(1, calls.size())), confirmed, false);
        return dryRuns.run(turn, call, null)
                .compose(checked -> bench.policy()
                        .check(turn.caller(), checked.terms(), null)
                        .map(checked))
                .onComplete(done -> bench.metrics().time("tool", started, "tool", call.name(), "step", "dry_run"))
                .compose(
                        checked -> open(turn, checked.terms(), occasion, started),
                        fault -> refuse(turn, call, fault, occasion, started));
    }

    Future<Reply> open(Turn turn, Terms terms, Occasion occasion, long started) {
        Instant since = bench.clock().instant().minus(bench.config().repeatWindow());
        Future<Optional<Account>> account = bench.access().name(turn);
        return bench.actions()
                .twinOrKin(turn.caller().accountId(), terms, since)
                .compose(twin -> twin.isPresent()
                                && twin.get().state() != ActionState.SUCCEEDED
                                && twin.get().call().equals(terms.call())
                        ? bench.lendToken(turn, twin.get())
                                .compose(lent -> notProposed(
                                        turn,
                                        terms.call(),
                                        "twin_unsettled",
                                        bench.replies().report(twin.get(), true),
                                        occasion,
                                        started))
                        : account.compose(
                                named -> store(turn, terms, named.orElse(null), twin.orElse(null), occasion, started)));
    }

    private Future<Reply> store(
            Turn turn,
            Terms terms,
            @Nullable Account account,
            @Nullable Action earlier,
            Occasion occasion,
            long started) {
        Action repeated = earlier != null && earlier.state() == ActionState.SUCCEEDED ? earlier : null;
        Instant now = bench.clock().instant();
        Terms before = occasion.changedFrom();
        Action.Proposal proposal = new Action.Proposal(
                repeated == null ? terms : terms.warning("repeat"),
                occasion.answersYes() || earlier != null ? newCode() : null,
                repeated == null ? null : repeated.id(),
                before == null ? null : before.shown(),
                occasion.queue(),
                account);
        Action action = new Action(
                Randomness.id(now),
                turn.caller().userId(),
                turn.caller().accountId(),
                turn.conversationId(),
                // What was asked for in a chat app stays that chat's, even once it is being approved on the web.
                occasion.confirmed() == null
                        ? turn.channel()
                        : occasion.confirmed().channel(),
                turn.id(),
                turn.audience(),
                ActionState.PROPOSED,
                proposal,
                now.plus(bench.config().proposalTtl()).truncatedTo(ChronoUnit.MILLIS),
                Action.Asking.of(turn, now, false),
                null,
                null);
        Reply preview = bench.replies().preview(action, bench.replies().lead(action, occasion, earlier));
        ObjectNode shown = Json.object().put("shown", Scrubber.text(preview.text()));
        shown.set("preview", Scrubber.result(bench.tool(action), terms.expected()));
        proposal.terms().warnings().forEach(shown.putArray("warnings")::add);
        return bench.store()
                .propose(
                        action,
                        now,
                        bench.entry(
                                AuditEntry.Origin.of(turn), action, "proposed", AuditEntry.millisSince(started), shown))
                .onSuccess(stored -> endings.count(action))
                .compose(replaced ->
                        replaced.isEmpty() ? succeededFuture(preview) : superseded(turn, replaced.get(), preview));
    }

    private Future<Reply> superseded(Turn turn, Action old, Reply preview) {
        endings.count(old);
        return bench.journal()
                .write(bench.entry(AuditEntry.Origin.of(turn), old, old.state().wire(), 0, Json.EMPTY))
                .map(bench.replies().replacing(old, preview));
    }

    private Future<Reply> refuse(Turn turn, ToolCall call, Throwable fault, Occasion occasion, long started) {
        Refusal refusal = Reads.asRefusal(turn, bench.catalogue().get(call.name()), fault, Reply.UNAVAILABLE);
        Reply refused = bench.replies().refused(call, refusal, turn.audience());
        // The money or the allowance may be missing because an earlier try, still unsettled, took it.
        Future<Optional<Action>> earlier = refusal.code().startsWith("over_")
                        || Set.of("insufficient_funds", "nothing_to_share").contains(refusal.code())
                ? bench.actions().unsettled(turn.caller().accountId(), call.name())
                : succeededFuture(Optional.empty());
        return earlier.compose(unsettled -> notProposed(
                turn,
                call,
                refusal.code(),
                unsettled
                        .map(action -> refused.then(bench.replies().report(action, true)))
                        .orElse(refused),
                occasion,
                started));
    }

    private Future<Reply> notProposed(
            Turn turn, ToolCall call, String status, Reply reply, Occasion occasion, long started) {
        return bench.journal()
                .write(AuditEntry.call(
                        turn,
                        "action",
                        status,
                        bench.catalogue().get(call.name()),
                        call.args(),
                        null,
                        AuditEntry.millisSince(started)))
                .map(bench.replies().dropping(reply, occasion.queue()));
    }

    private static String newCode() {
        return "" + Randomness.oneOf(LETTERS) + Randomness.oneOf(DIGITS) + Randomness.oneOf(LETTERS)
                + Randomness.oneOf(DIGITS);
    }
}
