package countersign.actions.proposal;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.actions.policy.Policy;
import countersign.actions.reads.Reads;
import countersign.actions.reads.ToolAccess;
import countersign.actions.records.Action;
import countersign.actions.records.ActionEntries;
import countersign.actions.records.ActionParts;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.ActionStore;
import countersign.actions.records.AuditWriter;
import countersign.actions.records.OutcomeRecorder;
import countersign.actions.records.Terms;
import countersign.actions.settings.ExecutorConfig;
import countersign.audit.AuditEntry;
import countersign.audit.Scrubber;
import countersign.core.Account;
import countersign.core.ActionState;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.money.Amount;
import countersign.core.money.Asset;
import countersign.core.money.Money;
import countersign.core.reply.Intent;
import countersign.core.reply.Phrase;
import countersign.core.reply.Preview;
import countersign.core.reply.Reason;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import countersign.core.reply.Value;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Opens proposals: the dry run, the check for a twin, then the row that a yes will refer to. */
public final class Proposals {
    // No letter or digit that is easily taken for another.
    private static final String LETTERS = "ACDEFHJKMNPRTWXY";
    private static final String DIGITS = "34679";

    /** Why a preview is being shown, which decides its first line and whether a bare yes can approve it. */
    public record Occasion(
            @Nullable List<Phrase> origins,
            List<Intent> queue,
            @Nullable Action confirmed,
            boolean changed) {
        /** It follows a yes to {@code confirmed}: as the next in line, or because that one's terms have changed. */
        boolean answersYes() {
            return confirmed != null;
        }

        @Nullable
        Terms changedFrom() {
            return changed && confirmed != null ? confirmed.terms() : null;
        }
    }

    private final Clock clock;
    private final ExecutorConfig config;
    private final Catalogue catalogue;
    private final ToolAccess access;
    private final Policy policy;
    private final AuditWriter audit;
    private final ActionEntries entries;
    private final ActionStore store;
    private final ActionQueries actions;
    private final ActionParts parts;
    private final Metrics metrics;
    private final DryRuns dryRuns;
    private final PreviewTranscript transcript;
    private final OutcomeRecorder outcomes;

    public Proposals(
            Clock clock,
            ExecutorConfig config,
            Catalogue catalogue,
            ToolAccess access,
            Policy policy,
            AuditWriter audit,
            ActionEntries entries,
            ActionStore store,
            ActionQueries actions,
            ActionParts parts,
            Metrics metrics,
            DryRuns dryRuns,
            OutcomeRecorder outcomes,
            PreviewTranscript transcript) {
        this.transcript = transcript;
        this.clock = clock;
        this.config = config;
        this.catalogue = catalogue;
        this.access = access;
        this.policy = policy;
        this.audit = audit;
        this.entries = entries;
        this.store = store;
        this.actions = actions;
        this.parts = parts;
        this.metrics = metrics;
        this.dryRuns = dryRuns;
        this.outcomes = outcomes;
    }

    /** Previews the first call. The others wait behind it, each for its own yes. */
    public Future<Reply> propose(Turn asked, List<Intent> intents, @Nullable Action confirmed) {
        long started = System.nanoTime();
        Intent first = intents.get(0);
        ToolCall call = first.call();
        Turn turn = first.accountId() == null ? asked : asked.by(asked.caller().as(first.accountId()));
        // The first may name a sub-account. Those behind it are still for the account that the conversation was on.
        List<Intent> queue = intents.stream()
                .skip(1)
                .map(next -> next.on(turn.caller().accountId()))
                .toList();
        Occasion occasion = new Occasion(first.origins(), queue, confirmed, false);
        return dryRuns.run(turn, call)
                .compose(checked ->
                        first.leaving() == null ? succeededFuture(checked) : dryRuns.leaving(checked, first.leaving()))
                .compose(checked -> policy.check(checked.turn().caller(), checked.terms(), null)
                        .map(checked))
                .onComplete(done -> metrics.time("tool", started, "tool", call.name(), "step", "dry_run"))
                .compose(
                        checked -> open(checked.turn(), checked.terms(), occasion, started),
                        fault -> refuse(turn, call, fault, occasion, started));
    }

    public Future<Reply> open(Turn turn, Terms terms, Occasion occasion, long started) {
        return Requester.of(turn, occasion.confirmed(), actions, clock.instant())
                .compose(by -> open(turn, by, by.heldTo(config.policy().approval(), terms), occasion, started));
    }

    private Future<Reply> open(Turn turn, Requester by, Terms terms, Occasion occasion, long started) {
        Instant since = clock.instant().minus(config.repeatWindow());
        Terms.From from = terms.details().from();
        Future<Optional<Account>> account = from != null
                ? succeededFuture(Optional.of(from.account()))
                : catalogue.get(terms.call().name()).spansAccounts()
                        ? access.nameBesideSubAccounts(turn)
                        : access.name(turn);
        String accountId = turn.caller().accountId();
        return actions.twinOrKin(accountId, terms, since)
                .compose(twin -> twin.isPresent()
                                && ActionState.UNSETTLED.contains(twin.get().state())
                                && !terms.details().protective()
                                && twin.get().terms().fingerprint(accountId).equals(terms.fingerprint(accountId))
                        ? notProposed(
                                turn,
                                terms.call(),
                                "twin_unsettled",
                                parts.report(twin.get(), Receipt.Occasion.RETRY),
                                occasion,
                                started)
                        : account.compose(named ->
                                store(turn, by, terms, named.orElse(null), twin.orElse(null), occasion, started)));
    }

