package countersign.platform;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.infra.config.Settings;
import io.vertx.core.Future;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Settles an unknown outcome on a platform with no idempotency keys, by the trace that the order left in its history.
 * It can conclude that an order ran, but never that one which was sent did not.
 *
 * @param skew how far the platform's clock may be from ours
 */
public record HistoryMatching(Duration skew) {
    /** The reason for a failure that follows from our own row, with no word from the platform. */
    public static final String NEVER_SENT = "never_sent";

    /** How long a platform may work on a request after the last moment at which we could have sent it. */
    static final Duration WORKING_TIME = Duration.ofSeconds(60);

    public static HistoryMatching read(Settings settings) {
        return new HistoryMatching(settings.duration("platform_clock_skew"));
    }

    /**
     * Something that appeared on the platform after an order's marker.
     *
     * @param effectOf whether a call would leave a trace like this one
     * @param result the tool's result, or null while the trace does not show a success
     */
    public record Trace(
            String reference,
            Instant at,
            Predicate<ToolCall> effectOf,
            @Nullable JsonNode result) {}

    /** Gives every trace after the marker. It may leave out those before {@code earliest}. */
    public interface Search {
        Future<List<Trace>> after(String marker, Instant earliest);
    }

    public Future<Outcome> investigate(Platform.Order order, Platform.RecentActions recent, Search search) {
        if (order.marker() == null) {
            // The marker is stored before the order leaves.
            return succeededFuture(new Outcome.Failed(new Refusal(NEVER_SENT)));
        }
        Instant earliest = order.claimedAt().minus(skew);
        // History first: an action that leaves a trace in between is then already among the recent ones.
        return search.after(order.marker(), earliest)
                .compose(traces -> recent.since(earliest).map(others -> decide(order, traces, others)));
    }

    private Outcome decide(Platform.Order order, List<Trace> traces, List<Platform.Recent> others) {
        Duration lease = Duration.between(order.claimedAt(), order.leaseUntil());
        List<Trace> candidates = traces.stream()
                .filter(trace -> fits(trace, order.request().call(), order.claimedAt(), lease))
                .filter(trace ->
                        others.stream().noneMatch(other -> trace.reference().equals(other.reference())))
                .toList();
        if (candidates.size() != 1) {
            return Outcome.UNKNOWN;
        }
        Trace only = candidates.get(0);
        boolean contested = others.stream()
                .anyMatch(other -> other.reference() == null && fits(only, other.call(), other.claimedAt(), lease));
        return contested || only.result() == null ? Outcome.UNKNOWN : new Outcome.Succeeded(only.result(), true);
    }

    private boolean fits(Trace trace, ToolCall call, Instant claimedAt, Duration lease) {
        return !trace.at().isBefore(claimedAt.minus(skew))
                && !trace.at().isAfter(claimedAt.plus(lease).plus(WORKING_TIME).plus(skew))
                && trace.effectOf().test(call);
    }
}
