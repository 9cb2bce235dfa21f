package countersign.platform;

import countersign.config.Settings;
import countersign.upstream.Upstream;
import io.vertx.core.Vertx;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Picks the adapter that the settings name. */
public final class Platforms {
    public static final String NATIVE = "native";
    public static final String WALLET_ENGINE = "wallet-engine";
    public static final String NEUROWEALTH = "neurowealth";
    public static final String REST = "rest";
    public static final List<String> NAMES = List.of(NATIVE, WALLET_ENGINE, NEUROWEALTH, REST);

    /** Makes the adapter inside the executor verticle, so that its clients live and close with that. */
    public record Config(
            String name, BiFunction<Vertx, Clock, Platform> adapter, Duration timeout, List<String> bound) {}

    private static final int MAX_RESPONSE_BYTES = 8 << 20;

    /** A yes can take several calls, and its receipt is lost if they outlast the five minutes that a turn waits. */
    private static final Duration LONGEST_TIMEOUT = Duration.ofSeconds(60);

    private Platforms() {}

    public static String name(Settings settings) {
        return settings.choice("platform", NAMES);
    }

    public static Config read(Settings settings) {
        String name = name(settings);
        URI given = settings.url("platform_url", null);
        // These two have fixed paths, and their docs give the base URL both with and without the common part.
        URI url = name.equals(WALLET_ENGINE) || name.equals(NEUROWEALTH)
                ? URI.create(given.toString().replaceFirst("(?<!/)/api(/v1)?$", ""))
                : given;
        Duration timeout = settings.duration("platform_timeout");
        if (timeout.compareTo(LONGEST_TIMEOUT) > 0) {
            settings.problem("COUNTERSIGN_PLATFORM_TIMEOUT must be at most 60s");
        }
        String serviceKey = settings.optionalSecret("COUNTERSIGN_PLATFORM_KEY").orElse(null);
        BiFunction<Upstream, Clock, Platform> adapter = name.equals(REST) ? null : adapter(name, settings, serviceKey);
        Bindings bindings = Bindings.load(settings.files(), adapter == null);
        URI bindingsUrl = settings.url("bindings_url", url.toString());
        if (adapter == null && bindings.tools().isEmpty()) {
            settings.problem("COUNTERSIGN_PLATFORM is rest, but "
                    + settings.files().folder().resolve("bindings") + " binds no tool");
        }
        return new Config(
                name,
                (vertx, clock) -> {
                    Platform own = adapter == null
                            ? null
                            : adapter.apply(new Upstream(vertx, url, timeout, MAX_RESPONSE_BYTES), clock);
                    return own != null && bindings.names().isEmpty()
                            ? own
                            : new BoundPlatform(
                                    new Upstream(vertx, bindingsUrl, timeout, MAX_RESPONSE_BYTES),
                                    bindings,
                                    own,
                                    serviceKey);
                },
                timeout,
                bindings.names());
    }

    private static BiFunction<Upstream, Clock, Platform> adapter(
            String name, Settings settings, @Nullable String serviceKey) {
        Matching matching = new Matching(settings.duration("platform_clock_skew"));
        if (name.equals(WALLET_ENGINE)) {
            WalletEngine.Config config = WalletEngine.Config.read(settings);
            return (http, clock) -> new WalletEngine(http, config, matching, clock);
        }
        if (name.equals(NEUROWEALTH)) {
            NeuroWealth.Config config = NeuroWealth.Config.read(settings, serviceKey);
            return (http, clock) -> new NeuroWealth(http, config, matching, clock);
        }
        return (http, clock) -> new NativePlatform(http, serviceKey);
    }
}
