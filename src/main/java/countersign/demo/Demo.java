package countersign.demo;

import countersign.config.Settings;
import countersign.gateway.Gateway;
import countersign.gateway.GatewayConfig;
import countersign.platform.Platforms;
import countersign.sandbox.Sandbox;
import countersign.tools.Catalogue;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;

/** The whole product in one process: PostgreSQL, Redis, the sandbox and a gateway, all on loopback. */
public final class Demo {
    private static final String LOOPBACK = "127.0.0.1";

    private Demo() {}

    /** Starts each part and hands it to {@code running}, which must stop them. Blocks. */
    public static Gateway start(Map<String, String> environment, int users, Running running) throws IOException {
        Settings given = new Settings(environment);
        DataFolder data = running.add(new DataFolder(Path.of(given.text("data_dir"))));
        Map<String, String> settings = new HashMap<>(environment);
        settings.put("COUNTERSIGN_HOST", LOOPBACK);
        settings.put("COUNTERSIGN_ADMIN_HOST", LOOPBACK);
        settings.put("DATABASE_URL", running.add(new EmbeddedDatabase(data, 0)).url("postgres"));
        settings.put("REDIS_URL", running.add(new EmbeddedRedis(data, 0)).url());
        generate("COUNTERSIGN_SECRET", given, data, settings);
        // With a platform of the operator's own, the demo supplies only the stores.
        if (usesSandbox(given)) {
            generate("COUNTERSIGN_JWT_KEY", given, data, settings);
            generate("COUNTERSIGN_PLATFORM_KEY", given, data, settings);
            settings.put("COUNTERSIGN_JWT_ISSUER", given.optional("jwt_issuer").orElse("countersign-sandbox"));
            settings.put(
                    "COUNTERSIGN_JWT_AUDIENCE", given.optional("jwt_audience").orElse("countersign"));
            Settings forSandbox = new Settings(settings);
            Sandbox.Config config = Sandbox.Config.read(forSandbox, LOOPBACK, 0, users);
            forSandbox.check();
            Sandbox sandbox = running.add(Sandbox.start(config, Catalogue.load(given.files()), Clock.systemUTC()));
            settings.put("COUNTERSIGN_PLATFORM_URL", "http://" + LOOPBACK + ":" + sandbox.port());
            settings.put("COUNTERSIGN_DEMO_LOGIN", Sandbox.DEMO_EMAIL + ":" + Sandbox.PASSWORD);
        }
        Settings complete = new Settings(settings);
        Gateway gateway = running.add(Gateway.start(GatewayConfig.read(complete), Clock.systemUTC()));
        data.publish(Map.of(
                "DATABASE_URL", complete.secret("DATABASE_URL", 1),
                "REDIS_URL", complete.secret("REDIS_URL", 1),
                "COUNTERSIGN_SECRET", data.secret("COUNTERSIGN_SECRET"),
                "COUNTERSIGN_ADMIN_PORT", Integer.toString(gateway.adminPort())));
        return gateway;
    }

    public static boolean usesSandbox(Settings settings) {
        return settings.optional("platform_url").isEmpty()
                && Platforms.name(settings).equals(Platforms.NATIVE);
    }

    private static void generate(String variable, Settings given, DataFolder data, Map<String, String> settings)
            throws IOException {
        if (given.optionalSecret(variable).isEmpty()) {
            settings.put(variable, data.secret(variable));
        }
    }
}
