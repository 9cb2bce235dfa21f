package countersign.identity;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.JWKSetBasedJWKSource;
import com.nimbusds.jose.jwk.source.JWKSetCacheRefreshEvaluator;
import com.nimbusds.jose.jwk.source.JWKSetSource;
import com.nimbusds.jose.jwk.source.JWKSetSourceWrapper;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.BadJWSException;
import com.nimbusds.jose.proc.DefaultJOSEProcessor;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.Resource;
import com.nimbusds.jose.util.ResourceRetriever;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The RS256 and ES256 keys at a JWKS URL, read again when they are old or a token names one that is not among them. */
final class PublishedKeys {
    private static final Logger LOG = LoggerFactory.getLogger(PublishedKeys.class);
    private static final Duration MAX_AGE = Duration.ofMinutes(5);

    /** Anyone can send a token with a made-up key id, so such tokens cause at most two fetches in this long. */
    private static final Duration MIN_AGE = Duration.ofSeconds(5);

    private static final int TIMEOUT_MS = 3000;

    private final DefaultJOSEProcessor<SecurityContext> processor = new DefaultJOSEProcessor<>();
    private final Vertx vertx;
    private volatile boolean down;

    PublishedKeys(Vertx vertx, URI url, Clock clock) {
        this.vertx = vertx;
        // While the URL is down the keys that we have stay in use: its outage must not sign everyone out.
        JWKSetSource<SecurityContext> keys = ((JWKSetBasedJWKSource<SecurityContext>)
                        JWKSourceBuilder.<SecurityContext>create(address(url), new Retriever())
                                .cache(MAX_AGE.toMillis(), 3L * TIMEOUT_MS)
                                .refreshAheadCache(false)
                                .rateLimited(MIN_AGE.toMillis())
                                .outageTolerantForever()
                                .build())
                .getJWKSetSource();
        JWKSetSource<SecurityContext> onOurClock = new JWKSetSourceWrapper<>(keys) {
            @Override
            public JWKSet getJWKSet(JWKSetCacheRefreshEvaluator when, long systemTime, SecurityContext context)
                    throws KeySourceException {
                return keys.getJWKSet(when, clock.millis(), context);
            }
        };
        processor.setJWSKeySelector(new JWSVerificationKeySelector<>(
                Set.of(JWSAlgorithm.RS256, JWSAlgorithm.ES256), new JWKSetBasedJWKSource<>(onOurClock)));
        // Providers disagree on the header's type, so AccessClaims decides what kind of token it is.
        processor.setJWSTypeVerifier((type, context) -> {});
    }

    private static URL address(URI url) {
        try {
            return url.toURL();
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** Fails unless one of the keys signed it, with {@link ProviderDown} if that key may be one that we could not read. */
    Future<Void> check(JWSObject token) {
        return vertx.executeBlocking(() -> process(token), false).mapEmpty();
    }

    private Object process(JWSObject token) {
        try {
            return processor.process(token, null);
        } catch (BadJWSException e) {
            throw new IllegalArgumentException("its signature is wrong", e);
        } catch (BadJOSEException | JOSEException e) {
            throw down
                    ? new ProviderDown("the provider's keys cannot be read")
                    : new IllegalArgumentException("no key fits its algorithm and key id", e);
        }
    }

    private final class Retriever implements ResourceRetriever {
        private final ResourceRetriever http =
                new DefaultResourceRetriever(TIMEOUT_MS, TIMEOUT_MS, OidcProvider.MAX_BYTES) {
                    @Override
                    protected HttpURLConnection openHTTPConnection(URL url) throws IOException {
                        HttpURLConnection connection = super.openHTTPConnection(url);
                        connection.setInstanceFollowRedirects(false);
                        return connection;
                    }
                };

        /** Gives only the keys that can be read, since Nimbus would refuse them all for the sake of one. */
        @Override
        public Resource retrieveResource(URL url) throws IOException {
            try {
                JsonNode published =
                        Json.parse(http.retrieveResource(url).getContent()).required("keys");
                down = false;
                return new Resource(
                        new JWKSet(published
                                        .valueStream()
                                        .flatMap(PublishedKeys::readable)
                                        .toList())
                                .toString(),
                        "application/json");
            } catch (IOException | RuntimeException e) {
                down = true;
                LOG.warn("Cannot read the keys that tokens are checked with: {}", e.toString());
                throw new IOException(e);
            }
        }
    }

    private static Stream<JWK> readable(JsonNode key) {
        try {
            return Stream.of(JWK.parse(Json.write(key)));
        } catch (ParseException e) {
            return Stream.empty();
        }
    }
}
