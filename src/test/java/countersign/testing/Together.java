package countersign.testing;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import java.util.List;
import java.util.function.Function;

/** Makes requests in one task of the event loop, so that they share a batch. */
public final class Together {
    private Together() {}

    /** Returns once all have succeeded or failed. */
    public static <Q, R> List<Future<R>> ask(Vertx vertx, List<Q> requests, Function<Q, Future<R>> ask) {
        Promise<List<Future<R>>> asked = Promise.promise();
        vertx.runOnContext(start -> asked.complete(requests.stream().map(ask).toList()));
        List<Future<R>> answers = asked.future().await();
        Future.join(answers).otherwiseEmpty().await();
        return answers;
    }
}
