package countersign.identity;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.auth.jwt.JWTAuth;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The RS256 and ES256 keys at a JWKS URL, read again when they are old or a token names one that is not among them. */
final class PublishedKeys {
    private static final Logger LOG = LoggerFactory.getLogger(PublishedKeys.class);
    private static final Duration MAX_AGE = Duration.ofMinutes(5);
    /** Anyone can send a token with a made-up key id, so such tokens cause at most one fetch in this long. */
    private static final Duration MIN_AGE = Duration.ofSeconds(5);

    private static final Duration TIMEOUT = Duration.ofSeconds(5);
    private static final int MAX_BYTES = 256 << 10;

    private record Key(String id, String algorithm, JWTAuth verifier) {
        boolean fits(JsonNode header) {
            return header.path("alg").asText().equals(algorithm)
                    && (!header.has("kid") || header.get("kid").asText().equals(id));
        }
    }

    private final Vertx vertx;
    private final Upstream http;
    private final String query;
    private final Clock clock;
    private List<Key> keys = List.of();
    private Future<Void> latest = succeededFuture();
    private Instant askedAt = Instant.MIN;

    PublishedKeys(Vertx vertx, URI url, Clock clock) {
        this.vertx = vertx;
        this.clock = clock;
        http = new Upstream(vertx, url, TIMEOUT, MAX_BYTES);
        query = url.getRawQuery() == null ? "" : "?" + url.getRawQuery();
    }

    /** What can check a token with this header. There are several when it names no key. */
    Future<List<JWTAuth>> verifiers(JsonNode header) {
        boolean known = keys.stream().anyMatch(key -> key.fits(header));
        boolean due = latest.isComplete() && clock.instant().isAfter(askedAt.plus(known ? MAX_AGE : MIN_AGE));
        if (due) {
            askedAt = clock.instant();
            latest = fetch();
        }
        // A token with a good key does not wait for a fetch that another one caused.
        return (known && !due ? Future.<Void>succeededFuture() : latest)
                .map(fetched -> keys.stream()
                        .filter(key -> key.fits(header))
                        .map(Key::verifier)
                        .toList());
    }

    // While the URL is down the keys that we have stay in use: its outage must not sign everyone out.
    private Future<Void> fetch() {
        return http.send(http.request(HttpMethod.GET, query))
                .<Void>map(response -> {
                    if (!response.ok()) {
                        throw new IllegalStateException("it answered " + response.status());
                    }
                    keys = response.json()
                            .required("keys")
                            .valueStream()
                            .flatMap(this::usable)
                            .toList();
                    return null;
                })
                .recover(fault -> {
                    LOG.warn("Cannot read the keys at COUNTERSIGN_JWT_JWKS_URL: {}", fault.getMessage());
                    return succeededFuture();
                });
    }

    /** Only the public half of a signing key is taken, so a published secret can never verify anything. */
    private Stream<Key> usable(JsonNode jwk) {
        String type = jwk.path("kty").asText();
        String algorithm = type.equals("RSA")
                ? "RS256"
                : type.equals("EC") && jwk.path("crv").asText().equals("P-256") ? "ES256" : null;
        if (algorithm == null
                || !jwk.path("alg").asText(algorithm).equals(algorithm)
                || !jwk.path("use").asText("sig").equals("sig")) {
            return Stream.empty();
        }
        JsonNode bare =
                Json.copy(jwk).retain("kty", "n", "e", "crv", "x", "y", "kid").put("alg", algorithm);
        return Stream.of(new Key(
                jwk.path("kid").asText(),
                algorithm,
                JWTAuth.create(vertx, Tokens.options().addJwk(new JsonObject(Json.write(bare))))));
    }
}
