package countersign.edge.http;

import countersign.identity.OidcConfig;
import countersign.infra.config.PublicUrl;
import countersign.infra.config.Settings;
import countersign.infra.json.WireName;
import java.net.URI;
import java.util.List;

/**
 * How customers sign in through the gateway.
 *
 * @param publicUrl where their browsers reach it, which is only a guess unless {@code reachable}
 */
public record SignInConfig(Way way, URI publicUrl, boolean reachable, ClientAddresses addresses) {
    public enum Way implements WireName {
        PASSWORD,
        /** The site that opened the page hands it a token. */
        HOST,
        OIDC
    }

    static SignInConfig read(Settings settings, OidcConfig oidc) {
        Way usual = oidc.signsIn()
                ? Way.OIDC
                : settings.optional("platform").orElse("").equalsIgnoreCase("neurowealth") ? Way.HOST : Way.PASSWORD;
        Way way = settings.optional("page_login").isEmpty()
                ? usual
                : WireName.parse(Way.class, settings.choice("page_login", List.of("password", "host", "oidc")));
        if (way == Way.OIDC && !oidc.signsIn()) {
            settings.problem(
                    "COUNTERSIGN_PAGE_LOGIN is oidc, which needs COUNTERSIGN_OIDC_ISSUER and COUNTERSIGN_OIDC_CLIENT_ID");
        } else if (way == Way.OIDC && !PublicUrl.isKnown(settings)) {
            settings.problem("COUNTERSIGN_PUBLIC_URL is not set: the provider sends customers back to it");
        }
        return new SignInConfig(
                way, PublicUrl.read(settings), PublicUrl.isKnown(settings), ClientAddresses.read(settings));
    }

    /** Whether a chat can be sent a link at which to sign in. */
    public boolean linksChats() {
        return reachable && way != Way.HOST;
    }

    public URI at(String path) {
        return URI.create(publicUrl + path);
    }
}
