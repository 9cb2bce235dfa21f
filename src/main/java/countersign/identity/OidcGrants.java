package countersign.identity;

import static io.vertx.core.Future.succeededFuture;

import com.nimbusds.oauth2.sdk.GrantType;
import com.nimbusds.oauth2.sdk.OAuth2Error;
import com.nimbusds.oauth2.sdk.RefreshTokenGrant;
import com.nimbusds.oauth2.sdk.token.BearerAccessToken;
import com.nimbusds.oauth2.sdk.token.RefreshToken;
import com.nimbusds.oauth2.sdk.token.TokenTypeURI;
import com.nimbusds.oauth2.sdk.tokenexchange.TokenExchangeGrant;
import countersign.infra.http.Upstream;
import io.vertx.core.Future;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Grants from the OpenID Connect provider. */
record OidcGrants(OidcProvider provider) implements GrantIssuer {
    @Override
    public Future<Optional<Grant>> refresh(String refreshToken) {
        return provider.discover()
                .compose(found -> provider.post(
                        found.getTokenEndpointURI(),
                        new RefreshTokenGrant(new RefreshToken(refreshToken)).toParameters()))
                .map(response -> response.ok()
                        ? Optional.of(Grant.ofProvider(response.json()))
                        // Any other error, such as invalid_client, is ours to mend, and must not end every link.
                        : none(response, isInvalidGrant(response)));
    }

    private static boolean isInvalidGrant(Upstream.Response response) {
        return PlatformGrants.isFinal(response.status())
                && response.json().path("error").asText().equals(OAuth2Error.INVALID_GRANT_CODE);
    }

    @Override
    public Future<Optional<Grant>> exchange(String token) {
        return provider.discover().compose(found -> {
            if (found.getGrantTypes() == null || !found.getGrantTypes().contains(GrantType.TOKEN_EXCHANGE)) {
                return succeededFuture(Optional.empty());
            }
            Map<String, List<String>> form = new HashMap<>(new TokenExchangeGrant(
                            new BearerAccessToken(token),
                            TokenTypeURI.ACCESS_TOKEN,
                            null,
                            null,
                            TokenTypeURI.REFRESH_TOKEN,
                            null)
                    .toParameters());
            form.put("scope", List.of(String.join(" ", provider.config().scopes(true))));
            return provider.post(found.getTokenEndpointURI(), form)
                    .map(response -> response.ok()
                            ? Optional.of(Grant.ofProvider(response.json()))
                            : none(response, PlatformGrants.isFinal(response.status())));
        });
    }

    @Override
    public Future<Void> revoke(String refreshToken) {
        return provider.discover()
                .compose(found -> found.getRevocationEndpointURI() == null
                        ? succeededFuture()
                        : provider.post(
                                        found.getRevocationEndpointURI(),
                                        Map.of(
                                                "token",
                                                List.of(refreshToken),
                                                "token_type_hint",
                                                List.of("refresh_token")))
                                .map(response -> none(response, response.ok() || response.status() == 400))
                                .mapEmpty());
    }

    private static Optional<Grant> none(Upstream.Response response, boolean isAnAnswer) {
        if (!isAnAnswer) {
            throw new ProviderDown("the provider answered " + response.status());
        }
        return Optional.empty();
    }
}
