package countersign.app;

import countersign.actions.settings.ExecutorConfig;
import countersign.conversation.ConversationConfig;
import countersign.core.language.Languages;
import countersign.core.tools.Catalogue;
import countersign.edge.http.HttpConfig;
import countersign.edge.rendering.Renderer;
import countersign.edge.rendering.Wording;
import countersign.identity.Keys;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import countersign.infra.store.Database;
import countersign.infra.store.RedisLink;
import countersign.planning.help.HelpArticles;
import countersign.planning.model.ModelConfig;
import countersign.planning.model.TokenBudget;
import countersign.platform.registry.Platforms;
import io.vertx.redis.client.RedisOptions;
import java.util.Optional;

/** Everything that the settings and files say, read and checked before anything starts. */
public record GatewayConfig(
        ConfFiles files,
        HelpArticles articles,
        Catalogue catalogue,
        Wording wording,
        Renderer renderer,
        int eventLoops,
        Database database,
        RedisOptions redis,
        Keys keys,
        HttpConfig http,
        String adminHost,
        int adminPort,
        ConversationConfig conversation,
        Optional<ModelConfig> model,
        TokenBudget.Limits budget,
        ExecutorConfig executor,
        ChannelWiring channels) {

    /** Throws one {@link SetupException} that lists every missing or wrong setting. */
    public static GatewayConfig read(Settings settings) {
        Catalogue catalogue = Catalogue.load(settings.files());
        Wording wording = new Wording(settings.files(), Languages.read(settings));
        wording.check(catalogue);
        Optional<ModelConfig> model = ModelConfig.read(settings);
        GatewayConfig config = new GatewayConfig(
                settings.files(),
                HelpArticles.load(settings),
                catalogue,
                wording,
                new Renderer(wording, catalogue),
                settings.optional("event_loops").isPresent()
                        ? settings.integer("event_loops", 1, 256)
                        : Math.max(1, Runtime.getRuntime().availableProcessors() / 2),
                Database.read(settings),
                RedisLink.read(settings),
                Keys.read(settings),
                HttpConfig.read(settings, Platforms.tokens(settings)),
                settings.text("admin_host"),
                settings.port("admin_port"),
                ConversationConfig.read(settings),
                model,
                TokenBudget.Limits.read(settings),
                ExecutorConfig.read(settings, catalogue),
                ChannelWiring.read(settings, model));
        config.http().tokens().scopes().check(catalogue, settings);
        settings.check();
        return config;
    }
}
