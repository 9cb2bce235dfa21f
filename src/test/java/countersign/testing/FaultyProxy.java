package countersign.testing;

import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Stands between the gateway and a platform, records what passes, and breaks it on request. */
public final class FaultyProxy {
    public enum Fault {
        /** The platform does the work, and the connection closes before its answer. */
        DROP_REPLY,
        /** The platform does the work, and its answer is replaced by something that is not JSON. */
        GARBLE_REPLY,
        /** The platform does the work, and its answer arrives as a 202. */
        ACCEPTED_ONLY,
        /** The platform does the work, and its answer is changed by {@link #rewriting}. */
        REWRITE_REPLY,
        /** The request is held, unanswered, until {@link #release}. */
        HOLD,
        /** A 503, and the platform never sees the request. */
        UNAVAILABLE
    }

    public record Seen(String path, MultiMap headers, String body) {}

    private final Map<String, Fault> faults = new ConcurrentHashMap<>();
    private final Queue<Seen> seen = new ConcurrentLinkedQueue<>();
    private final Queue<Supplier<Future<?>>> held = new ConcurrentLinkedQueue<>();
    private final Map<String, UnaryOperator<String>> rewrites = new ConcurrentHashMap<>();
    private final HttpClient client;
    private final int target;
    private final int port;

    public FaultyProxy(Vertx vertx, int target) {
        this.target = target;
        client = vertx.createHttpClient(new PoolOptions().setHttp1MaxSize(200));
        port = vertx.createHttpServer()
                .requestHandler(request -> request.body().onSuccess(body -> handle(request, body)))
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
    }

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    public void fail(String pathPrefix, Fault fault) {
        faults.put(pathPrefix, fault);
    }

    public void rewriting(String pathPrefix, UnaryOperator<String> change) {
        rewrites.put(pathPrefix, change);
        fail(pathPrefix, Fault.REWRITE_REPLY);
    }

    public void mend() {
        faults.clear();
    }

    /** Lets the held requests reach the platform, and waits for its answers. */
    public void release() {
        for (Supplier<Future<?>> next = held.poll(); next != null; next = held.poll()) {
            next.get().await();
        }
    }

    public List<Seen> seen(String pathPrefix) {
        return seen.stream()
                .filter(request -> request.path().startsWith(pathPrefix))
                .toList();
    }

    private static <T> T matching(Map<String, T> byPrefix, HttpServerRequest request) {
        return byPrefix.entrySet().stream()
                .filter(each -> request.path().startsWith(each.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }

    private void handle(HttpServerRequest request, Buffer body) {
        Fault fault = matching(faults, request);
        if (fault == Fault.HOLD) {
            held.add(() -> forward(request, body, null));
        } else if (fault == Fault.UNAVAILABLE) {
            request.response().setStatusCode(503).end();
        } else {
            forward(request, body, fault);
        }
        seen.add(new Seen(request.path(), request.headers(), body.toString()));
    }

    private Future<?> forward(HttpServerRequest request, Buffer body, Fault fault) {
        return client.request(new RequestOptions()
                        .setMethod(request.method())
                        .setHost("127.0.0.1")
                        .setPort(target)
                        .setURI(request.uri())
                        .setHeaders(request.headers()))
                .compose(out -> out.send(body)
                        .compose(response -> response.body().onSuccess(answer -> {
                            if (fault == Fault.DROP_REPLY) {
                                request.connection().close();
                            } else if (!request.response().closed()) {
                                request.response()
                                        .setStatusCode(fault == Fault.ACCEPTED_ONLY ? 202 : response.statusCode())
                                        .end(
                                                fault == Fault.GARBLE_REPLY
                                                        ? Buffer.buffer("<html>")
                                                        : fault == Fault.REWRITE_REPLY
                                                                ? Buffer.buffer(matching(rewrites, request)
                                                                        .apply(answer.toString()))
                                                                : answer);
                            }
                        })));
    }
}
