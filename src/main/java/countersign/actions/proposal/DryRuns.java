package countersign.actions.proposal;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.actions.policy.ScamWarnings;
import countersign.actions.reads.Reads;
import countersign.actions.reads.Retries;
import countersign.actions.reads.ToolAccess;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.Terms;
import countersign.actions.settings.ExecutorConfig;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.money.Amount;
import countersign.core.money.Asset;
import countersign.core.money.Money;
import countersign.core.money.Share;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a requested action into exact terms, by asking the platform what it would do. */
public final class DryRuns {

    public record Checked(Terms terms, @Nullable String marker) {}

    private final ExecutorConfig config;
    private final Catalogue catalogue;
    private final Platform platform;
    private final Retries retries;
    private final ToolAccess access;
    private final ActionQueries actions;
    private final Shares shares;
    private final ScamWarnings scams;

    public DryRuns(
            ExecutorConfig config,
            Catalogue catalogue,
            Platform platform,
            Retries retries,
            ToolAccess access,
            ActionQueries actions,
            Reads reads,
            ScamWarnings scams) {
        this.scams = scams;
        this.config = config;
        this.catalogue = catalogue;
        this.platform = platform;
        this.retries = retries;
        this.access = access;
        this.actions = actions;
        shares = new Shares(reads, config.dollarAssets());
    }

    /** Fails with a {@link Refusal} if the action cannot go ahead. {@code claimed} is the action being rechecked. */
    public Future<Checked> run(Turn turn, ToolCall call, @Nullable UUID claimed) {
        Tool tool = catalogue.get(call.name());
        return access.check(turn, call).compose(subAccount -> {
            if (!tool.isAction()) {
                throw new Refusal("not_offered");
            }
            Function<ToolCall, Future<Checked>> preview =
                    exact -> preview(turn, tool, exact, subAccount.orElse(null), claimed);
            for (String argument : tool.given(Tool.Role.AMOUNT, call.args()).toList()) {
                if (Amount.parse(call.args().get(argument).asText(), Asset.UNNAMED) instanceof Share share) {
                    return shares.of(turn, call, share, tool.argument(argument).path("x-share-of"))
                            .compose(part -> preview.apply(call.with(argument, part.plain())))
                            .recover(fault -> share.isAll()
                                    ? allButTheFee(fault).compose(most -> preview.apply(call.with(argument, most)))
                                    : failedFuture(fault));
                }
            }
            return preview.apply(call);
        });
    }

    /** The same action, made smaller if its fee would take the balance below what the customer wants left. */
    Future<Checked> leaving(Turn turn, Checked checked, BigDecimal wanted) {
        ToolCall call = checked.terms().call();
        BigDecimal after = Json.decimal(checked.terms().expected(), "balanceAfter");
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
                ? run(turn, call.with(argument, smaller.toPlainString()), null)
                : failedFuture(new Refusal("nothing_to_share"));
    }

    /** "All" leaves room for the fee, if the platform's refusal says how much that leaves. */
    private static Future<String> allButTheFee(Throwable fault) {
        BigDecimal most = fault instanceof Refusal refusal && refusal.code().equals("insufficient_funds")
                ? Json.decimal(refusal.figures(), "maxAmount")
                : null;
        return most != null && most.signum() > 0 ? succeededFuture(most.toPlainString()) : failedFuture(fault);
    }

    private Future<Checked> preview(
            Turn turn, Tool tool, ToolCall call, @Nullable String subAccount, @Nullable UUID claimed) {
        if (!sums(tool, call).stream().allMatch(Money::isPositive)) {
            return failedFuture(new Refusal("invalid_amount"));
        }
        String asset = Json.text(call.args(), Tool.ASSET);
        Platform.Request request = new Platform.Request(
                turn.id(),
                turn.caller(),
                Asset.DOLLARS.equals(asset) ? call.without(Tool.ASSET) : call,
                turn.audience().zone());
        return retries.run(() ->
                        platform.dryRun(request, actions.recent(turn.caller().accountId(), claimed)))
                .recover(fault -> {
                    // "Not enough money" would mislead someone who named the wrong currency.
                    if (fault instanceof Refusal refusal) {
                        shares.requireAsset(call, refusal.figures());
                    }
                    return failedFuture(fault);
                })
                .map(preview -> {
                    JsonNode expected = tool.project(preview.expected());
                    shares.requireAsset(call, expected);
                    ToolCall exact = canonical(tool, call, expected, claimed != null);
                    return new Checked(
                            new Terms(exact, expected, warnings(tool, exact, preview, subAccount != null), subAccount),
                            preview.marker());
                })
                .compose(checked -> scams.warn(turn.caller(), checked.terms(), claimed)
                        .map(terms -> new Checked(terms, checked.marker())));
    }

    /** The arguments in the platform's own spelling. It may resolve a name, but never pick another amount. */
    private static ToolCall canonical(Tool tool, ToolCall call, JsonNode expected, boolean recheck) {
        ObjectNode args = Json.object();
        for (String name : tool.argumentNames()) {
            JsonNode value =
                    expected.has(name) ? expected.get(name) : call.args().get(name);
            if (value != null) {
                args.set(name, value);
            }
        }
        if (recheck && args.equals(call.args())) {
            return call; // Access has just validated it.
        }
        ToolCall exact = new ToolCall(call.name(), args);
        // At a recheck another amount is a change to show the customer, like any other.
        boolean sameAmounts = recheck
                || Arrays.equals(
                        sums(tool, exact).toArray(Money[]::new),
                        sums(tool, call).toArray(Money[]::new),
                        Money::compareTo);
        if (!tool.problems(args).isEmpty() || !sameAmounts) {
            throw new Refusal("altered");
        }
        return exact;
    }

    private List<String> warnings(Tool tool, ToolCall call, Platform.Preview preview, boolean onSubAccount) {
        Set<String> warnings =
                preview.warnings().stream().map(Refusal::safeCode).collect(Collectors.toCollection(LinkedHashSet::new));
        BigDecimal portfolio = requireNonNullElse(preview.portfolioValue(), BigDecimal.ZERO);
        Money large = new Money(
                portfolio
                        .multiply(BigDecimal.valueOf(config.sensitivePercent()))
                        .movePointLeft(2),
                Asset.UNNAMED);
        if (sums(tool, call).stream().anyMatch(sum -> sum.exceeds(large))) {
            warnings.add("large_amount");
        }
        if (onSubAccount) {
            warnings.add("sub_account");
        }
        return List.copyOf(warnings);
    }

    /** {@link Shares#requireAsset} sees to it that a call and its preview are in one asset, so here that needs no name. */
    private static List<Money> sums(Tool tool, ToolCall call) {
        return tool.sums(call.args(), Asset.UNNAMED);
    }
}
