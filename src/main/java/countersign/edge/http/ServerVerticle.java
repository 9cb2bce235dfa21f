package countersign.edge.http;

import static io.vertx.core.Future.failedFuture;
import static java.util.Objects.requireNonNull;

import countersign.infra.config.SetupException;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.Router;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One HTTP server's life: listen, say on which port, and drain when stopped. */
public abstract class ServerVerticle extends VerticleBase {
    private static final Duration DRAIN = Duration.ofSeconds(25);

    private final String host;
    private final int wantedPort;

    private volatile @Nullable HttpServer server;

    protected ServerVerticle(String host, int port) {
        this.host = host;
        this.wantedPort = port;
    }

    protected abstract Future<?> addRoutes(Router router);

    /** Whether each event loop has one of these, all on one port. */
    protected boolean isOneOfMany() {
        return false;
    }

    protected HttpServer handledBy(Router router, HttpServer created) {
        return created.requestHandler(router);
    }

    @Override
    public final Future<?> start() {
        Router router = Router.router(vertx);
        HttpServerOptions options = new HttpServerOptions()
                .setAcceptBacklog(8192)
                .setHttp2ClearTextEnabled(false)
                // There are no WebSockets, and these would put a handler in every response's way.
                .setPerFrameWebSocketCompressionSupported(false)
                .setPerMessageWebSocketCompressionSupported(false)
                .setMaxFormAttributeSize(PublicApi.MAX_BODY_BYTES);
        return addRoutes(router)
                .compose(added -> {
                    Problem.handleAll(router);
                    return handledBy(router, vertx.createHttpServer(options))
                            // Servers that ask for the same negative port share one free port.
                            .listen(wantedPort == 0 && isOneOfMany() ? -1 : wantedPort, host)
                            .recover(
                                    fault -> failedFuture(
                                            new SetupException(
                                                    "Cannot listen on " + host + ":" + wantedPort + ": "
                                                            + fault.getMessage()
                                                            + ". Stop what is using it, or set COUNTERSIGN_PORT and COUNTERSIGN_ADMIN_PORT.")));
                })
                .onSuccess(listening -> server = listening);
    }

    public int port() {
        return requireNonNull(server, "not listening").actualPort();
    }

    @Override
    public Future<?> stop() {
        return requireNonNull(server).shutdown(DRAIN.toSeconds(), TimeUnit.SECONDS);
    }
}
