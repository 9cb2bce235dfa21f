package countersign.actions.reads;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.function.Supplier;

/** Repeats a call that is safe to repeat, with back-off, for as long as one call may take. Never used for a write. */
public record Retries(Vertx vertx, Duration budget) {
    private static final int ATTEMPTS = 3;
    private static final long FIRST_PAUSE_MS = 100;

    public <T> Future<T> run(Supplier<Future<T>> call) {
        return attempt(call, 1, System.nanoTime() + budget.toNanos());
    }

    private <T> Future<T> attempt(Supplier<Future<T>> call, int attempt, long deadline) {
        return succeededFuture()
                .compose(start -> call.get())
                .recover(fault -> fault instanceof Refusal || attempt == ATTEMPTS || System.nanoTime() - deadline > 0
                        ? failedFuture(fault)
                        : vertx.timer(FIRST_PAUSE_MS << (attempt - 1))
                                .compose(paused -> attempt(call, attempt + 1, deadline)));
    }
}
