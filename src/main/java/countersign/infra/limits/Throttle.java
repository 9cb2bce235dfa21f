package countersign.infra.limits;

import countersign.infra.crypto.Digests;
import countersign.infra.store.RedisLink;
import countersign.infra.store.Script;
import io.vertx.core.Future;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import java.time.Clock;
import java.time.Duration;
import java.util.List;

/** Limits guessing, across replicas. An attempt counts before it is tried, so parallel guesses gain nothing. */
public final class Throttle {
    private final Script script = Script.load("throttle");
    private final RedisLink redis;
    private final String name;
    private final int limit;
    private final Duration window;
    private final LocalLimiter local;

    public Throttle(RedisLink redis, String name, int limit, Duration window, Clock clock) {
        this.redis = redis;
        this.name = name;
        this.limit = limit;
        this.window = window;
        local = new LocalLimiter(window, clock);
    }

    /** Zero if this attempt may go ahead, or else the seconds until one may. */
    public Future<Integer> attempt(String subject) {
        String key = key(subject);
        return redis.run(script, List.of(key), limit, window.toMillis())
                .map(wait -> wait.toLong())
                .otherwise(fault -> local.take(key, limit))
                .map(LocalLimiter::seconds);
    }

    /** Call after a right guess. */
    public Future<Void> clear(String subject) {
        local.clear(key(subject));
        return redis.send(Request.cmd(Command.DEL).arg(key(subject)))
                .otherwiseEmpty()
                .mapEmpty();
    }

    // Hashed, because the subject is an email address or a phone number.
    private String key(String subject) {
        return "cs:throttle " + name + " " + Digests.sha256Hex(subject);
    }
}
