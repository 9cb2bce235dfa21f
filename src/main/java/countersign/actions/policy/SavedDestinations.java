package countersign.actions.policy;

import static io.vertx.core.Future.succeededFuture;

import countersign.actions.records.Action;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.Terms;
import countersign.actions.settings.PolicyConfig;
import countersign.core.Caller;
import countersign.core.money.Recipient;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.platform.Platform;
import io.vertx.core.Future;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Some platforms call any saved payee known, which would let a thief step round every guard on new destinations. So one
 * that was saved or scheduled here stays new until it has been paid.
 */
public record SavedDestinations(Catalogue catalogue, ActionQueries actions, PolicyConfig policy, Clock clock) {
    static final String ADD_PAYEE = "add_payee";

    private static final Duration LOOKS_BACK = Duration.ofDays(7);

    /** The terms, with the warning if it is due. Nothing is looked up unless a guard depends on it. */
    public Future<Terms> warn(Caller caller, Terms terms, @Nullable UUID claimed) {
        Tool tool = catalogue.get(terms.call().name());
        List<Recipient> to = tool.recipients(terms.call().args());
        boolean guarded = policy.newDestination() != null
                || policy.stepUpUrl() != null
                || caller.login().keptAlive();
        if (!guarded
                || to.isEmpty()
                || tool.arguments(Tool.Role.AMOUNT).isEmpty()
                || terms.warnings().contains(Platform.NEW_DESTINATION)
                || catalogue.find(ADD_PAYEE).isEmpty()) {
            return succeededFuture(terms);
        }
        return actions.inEffect(caller.accountId(), clock.instant().minus(LOOKS_BACK), claimed)
                .map(recent -> {
                    List<Tool> there = recent.stream()
                            .map(Action::call)
                            .filter(call -> catalogue
                                    .get(call.name())
                                    .recipients(call.args())
                                    .equals(to))
                            .map(call -> catalogue.get(call.name()))
                            .toList();
                    return there.stream().anyMatch(each -> each.name().equals(ADD_PAYEE))
                                    && there.stream().noneMatch(SavedDestinations::paysNow)
                            ? terms.warning(Platform.NEW_DESTINATION)
                            : terms;
                });
    }

    private static boolean paysNow(Tool tool) {
        return !tool.arguments(Tool.Role.AMOUNT).isEmpty()
                && tool.arguments(Tool.Role.DATE).isEmpty();
    }
}
