package countersign.actions.proposal;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.actions.policy.SavedDestinations;
import countersign.actions.policy.ScamWarnings;
import countersign.actions.reads.ListedAccount;
import countersign.actions.reads.OnAccount;
import countersign.actions.reads.Reads;
import countersign.actions.reads.Retries;
import countersign.actions.reads.ToolAccess;
import countersign.actions.records.Action;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.Terms;
import countersign.actions.settings.ExecutorConfig;
import countersign.actions.settings.WebApproval;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.money.Amount;
import countersign.core.money.Asset;
import countersign.core.money.CurrencyFamily;
import countersign.core.money.Money;
import countersign.core.money.Share;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Turns a requested action into exact terms, by asking the platform what it would do. */
public final class DryRuns {
    /** {@code turn} acts on the account that the terms are for. */
    public record Checked(Turn turn, Terms terms, @Nullable String marker) {
        Checked with(Terms other) {
            return new Checked(turn, other, marker);
        }
    }

    private final Clock clock;
    private final ExecutorConfig config;
    private final Catalogue catalogue;
    private final Platform platform;
    private final Retries retries;
    private final ToolAccess access;
    private final ActionQueries actions;
    private final ScamWarnings scams;
    private final NamedCurrencies currencies;
    private final PayingAccounts payingAccounts;
    private final RecipientLookup recipients;
    private final Shares shares;
    private final DryRunTerms terms;
    private final SavedDestinations saved;
    private final OwnSpending ownSpending;

    public DryRuns(
            Clock clock,
            ExecutorConfig config,
            Catalogue catalogue,
            Platform platform,
            Retries retries,
            ToolAccess access,
            ActionQueries actions,
            Reads reads,
            ScamWarnings scams) {
        this.clock = clock;
        this.scams = scams;
        this.config = config;
        this.catalogue = catalogue;
        this.platform = platform;
        this.retries = retries;
        this.access = access;
        this.actions = actions;
        currencies = new NamedCurrencies(config.dollarAssets());
        payingAccounts = new PayingAccounts(access, currencies);
        recipients = new RecipientLookup(catalogue, reads, config.glossary());
        shares = new Shares(catalogue, reads, currencies);
        terms = new DryRunTerms(clock, config.sensitivePercent());
        saved = new SavedDestinations(catalogue, actions, config.policy(), clock);
        ownSpending = new OwnSpending(catalogue, actions);
    }

    /** Fails with a {@link Refusal} if the action cannot go ahead. */
    Future<Checked> run(Turn turn, ToolCall call) {
        Tool tool = catalogue.get(call.name());
        return access.check(turn, call)
                .compose(on -> tool.isAction() ? lookUp(turn, tool, on) : failedFuture(new Refusal("not_offered")))
                .compose(payment -> sized(tool, payment)
                        .recover(fault -> recipients
                                .savedPayee(turn, tool, payment, fault)
                                .compose(toPayee -> sized(tool, toPayee))));
    }

    /** The dry run again, at the yes. The terms are exact by now, so nothing is read from words a second time. */
    public Future<Checked> recheck(Turn turn, Action claimed) {
        Tool tool = catalogue.get(claimed.call().name());
        Terms agreed = claimed.terms();
        boolean ownMove = agreed.expected().path(RecipientLookup.TO_OWN_ACCOUNT).asBoolean();
        return access.check(turn, claimed.call())
                .compose(on -> {
                    // An id that has left the list must not be taken for another account's name.
                    if (!on.call().equals(claimed.call())
                            || !on.turn().caller().accountId().equals(claimed.accountId())) {
                        throw new Refusal(ToolAccess.UNKNOWN_ACCOUNT);
                    }
                    ResolvedCall payment =
                            new ResolvedCall(on, null, Json.text(agreed.expected(), Tool.RECIPIENT_NAME), ownMove);
                    return dryRun(payment, claimed.call(), claimed.id())
                            .compose(preview -> checked(tool, payment, preview, claimed.id()));
                })
                .compose(checked ->
                        ownSpending.allowedFor(claimed, checked.terms()).map(checked::with));
    }

    private Future<ResolvedCall> lookUp(Turn turn, Tool tool, OnAccount on) {
        requireFutureDates(tool, on);
        return access.accounts(on.turn())
                .compose(accounts -> recipients
                        .ownAccount(turn, tool, on.call(), accounts)
                        .compose(found -> {
                            ListedAccount to = found.orElse(null);
                            return payingAccounts
                                    .settle(tool, on, accounts, to)
                                    .compose(payment -> to == null
                                            ? recipients.checked(turn, tool, payment)
                                            : succeededFuture(payment.with(payment.call()
                                                    .with(
                                                            RecipientLookup.argument(tool, on.call())
                                                                    .orElseThrow(),
                                                            to.id()))));
                        }));
    }

    private void requireFutureDates(Tool tool, OnAccount on) {
        for (String argument : tool.given(Tool.Role.DATE, on.call().args()).toList()) {
            String today = LocalDate.ofInstant(
                            clock.instant(), on.turn().audience().zone())
                    .toString();
            if (tool.argument(argument).path("format").asText().equals("date")
                    && on.call().args().get(argument).asText().compareTo(today) < 0) {
                throw new Refusal("date_past").among(argument, List.of());
            }
        }
    }

