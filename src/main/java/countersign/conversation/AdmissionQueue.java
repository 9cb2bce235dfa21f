package countersign.conversation;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;

/**
 * Lets only so many messages be on their way into the stores at once. So new turns start no faster than the event loop,
 * Redis and PostgreSQL can take them, those under way finish on time, and the excess waits here. A burst is worked off.
 * Once messages have been late for longer than a burst may last, it is overload, and late ones are turned away.
 */
final class AdmissionQueue {
    static final int PLACES = 128;
    static final Duration LATE = Duration.ofMillis(250);
    /** This long without a late message ends a burst or an overload. */
    static final Duration CALM = Duration.ofSeconds(1);

    /** One message's right to start. */
    final class Place {
        private final long since = nanos.getAsLong();

        /** Call once the message is stored, or never will be. Calling again does nothing. */
        void leave() {
            if (taken.remove(this)) {
                admit();
            }
        }
    }

    private record Waiting(long since, Promise<Optional<Place>> admitted) {}

    private final Set<Place> taken = new HashSet<>();
    private final Deque<Waiting> line = new ArrayDeque<>();
    private final LongSupplier nanos;
    private final Duration burst;
    private long firstLate;
    private long lastLate;
    private boolean admitting;

    AdmissionQueue(LongSupplier nanos, Duration burst) {
        this.nanos = nanos;
        this.burst = burst;
        lastLate = nanos.getAsLong() - CALM.toNanos();
    }

    /** Empty if the message is turned away. */
    Future<Optional<Place>> enter() {
        Promise<Optional<Place>> admitted = Promise.promise();
        line.add(new Waiting(nanos.getAsLong(), admitted));
        admit();
        return admitted.future();
    }

    /** Call every so often. A message that is stuck, as on another replica's lock, must not keep others out. */
    void reclaim() {
        long now = nanos.getAsLong();
        taken.removeIf(place -> now - place.since > CALM.toNanos());
        admit();
    }

    private void admit() {
        // Turning a message away starts the next in its conversation, which comes back here.
        if (admitting) {
            return;
        }
        admitting = true;
        try {
            while (taken.size() < PLACES && !line.isEmpty()) {
                Waiting next = line.remove();
                Optional<Place> place = isOverdue(next) ? Optional.empty() : Optional.of(new Place());
                place.ifPresent(taken::add);
                next.admitted().complete(place);
            }
        } finally {
            admitting = false;
        }
    }

    private boolean isOverdue(Waiting message) {
        long now = nanos.getAsLong();
        if (now - message.since() <= LATE.toNanos()) {
            return false;
        }
        if (message.since() - lastLate >= CALM.toNanos()) {
            firstLate = now;
        }
        lastLate = now;
        return now - firstLate > burst.toNanos();
    }
}
