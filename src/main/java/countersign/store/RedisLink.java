package countersign.store;

import static io.vertx.core.Future.failedFuture;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import countersign.config.Settings;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.RedisClientType;
import io.vertx.redis.client.RedisConnection;
import io.vertx.redis.client.RedisOptions;
import io.vertx.redis.client.RedisRole;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One verticle's pipelined connection to Redis. It reconnects by itself and fails fast while Redis is away; what an
 * outage means is for each caller to decide.
 */
public final class RedisLink {
    private static final Logger LOG = LoggerFactory.getLogger(RedisLink.class);
    private static final long DEADLINE_MS = 2000;
    private static final long RETRY_MS = 500;
    private static final int IN_FLIGHT = 32_768;
    private static final String UNAVAILABLE = "Redis is unavailable";

    private final Vertx vertx;
    private final RedisOptions options;
    private @Nullable Future<RedisConnection> connection;
    private @Nullable Redis client;
    private boolean down;

    public RedisLink(Vertx vertx, RedisOptions options) {
        this.vertx = vertx;
        this.options = new RedisOptions(options);
    }

    public static RedisOptions read(Settings settings) {
        String url = settings.secret("REDIS_URL", 1);
        if (settings.optionalSecret("REDIS_URL").isPresent() && !url.matches("rediss?://\\S+")) {
            settings.problem("REDIS_URL must look like redis://:password@host:6379, or rediss:// for TLS");
        }
        RedisOptions options = new RedisOptions().setConnectionString(url).setMaxWaitingHandlers(IN_FLIGHT);
        options.getNetClientOptions()
                .setSsl(url.startsWith("rediss:"))
                .setHostnameVerificationAlgorithm("HTTPS")
                .setConnectTimeout((int) DEADLINE_MS);
        settings.optional("redis_sentinel_master").ifPresent(master -> {
            options.setType(RedisClientType.SENTINEL).setMasterName(master).setRole(RedisRole.MASTER);
            options.setEndpoints(new ArrayList<>(List.of(url.split(",")))).setTopologyCacheTTL(0);
        });
        return options;
    }

    public Future<Response> send(Request request) {
        Future<RedisConnection> used = connection != null ? connection : connect();
        if (down) {
            return failedFuture(UNAVAILABLE);
        }
        return used.compose(redis -> redis.send(request))
                .timeout(DEADLINE_MS, TimeUnit.MILLISECONDS)
                .onFailure(fault -> {
                    // A server that has gone silent, or has become a replica, is not helped by keeping the connection.
                    if (fault instanceof TimeoutException
                            || String.valueOf(fault.getMessage()).startsWith("READONLY")) {
                        drop(used, fault.toString());
                    }
                });
    }

    public Future<Response> run(Script script, List<String> keys, Object... args) {
        return send(request(Command.EVALSHA, script.sha(), keys, args))
                .recover(fault -> String.valueOf(fault.getMessage()).startsWith("NOSCRIPT")
                        ? send(request(Command.EVAL, script.source(), keys, args))
                        : failedFuture(fault));
    }

    private static Request request(Command command, String script, List<String> keys, Object[] args) {
        Request request = Request.cmd(command).arg(script).arg(keys.size());
        keys.forEach(request::arg);
        for (Object arg : args) {
            request.arg(arg.toString());
        }
        return request;
    }

    private Future<RedisConnection> connect() {
        // A client is not used twice: a handshake that is never answered would hold its place in the pool for good.
        client = Redis.createClient(vertx, options);
        Future<RedisConnection> opening = client.connect().timeout(DEADLINE_MS, TimeUnit.MILLISECONDS);
        connection = opening;
        opening.onComplete(
                redis -> {
                    down = false;
                    redis.exceptionHandler(fault -> drop(opening, fault.toString()))
                            .endHandler(end -> drop(opening, null));
                },
                fault -> drop(
                        opening, requireNonNullElse(fault.getCause(), fault).toString()));
        return opening;
    }

    @SuppressWarnings("ReferenceEquality") // Only the connection in use may be dropped, and only once.
    private void drop(Future<RedisConnection> broken, @Nullable String cause) {
        if (connection != broken) {
            return;
        }
        // A connection also ends when we stop. If Redis is really away, the next attempt says so.
        if (!down && cause != null) {
            LOG.warn("Redis is unavailable: {}", cause);
            down = true;
        }
        connection = failedFuture(UNAVAILABLE);
        requireNonNull(client).close();
        // The sentinel that was asked first may be the one that has gone silent.
        List<String> endpoints = new ArrayList<>(options.getEndpoints());
        Collections.rotate(endpoints, -1);
        options.setEndpoints(endpoints);
        vertx.setTimer(RETRY_MS, timer -> connect());
    }
}
