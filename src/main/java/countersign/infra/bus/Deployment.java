package countersign.infra.bus;

import static io.vertx.core.Future.succeededFuture;

import io.vertx.core.Context;
import io.vertx.core.Deployable;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Verticles on one Vert.x instance, which stop in the reverse of the order that they started in. Its methods block. */
public final class Deployment implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Deployment.class);
    private static final int STOP_SECONDS = 30;

    private final Vertx vertx;
    /** Those of one step stop together, so that no port goes on taking requests while another drains. */
    private final Deque<List<String>> deployed = new ArrayDeque<>();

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
        deployed.push(List.of(vertx.deployVerticle(verticle).await()));
        return verticle;
    }

    /** Deploys a verticle of its own on each of the {@code loops} that Vert.x was given. */
    public <V extends VerticleBase> List<V> addToEachLoop(int loops, Supplier<V> make) {
        Set<Thread> taken = ConcurrentHashMap.newKeySet();
        List<V> added = new ArrayList<>();
        List<String> ids = new ArrayList<>();
        deployed.push(ids);
        while (added.size() < loops) {
            V verticle = make.get();
            // Vert.x deals its loops out in turn to whatever starts, so one that has this verticle may come up again.
            OnFreeLoop attempt = new OnFreeLoop(verticle, taken);
            ids.add(vertx.deployVerticle(attempt).await());
            if (attempt.started) {
                added.add(verticle);
            }
        }
        return added;
    }

    private static final class OnFreeLoop implements Deployable {
        private final VerticleBase verticle;
        private final Set<Thread> taken;
        private volatile boolean started;

        OnFreeLoop(VerticleBase verticle, Set<Thread> taken) {
            this.verticle = verticle;
            this.taken = taken;
        }

        @Override
        public Future<?> deploy(Context context) throws Exception {
            started = taken.add(Thread.currentThread());
            return started ? verticle.deploy(context) : succeededFuture();
        }

        @Override
        public Future<?> undeploy(Context context) throws Exception {
            return started ? verticle.undeploy(context) : succeededFuture();
        }
    }

    // Closing Vert.x first would close the clients that the draining verticles still need.
    @Override
    public void close() {
        while (!deployed.isEmpty()) {
            finish(Future.join(deployed.pop().stream().map(vertx::undeploy).toList())
                    .mapEmpty());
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