    private Future<Reply> store(
            Turn turn,
            Requester by,
            Terms terms,
            @Nullable Account account,
            @Nullable Action twin,
            Occasion occasion,
            long started) {
        // Freezing a card twice does no harm, so it is done without a word about the first time.
        boolean harmless = terms.details().protective();
        Action earlier = harmless ? null : twin;
        Action repeated = earlier != null && ActionState.ACCEPTED.contains(earlier.state()) ? earlier : null;
        Instant now = clock.instant();
        Terms before = occasion.changedFrom();
        Action.Proposal proposal = new Action.Proposal(
                repeated == null ? terms : terms.warning("repeat"),
                occasion.answersYes() || earlier != null ? newCode() : null,
                twin != null && (harmless || repeated != null) ? twin.id() : null,
                before == null ? null : before.shown(),
                occasion.queue(),
                account,
                occasion.origins(),
                by.oldLinkAskedAt());
        Action action = new Action(
                Randomness.id(now),
                turn.caller().userId(),
                turn.caller().accountId(),
                turn.conversationId(),
                by.channel(),
                turn.id(),
                turn.audience(),
                ActionState.PROPOSED,
                proposal,
                now.plus(config.proposalTtl()).truncatedTo(ChronoUnit.MILLIS),
                Action.Asking.of(turn, now, false),
                null,
                null);
        Reply preview = parts.preview(action, leads(proposal.terms(), occasion, earlier));
        ObjectNode shown =
                Json.object().put("shown", Scrubber.text(transcript.of(preview, turn.audience(), turn.channel())));
        shown.set("preview", Scrubber.result(catalogue.get(action.call().name()), terms.expected()));
        proposal.terms().warnings().forEach(shown.putArray("warnings")::add);
        return store.propose(
                        action,
                        now,
                        entries.of(
                                AuditEntry.Origin.of(turn), action, "proposed", AuditEntry.millisSince(started), shown))
                .onSuccess(stored -> outcomes.count(action))
                .compose(replaced ->
                        replaced.isEmpty() ? succeededFuture(preview) : superseded(turn, replaced.get(), preview));
    }

    /** What stands above a new preview: what changed or that it is next, and what it may repeat. */
    private static List<Preview.Lead> leads(Terms terms, Occasion occasion, @Nullable Action earlier) {
        List<Preview.Lead> leads = new ArrayList<>();
        Terms before = occasion.changedFrom();
        if (before != null) {
            List<String> fields = before.changedFields(terms);
            leads.add(new Preview.Changed(fields, fields.isEmpty() || before.gainsWarning(terms)));
        } else if (occasion.answersYes()) {
            leads.add(new Preview.Remark(Phrase.of("action.next")));
        }
        if (earlier != null) {
            leads.add(new Preview.MayRepeat(ActionParts.receipt(earlier, Receipt.Occasion.ASKED_ABOUT)));
        }
        return List.copyOf(leads);
    }

    /** Says that an open preview has given way, or the customer might think that it ran or still waits. */
    private Future<Reply> superseded(Turn turn, Action old, Reply preview) {
        return Future.all(
                        outcomes.replaced(old),
                        audit.write(entries.of(
                                AuditEntry.Origin.of(turn), old, old.state().wire(), 0, Json.EMPTY)))
                .map(
                        old.proposal().queue().isEmpty()
                                        && old.call()
                                                .equals(preview.tools().get(0).call())
                                ? preview
                                : preview.after(ActionParts.receipt(old, Receipt.Occasion.REPLACED)));
    }

    private Future<Reply> refuse(Turn turn, ToolCall call, Throwable fault, Occasion occasion, long started) {
        Refusal refusal = Reads.asRefusal(turn, catalogue.get(call.name()), fault, Reason.Kind.UNAVAILABLE.wire());
        Reply refused = new RefusedCalls(catalogue).reply(call, refusal);
        // The money or the allowance may be missing because an earlier try, still unsettled, took it.
        Future<Optional<Action>> earlier = refusal.code().startsWith("over_")
                        || Set.of("insufficient_funds", "nothing_to_share").contains(refusal.code())
                ? actions.unsettled(turn.caller().accountId(), call.name())
                : succeededFuture(Optional.empty());
        return earlier.compose(unsettled -> notProposed(
                turn,
                call,
                refusal.code(),
                unsettled.map(action -> besideUnsettled(refused, call, action)).orElse(refused),
                occasion,
                started));
    }

    /** The reply takes the unsettled action's status only if the request may be another try at that one. */
    private Reply besideUnsettled(Reply refused, ToolCall call, Action unsettled) {
        Tool tool = catalogue.get(call.name());
        List<Money> sent = DryRunTerms.sums(tool, unsettled.call());
        boolean mayBeRetry = tool.given(Tool.Role.AMOUNT, call.args())
                .map(argument -> Amount.parse(call.args().get(argument).asText(), Asset.UNNAMED))
                .allMatch(amount ->
                        !(amount instanceof Money sum) || sent.stream().anyMatch(each -> each.compareTo(sum) == 0));
        return mayBeRetry
                ? refused.then(parts.report(unsettled, Receipt.Occasion.RETRY))
                : refused.and(Phrase.of("action.unsettled_too")
                        .with(
                                "report",
                                new Value.Parts(
                                        List.of(ActionParts.receipt(unsettled, Receipt.Occasion.ASKED_ABOUT)))));
    }

    private Future<Reply> notProposed(
            Turn turn, ToolCall call, String status, Reply reply, Occasion occasion, long started) {
        return audit.write(AuditEntry.call(
                        turn,
                        "action",
                        status,
                        catalogue.get(call.name()),
                        call.args(),
                        null,
                        AuditEntry.millisSince(started)))
                .map(ActionParts.dropping(reply, occasion.queue()));
    }

    private static String newCode() {
        return "" + Randomness.oneOf(LETTERS) + Randomness.oneOf(DIGITS) + Randomness.oneOf(LETTERS)
                + Randomness.oneOf(DIGITS);
    }
}
