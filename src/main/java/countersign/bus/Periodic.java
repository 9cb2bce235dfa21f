package countersign.bus;

import static io.vertx.core.Future.succeededFuture;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a job again and again on its verticle's event loop, never two passes at once, until it is undeployed. */
public final class Periodic {
    private static final Logger LOG = LoggerFactory.getLogger(Periodic.class);

    private boolean running;

    private Periodic() {}

    public static void run(Vertx vertx, String name, Duration every, Supplier<Future<?>> pass) {
        Periodic job = new Periodic();
        vertx.setPeriodic(every.toMillis(), timer -> {
            if (!job.running) {
                job.running = true;
                succeededFuture()
                        .compose(start -> pass.get())
                        .onFailure(fault -> LOG.warn("{} failed: {}", name, fault.toString()))
                        .onComplete(done -> job.running = false);
            }
        });
    }
}
