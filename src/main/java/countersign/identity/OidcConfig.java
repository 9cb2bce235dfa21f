package countersign.identity;

import countersign.infra.config.PublicUrl;
import countersign.infra.config.Settings;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An OpenID Connect provider, and the gateway's client there. An empty text is one that is not set.
 *
 * @param linkScopes asked for beside {@code scopes} when a chat is linked
 */
public record OidcConfig(
        String issuer,
        String clientId,
        String clientSecret,
        List<String> scopes,
        List<String> linkScopes,
        String audience,
        @Nullable URI introspectionUrl) {
    static OidcConfig read(Settings settings) {
        secureUrl(settings, "oidc_issuer");
        OidcConfig config = new OidcConfig(
                settings.optional("oidc_issuer").orElse(""),
                settings.optional("oidc_client_id").orElse(""),
                settings.optionalSecret("COUNTERSIGN_OIDC_CLIENT_SECRET").orElse(""),
                words(settings, "oidc_scopes"),
                words(settings, "oidc_link_scopes"),
                settings.optional("oidc_audience").orElse(""),
                secureUrl(settings, "oidc_introspection_url"));
        if (config.introspectionUrl != null && (config.clientId.isEmpty() || config.clientSecret.isEmpty())) {
            settings.problem(
                    "COUNTERSIGN_OIDC_INTROSPECTION_URL needs COUNTERSIGN_OIDC_CLIENT_ID and COUNTERSIGN_OIDC_CLIENT_SECRET");
        } else if (!config.clientId.isEmpty() && config.issuer.isEmpty() && config.introspectionUrl == null) {
            settings.problem("COUNTERSIGN_OIDC_CLIENT_ID needs COUNTERSIGN_OIDC_ISSUER");
        }
        return config;
    }

    /** Scopes are as often written with spaces as with commas. */
    private static List<String> words(Settings settings, String key) {
        return settings.list(key).stream()
                .flatMap(each -> Stream.of(each.split("\\s+")))
                .toList();
    }

    /** Null if it is not set. */
    static @Nullable URI secureUrl(Settings settings, String key) {
        if (settings.optional(key).isEmpty()) {
            return null;
        }
        URI url = settings.url(key, null);
        if (settings.text(key).startsWith("http:") && !isSecure(url)) {
            settings.problem(
                    Settings.variable(key) + " must use https: whoever can change its answer can be any customer");
        }
        // A base URL loses its final slash, but here that is part of the address.
        return settings.text(key).endsWith("/") ? URI.create(url + "/") : url;
    }

    static boolean isSecure(URI url) {
        return "https".equals(url.getScheme()) || PublicUrl.isLoopback(String.valueOf(url.getHost()));
    }

    /** What to ask the provider for. */
    List<String> scopes(boolean forLink) {
        return Stream.of(List.of("openid"), scopes, forLink ? linkScopes : List.<String>of())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    public boolean hasProvider() {
        return !issuer.isEmpty();
    }

    /** Whether customers can be sent to the provider to sign in. */
    public boolean signsIn() {
        return hasProvider() && !clientId.isEmpty();
    }

    @Override
    public String toString() {
        return "OidcConfig[" + issuer + "]";
    }
}
