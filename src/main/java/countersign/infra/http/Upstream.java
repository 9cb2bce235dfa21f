package countersign.infra.http;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.bus.Deadline;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.ext.web.client.HttpRequest;
import io.vertx.ext.web.client.HttpResponse;
import io.vertx.ext.web.client.WebClient;
import io.vertx.ext.web.client.WebClientOptions;
import java.net.ConnectException;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;

/** An HTTP service that the gateway calls, with a bound on every wait, queue and response. It follows no redirect. */
public final class Upstream {
    private static final int CONNECTIONS = 8192;
    private static final int WAITING = 4096;
    // Shorter than the idle timeout of common servers, so that a write rarely meets a connection as it is closed.
    private static final int KEEP_ALIVE_SECONDS = 4;

    private final Vertx vertx;
    private final WebClient client;
    private final String basePath;
    private final Duration timeout;
    private final int maxResponseBytes;

    /** A status and body. An HTTP error is a response like any other; only no answer fails the future. */
    public record Response(int status, MultiMap headers, Buffer body) {
        public boolean ok() {
            return status / 100 == 2;
        }

        public JsonNode json() {
            return Json.parse(body.getBytes());
        }
    }

    /** No whole answer came. The message never quotes the URL, which may hold a token. */
    public static final class NoAnswer extends RuntimeException {
        private final boolean timedOut;

        NoAnswer(Throwable cause) {
            super(
                    cause instanceof ConnectException
                            ? "no connection"
                            : cause instanceof UnknownHostException
                                    ? "no such host"
                                    : cause instanceof TimeoutException
                                            ? "timed out"
                                            : cause.getClass().getSimpleName(),
                    null,
                    false,
                    false);
            timedOut = cause instanceof TimeoutException;
        }

        public boolean timedOut() {
            return timedOut;
        }
    }

    public Upstream(Vertx vertx, URI base, Duration timeout, int maxResponseBytes) {
        boolean tls = base.getScheme().equals("https");
        WebClientOptions options = new WebClientOptions()
                .setDefaultHost(base.getHost())
                .setDefaultPort(port(base))
                .setSsl(tls)
                .setFollowRedirects(false)
                .setUserAgent("countersign")
                .setKeepAliveTimeout(KEEP_ALIVE_SECONDS)
                // Frees the connection of a response whose body has stalled.
                .setIdleTimeout((int) timeout.toSeconds() + KEEP_ALIVE_SECONDS + 5);
        client = WebClient.create(
                vertx, options, new PoolOptions().setHttp1MaxSize(CONNECTIONS).setMaxWaitQueueSize(WAITING));
        basePath = base.getRawPath();
        this.vertx = vertx;
        this.timeout = timeout;
        this.maxResponseBytes = maxResponseBytes;
    }

    public static int port(URI url) {
        return url.getPort() > 0 ? url.getPort() : "https".equals(url.getScheme()) ? 443 : 80;
    }

    /** The path, already encoded, is under the base URL. */
    public HttpRequest<Buffer> request(HttpMethod method, String path) {
        // This timeout also takes a request out of the pool's queue, so that it is not sent after we gave up.
        return client.request(method, basePath + path)
                .timeout(timeout.toMillis())
                .as(() -> new BoundedBody(maxResponseBytes));
    }

    public Future<Response> send(HttpRequest<Buffer> request) {
        return await(request.send());
    }

    public Future<Response> sendJson(HttpRequest<Buffer> request, Buffer json) {
        return await(request.putHeader("content-type", "application/json").sendBuffer(json));
    }

    /** Puts the overall deadline on a request from {@link #request} that was sent some other way, such as a form. */
    public Future<Response> await(Future<HttpResponse<Buffer>> sent) {
        return within(timeout, sent)
                .compose(
                        response -> succeededFuture(
                                new Response(response.statusCode(), response.headers(), response.body())),
                        fault -> failedFuture(new NoAnswer(fault)));
    }

    /** Stops waiting for a call after {@code limit}. */
    public <T> Future<T> within(Duration limit, Future<T> call) {
        return Deadline.within(vertx, limit, call);
    }
}
