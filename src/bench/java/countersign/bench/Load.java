package countersign.bench;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;

/** Keeps work going on one event loop, and counts it. It ends when it is closed, or after an hour at the latest. */
final class Load implements AutoCloseable {
    /** What finished since the last look. Latencies are in microseconds, and of good replies only. */
    record Counts(Histogram latency, long shed, long unsent, long wrong, String firstWrong) {}

    private static final AtomicLong TURNS = new AtomicLong();
    private static final int MAX_IN_FLIGHT = 15_000;

    private final Vertx vertx;
    private final LongFunction<Future<?>> work;
    private final Recorder latency = new Recorder(3);
    private final AtomicLong shed = new AtomicLong();
    private final AtomicLong unsent = new AtomicLong();
    private final AtomicLong wrong = new AtomicLong();
    private final AtomicReference<String> firstWrong = new AtomicReference<>();
    private final AtomicInteger inFlight = new AtomicInteger();
    private volatile long until = System.nanoTime() + TimeUnit.HOURS.toNanos(1);

    private Load(Vertx vertx, LongFunction<Future<?>> work) {
        this.vertx = vertx;
        this.work = work;
    }

    /** Each of {@code connections} starts its next piece of work when the last is done. */
    static Load closedLoop(Vertx vertx, int connections, LongFunction<Future<?>> work) {
        Load load = new Load(vertx, work);
        vertx.runOnContext(start -> IntStream.range(0, connections).forEach(i -> load.start(true)));
        return load;
    }

    /** Work arrives at a fixed rate, whether or not the server keeps up. */
    static Load openLoop(Vertx vertx, long perSecond, LongFunction<Future<?>> work) {
        Load load = new Load(vertx, work);
        long began = System.nanoTime();
        AtomicLong started = new AtomicLong();
        vertx.setPeriodic(2, timer -> {
            for (long due = (System.nanoTime() - began) / 1000 * perSecond / 1_000_000;
                    started.get() < due;
                    started.incrementAndGet()) {
                if (load.inFlight.get() < MAX_IN_FLIGHT) {
                    load.start(false);
                } else {
                    load.unsent.incrementAndGet();
                }
            }
            if (load.ended()) {
                vertx.cancelTimer(timer);
            }
        });
        return load;
    }

    private boolean ended() {
        return System.nanoTime() - until > 0;
    }

    private void start(boolean again) {
        if (ended()) {
            return;
        }
        long started = System.nanoTime();
        inFlight.incrementAndGet();
        work.apply(TURNS.getAndIncrement()).onComplete(result -> {
            if (result.succeeded()) {
                latency.recordValue((System.nanoTime() - started) / 1000);
            } else if (result.cause() instanceof Customers.Shed) {
                shed.incrementAndGet();
            } else {
                wrong.incrementAndGet();
                firstWrong.compareAndSet(null, result.cause().toString());
            }
            inFlight.decrementAndGet();
            if (again) {
                vertx.runOnContext(next -> start(true));
            }
        });
    }

    Counts look() {
        return new Counts(
                latency.getIntervalHistogram(),
                shed.getAndSet(0),
                unsent.getAndSet(0),
                wrong.getAndSet(0),
                firstWrong.getAndSet(null));
    }

    @Override
    public void close() {
        until = System.nanoTime() - 1;
        for (int waited = 0; inFlight.get() > 0 && waited < 700; waited++) {
            vertx.timer(100).await();
        }
    }
}
