package countersign.edge.http;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.core.Caller;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.core.tools.Catalogue;
import countersign.identity.TokenWatch;
import countersign.identity.Tokens;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServer;
import io.vertx.ext.web.Router;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** The public port. */
public final class PublicApiVerticle extends ServerVerticle {
    private final HttpConfig config;
    private final List<PublicApi.Routes> routes;
    private final Catalogue offered;
    private final TokenWatch watch;
    private final Clock clock;

    public PublicApiVerticle(
            HttpConfig config, List<PublicApi.Routes> routes, Catalogue offered, TokenWatch watch, Clock clock) {
        super(config.host(), config.port());
        this.config = config;
        this.routes = routes;
        this.offered = offered;
        this.watch = watch;
        this.clock = clock;
    }

    @Override
    protected boolean isOneOfMany() {
        return true;
    }

    @Override
    protected HttpServer handledBy(Router router, HttpServer created) {
        SlowClients slow = new SlowClients(vertx, config.clientTimeout());
        return created.connectionHandler(slow::connected).requestHandler(request -> {
            slow.began(request);
            router.handle(request);
        });
    }

    private boolean mayUseSomeTool(Caller caller) {
        return offered.all().stream().anyMatch(tool -> caller.mayUse(tool.name(), tool.scope()));
    }

    @Override
    protected Future<?> addRoutes(Router router) {
        router.route().handler(Cors.allowing(config.corsOrigins()));
        PublicApi api =
                new PublicApi(vertx, router, new Tokens(vertx, config.tokens(), watch, clock), this::mayUseSomeTool);
        routes.forEach(group -> group.mount(api));
        api.open(HttpMethod.GET, "/health/live", context -> succeededFuture(Map.of("status", "live")));
        // Redis, the model and the platform are left out: another replica would do no better without them.
        api.open(
                HttpMethod.GET,
                "/health/ready",
                context -> PlatformEndpoints.READY
                        .ask(vertx, "probe")
                        .compose(ready -> ready
                                ? succeededFuture(Map.of("status", "ready"))
                                : failedFuture(new Problem(503, "PostgreSQL is unavailable.", 2))));
        return succeededFuture();
    }
}
