package countersign.actions.policy;

import countersign.actions.records.Action;
import countersign.actions.records.ActionQueries;
import countersign.actions.settings.PolicyConfig;
import countersign.actions.records.Terms;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import countersign.infra.store.SharedStatement;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.core.Caller;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.SqlClient;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Kill switches and limits, asked at the preview and again under the claim. A claim shuts out every other action on its
 * account, and an unsettled action counts as spent, so no race can pass a limit.
 */
final class Policy {
    private static final Duration DAY = Duration.ofHours(24);
    private static final String NEW_DESTINATION = "new_destination";

    private final SharedStatement switches;
    private final ActionQueries actions;
    private final Catalogue catalogue;
    private final PolicyConfig config;
    private final Clock clock;

    Policy(Vertx vertx, SqlClient sql, ActionQueries actions, Catalogue catalogue, PolicyConfig config, Clock clock) {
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
    Future<Void> check(Caller caller, Terms terms, @Nullable UUID claimed) {
        return switches.run(terms.call().name(), caller.userId(), caller.accountId())
                .compose(thrown -> {
                    if (thrown.isPresent()) {
                        throw new Refusal("paused");
                    }
                    if (outflow(terms).signum() == 0) {
                        return succeededFuture();
                    }
                    require(terms, config.perAction(), Stream.empty(), "over_action_limit");
                    return daily(caller, terms, claimed).compose(within -> coolingOff(caller, terms, claimed));
                });
    }

    private Future<Void> daily(Caller caller, Terms terms, @Nullable UUID claimed) {
        return config.perDay() == null
                ? succeededFuture()
                : recent(caller, DAY, claimed)
                        .map(earlier -> require(terms, config.perDay(), earlier.stream(), "over_daily_limit"))
                        .mapEmpty();
    }

    private Future<Void> coolingOff(Caller caller, Terms terms, @Nullable UUID claimed) {
        if (config.newDestination() == null || destination(terms).isEmpty()) {
            return succeededFuture();
        }
        return recent(caller, config.coolingOff(), claimed)
                .map(earlier -> {
                    List<Terms> there = earlier.stream()
                            .filter(each -> destination(each).equals(destination(terms)))
                            .toList();
                    // The platform stops calling it new after one payment, however small.
                    boolean cooling = Stream.concat(there.stream(), Stream.of(terms))
                            .anyMatch(each -> each.warnings().contains(NEW_DESTINATION));
                    return require(
                            terms,
                            cooling ? config.newDestination() : null,
                            there.stream(),
                            "over_new_destination_limit");
                })
                .mapEmpty();
    }

    private Future<List<Terms>> recent(Caller caller, Duration period, @Nullable UUID claimed) {
        return actions.inEffect(caller.accountId(), clock.instant().minus(period), claimed)
                .map(found -> found.stream().map(Action::terms).toList());
    }

    private Terms require(Terms terms, @Nullable BigDecimal limit, Stream<Terms> earlier, String otherwise) {
        if (limit == null) {
            return terms;
        }
        JsonNode asset = terms.shown().path(Tool.ASSET);
        BigDecimal left = earlier.filter(each -> each.shown().path(Tool.ASSET).equals(asset))
                .map(this::outflow)
                .reduce(limit, BigDecimal::subtract);
        if (outflow(terms).compareTo(left) > 0) {
            throw new Refusal(
                    otherwise,
                    Json.object()
                            .put("maxAmount", left.max(BigDecimal.ZERO).toPlainString())
                            .put(Tool.ASSET, asset.textValue()));
        }
        return terms;
    }

    /** Money leaves an account through the tools that need the right to withdraw, and those that name a recipient. */
    private BigDecimal outflow(Terms terms) {
        Tool tool = catalogue.get(terms.call().name());
        return !tool.permission().equals("WITHDRAW")
                        && tool.arguments(Tool.Role.RECIPIENT).isEmpty()
                ? BigDecimal.ZERO
                : values(terms, Tool.Role.AMOUNT).stream()
                        .map(BigDecimal::new)
                        .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private List<String> destination(Terms terms) {
        return values(terms, Tool.Role.RECIPIENT);
    }

    private List<String> values(Terms terms, Tool.Role role) {
        JsonNode args = terms.call().args();
        return catalogue
                .get(terms.call().name())
                .given(role, args)
                .map(name -> args.get(name).asText())
                .toList();
    }
}
