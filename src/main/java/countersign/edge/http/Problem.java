package countersign.edge.http;

import countersign.identity.ProviderDown;
import countersign.infra.json.Json;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.eventbus.ReplyException;
import io.vertx.core.http.HttpClosedException;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A request that cannot be served, answered as RFC 9457 problem details. */
public final class Problem extends RuntimeException {
    private static final Logger LOG = LoggerFactory.getLogger(Problem.class);

    private final int status;
    private final int retryAfterSeconds;

    public Problem(int status, String detail) {
        this(status, detail, 0);
    }

    public Problem(int status, String detail, int retryAfterSeconds) {
        super(detail, null, false, false);
        this.status = status;
        this.retryAfterSeconds = retryAfterSeconds;
    }

    /** Makes every failure on this router a problem, those that Vert.x raises included. */
    public static void handleAll(Router router) {
        router.route()
                .failureHandler(context -> of(context, context.statusCode()).send(context.response()));
        IntStream.of(400, 404, 405)
                .forEach(status -> router.errorHandler(
                        status, context -> of(context, status).send(context.response())));
    }

    public int status() {
        return status;
    }

    /** Whether something that the request needs is down, which is no fault of the request's. */
    public static boolean isOutage(Throwable fault) {
        return fault instanceof ReplyException || fault instanceof ProviderDown;
    }

    private static Problem of(RoutingContext context, int status) {
        Throwable fault = context.failure();
        if (fault instanceof Problem problem) {
            return problem;
        }
        if (isOutage(fault)) {
            return new Problem(503, "A service that this needs is unavailable. Try again shortly.", 2);
        }
        if (fault instanceof HttpClosedException) {
            return new Problem(400, "The connection closed before the request was complete.");
        }
        return switch (status) {
            case 400 -> new Problem(400, "The request is malformed.");
            case 403 -> new Problem(403, "This origin is not allowed.");
            case 404 -> new Problem(404, "There is nothing at this path.");
            case 405 -> new Problem(405, "This path does not take that method.");
            case 413 -> new Problem(413, "The body is over " + PublicApi.MAX_BODY_BYTES / 1024 + " KB.");
            default -> {
                LOG.error("A request failed with status {}", status, fault);
                yield new Problem(status >= 400 ? status : 500, "The request could not be served.");
            }
        };
    }

    private void send(HttpServerResponse response) {
        if (response.headWritten() || response.closed()) {
            return;
        }
        if (retryAfterSeconds > 0) {
            response.putHeader("retry-after", Integer.toString(retryAfterSeconds));
        }
        if (status == 401) {
            response.putHeader("www-authenticate", "Bearer");
        }
        response.setStatusCode(status)
                .putHeader("content-type", "application/problem+json")
                .putHeader(PublicApi.NO_SNIFFING, "nosniff")
                .end(Json.buffer(Json.object()
                        .put("type", "about:blank")
                        .put("title", HttpResponseStatus.valueOf(status).reasonPhrase())
                        .put("status", status)
                        .put("detail", getMessage())));
    }
}