    /** Works out a share, if the amount is one, and previews the sum. */
    private Future<Checked> sized(Tool tool, ResolvedCall payment) {
        ToolCall call = payment.call();
        for (String argument : tool.given(Tool.Role.AMOUNT, call.args()).toList()) {
            if (Amount.parse(call.args().get(argument).asText(), Asset.UNNAMED) instanceof Share share) {
                return shares.of(payment, share, tool.argument(argument).path("x-share-of"))
                        .compose(part -> preview(tool, payment.with(call.with(argument, part.plain())), false))
                        .recover(fault -> share.isAll()
                                ? allButTheFee(fault)
                                        .compose(most -> preview(tool, payment.with(call.with(argument, most)), false))
                                : failedFuture(fault));
            }
        }
        return preview(tool, payment, true);
    }

    /** The same action, made smaller if its fee would take the balance below what the customer wants left. */
    Future<Checked> leaving(Checked checked, BigDecimal wanted) {
        ToolCall call = checked.terms().call();
        BigDecimal after = Json.decimal(checked.terms().expected(), Terms.BALANCE_AFTER);
        if (after == null || after.compareTo(wanted) >= 0) {
            return succeededFuture(checked);
        }
        String argument = catalogue
                .get(call.name())
                .given(Tool.Role.AMOUNT, call.args())
                .findFirst()
                .orElseThrow();
        BigDecimal smaller = requireNonNull(Json.decimal(call.args(), argument)).subtract(wanted.subtract(after));
        return smaller.signum() > 0
                ? run(checked.turn(), call.with(argument, smaller.toPlainString()))
                : failedFuture(new Refusal("nothing_to_share"));
    }

    /** "All" leaves room for the fee, if the platform's refusal says how much that leaves. */
    private static Future<String> allButTheFee(Throwable fault) {
        BigDecimal most = fault instanceof Refusal refusal && refusal.code().equals("insufficient_funds")
                ? Json.decimal(refusal.figures(), "maxAmount")
                : null;
        return most != null && most.signum() > 0 ? succeededFuture(most.toPlainString()) : failedFuture(fault);
    }

    /** {@code typed} unless the amount was worked out from a balance, which has as many decimals as the platform likes. */
    private Future<Checked> preview(Tool tool, ResolvedCall payment, boolean typed) {
        ToolCall call = payment.call();
        if (!DryRunTerms.sums(tool, call).stream().allMatch(Money::isPositive)) {
            return failedFuture(new Refusal("invalid_amount"));
        }
        if (typed) {
            requireDecimals(tool, call, payment.asset());
        }
        List<ToolCall> spellings = payment.asset() == null ? NamedCurrencies.spellings(call) : List.of(call);
        return dryRun(payment, spellings.get(0), null)
                .recover(fault ->
                        spellings.size() > 1 && fault instanceof Refusal first && currencies.mayExplain(call, first)
                                ? dryRun(payment, spellings.get(1), null)
                                        .recover(second -> failedFuture(currencies.truer(call, first, second)))
                                : failedFuture(fault))
                .compose(preview -> {
                    String asset = Json.text(preview.expected(), Tool.ASSET);
                    if (typed) {
                        requireDecimals(tool, call, asset);
                    }
                    return checked(tool, payment, preview, null);
                });
    }

    private static void requireDecimals(Tool tool, ToolCall call, @Nullable String code) {
        Asset asset = Asset.of(code);
        if (!tool.sums(call.args(), asset).stream().allMatch(Money::isInWholeUnits)) {
            throw new Refusal(
                    "too_many_decimals", Json.object().put(Tool.ASSET, code).put("decimals", asset.decimals()));
        }
    }

    /** Sends the platform {@code spelt}, and holds its answer against the currency that the customer named. */
    private Future<Platform.Preview> dryRun(ResolvedCall payment, ToolCall spelt, @Nullable UUID claimed) {
        Turn turn = payment.turn();
        Platform.Request request = new Platform.Request(
                turn.id(), turn.caller(), spelt, turn.audience().zone());
        return retries.run(() ->
                        platform.dryRun(request, actions.recent(turn.caller().accountId(), claimed)))
                .recover(fault -> {
                    // "Not enough money" would mislead someone who named the wrong currency.
                    if (fault instanceof Refusal refusal) {
                        currencies.require(payment.call(), refusal.figures());
                    }
                    return failedFuture(fault);
                })
                .map(preview -> {
                    currencies.require(payment.call(), preview.expected());
                    return preview;
                });
    }

    private Future<Checked> checked(Tool tool, ResolvedCall payment, Platform.Preview preview, @Nullable UUID claimed) {
        Turn turn = payment.turn();
        Terms read = terms.of(tool, payment, preview, claimed != null);
        if (CurrencyFamily.named(read.asset().code()).isPresent()) {
            throw new Refusal(NamedCurrencies.UNSUPPORTED); // The platform has not said which one it means.
        }
        return saved.warn(turn.caller(), read, claimed)
                .compose(warned -> scams.warn(turn.caller(), warned, claimed))
                .map(warned -> new Checked(
                        turn,
                        !tool.isProtective()
                                        && config.policy()
                                                .approval()
                                                .applies(turn.caller(), tool.name(), warned.warnings())
                                ? warned.warning(WebApproval.WARNING)
                                : warned,
                        preview.marker()));
    }
}
