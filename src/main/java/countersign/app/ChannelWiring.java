package countersign.app;

import countersign.core.endpoints.ChatEndpoints;
import countersign.core.reply.Notice;
import countersign.edge.channels.ChannelsConfig;
import countersign.edge.channels.ChannelsVerticle;
import countersign.edge.channels.link.LinkRoutes;
import countersign.edge.channels.provider.Provider;
import countersign.edge.channels.telegram.TelegramConfig;
import countersign.edge.channels.telegram.TelegramProvider;
import countersign.edge.channels.telegram.TelegramVerticle;
import countersign.edge.channels.whatsapp.MetaProvider;
import countersign.edge.channels.whatsapp.TwilioProvider;
import countersign.edge.channels.whatsapp.Webhooks;
import countersign.edge.channels.whatsapp.WhatsAppConfig;
import countersign.edge.channels.whatsapp.WhatsAppVerticle;
import countersign.edge.http.PublicApi;
import countersign.infra.bus.Deployment;
import countersign.infra.bus.Endpoint;
import countersign.infra.config.Settings;
import countersign.infra.metrics.Metrics;
import countersign.planning.model.ModelConfig;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Puts the chat channels together. Each provider is on when its credentials are set. */
public record ChannelWiring(ChannelsConfig shared, Optional<TelegramConfig> telegram, WhatsAppConfig whatsApp) {
    static ChannelWiring read(Settings settings, Optional<ModelConfig> model) {
        return new ChannelWiring(
                ChannelsConfig.read(settings, model), TelegramConfig.read(settings), WhatsAppConfig.read(settings));
    }

    /** The shared verticle and then the receivers, so that nothing arrives before it can be stored. */
    void deploy(Deployment deployment, GatewayConfig config, Metrics metrics, Clock clock) {
        int voiceBytes = shared.voiceMaxBytes();
        List<Function<Vertx, Provider>> providers = new ArrayList<>();
        telegram.ifPresent(bot -> providers.add(vertx -> new TelegramProvider(vertx, bot, voiceBytes)));
        whatsApp.meta().ifPresent(meta -> providers.add(vertx -> new MetaProvider(vertx, whatsApp, voiceBytes)));
        whatsApp.twilio().ifPresent(twilio -> providers.add(vertx -> new TwilioProvider(vertx, whatsApp, voiceBytes)));
        deployment.add(new ChannelsVerticle(
                shared,
                providers,
                new ChannelsVerticle.Shared(
                        config.database(),
                        config.redis(),
                        config.keys(),
                        config.http().signIn(),
                        config.wording(),
                        config.renderer(),
                        metrics,
                        clock)));
        telegram.ifPresent(
                bot -> deployment.add(new TelegramVerticle(bot, config.database(), shared.lease(), metrics)));
        if (whatsApp.on()) {
            deployment.add(new WhatsAppVerticle(whatsApp, metrics));
        }
    }

    /** Where notices go. */
    List<Endpoint<Notice, Void>> noticeDestinations() {
        return List.of(ChatEndpoints.NOTICE, ChannelsVerticle.NOTICE);
    }

    List<PublicApi.Routes> routes(Clock clock) {
        return List.of(new LinkRoutes(clock), new Webhooks(whatsApp));
    }
}
