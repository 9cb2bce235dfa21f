package countersign.platform.neurowealth;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/**
 * When each order was first seen to have failed. A chain error ends NeuroWealth's process, and once it is back its
 * listener needs a moment to report what the chain did meanwhile. So one look proves nothing, however late it is.
 */
final class FailureSightings {
    private static final Duration KEPT = Duration.ofDays(1);

    private final Map<UUID, Instant> first = new HashMap<>();

    /** Notes a sighting, and gives the time of the first. Forgetting one only delays the conclusion. */
    synchronized Instant first(UUID order, Instant now) {
        first.values().removeIf(seen -> seen.isBefore(now.minus(KEPT)));
        return first.computeIfAbsent(order, key -> now);
    }
}
