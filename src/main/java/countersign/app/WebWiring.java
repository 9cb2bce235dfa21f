package countersign.app;

import countersign.core.Channel;
import countersign.core.tools.Catalogue;
import countersign.edge.channels.link.SignInPages;
import countersign.edge.channels.link.SignInRoutes;
import countersign.edge.http.AccountRoutes;
import countersign.edge.http.ChatRoutes;
import countersign.edge.http.ConversationRoutes;
import countersign.edge.http.EventRoutes;
import countersign.edge.http.LoginRoutes;
import countersign.edge.http.PageRoutes;
import countersign.edge.http.PageWords;
import countersign.edge.http.PublicApi;
import countersign.edge.http.PublicApiVerticle;
import countersign.edge.http.SignInConfig;
import countersign.edge.http.StreamCounts;
import countersign.edge.notices.PlatformWebhook;
import countersign.identity.TokenWatch;
import countersign.infra.bus.Deployment;
import countersign.infra.limits.LocalLimiter;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts the public port together. */
final class WebWiring {
    private WebWiring() {}

    /** Gives the port. {@code channelRoutes} are the chat channels' webhooks and link routes. */
    static int deploy(
            Deployment deployment,
            GatewayConfig config,
            Catalogue offered,
            Map<String, Catalogue> byLanguage,
            List<PublicApi.Routes> channelRoutes,
            TokenWatch watch,
            Clock clock) {
        List<PublicApi.Routes> routes = new ArrayList<>(channelRoutes);
        LocalLimiter counts = new LocalLimiter(Duration.ofMinutes(1), clock);
        routes.add(new ChatRoutes(config.executor().defaultZone(), config.wording(), clock));
        SignInConfig signIn = config.http().signIn();
        routes.add(new LoginRoutes(config.redis(), signIn.addresses(), clock));
        routes.add(new ConversationRoutes(
                config.executor().defaultZone(), config.wording(), config.renderer(), counts, clock));
        routes.add(new AccountRoutes(
                offered,
                byLanguage,
                config.executor().toolsOff().getOrDefault(Channel.WEB, Set.of()),
                config.model().isPresent(),
                config.executor().defaultZone(),
                config.wording(),
                config.renderer(),
                counts,
                clock));
        routes.add(new PlatformWebhook());
        routes.add(new EventRoutes(new StreamCounts(config.http().eventStreams())));
        routes.add(new SignInRoutes(
                signIn,
                new SignInPages(config.wording(), config.http().page().title(), signIn.publicUrl()),
                config.keys(),
                config.redis(),
                config.channels().shared().codeLife(),
                clock));
        routes.add(new PageWords(config.files(), config.wording().languages()));
        // Last, so that the router does not try each of the page's files on the way to a turn.
        routes.add(new PageRoutes(config.http().page(), config.http().corsOrigins()));
        return deployment
                .addToEachLoop(
                        config.eventLoops(), () -> new PublicApiVerticle(config.http(), routes, offered, watch, clock))
                .get(0)
                .port();
    }
}
