package countersign.actions.proposal;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.actions.records.Action;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.Terms;
import countersign.core.money.Money;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.time.Instant;

/**
 * A balance that has fallen since the preview is a change for the worse, unless it fell by what the customer has
 * confirmed here in the meantime, which is no news to them.
 */
record OwnSpending(Catalogue catalogue, ActionQueries actions) {
    /** The rechecked terms, with their balance excused if that is all that happened to it. */
    Future<Terms> allowedFor(Action claimed, Terms now) {
        BigDecimal shown = Json.decimal(claimed.terms().expected(), Terms.BALANCE_AFTER);
        BigDecimal after = Json.decimal(now.expected(), Terms.BALANCE_AFTER);
        if (shown == null || after == null || after.compareTo(shown) >= 0) {
            return succeededFuture(now);
        }
        // A higher fee or amount is a change in its own right, and is said once.
        BigDecimal fall = shown.subtract(after).subtract(cost(now).subtract(cost(claimed.terms())));
        Instant previewed = Randomness.timeOf(claimed.id());
        return actions.inEffect(claimed.accountId(), previewed, claimed.id()).map(since -> {
            BigDecimal spent = since.stream()
                    // What was confirmed before the preview is in its balance already, however long it stays open.
                    .filter(other -> requireNonNull(other.claim()).at().isAfter(previewed))
                    .map(Action::terms)
                    .filter(terms -> terms.sharesBalanceWith(now) && !isForLater(terms))
                    .map(this::cost)
                    .reduce(BigDecimal.ZERO, BigDecimal::add);
            return fall.compareTo(spent) <= 0 ? now.excusing(Terms.BALANCE_AFTER) : now;
        });
    }

    private boolean isForLater(Terms terms) {
        return !catalogue.get(terms.call().name()).arguments(Tool.Role.DATE).isEmpty();
    }

    private BigDecimal cost(Terms terms) {
        return DryRunTerms.sums(catalogue.get(terms.call().name()), terms.call()).stream()
                .map(Money::value)
                .reduce(terms.fee(), BigDecimal::add);
    }
}
