package countersign.support;

import static io.vertx.core.Future.succeededFuture;

import countersign.edge.http.ServerVerticle;
import countersign.identity.Keys;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.vertx.core.Future;
import io.vertx.ext.web.Router;

/** The operators' port. */
public final class AdminVerticle extends ServerVerticle {
    private final PrometheusMeterRegistry registry;
    private final ControlRoutes controls;

    public AdminVerticle(String host, int port, PrometheusMeterRegistry registry, Keys keys) {
        super(host, port);
        controls = new ControlRoutes(keys.adminToken());
        this.registry = registry;
    }

    @Override
    protected Future<?> addRoutes(Router router) {
        router.get("/metrics")
                .handler(context -> vertx.executeBlocking(registry::scrape)
                        .onComplete(
                                text -> context.response()
                                        .putHeader("content-type", "text/plain; version=0.0.4; charset=utf-8")
                                        .end(text),
                                context::fail));
        controls.mount(vertx, router);
        return succeededFuture();
    }
}
