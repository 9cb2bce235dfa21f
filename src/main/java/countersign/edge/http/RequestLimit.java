package countersign.edge.http;

import countersign.core.Audience;
import countersign.core.Caller;
import countersign.core.Channel;
import countersign.core.Turn;
import countersign.core.endpoints.ChatEndpoints;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import countersign.infra.limits.LocalLimiter;
import io.vertx.ext.web.RoutingContext;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;

/** Requests that reach a store or the platform without being chat messages, and so need a limit of their own. */
final class RequestLimit {
    static final int PER_MINUTE = 300;

    private final String name;
    private final int perMinute;

    private final LocalLimiter limiter;
    private final ZoneId zone;
    private final Clock clock;

    /** {@code limiter} counts by the minute, for all event loops together. */
    RequestLimit(LocalLimiter limiter, String name, int perMinute, ZoneId zone, Clock clock) {
        this.name = name;
        this.perMinute = perMinute;
        this.zone = zone;
        this.clock = clock;
        this.limiter = limiter;
    }

    /** The conversation that the path names. */
    static ChatEndpoints.Ref ref(RoutingContext context, Caller caller) {
        return new ChatEndpoints.Ref(
                caller,
                new RequestBody(Json.object().put("conversationId", context.pathParam("id"))).id("conversationId"));
    }

    void count(Caller caller) {
        long wait = limiter.take(name + " " + caller.userId(), perMinute);
        if (wait > 0) {
            throw new Problem(429, "Too many requests. Try again shortly.", LocalLimiter.seconds(wait));
        }
    }

    ChatEndpoints.Ref counted(ChatEndpoints.Ref ref) {
        count(ref.caller());
        return ref;
    }

    /** Counts the request, and gives the turn under which the audit record will know it. */
    Turn pressed(ChatEndpoints.Ref ref, String text) {
        count(ref.caller());
        Instant now = clock.instant();
        return new Turn(
                Randomness.id(now),
                ref.caller(),
                ref.conversationId(),
                Channel.WEB,
                new Audience(null, zone),
                text,
                Turn.Source.PRESSED,
                now);
    }
}
