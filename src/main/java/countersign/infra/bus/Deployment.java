package countersign.infra.bus;

import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Verticles on one Vert.x instance, which stop in the reverse of the order that they started in. Its methods block. */
public final class Deployment implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Deployment.class);
    private static final int STOP_SECONDS = 30;

    private final Vertx vertx;
    private final Deque<String> deployed = new ArrayDeque<>();

    public Deployment(Vertx vertx) {
        this.vertx = vertx;
    }

    public static VertxOptions options() {
        // Class path resolving would leave a cache folder behind after a crash.
        return new VertxOptions()
                .setEventLoopPoolSize(1)
                .setPreferNativeTransport(true)
                .setFileSystemOptions(new FileSystemOptions()
                        .setClassPathResolvingEnabled(false)
                        .setFileCachingEnabled(false));
    }

    public <V extends VerticleBase> V add(V verticle) {
        deployed.push(vertx.deployVerticle(verticle).await());
        return verticle;
    }

    // Closing Vert.x first would close the clients that the draining verticles still need.
    @Override
    public void close() {
        while (!deployed.isEmpty()) {
            finish(vertx.undeploy(deployed.pop()));
        }
        finish(vertx.close());
    }

    private static void finish(Future<Void> stopping) {
        try {
            stopping.await(STOP_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException | RuntimeException e) {
            LOG.warn("Did not stop cleanly: {}", e.toString());
        }
    }
}
