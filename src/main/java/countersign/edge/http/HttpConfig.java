package countersign.edge.http;

import countersign.identity.Tokens;
import countersign.infra.config.Settings;
import java.time.Duration;
import java.util.List;

public record HttpConfig(
        String host,
        int port,
        List<String> corsOrigins,
        Tokens.Config tokens,
        Duration clientTimeout,
        int eventStreams,
        SignInConfig signIn,
        PageConfig page) {
    public static HttpConfig read(Settings settings, Tokens.Config tokens) {
        List<String> origins = settings.list("cors_origins").stream()
                .map(origin -> origin.replaceAll("/$", ""))
                .toList();
        origins.stream()
                .filter(origin -> !origin.matches("https?://[A-Za-z0-9.-]+(:[0-9]{1,5})?"))
                .forEach(origin -> settings.problem("COUNTERSIGN_CORS_ORIGINS: \"" + origin
                        + "\" is not an origin such as https://app.example.com"));
        SignInConfig signIn = SignInConfig.read(settings, tokens.oidc());
        return new HttpConfig(
                settings.text("host"),
                settings.port("port"),
                origins,
                tokens,
                settings.duration("client_timeout"),
                settings.integer("event_streams", 1, 1_000_000),
                signIn,
                PageConfig.read(settings, signIn));
    }
}
