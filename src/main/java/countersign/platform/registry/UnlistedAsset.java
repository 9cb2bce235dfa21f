package countersign.platform.registry;

import countersign.core.tools.Tool;
import countersign.platform.Outcome;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.util.Set;

/**
 * Lets customers name a currency on a platform that takes no {@code asset} argument. The platform is never sent it, and
 * the gateway holds it against the one in the preview.
 */
final class UnlistedAsset extends ForwardingPlatform {
    UnlistedAsset(Platform platform) {
        super(platform);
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

    private boolean hasUnlistedAsset(Request request) {
        Set<String> listed = offered().get(request.call().name());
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
