package countersign.devtools.sandbox;

import countersign.core.tools.Catalogue;
import countersign.identity.Tokens;
import countersign.infra.bus.Deployment;
import countersign.infra.config.Settings;
import countersign.infra.store.Database;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A platform of play money: the reference for the native contract. The gateway reaches it only over HTTP. */
public final class Sandbox implements AutoCloseable {
    public static final String SCHEMA = "sandbox";
    public static final String DEMO_EMAIL = "user@example.com";
    public static final String PASSWORD = "password";

    /** {@code users} numbered accounts are seeded. Without a {@code serviceKey} the feed of notices stays closed. */
    public record Config(
            String host,
            int port,
            Database database,
            Tokens.Config tokens,
            Duration tokenLife,
            @Nullable String serviceKey,
            int users) {
        public static Config read(Settings settings, String host, int port, int users) {
            return new Config(
                    host,
                    port,
                    Database.read(settings),
                    Tokens.Config.read(settings, Tokens.Usual.UNKNOWN),
                    settings.duration("sandbox_token_ttl"),
                    settings.optionalSecret("COUNTERSIGN_PLATFORM_KEY").orElse(null),
                    users);
        }
    }

    private final Deployment deployment;
    private final int port;

    private Sandbox(Deployment deployment, int port) {
        this.deployment = deployment;
        this.port = port;
    }

    /** Migrates and seeds its schema, and returns once it is listening. Blocks. */
    public static Sandbox start(Config config, Catalogue catalogue, Clock clock) {
        config.database().migrate(SCHEMA);
        Deployment deployment = new Deployment(Vertx.vertx(Deployment.options()));
        try {
            return new Sandbox(
                    deployment,
                    deployment
                            .add(new SandboxVerticle(config, catalogue, clock))
                            .port());
        } catch (RuntimeException e) {
            deployment.close();
            throw e;
        }
    }

    public int port() {
        return port;
    }

    @Override
    public void close() {
        deployment.close();
    }
}
