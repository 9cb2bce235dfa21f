package countersign.testing;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.identity.Claims;
import countersign.infra.json.Json;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** What the fake platforms share: a server on loopback, HS256 tokens, and faults on the writes that move money. */
public abstract class FakeApi {
    public static final String JWT_KEY = "made-up-key-of-a-fake-platform-0123456789";

    /** What happens to a write. */
    public enum Fault {
        NONE,
        /** It is held, undone and unanswered, until {@link #release}. */
        HANG,
        /** It is done, and never answered. */
        COMMIT_AND_HANG,
        /** It is done, and the connection closes. */
        COMMIT_AND_DROP,
        /** It is done, and answered with the platform's own inconclusive error. */
        COMMIT_AND_ERROR,
        /** It is not done, and the connection closes. */
        DROP,
        /** It is not done, and answered with the platform's own inconclusive error. */
        ERROR
    }

    /** A response. Throwing one sends it. A status of 0 closes the connection. */
    protected static final class Answer extends RuntimeException {
        final int status;
        final String body;

        public Answer(int status, Object body) {
            super(null, null, false, false);
            this.status = status;
            this.body = body instanceof String text ? text : Json.write(body);
        }
    }

    /** A request. {@code claims} is null without a valid token. */
    protected record Call(HttpServerRequest http, String text, JsonNode claims) {
        public boolean is(String method, String pathPattern) {
            return http.method().name().equals(method) && http.path().matches(pathPattern);
        }

        public String segment(int index) {
            return http.path().split("/", -1)[index + 1];
        }
    }

    protected final Clock clock;
    private final Queue<Runnable> held = new ConcurrentLinkedQueue<>();
    private final Queue<String> requests = new ConcurrentLinkedQueue<>();
    private final AtomicInteger writes = new AtomicInteger();
    private final int port;
    private volatile Supplier<Fault> faults = () -> Fault.NONE;

    protected FakeApi(Vertx vertx, Clock clock) {
        this.clock = clock;
        port = vertx.createHttpServer()
                .requestHandler(http ->
                        http.body().onSuccess(body -> receive(new Call(http, body.toString(), claims(http)))))
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
    }

    protected abstract Answer answer(Call call);

    protected abstract boolean isWrite(Call call);

    /** The error that says nothing about whether a write was done. */
    protected abstract Answer inconclusive();

    /** The environment that points a gateway here. */
    public abstract Map<String, String> settings();

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    /** Applies to every write from now on. */
    public void fail(Fault fault) {
        faults = () -> fault;
    }

    /** Asks for each write's fault, on the fake's own thread. */
    public void failEach(Supplier<Fault> next) {
        faults = next;
    }

    public void mend() {
        fail(Fault.NONE);
    }

    /** Carries out the held writes, whether or not anyone still waits for them. */
    public void release() {
        for (Runnable next = held.poll(); next != null; next = held.poll()) {
            next.run();
        }
    }

    /** How many writes have arrived, whatever became of them. */
    public int writes() {
        return writes.get();
    }

    /** Each request's method and URI, oldest first. */
    public List<String> requests() {
        return List.copyOf(requests);
    }

    protected String sign(Map<String, Object> claims, Duration life, boolean issuedAt) {
        Map<String, Object> all = new HashMap<>(claims);
        all.put("exp", clock.instant().plus(life).getEpochSecond());
        if (issuedAt) {
            all.put("iat", Instant.now().getEpochSecond());
        }
        return Jwts.sign(JWT_KEY, all);
    }

    private JsonNode claims(HttpServerRequest http) {
        String token = requireNonNullElse(http.getHeader("authorization"), "").replaceFirst("^Bearer ", "");
        JsonNode claims = Jwts.isSignedWith(JWT_KEY, token) ? Claims.of(token) : Json.EMPTY;
        return claims.path("exp").asLong() > clock.instant().getEpochSecond() ? claims : null;
    }

    private void receive(Call call) {
        requests.add(call.http().method() + " " + call.http().uri());
        Fault fault = Fault.NONE;
        if (isWrite(call)) {
            writes.incrementAndGet();
            fault = faults.get();
        }
        switch (fault) {
            case NONE -> send(call, run(call));
            case HANG -> held.add(() -> send(call, run(call)));
            case DROP -> send(call, new Answer(0, ""));
            case ERROR -> send(call, inconclusive());
            case COMMIT_AND_HANG, COMMIT_AND_DROP, COMMIT_AND_ERROR -> {
                run(call);
                if (fault != Fault.COMMIT_AND_HANG) {
                    send(call, fault == Fault.COMMIT_AND_DROP ? new Answer(0, "") : inconclusive());
                }
            }
        }
    }

    private synchronized Answer run(Call call) {
        try {
            return answer(call);
        } catch (Answer thrown) {
            return thrown;
        }
    }

    private static void send(Call call, Answer answer) {
        if (answer.status == 0) {
            call.http().connection().close();
        } else if (!call.http().response().closed()) {
            call.http().response().setStatusCode(answer.status).end(answer.body);
        }
    }
}
