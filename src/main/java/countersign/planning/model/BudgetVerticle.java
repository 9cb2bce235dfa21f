package countersign.planning.model;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.endpoints.OperatorEndpoints;
import countersign.core.endpoints.OperatorEndpoints.Done;
import countersign.infra.json.Json;
import countersign.infra.store.RedisLink;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.redis.client.RedisOptions;
import java.time.Clock;
import java.util.Comparator;
import java.util.Map;

/** The operators' view of the token budget. It runs with no model too, since voice notes spend tokens as well. */
public final class BudgetVerticle extends VerticleBase {
    private static final int MOST_LISTED = 1000;

    private record Spend(String userId, long tokens) {}

    private final TokenBudget.Limits limits;
    private final RedisOptions redis;
    private final Clock clock;

    public BudgetVerticle(TokenBudget.Limits limits, RedisOptions redis, Clock clock) {
        this.limits = limits;
        this.redis = redis;
        this.clock = clock;
    }

    @Override
    public Future<?> start() {
        TokenBudget budget = new TokenBudget(new RedisLink(vertx, redis), limits, clock);
        OperatorEndpoints.BUDGET.serve(
                vertx,
                use -> use.control() == OperatorEndpoints.Control.ERASE
                        ? budget.forget(use.target()).map(Done.ok(Json.EMPTY))
                        : budget.spend().map(BudgetVerticle::highestFirst));
        return succeededFuture();
    }

    private static Done highestFirst(Map<String, Long> spend) {
        return Done.ok(spend.entrySet().stream()
                .map(each -> new Spend(each.getKey(), each.getValue()))
                .sorted(Comparator.comparingLong(Spend::tokens).reversed())
                .limit(MOST_LISTED)
                .toList());
    }
}
