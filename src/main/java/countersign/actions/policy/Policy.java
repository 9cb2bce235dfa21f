package countersign.actions.policy;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.actions.records.ActionQueries;
import countersign.actions.records.Terms;
import countersign.actions.settings.AssetLimit;
import countersign.actions.settings.PolicyConfig;
import countersign.core.Caller;
import countersign.core.money.Money;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.store.SharedStatement;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.SqlClient;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Kill switches and limits, asked at the preview and again under the claim. A claim shuts out every other action on its
 * account, and an unsettled action counts as spent, so no race can pass a limit.
 */
public final class Policy {
    private static final Duration DAY = Duration.ofHours(24);

    private final SharedStatement switches;
    private final ActionQueries actions;
    private final Catalogue catalogue;
    private final PolicyConfig config;
    private final Clock clock;

    public Policy(
            Vertx vertx, SqlClient sql, ActionQueries actions, Catalogue catalogue, PolicyConfig config, Clock clock) {
        switches = SharedStatement.lookup(
                vertx,
                sql,
                "tool text, customer text, account text",
                "SELECT FROM switches WHERE target IN ('all', 'tool ' || tool, 'user ' || customer, 'user ' || account)");
        this.actions = actions;
        this.catalogue = catalogue;
        this.config = config;
        this.clock = clock;
    }

    /** Fails with a {@link Refusal}. {@code claimed} is the action being rechecked, which must not count against itself. */
    public Future<Void> check(Caller caller, Terms terms, @Nullable UUID claimed) {
        return switches.ask()
                .with("tool", terms.call().name())
                .with("customer", caller.userId())
                .with("account", caller.accountId())
                .run()
                .compose(thrown -> {
                    if (thrown.isPresent()) {
                        throw new Refusal("paused");
                    }
                    Limits.Outflow asked = outflow(terms, Duration.ZERO);
                    if (!asked.amount().isPositive()) {
                        return succeededFuture();
                    }
                    BigDecimal perAction = AssetLimit.of(config.perAction(), terms.asset());
                    BigDecimal perDay = AssetLimit.of(config.perDay(), terms.asset());
                    BigDecimal atFirst = AssetLimit.of(config.newDestination(), terms.asset());
                    return refusing(Limits.perAction(asked, perAction))
                            .compose(within -> recent(caller, perDay, DAY, claimed))
                            .compose(lastDay -> refusing(Limits.perDay(outflow(terms, DAY), perDay, lastDay)))
                            .compose(within -> recent(caller, atFirst, config.coolingOff(), claimed))
                            .compose(cooling -> refusing(
                                    Limits.newDestination(outflow(terms, config.coolingOff()), atFirst, cooling)));
                });
    }

    private static Future<Void> refusing(Optional<Refusal> refusal) {
        return refusal.isPresent() ? failedFuture(refusal.get()) : succeededFuture();
    }

    /** Nothing is looked up for a limit that is not set. */
    private Future<List<Limits.Outflow>> recent(
            Caller caller, @Nullable BigDecimal limit, Duration period, @Nullable UUID claimed) {
        return limit == null
                ? succeededFuture(List.of())
                : actions.inEffect(caller.accountId(), clock.instant().minus(period), claimed)
                        .map(found -> found.stream()
                                .map(action -> outflow(action.terms(), period))
                                .toList());
    }

    /** Money leaves an account through the tools that need the right to withdraw, and those that name a recipient. */
    private Limits.Outflow outflow(Terms terms, Duration window) {
        Tool tool = catalogue.get(terms.call().name());
        boolean leaves = tool.permission().equals("WITHDRAW")
                || !tool.arguments(Tool.Role.RECIPIENT).isEmpty();
        Money none = Money.zero(terms.asset());
        return new Limits.Outflow(
                leaves ? tool.sums(terms.call().args(), terms.asset()).stream().reduce(none, Money::plus) : none,
                Repeats.within(window, tool, terms.call().args(), LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC)),
                tool.recipients(terms.call().args()),
                terms.warnings());
    }
}
