package countersign.platform.registry;

import countersign.core.language.Glossary;
import countersign.identity.Tokens;
import countersign.infra.config.Settings;
import countersign.infra.http.Upstream;
import countersign.platform.Adapter;
import countersign.platform.Platform;
import countersign.platform.bindings.Bindings;
import countersign.platform.bindings.BoundPlatform;
import countersign.platform.nativeapi.NativePlatform;
import countersign.platform.neurowealth.NeuroWealth;
import countersign.platform.walletengine.WalletEngine;
import io.vertx.core.Vertx;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Picks the adapter that the settings name. */
public final class Platforms {
    public static final String NATIVE = "native";
    public static final String NEUROWEALTH = "neurowealth";
    public static final String REST = "rest";

    private static final Logger LOG = LoggerFactory.getLogger(Platforms.class);

    /** Every platform. A new one goes at the end, since the demo numbers its stores by this order. */
    private static final List<Kind> KINDS = List.of(
            new Kind(NATIVE, NativePlatform::adapter, false, Tokens.Usual.UNKNOWN),
            new Kind(
                    "wallet-engine",
                    WalletEngine::adapter,
                    true,
                    new Tokens.Usual("WalletApi", "WalletApiUsers", "sub")),
            new Kind(NEUROWEALTH, NeuroWealth::adapter, true, new Tokens.Usual("", "", "id")),
            new Kind(REST, null, false, Tokens.Usual.UNKNOWN));

    public static final List<String> NAMES = KINDS.stream().map(Kind::name).toList();

    /**
     * A value of the {@code platform} setting.
     *
     * @param reader null if bindings do all the work
     * @param addsApiPath its adapter adds {@code /api} itself, and people give its URL both with and without that
     */
    private record Kind(String name, Adapter.@Nullable Reader reader, boolean addsApiPath, Tokens.Usual tokens) {}

    /** Makes the adapter inside the executor verticle, so that its clients live and close with that. */
    public record Config(
            String name,
            BiFunction<Vertx, Clock, Platform> adapter,
            Duration timeout,
            List<String> bound,
            List<String> warnings) {}

    private static final int MAX_RESPONSE_BYTES = 8 << 20;

    /** A yes can take several calls, and its receipt is lost if they outlast the five minutes that a turn waits. */
    private static final Duration LONGEST_TIMEOUT = Duration.ofSeconds(60);

    private Platforms() {}

    public static String name(Settings settings) {
        return settings.choice("platform", NAMES);
    }

    private static Kind kind(Settings settings) {
        return KINDS.get(NAMES.indexOf(name(settings)));
    }

    /** How the platform's tokens are checked. */
    public static Tokens.Config tokens(Settings settings) {
        return Tokens.Config.read(settings, kind(settings).tokens());
    }

    public static Config read(Settings settings) {
        Kind kind = kind(settings);
        URI given = settings.url("platform_url", null);
        URI url = kind.addsApiPath() ? URI.create(given.toString().replaceFirst("(?<!/)/api(/v1)?$", "")) : given;
        Duration timeout = settings.duration("platform_timeout");
        if (timeout.compareTo(LONGEST_TIMEOUT) > 0) {
            settings.problem("COUNTERSIGN_PLATFORM_TIMEOUT must be at most 60s");
        }
        String serviceKey = settings.optionalSecret("COUNTERSIGN_PLATFORM_KEY").orElse(null);
        Adapter adapter = kind.reader() == null ? null : kind.reader().read(settings, serviceKey);
        Bindings bindings = Bindings.load(settings.files(), adapter == null);
        bindings.warnings().forEach(warning -> LOG.warn("{}", warning));
        URI bindingsUrl = settings.url("bindings_url", url.toString());
        if (adapter == null && bindings.bindsNoTool()) {
            settings.problem("COUNTERSIGN_PLATFORM is rest, but "
                    + settings.files().folder().resolve("bindings") + " binds no tool");
        }
        Glossary glossary = new Glossary(settings.files());
        Map<String, ItemList> lists = ItemList.read(settings.files().all("tools", ".json"));
        return new Config(
                kind.name(),
                (vertx, clock) -> {
                    Platform own = adapter == null
                            ? null
                            : adapter.open(new Upstream(vertx, url, timeout, MAX_RESPONSE_BYTES), clock);
                    Platform bound = own != null && bindings.names().isEmpty()
                            ? own
                            : new BoundPlatform(
                                    new Upstream(vertx, bindingsUrl, timeout, MAX_RESPONSE_BYTES),
                                    clock,
                                    bindings,
                                    own,
                                    serviceKey);
                    return new DescribedItems(new UnlistedAsset(bound), lists, glossary, clock);
                },
                timeout,
                bindings.names(),
                bindings.warnings());
    }
}
