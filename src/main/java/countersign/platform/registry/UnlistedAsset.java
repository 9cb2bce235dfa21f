package countersign.platform.registry;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.core.tools.Tool;
import countersign.platform.Outcome;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lets customers name a currency on a platform that takes no {@code asset} argument. The platform is never sent it, and
 * the gateway holds it against the one in the preview.
 */
final class UnlistedAsset implements Platform {
    private final Platform platform;
    private Map<String, Set<String>> offered = Map.of();

    UnlistedAsset(Platform platform) {
        this.platform = platform;
    }

    @Override
    public Future<Map<String, Set<String>>> offer() {
        return platform.offer().map(offer -> {
            offered = offer;
            return offer;
        });
    }

    @Override
    public Future<Preview> dryRun(Request request, RecentActions recent) {
        if (!hasUnlistedAsset(request)) {
            return platform.dryRun(request, recent);
        }
        return platform.dryRun(withoutAsset(request), recent).map(preview -> {
            if (!preview.expected().hasNonNull(Tool.ASSET)) {
                throw new Refusal("not_offered"); // Nobody could tell whether it is the right currency.
            }
            return preview;
        });
    }

    @Override
    public Future<Outcome> execute(Order order) {
        return platform.execute(sendable(order));
    }

    @Override
    public Future<Outcome> investigate(Order order, RecentActions recent) {
        return platform.investigate(sendable(order), recent);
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

    private boolean hasUnlistedAsset(Request request) {
        Set<String> listed = offered.get(request.call().name());
        return listed != null
                && !listed.contains(Tool.ASSET)
                && request.call().args().has(Tool.ASSET);
    }

    private Order sendable(Order order) {
        return hasUnlistedAsset(order.request()) ? order.with(withoutAsset(order.request())) : order;
    }

    private static Request withoutAsset(Request request) {
        return new Request(request.id(), request.caller(), request.call().without(Tool.ASSET), request.zone());
    }
}
