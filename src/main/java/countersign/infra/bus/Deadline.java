package countersign.infra.bus;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.concurrent.TimeoutException;

/**
 * Stops waiting for a future, on the event loop. {@link Future#timeout} does so on another thread when the future belongs
 * to no context, as one that began with {@code succeededFuture()} does, and all that follows would then run there.
 */
public final class Deadline {
    private Deadline() {}

    /** Fails with a {@link TimeoutException}. The work itself goes on. */
    public static <T> Future<T> within(Vertx vertx, Duration limit, Future<T> work) {
        Promise<T> waited = Promise.promise();
        long timer = vertx.setTimer(
                limit.toMillis(),
                fired -> waited.tryFail(new TimeoutException("no answer in " + limit.toMillis() + " ms")));
        work.onComplete(result -> {
            vertx.cancelTimer(timer);
            if (!waited.future().isComplete()) {
                waited.handle(result);
            }
        });
        return waited.future();
    }
}
