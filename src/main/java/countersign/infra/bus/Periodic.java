package countersign.infra.bus;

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
    private String lastFault = "";

    private Periodic() {}

    public static void run(Vertx vertx, String name, Duration every, Supplier<Future<?>> pass) {
        Periodic job = new Periodic();
        vertx.setPeriodic(every.toMillis(), timer -> {
            if (!job.running) {
                job.running = true;
                succeededFuture().compose(start -> pass.get()).onComplete(done -> {
                    job.running = false;
                    // An outage is logged when it starts, and not again at every pass.
                    String fault = done.failed() ? done.cause().toString() : "";
                    if (done.failed() && !fault.equals(job.lastFault)) {
                        LOG.warn("{} failed: {}", name, fault);
                    }
                    job.lastFault = fault;
                });
            }
        });
    }
}
