package countersign.platform.registry;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.platform.Outcome;
import countersign.platform.PaymentEvent;
import countersign.platform.Platform;
import countersign.platform.Webhook;
import io.vertx.core.Future;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Stands before another platform to change how actions reach it, and passes all else on. */
abstract class ForwardingPlatform implements Platform {
    final Platform platform;
    private Map<String, Set<String>> offered = Map.of();

    ForwardingPlatform(Platform platform) {
        this.platform = platform;
    }

    @Override
    public Future<Map<String, Set<String>>> offer() {
        return platform.offer().map(offer -> {
            offered = offer;
            return offer;
        });
    }

    Map<String, Set<String>> offered() {
        return offered;
    }

    @Override
    public Future<Outcome> execute(Order order) {
        return platform.execute(order);
    }

    @Override
    public Future<Outcome> investigate(Order order, RecentActions recent) {
        return platform.investigate(order, recent);
    }

    @Override
    public List<PaymentEvent> events(Webhook webhook) {
        return platform.events(webhook);
    }

    @Override
    public Future<?> ping() {
        return platform.ping();
    }

    @Override
    public Future<PlatformEndpoints.Relayed> login(PlatformEndpoints.Login login) {
        return platform.login(login);
    }

    @Override
    public Future<JsonNode> read(Request request) {
        return platform.read(request);
    }

    @Override
    public Future<List<News>> notices(String cursor) {
        return platform.notices(cursor);
    }
}
