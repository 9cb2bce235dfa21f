package countersign.platform;

import countersign.config.Settings;
import countersign.upstream.Upstream;
import io.vertx.core.Vertx;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Picks the adapter that the settings name. */
public final class Platforms {
    /** Makes the adapter inside the executor verticle, so that its clients live and close with that. */
    public record Config(Function<Vertx, Platform> connect, Duration timeout) {}

    private static final int MAX_RESPONSE_BYTES = 4 << 20;

    private Platforms() {}

    public static Config read(Settings settings) {
        settings.choice("platform", List.of("native"));
        URI url = settings.url("platform_url", null);
        Duration timeout = settings.duration("platform_timeout");
        String serviceKey = settings.optionalSecret("COUNTERSIGN_PLATFORM_KEY").orElse(null);
        return new Config(
                vertx -> new NativePlatform(new Upstream(vertx, url, timeout, MAX_RESPONSE_BYTES), serviceKey),
                timeout);
    }
}
