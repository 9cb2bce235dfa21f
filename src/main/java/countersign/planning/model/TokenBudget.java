package countersign.planning.model;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.infra.config.Settings;
import countersign.infra.store.RedisLink;
import countersign.infra.store.Script;
import io.vertx.core.Future;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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

    private static final String USER = " user ";
    private static final int SCAN_PAGE = 1000;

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
        String window = window(0);
        List<String> keys = List.of(window + USER + userId, window + " all");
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

    /** The tokens that each customer has spent or holds in the current window. */
    Future<Map<String, Long>> spend() {
        return spend(window(0) + USER, "0", new HashMap<>());
    }

    private Future<Map<String, Long>> spend(String prefix, String cursor, Map<String, Long> found) {
        return redis.send(Request.cmd(Command.SCAN, cursor, "MATCH", prefix + "*", "COUNT", SCAN_PAGE))
                .compose(page -> {
                    List<String> keys =
                            page.get(1).stream().map(Object::toString).toList();
                    String next = page.get(0).toString();
                    return counts(keys).compose(counts -> {
                        counts.forEach((key, tokens) -> found.put(key.substring(prefix.length()), tokens));
                        return next.equals("0") ? succeededFuture(Map.copyOf(found)) : spend(prefix, next, found);
                    });
                });
    }

    /** A key that has expired since it was listed is left out. */
    private Future<Map<String, Long>> counts(List<String> keys) {
        if (keys.isEmpty()) {
            return succeededFuture(Map.of());
        }
        return redis.send(Request.cmd(Command.MGET, keys.toArray()))
                .map(counts -> IntStream.range(0, keys.size())
                        .filter(i -> counts.get(i) != null)
                        .boxed()
                        .collect(Collectors.toMap(keys::get, i -> counts.get(i).toLong(), Math::max)));
    }

    /** Drops a customer's counts in every window that may still be stored. The global count keeps their tokens. */
    Future<?> forget(String userId) {
        return redis.send(Request.cmd(
                Command.DEL, window(0) + USER + userId, window(1) + USER + userId, window(2) + USER + userId));
    }

    private String window(int ago) {
        return "cs:tokens " + (clock.millis() / limits.window().toMillis() - ago);
    }

    private long life() {
        return limits.window().toMillis() * 2;
    }
}
