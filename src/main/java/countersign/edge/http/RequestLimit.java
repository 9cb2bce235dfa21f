package countersign.edge.http;

import countersign.core.endpoints.ChatEndpoints;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import countersign.infra.limits.LocalLimiter;
import countersign.core.Audience;
import countersign.core.Caller;
import countersign.core.Channel;
import countersign.core.Turn;
import io.vertx.ext.web.RoutingContext;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;

/** Requests that reach a store or the platform without being chat messages, and so need a limit of their own. */
final class RequestLimit {
    static final int PER_MINUTE = 300;

    private final int perMinute;

    private final LocalLimiter limiter;
    private final ZoneId zone;
    private final Clock clock;

    RequestLimit(ZoneId zone, Clock clock, int perMinute) {
        this.perMinute = perMinute;
        this.zone = zone;
        this.clock = clock;
        limiter = new LocalLimiter(Duration.ofMinutes(1), clock);
    }

    /** The conversation that the path names. */
    static ChatEndpoints.Ref ref(RoutingContext context, Caller caller) {
        return new ChatEndpoints.Ref(
                caller, new RequestBody(Json.object().put("conversationId", context.pathParam("id"))).id("conversationId"));
    }

    void count(Caller caller) {
        long wait = limiter.take(caller.userId(), perMinute);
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
