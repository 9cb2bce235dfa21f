package countersign.edge.http;

import static io.vertx.core.Future.failedFuture;

import countersign.core.Caller;
import countersign.identity.ProviderDown;
import countersign.identity.Tokens;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The public router, as the classes that add routes to it see it. {@code admission} says whether a token grants anything here. */
public record PublicApi(Vertx vertx, Router router, Tokens tokens, Predicate<Caller> admission) {
    public static final int MAX_BODY_BYTES = 64 * 1024;
    public static final CharSequence NO_SNIFFING = HttpHeaders.createOptimized("x-content-type-options");
    private static final List<String> PREFIXES = List.of("/api/v1/assistant", "/api/agent");
    private static final String BEARER = "Bearer ";

    /** A group of routes. It is mounted on the HTTP verticle's event loop. */
    public interface Routes {
        void mount(PublicApi api);
    }

    /** Adds a route to what the gateway itself holds of a customer. No platform is asked, so none can refuse the token. */
    public void reader(HttpMethod method, String path, BiFunction<RoutingContext, Caller, Future<?>> handler) {
        anyToken(
                method,
                path,
                (context, caller) -> caller.mayReadRecords()
                        ? handler.apply(context, caller)
                        : failedFuture(new Problem(403, "This needs a token with the scope \"read\".")));
    }

    /** Adds a route for customers whose token grants some tool. */
    public void customer(HttpMethod method, String path, BiFunction<RoutingContext, Caller, Future<?>> handler) {
        anyToken(
                method,
                path,
                (context, caller) -> admits(caller)
                        ? handler.apply(context, caller)
                        : failedFuture(new Problem(403, "This token's scopes grant nothing here.")));
    }

    public boolean admits(Caller caller) {
        return admission.test(caller);
    }

    /** Adds a route that any valid token opens, under both prefixes. What the handler gives is sent as JSON. */
    public void anyToken(HttpMethod method, String path, BiFunction<RoutingContext, Caller, Future<?>> handler) {
        PREFIXES.forEach(prefix -> open(
                method, prefix + path, context -> caller(context).compose(caller -> handler.apply(context, caller))));
    }

    /** Adds a JSON route that needs no token. A null answer is a 204, unless the handler has answered by itself. */
    public void open(HttpMethod method, String path, Function<RoutingContext, Future<?>> handler) {
        router.route(method, path)
                .handler(BodyHandler.create(false).setBodyLimit(MAX_BODY_BYTES))
                .handler(context -> handler.apply(context).onComplete(answer -> send(context, answer), context::fail));
    }

    private static void send(RoutingContext context, @Nullable Object answer) {
        if (answer != null) {
            context.response()
                    .putHeader(HttpHeaders.CONTENT_TYPE, "application/json")
                    .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                    .putHeader(NO_SNIFFING, "nosniff")
                    .end(answer instanceof Buffer written ? written : Json.buffer(answer));
        } else if (!context.response().headWritten()) {
            context.response().setStatusCode(204).end();
        }
    }

    /** Who the request is from, or a 401. It is a 503 while the provider that could tell is down. */
    public Future<Caller> caller(RoutingContext context) {
        String header = context.request().getHeader(HttpHeaders.AUTHORIZATION);
        if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return failedFuture(new Problem(401, "Log in, then send the token as \"Authorization: Bearer <token>\"."));
        }
        return tokens.verify(header.substring(BEARER.length()).strip())
                .recover(fault -> failedFuture(
                        fault instanceof ProviderDown
                                ? new Problem(503, "Logins cannot be checked at the moment. Try again shortly.", 5)
                                : new Problem(401, "The token has expired or is not valid here. Log in again.")));
    }
}
