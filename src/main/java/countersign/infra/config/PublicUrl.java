package countersign.infra.config;

import java.net.URI;
import java.util.regex.Pattern;

/** Where customers' browsers reach the gateway. */
public final class PublicUrl {
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.[0-9]+){3}|\\[::1]");

    private PublicUrl() {}

    /** Without the setting it is the gateway's own port, which only a browser on the same machine can open. */
    public static URI read(Settings settings) {
        return settings.url("public_url", "http://127.0.0.1:" + settings.port("port"));
    }

    /** Whether {@link #read} is right for every browser that can reach the gateway at all. */
    public static boolean isKnown(Settings settings) {
        return settings.optional("public_url").isPresent()
                || (isLoopback(settings.text("host")) && settings.port("port") != 0);
    }

    public static boolean isLoopback(String host) {
        return LOOPBACK.matcher(host).matches();
    }
}
