package countersign.gateway;

import countersign.bus.ChatEndpoints;
import countersign.bus.Deployment;
import countersign.bus.Endpoint;
import countersign.channel.ChannelsConfig;
import countersign.channel.ChannelsVerticle;
import countersign.channel.link.LinkRoutes;
import countersign.channel.provider.Provider;
import countersign.channel.telegram.TelegramConfig;
import countersign.channel.telegram.TelegramProvider;
import countersign.channel.telegram.TelegramVerticle;
import countersign.channel.whatsapp.MetaProvider;
import countersign.channel.whatsapp.TwilioProvider;
import countersign.channel.whatsapp.Webhooks;
import countersign.channel.whatsapp.WhatsAppConfig;
import countersign.channel.whatsapp.WhatsAppVerticle;
import countersign.config.Settings;
import countersign.http.Api;
import countersign.metrics.Metrics;
import countersign.model.ModelConfig;
import countersign.turn.Notice;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Puts the chat channels together. Each provider is on when its credentials are set. */
public record Channels(ChannelsConfig shared, Optional<TelegramConfig> telegram, WhatsAppConfig whatsApp) {
    static Channels read(Settings settings, Optional<ModelConfig> model) {
        return new Channels(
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
                        config.http().tokens(),
                        config.catalogue(),
                        config.wording(),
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

    List<Api.Routes> routes() {
        return List.of(new LinkRoutes(), new Webhooks(whatsApp));
    }
}
