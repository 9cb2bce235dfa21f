package countersign.infra.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts attempts in this process alone. It needs no round trip, and stands in while Redis is away. Thread-safe. */
public final class LocalLimiter {
    private record Window(long endsAt, AtomicInteger count) {}

    private final Cache<String, Window> windows =
            Caffeine.newBuilder().maximumSize(100_000).executor(Runnable::run).build();
    private final Duration length;
    private final Clock clock;

    public LocalLimiter(Duration length, Clock clock) {
        this.length = length;
        this.clock = clock;
    }

    /** Zero if this attempt is allowed, or else the milliseconds until one will be. */
    public long take(String key, long limit) {
        long now = clock.millis();
        Window window = windows.asMap()
                .compute(
                        key,
                        (same, open) -> open == null || open.endsAt() <= now
                                ? new Window(now + length.toMillis(), new AtomicInteger())
                                : open);
        return window.count().incrementAndGet() > limit ? window.endsAt() - now : 0;
    }

    public void clear(String key) {
        windows.invalidate(key);
    }

    /** A wait as {@code Retry-After} gives it. */
    public static int seconds(long millis) {
        return (int) ((millis + 999) / 1000);
    }
}
