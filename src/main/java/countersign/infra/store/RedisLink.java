package countersign.infra.store;

import static io.vertx.core.Future.failedFuture;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import countersign.infra.bus.Deadline;
import countersign.infra.config.Settings;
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
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One verticle's connection to Redis, on which commands share round trips. It reconnects by itself and fails fast while Redis is away; what an
 * outage means is for each caller to decide.
 */
public final class RedisLink {
    private static final Logger LOG = LoggerFactory.getLogger(RedisLink.class);
    private static final Duration DEADLINE = Duration.ofSeconds(2);
    private static final long RETRY_MS = 500;

    private static final String UNAVAILABLE = "Redis is unavailable";

    private record Call(Request request, @Nullable Script script) {}

    private final Batches<Call, Response> batches;
    private final Set<String> loaded = new HashSet<>();
    private final Vertx vertx;
    private final RedisOptions options;
    private @Nullable Future<RedisConnection> connection;
    private @Nullable Redis client;
    private boolean down;
    private String lastFault = "";

    public RedisLink(Vertx vertx, RedisOptions options) {
        this.vertx = vertx;
        this.options = new RedisOptions(options);
        batches = new Batches<>(vertx, this::sendAll);
    }

    public static RedisOptions read(Settings settings) {
        String url = settings.secret("REDIS_URL", 1);
        if (settings.optionalSecret("REDIS_URL").isPresent() && !url.matches("rediss?://\\S+")) {
            settings.problem("REDIS_URL must look like redis://:password@host:6379, or rediss:// for TLS");
        }
        RedisOptions options = new RedisOptions().setConnectionString(url);
        options.getNetClientOptions()
                .setSsl(url.startsWith("rediss:"))
                .setHostnameVerificationAlgorithm("HTTPS")
                .setConnectTimeout((int) DEADLINE.toMillis());
        settings.optional("redis_sentinel_master").ifPresent(master -> {
            options.setType(RedisClientType.SENTINEL).setMasterName(master).setRole(RedisRole.MASTER);
            options.setEndpoints(new ArrayList<>(List.of(url.split(",")))).setTopologyCacheTTL(0);
        });
        return options;
    }

    public Future<Response> send(Request request) {
        return batches.ask(new Call(request, null));
    }

    public Future<Response> run(Script script, List<String> keys, Object... args) {
        Request request = Request.cmd(Command.EVALSHA).arg(script.sha()).arg(keys.size());
        keys.forEach(request::arg);
        for (Object arg : args) {
            request.arg(arg.toString());
        }
        return batches.ask(new Call(request, script));
    }

    /** One error fails a whole batch, and none can be repeated safely. So scripts are loaded ahead of their first use. */
    private Future<IntFunction<Response>> sendAll(List<Call> calls) {
        Future<RedisConnection> used = connection != null ? connection : connect();
        if (down) {
            return failedFuture(UNAVAILABLE);
        }
        List<Request> requests = new ArrayList<>(calls.size());
        for (Call call : calls) {
            if (call.script() != null && loaded.add(call.script().sha())) {
                requests.add(Request.cmd(Command.SCRIPT, "LOAD", call.script().source()));
            }
        }
        int loads = requests.size();
        calls.forEach(call -> requests.add(call.request()));
        return Deadline.within(vertx, DEADLINE, used.compose(redis -> redis.batch(requests)))
                .onSuccess(answered -> lastFault = "")
                .onFailure(fault -> {
                    loaded.clear();
                    // A full or read-only server fails every batch alike, so that is logged when it starts.
                    if (!lastFault.equals(fault.getClass().getName())) {
                        lastFault = fault.getClass().getName();
                        LOG.warn("Redis failed a command: {}", fault.getMessage());
                    }
                    // A server that has gone silent, or has become a replica, is not helped by keeping the connection.
                    if (fault instanceof TimeoutException
                            || String.valueOf(fault.getMessage()).contains("READONLY")) {
                        drop(used, fault.toString());
                    }
                })
                .map(responses -> place -> responses.get(loads + place));
    }

    private Future<RedisConnection> connect() {
        // A client is not used twice: a handshake that is never answered would hold its place in the pool for good.
        client = Redis.createClient(vertx, options);
        Future<RedisConnection> opening = Deadline.within(vertx, DEADLINE, client.connect());
        connection = opening;
        loaded.clear();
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
