package countersign.identity;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.auth.ClientAuthenticationMethod;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import countersign.infra.http.Upstream;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.client.HttpRequest;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds the provider's endpoints and calls them as the gateway's client. Nimbus's own HTTP client is not used for that,
 * because it blocks, and sends a POST again unasked, which would spend a refresh token twice. Keep one per verticle.
 */
public final class OidcProvider {
    static final Duration TIMEOUT = Duration.ofSeconds(10);
    static final int MAX_BYTES = 256 << 10;

    private static final Logger LOG = LoggerFactory.getLogger(OidcProvider.class);
    private static final Duration ASK_AGAIN_AFTER = Duration.ofSeconds(2);

    private final Map<URI, Upstream> endpoints = new HashMap<>();
    private final Vertx vertx;
    private final OidcConfig config;
    private final Clock clock;
    private Future<OIDCProviderMetadata> discovered = failedFuture("not asked yet");
    private Instant askedAt = Instant.MIN;

    public OidcProvider(Vertx vertx, OidcConfig config, Clock clock) {
        this.vertx = vertx;
        this.config = config;
        this.clock = clock;
    }

    OidcConfig config() {
        return config;
    }

    /** Read at first use, so that a gateway can start while its provider is down. */
    public Future<OIDCProviderMetadata> discover() {
        if (discovered.failed() && clock.instant().isAfter(askedAt.plus(ASK_AGAIN_AFTER))) {
            askedAt = clock.instant();
            Upstream http = at(URI.create(config.issuer().replaceFirst("/$", "")));
            discovered = http.send(http.request(HttpMethod.GET, "/.well-known/openid-configuration"))
                    .map(this::metadata)
                    .recover(fault -> {
                        LOG.warn("Discovery at COUNTERSIGN_OIDC_ISSUER failed: {}", fault.getMessage());
                        return failedFuture(new ProviderDown("discovery failed: " + fault.getMessage()));
                    });
        }
        return discovered;
    }

    private OIDCProviderMetadata metadata(Upstream.Response response) {
        if (!response.ok()) {
            throw new IllegalStateException("it answered " + response.status());
        }
        try {
            OIDCProviderMetadata metadata =
                    OIDCProviderMetadata.parse(response.body().toString());
            if (!metadata.getIssuer().getValue().equals(config.issuer())) {
                throw new IllegalStateException("the provider calls itself " + metadata.getIssuer());
            }
            if (!Stream.of(
                            metadata.getJWKSetURI(),
                            metadata.getTokenEndpointURI(),
                            metadata.getIntrospectionEndpointURI(),
                            metadata.getRevocationEndpointURI())
                    .allMatch(url -> url == null || OidcConfig.isSecure(url))) {
                throw new IllegalStateException("it names an endpoint that does not use https");
            }
            return metadata;
        } catch (ParseException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    /** What the provider says of an opaque token. Empty if it has no way to say. */
    Future<Optional<JsonNode>> introspect(String token) {
        Future<Optional<URI>> endpoint = config.introspectionUrl() != null
                        || !config.hasProvider()
                        || config.clientSecret().isEmpty()
                ? succeededFuture(Optional.ofNullable(config.introspectionUrl()))
                : discover().map(found -> Optional.ofNullable(found.getIntrospectionEndpointURI()));
        return endpoint.compose(url -> url.isEmpty()
                ? succeededFuture(Optional.empty())
                : post(url.get(), Map.of("token", List.of(token), "token_type_hint", List.of("access_token")))
                        .compose(response -> response.ok()
                                ? succeededFuture(Optional.of(response.json()))
                                : failedFuture("it answered " + response.status()))
                        .recover(fault ->
                                failedFuture(new ProviderDown("introspection failed: " + fault.getMessage()))));
    }

    Future<Upstream.Response> post(URI endpoint, Map<String, List<String>> parameters) {
        Upstream http = at(endpoint);
        HttpRequest<Buffer> request = http.request(
                        HttpMethod.POST, endpoint.getRawQuery() == null ? "" : "?" + endpoint.getRawQuery())
                .putHeader("accept", "application/json");
        MultiMap form = MultiMap.caseInsensitiveMultiMap();
        parameters.forEach(form::add);
        if (config.clientSecret().isEmpty()) {
            form.add("client_id", config.clientId());
        } else if (takesBasic()) {
            request.putHeader(
                    "authorization",
                    new ClientSecretBasic(new ClientID(config.clientId()), new Secret(config.clientSecret()))
                            .toHTTPAuthorizationHeader());
        } else {
            form.add("client_id", config.clientId()).add("client_secret", config.clientSecret());
        }
        return http.await(request.sendForm(form));
    }

    private boolean takesBasic() {
        List<ClientAuthenticationMethod> methods =
                discovered.succeeded() ? discovered.result().getTokenEndpointAuthMethods() : null;
        return methods == null || methods.contains(ClientAuthenticationMethod.CLIENT_SECRET_BASIC);
    }

    private Upstream at(URI url) {
        return endpoints.computeIfAbsent(url, base -> new Upstream(vertx, base, TIMEOUT, MAX_BYTES));
    }
}
