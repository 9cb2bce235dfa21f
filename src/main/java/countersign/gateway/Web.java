package countersign.gateway;

import countersign.bus.Deployment;
import countersign.http.Api;
import countersign.http.ChatRoutes;
import countersign.http.HttpVerticle;
import countersign.http.LoginRoutes;
import countersign.tools.Catalogue;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;

/** Puts the public port together. */
final class Web {
    private Web() {}

    /** Gives the port. {@code channelRoutes} are the chat channels' webhooks and link routes. */
    static int deploy(
            Deployment deployment,
            GatewayConfig config,
            Catalogue offered,
            List<Api.Routes> channelRoutes,
            Clock clock) {
        List<Api.Routes> routes = new ArrayList<>(channelRoutes);
        routes.add(new ChatRoutes(config.executor().defaultZone(), config.wording(), clock));
        routes.add(new LoginRoutes(config.redis(), clock));
        return deployment.add(new HttpVerticle(config.http(), routes, clock)).port();
    }
}
