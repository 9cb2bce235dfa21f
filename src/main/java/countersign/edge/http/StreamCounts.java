package countersign.edge.http;

import java.util.HashMap;
import java.util.Map;

/** How many event streams a gateway has open, over all its event loops. */
public final class StreamCounts {
    private static final int PER_CUSTOMER = 10;
    private static final int RETRY_SECONDS = 15;

    private final Map<String, Integer> byUser = new HashMap<>();
    private final int max;
    private int open;

    public StreamCounts(int max) {
        this.max = max;
    }

    /** Counts one more, or throws a {@link Problem}. */
    synchronized void take(String userId) {
        if (byUser.getOrDefault(userId, 0) >= PER_CUSTOMER) {
            throw new Problem(429, "You have " + PER_CUSTOMER + " event streams open already.", RETRY_SECONDS);
        }
        if (open >= max) {
            throw new Problem(503, "This gateway has no room for another event stream.", RETRY_SECONDS);
        }
        byUser.merge(userId, 1, Integer::sum);
        open++;
    }

    synchronized void release(String userId) {
        byUser.computeIfPresent(userId, (user, count) -> count == 1 ? null : count - 1);
        open--;
    }
}
