package countersign.edge.http;

import static io.vertx.core.Future.succeededFuture;

import countersign.infra.crypto.Digests;
import countersign.infra.limits.Throttle;
import countersign.infra.store.RedisLink;
import io.vertx.core.Future;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import java.time.Clock;
import java.time.Duration;

/**
 * Limits guesses at an account from each address, so that a stranger's do not lock its customer out. Guesses from many
 * addresses meet a higher limit together, which spares the addresses that the customer has logged in from.
 */
final class LoginThrottle {
    private static final int PER_ADDRESS = 10;
    private static final int PER_ACCOUNT = 100;
    private static final Duration WINDOW = Duration.ofMinutes(10);
    private static final Duration KNOWN_FOR = Duration.ofDays(30);

    private final RedisLink redis;
    private final Throttle fromAddress;
    private final Throttle fromAnywhere;

    LoginThrottle(RedisLink redis, Clock clock) {
        this.redis = redis;
        fromAddress = new Throttle(redis, "login", PER_ADDRESS, WINDOW, clock);
        fromAnywhere = new Throttle(redis, "login anywhere", PER_ACCOUNT, WINDOW, clock);
    }

    /** Zero if this attempt may go ahead, or else the seconds until one may. */
    Future<Integer> attempt(String account, String address) {
        return fromAddress
                .attempt(address + " " + account)
                .compose(wait -> wait > 0
                        ? succeededFuture(wait)
                        : fromAnywhere
                                .attempt(account)
                                .compose(crowded -> crowded == 0
                                        ? succeededFuture(0)
                                        : redis.send(Request.cmd(Command.EXISTS).arg(known(account, address)))
                                                .map(found -> found.toInteger() == 1 ? 0 : crowded)
                                                .otherwise(crowded)));
    }

    Future<?> succeeded(String account, String address) {
        return Future.all(
                fromAddress.clear(address + " " + account),
                fromAnywhere.clear(account),
                redis.send(Request.cmd(Command.SET)
                                .arg(known(account, address))
                                .arg("1")
                                .arg("EX")
                                .arg(KNOWN_FOR.toSeconds()))
                        .otherwiseEmpty());
    }

    private static String known(String account, String address) {
        return "cs:logged-in " + Digests.sha256Hex(address + " " + account);
    }
}
