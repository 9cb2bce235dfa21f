package countersign.devtools.demo;

import countersign.app.Gateway;
import countersign.app.GatewayConfig;
import countersign.core.tools.Catalogue;
import countersign.devtools.sandbox.Sandbox;
import countersign.infra.config.Settings;
import countersign.platform.registry.Platforms;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The whole product in one process: PostgreSQL, Redis, the sandbox and a gateway, all on loopback. */
public final class Demo {
    private static final String LOOPBACK = "127.0.0.1";

    private Demo() {}

    /** Starts each part and hands it to {@code running}, which must stop them. Blocks. */
    public static Gateway start(Map<String, String> environment, int users, RunningServices running)
            throws IOException {
        Settings given = new Settings(environment);
        DataFolder data = running.add(new DataFolder(Path.of(given.text("data_dir"))));
        Map<String, String> settings = new HashMap<>(environment);
        settings.put("COUNTERSIGN_HOST", LOOPBACK);
        settings.put("COUNTERSIGN_ADMIN_HOST", LOOPBACK);
        // The same user id is another person on another platform, so each has its own records.
        int store = usesSandbox(given) ? 0 : 1 + Platforms.NAMES.indexOf(Platforms.name(given));
        EmbeddedDatabase database = running.add(new EmbeddedDatabase(data, 0));
        settings.put("DATABASE_URL", store == 0 ? database.url("postgres") : database.create("platform_" + store));
        settings.put("REDIS_URL", running.add(new EmbeddedRedis(data, 0)).url() + "/" + store);
        generate("COUNTERSIGN_SECRET", given, data, settings);
        // With a platform of the operator's own, the demo supplies only the stores.
        if (usesSandbox(given)) {
            running.add(startSandbox(given, data, users, settings));
        }
        Gateway gateway = running.add(Gateway.start(GatewayConfig.read(new Settings(settings))));
        // Only what the demo made up is written down, never a secret of the operator's.
        settings.entrySet().removeIf(setting -> setting.getValue().equals(environment.get(setting.getKey())));
        settings.put("COUNTERSIGN_ADMIN_PORT", Integer.toString(gateway.adminPort()));
        data.publish(settings);
        return gateway;
    }

    /** Also adds to {@code settings} what a gateway needs to reach it. */
    private static Sandbox startSandbox(Settings given, DataFolder data, int users, Map<String, String> settings)
            throws IOException {
        generate("COUNTERSIGN_JWT_KEY", given, data, settings);
        generate("COUNTERSIGN_PLATFORM_KEY", given, data, settings);
        settings.put(
                "COUNTERSIGN_JWT_ISSUER",
                given.optional("jwt_issuer")
                        .or(() -> given.optional("oidc_issuer"))
                        .orElse("countersign-sandbox"));
        if (given.optional("oidc_client_id").isEmpty()) {
            settings.put(
                    "COUNTERSIGN_JWT_AUDIENCE", given.optional("jwt_audience").orElse("countersign"));
        }
        Settings forSandbox = new Settings(settings);
        Sandbox.Config config = Sandbox.Config.read(forSandbox, LOOPBACK, 0, users);
        forSandbox.check();
        Sandbox sandbox = Sandbox.start(config, Catalogue.load(given.files()), Clock.systemUTC());
        settings.put("COUNTERSIGN_PLATFORM_URL", "http://" + LOOPBACK + ":" + sandbox.port());
        settings.put("COUNTERSIGN_DEMO_LOGIN", Sandbox.DEMO_EMAIL + ":" + Sandbox.PASSWORD);
        settings.put(
                "COUNTERSIGN_SUPPORT_CONTACT", given.optional("support_contact").orElse("support@example.com"));
        settings.putIfAbsent("COUNTERSIGN_DEMO_ARTICLES", "true");
        return sandbox;
    }

    /** The environment, with what it lacks taken from the demo that last ran here, unless it names a database. */
    public static Map<String, String> joined(Map<String, String> environment) {
        Settings given = new Settings(environment);
        if (given.optionalSecret("DATABASE_URL").isPresent()) {
            return environment;
        }
        Map<String, String> joined = new HashMap<>(DataFolder.published(Path.of(given.text("data_dir"))));
        if (!usesSandbox(given)) {
            joined.keySet().retainAll(Set.of("DATABASE_URL", "REDIS_URL", "COUNTERSIGN_SECRET"));
        }
        joined.putAll(environment);
        return joined;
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
