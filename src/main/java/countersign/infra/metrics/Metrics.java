package countersign.infra.metrics;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The product's own metrics. Every label value comes from an enum, the catalogue or a constant, never from input. */
public final class Metrics {
    private static final Duration[] BUCKETS = IntStream.of(5, 25, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final MeterRegistry registry;
    // Building a meter's id costs more than recording to it.
    private final Map<List<String>, Counter> counters = new ConcurrentHashMap<>();
    private final Map<List<String>, Timer> timers = new ConcurrentHashMap<>();

    public Metrics(MeterRegistry registry) {
        this.registry = registry;
    }

    /** Adds to {@code countersign_<name>_total}. Labels alternate between name and value. */
    public void add(String name, long amount, String... labels) {
        counters.computeIfAbsent(key(name, labels), key -> registry.counter("countersign." + name, labels))
                .increment((double) amount);
    }

    public void count(String name, String... labels) {
        add(name, 1, labels);
    }

    /** Records the time since {@code startedNanos} in {@code countersign_<name>_seconds}. */
    public void time(String name, long startedNanos, String... labels) {
        timers.computeIfAbsent(
                        key(name, labels),
                        key -> Timer.builder("countersign." + name)
                                .tags(labels)
                                .serviceLevelObjectives(BUCKETS)
                                .register(registry))
                .record(System.nanoTime() - startedNanos, TimeUnit.NANOSECONDS);
    }

    public void gauge(String name, Supplier<Number> value, String... labels) {
        Gauge.builder("countersign." + name, value).tags(labels).register(registry);
    }

    private static List<String> key(String name, String[] labels) {
        String[] key = Arrays.copyOf(labels, labels.length + 1);
        key[labels.length] = name;
        return Arrays.asList(key);
    }
}
