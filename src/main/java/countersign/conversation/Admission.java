package countersign.conversation;

import static io.vertx.core.Future.succeededFuture;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;

/**
 * Lets new turns start no faster than the event loop gets round, so that the turns under way finish on time and the
 * excess waits here, where it can be seen. A burst is worked off. Once turns have been late for longer than a burst may
 * last, it is overload, and late turns are turned away.
 */
final class Admission {
    static final int PER_ROUND = 64;
    static final Duration LATE = Duration.ofMillis(250);
    /** This long without a late turn ends a burst or an overload. */
    static final Duration CALM = Duration.ofSeconds(1);

    private record Waiting(long since, Promise<Boolean> admitted) {}

    private final Deque<Waiting> line = new ArrayDeque<>();
    private final Executor nextRound;
    private final LongSupplier nanos;
    private final Duration burst;
    private int startedThisRound;
    private long firstLate;
    private long lastLate;

    /** {@code nextRound} runs a task once the event loop has looked at its sockets again. */
    Admission(Executor nextRound, LongSupplier nanos, Duration burst) {
        this.nextRound = nextRound;
        this.nanos = nanos;
        this.burst = burst;
        lastLate = nanos.getAsLong() - CALM.toNanos();
    }

    boolean isFull() {
        return startedThisRound == PER_ROUND;
    }

    /** Whether the turn may start, once that is known. */
    Future<Boolean> enter() {
        if (!isFull() && line.isEmpty()) {
            countStart();
            return succeededFuture(true);
        }
        Waiting turn = new Waiting(nanos.getAsLong(), Promise.promise());
        line.add(turn);
        return turn.admitted().future();
    }

    private void countStart() {
        startedThisRound++;
        if (isFull()) {
            nextRound.execute(this::round);
        }
    }

    private void round() {
        startedThisRound = 0;
        long now = nanos.getAsLong();
        while (!isFull() && !line.isEmpty()) {
            Waiting turn = line.remove();
            boolean admitted = now - turn.since() <= LATE.toNanos() || stillABurst(turn, now);
            if (admitted) {
                countStart();
            }
            turn.admitted().complete(admitted);
        }
    }

    private boolean stillABurst(Waiting late, long now) {
        if (late.since() - lastLate >= CALM.toNanos()) {
            firstLate = now;
        }
        lastLate = now;
        return now - firstLate <= burst.toNanos();
    }
}
