package countersign.gateway;

import countersign.bus.Deployment;
import countersign.http.AccountRoutes;
import countersign.http.Api;
import countersign.http.ChatRoutes;
import countersign.http.ConversationRoutes;
import countersign.http.EventRoutes;
import countersign.http.HttpVerticle;
import countersign.http.LoginRoutes;
import countersign.http.PageRoutes;
import countersign.tools.Catalogue;
import countersign.turn.Channel;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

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
        routes.add(new ConversationRoutes(config.executor().defaultZone(), config.wording(), clock));
        routes.add(new AccountRoutes(
                offered,
                config.executor().toolsOff().getOrDefault(Channel.WEB, Set.of()),
                config.model().isPresent(),
                config.executor().defaultZone(),
                clock));
        routes.add(new EventRoutes(config.http().eventStreams()));
        // Last, so that the router does not try each of the page's files on the way to a turn.
        routes.add(new PageRoutes(config.http().page(), config.http().corsOrigins()));
        return deployment.add(new HttpVerticle(config.http(), routes, clock)).port();
    }
}
