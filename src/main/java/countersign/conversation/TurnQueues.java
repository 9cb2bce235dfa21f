package countersign.conversation;

import countersign.core.Turn;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Runs each conversation's turns one at a time, in the order that they arrived. */
final class TurnQueues {
    private static final int MAX_WAITING = 256;

    private final Map<String, Deque<Promise<Void>>> waiting = new HashMap<>();

    private int size;

    /** The turns running or waiting, in all conversations. */
    int size() {
        return size;
    }

    /** Empty if too many are waiting already. */
    <T> Optional<Future<T>> run(Turn turn, Supplier<Future<T>> work) {
        String conversation = turn.caller().userId() + " " + turn.conversationId();
        Deque<Promise<Void>> line = waiting.computeIfAbsent(conversation, key -> new ArrayDeque<>(2));
        if (line.size() >= MAX_WAITING) {
            return Optional.empty();
        }
        Promise<Void> go = Promise.promise();
        line.add(go);
        size++;
        if (line.size() == 1) {
            go.complete();
        }
        return Optional.of(go.future().compose(start -> work.get()).andThen(done -> {
            line.remove();
            size--;
            if (line.isEmpty()) {
                waiting.remove(conversation);
            } else {
                line.element().complete();
            }
        }));
    }
}
