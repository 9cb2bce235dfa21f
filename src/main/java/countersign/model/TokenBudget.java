package countersign.model;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.config.Settings;
import countersign.store.RedisLink;
import countersign.store.Script;
import io.vertx.core.Future;
import java.time.Clock;
import java.time.Duration;
import java.util.List;

/** Model tokens per customer and in all, shared by replicas. With Redis away nothing can be reserved. */
public final class TokenBudget {
    public record Limits(long userTokens, long globalTokens, Duration window) {
        private static final long MOST = 1L << 52; // Lua counts in doubles.

        public static Limits read(Settings settings) {
            return new Limits(
                    settings.number("budget_user_tokens", 0, MOST),
                    settings.number("budget_global_tokens", 0, MOST),
                    settings.duration("budget_window"));
        }
    }

    /** Tokens held in one window, which is also the one that they are settled in. */
    public record Reservation(List<String> keys, long tokens) {}

    private final Script script = Script.load("spend_tokens");
    private final RedisLink redis;
    private final Limits limits;
    private final Clock clock;

    public TokenBudget(RedisLink redis, Limits limits, Clock clock) {
        this.redis = redis;
        this.limits = limits;
        this.clock = clock;
    }

    /** Holds the most that a call can cost, or fails with a {@link ModelFailure}. */
    public Future<Reservation> reserve(String userId, long tokens) {
        String window = "cs:tokens " + clock.millis() / limits.window().toMillis();
        List<String> keys = List.of(window + " user " + userId, window + " all");
        return redis.run(script, keys, tokens, life(), limits.userTokens(), limits.globalTokens())
                .compose(
                        over -> over.toInteger() == 0
                                ? succeededFuture(new Reservation(keys, tokens))
                                : failedFuture(new ModelFailure(
                                        over.toInteger() == 1
                                                ? ModelFailure.Reason.USER_BUDGET
                                                : ModelFailure.Reason.GLOBAL_BUDGET,
                                        tokens + " tokens wanted")),
                        fault -> failedFuture(new ModelFailure(ModelFailure.Reason.BUDGET_UNAVAILABLE, "Redis")));
    }

    /** Nobody need wait for this: if it is lost the reservation stands, which errs on the side of the cap. */
    public Future<?> settle(Reservation reservation, long usedTokens) {
        return redis.run(script, reservation.keys(), usedTokens - reservation.tokens(), life());
    }

    private long life() {
        return limits.window().toMillis() * 2;
    }
}
