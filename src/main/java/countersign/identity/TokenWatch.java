package countersign.identity;

import countersign.core.Caller;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** What all of one gateway's event loops know of tokens, so that a request needs no store to find it out. */
public final class TokenWatch {
    private static final int MAX_ARRIVALS = 50_000;

    /** The digests of tokens that were logged out, and when they would have expired. */
    private final Map<String, Instant> ended = new ConcurrentHashMap<>();

    private final Map<String, Caller> arrivals = new ConcurrentHashMap<>();

    boolean hasEnded(String digest) {
        return ended.containsKey(digest);
    }

    void end(String digest, Instant expiresAt) {
        ended.put(digest, expiresAt);
    }

    void forgetExpired(Instant now) {
        ended.values().removeIf(expiresAt -> expiresAt.isBefore(now));
    }

    void saw(Caller caller) {
        if (arrivals.size() < MAX_ARRIVALS) {
            arrivals.put(caller.userId(), caller);
        }
    }

    /** The customers seen since the last call, each with their latest token. */
    List<Caller> takeArrivals() {
        return List.copyOf(arrivals.keySet()).stream()
                .flatMap(user -> Stream.ofNullable(arrivals.remove(user)))
                .toList();
    }
}
