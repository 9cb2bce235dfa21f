package countersign.actions.policy;

import countersign.core.money.Asset;
import countersign.core.money.Money;
import countersign.core.money.Recipient;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operator's limits on money that leaves an account. Each counts one asset at a time, and no fees. */
final class Limits {
    private static final String NEW_DESTINATION = "new_destination";

    /**
     * Money that an action takes out of an account.
     *
     * @param payments how many times it pays the amount within the limit's window
     * @param warnings those of its preview
     */
    record Outflow(Money amount, int payments, List<Recipient> to, List<String> warnings) {
        Money total() {
            return new Money(amount.value().multiply(BigDecimal.valueOf(payments)), amount.asset());
        }

        /** The most that each payment could be, for all of them to fit in {@code left}. */
        String mostWithin(Money left) {
            return payments == 1
                    ? left.plain()
                    : left.value()
                            .divide(BigDecimal.valueOf(payments), left.asset().shownDecimals(), RoundingMode.DOWN)
                            .toPlainString();
        }
    }

    private Limits() {}

    static Optional<Refusal> perAction(Outflow asked, @Nullable BigDecimal limit) {
        return over(asked, limit, List.of(), "over_action_limit");
    }

    static Optional<Refusal> perDay(Outflow asked, @Nullable BigDecimal limit, List<Outflow> lastDay) {
        return over(asked, limit, lastDay, "over_daily_limit");
    }

    /** The platform stops calling a destination new after one payment, however small, so earlier warnings count too. */
    static Optional<Refusal> newDestination(Outflow asked, @Nullable BigDecimal limit, List<Outflow> whileCooling) {
        List<Outflow> there = whileCooling.stream()
                .filter(each -> each.to().equals(asked.to()))
                .toList();
        boolean cooling = !asked.to().isEmpty()
                && Stream.concat(there.stream(), Stream.of(asked))
                        .anyMatch(each -> each.warnings().contains(NEW_DESTINATION));
        return over(asked, cooling ? limit : null, there, "over_new_destination_limit");
    }

    private static Optional<Refusal> over(
            Outflow asked, @Nullable BigDecimal limit, List<Outflow> earlier, String code) {
        if (limit == null) {
            return Optional.empty();
        }
        Asset asset = asked.amount().asset();
        Money left = earlier.stream()
                .map(Outflow::total)
                .filter(spent -> spent.asset().equals(asset))
                .reduce(new Money(limit, asset), Money::minus);
        return asked.total().exceeds(left)
                ? Optional.of(new Refusal(
                        code,
                        Json.object()
                                .put("maxAmount", left.isPositive() ? asked.mostWithin(left) : "0")
                                .put(Tool.ASSET, asset.equals(Asset.UNNAMED) ? null : asset.code())))
                : Optional.empty();
    }
}
