package countersign.infra.store;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Lets requests share a round trip. A batch leaves once the event loop has run the tasks that it already had, and the
 * batch before is back. So requests that were answered together stay together, a lone one waits for nothing, and none
 * is ever answered by a batch that began before it.
 */
public final class Batches<Q, R> {
    /** Few enough that the buffer for a batch of chat histories stays an ordinary object to the garbage collector. */
    private static final int MAX_BATCH = 128;

    private static final int MAX_WAITING = 50_000;
    /** After a batch this large more is on its way, so the next waits a millisecond to fill. */
    private static final int BUSY = 4;

    private record Waiting<Q, R>(Q request, Promise<R> answer) {}

    private final Vertx vertx;
    private final Function<List<Q>, Future<IntFunction<R>>> send;
    private final Deque<Waiting<Q, R>> waiting = new ArrayDeque<>();
    private boolean underWay;
    private int lastSize;

    /** {@code send} gives each request's answer by its place in the batch. */
    public Batches(Vertx vertx, Function<List<Q>, Future<IntFunction<R>>> send) {
        this.vertx = vertx;
        this.send = send;
    }

    public Future<R> ask(Q request) {
        if (waiting.size() >= MAX_WAITING) {
            return failedFuture("too many requests are waiting for a store");
        }
        Promise<R> answer = Promise.promise();
        waiting.add(new Waiting<>(request, answer));
        schedule();
        return answer.future();
    }

    private void schedule() {
        if (!underWay && !waiting.isEmpty()) {
            underWay = true;
            if (lastSize >= BUSY && waiting.size() < MAX_BATCH) {
                vertx.setTimer(1, due -> sendWaiting());
            } else {
                vertx.runOnContext(due -> sendWaiting());
            }
        }
    }

    private void sendWaiting() {
        List<Waiting<Q, R>> batch = new ArrayList<>();
        while (batch.size() < MAX_BATCH && !waiting.isEmpty()) {
            batch.add(waiting.remove());
        }
        lastSize = batch.size();
        succeededFuture(batch.stream().map(Waiting::request).toList())
                .compose(send)
                .onComplete(result -> {
                    for (int i = 0; i < batch.size(); i++) {
                        int place = i;
                        batch.get(i).answer().handle(result.map(answers -> answers.apply(place)));
                    }
                    underWay = false;
                    schedule();
                });
    }
}
