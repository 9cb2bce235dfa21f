package countersign.edge.http;

import countersign.infra.bus.Periodic;
import io.vertx.core.http.HttpMethod;
import java.time.Duration;

/** Server-sent events: late outcomes, the platform's notices and changes to cards, whichever replica learned of them. */
public record EventRoutes(StreamCounts counts) implements PublicApi.Routes {
    private static final Duration POLL = Duration.ofMillis(250);
    /** Often enough for proxies to keep an idle stream, and for a dead one to be found. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(15);

    @Override
    public void mount(PublicApi api) {
        EventStreams streams = new EventStreams(api.vertx(), api.tokens(), counts);
        api.reader(HttpMethod.GET, "/events", streams::open);
        Periodic.run(api.vertx(), "Sending events", POLL, streams::deliver);
        api.vertx().setPeriodic(HEARTBEAT.toMillis(), timer -> streams.beat());
    }
}
