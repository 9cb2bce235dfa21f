package countersign.edge.http;

import io.vertx.core.Handler;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.CorsHandler;
import java.util.List;
import java.util.Set;

/**
 * Lets pages on the listed origins read the API's answers. Other origins get no such header, so browsers keep the
 * answers from them. They are not refused, since the gateway's own page sends an Origin too.
 */
final class Cors {
    private Cors() {}

    static Handler<RoutingContext> allowing(List<String> origins) {
        CorsHandler cors = CorsHandler.create()
                .addOrigins(origins)
                .allowedMethods(Set.of(HttpMethod.GET, HttpMethod.POST, HttpMethod.DELETE))
                .allowedHeaders(Set.of("authorization", "content-type", "idempotency-key"))
                .exposedHeaders(Set.of("retry-after", "x-request-id"))
                .maxAgeSeconds(600);
        return context -> {
            String origin = context.request().getHeader(HttpHeaders.ORIGIN);
            if (origin != null && origins.contains(origin)) {
                cors.handle(context);
            } else if (origin != null && context.request().method().equals(HttpMethod.OPTIONS)) {
                context.fail(403);
            } else {
                context.next();
            }
        };
    }
}
