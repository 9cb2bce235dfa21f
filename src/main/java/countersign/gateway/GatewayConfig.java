package countersign.gateway;

import countersign.config.ConfFiles;
import countersign.config.Settings;
import countersign.conversation.ConversationConfig;
import countersign.executor.ExecutorConfig;
import countersign.http.HttpConfig;
import countersign.identity.Keys;
import countersign.model.ModelConfig;
import countersign.model.TokenBudget;
import countersign.platform.registry.Platforms;
import countersign.store.Database;
import countersign.store.RedisLink;
import countersign.tools.Catalogue;
import countersign.wording.Wording;
import io.vertx.redis.client.RedisOptions;
import java.util.Optional;

/** Everything that the settings and files say, read and checked before anything starts. */
public record GatewayConfig(
        ConfFiles files,
        Catalogue catalogue,
        Wording wording,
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
        Channels channels) {

    /** Throws one {@link SetupException} that lists every missing or wrong setting. */
    public static GatewayConfig read(Settings settings) {
        Catalogue catalogue = Catalogue.load(settings.files());
        Wording wording = new Wording(settings.files());
        wording.check(catalogue);
        Optional<ModelConfig> model = ModelConfig.read(settings);
        GatewayConfig config = new GatewayConfig(
                settings.files(),
                catalogue,
                wording,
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
                Channels.read(settings, model));
        settings.check();
        return config;
    }
}
