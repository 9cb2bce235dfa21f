package countersign.identity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import countersign.core.Caller;
import countersign.infra.bus.Deployment;
import countersign.infra.config.Settings;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import countersign.platform.registry.Platforms;
import countersign.testing.MovableClock;
import io.vertx.core.Vertx;
import io.vertx.core.json.JsonObject;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.interfaces.ECPublicKey;
import java.security.interfaces.RSAPublicKey;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** Published keys, their rotation, and the claims that each platform's tokens must carry. */
class TokensTest {
    private static final String SECRET = "made-up-secret-for-these-tokens-0123456789";
    private static final Vertx VERTX = Vertx.vertx(Deployment.options());

    private final MovableClock clock = new MovableClock();
    private final AtomicInteger fetches = new AtomicInteger();
    private volatile List<Map<String, String>> published = List.of();

    @AfterAll
    static void stop() {
        VERTX.close().await();
    }

    private Tokens tokens(Map<String, String> environment) {
        Settings settings = new Settings(environment);
        Tokens.Config config = Platforms.tokens(settings);
        settings.check();
        return new Tokens(VERTX, config, clock);
    }

    private Tokens withPublishedKeys() {
        int port = VERTX.createHttpServer()
                .requestHandler(request -> {
                    fetches.incrementAndGet();
                    boolean up = published != null && request.uri().equals("/keys.json?tenant=a");
                    request.response()
                            .setStatusCode(up ? 200 : 503)
                            .end(up ? Json.write(Map.of("keys", published)) : "");
                })
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
        return tokens(Map.of(
                "COUNTERSIGN_JWT_JWKS_URL",
                "http://127.0.0.1:" + port + "/keys.json?tenant=a",
                "COUNTERSIGN_JWT_ISSUER",
                "i",
                "COUNTERSIGN_JWT_AUDIENCE",
                "a"));
    }

    private static String base64(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    private static String base64(BigInteger number) {
        return base64(number.toByteArray());
    }

    private static KeyPair pair(String type) throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(type);
        generator.initialize(type.equals("RSA") ? 2048 : 256);
        return generator.generateKeyPair();
    }

    private static Map<String, String> jwk(String id, KeyPair pair) {
        if (pair.getPublic() instanceof RSAPublicKey rsa) {
            return Map.of("kid", id, "kty", "RSA", "n", base64(rsa.getModulus()), "e", base64(rsa.getPublicExponent()));
        }
        var point = ((ECPublicKey) pair.getPublic()).getW();
        return Map.of(
                "kid",
                id,
                "kty",
                "EC",
                "crv",
                "P-256",
                "x",
                base64(point.getAffineX()),
                "y",
                base64(point.getAffineY()));
    }

    private static String unsigned(Map<String, String> header, Map<String, Object> claims) {
        JsonObject payload = new JsonObject(new HashMap<>(claims))
                .put("exp", Instant.now().plusSeconds(3600).getEpochSecond());
        return base64(Json.write(header).getBytes(UTF_8)) + "."
                + base64(payload.encode().getBytes(UTF_8));
    }

    private static String hs256(Map<String, Object> claims) {
        String text = unsigned(Map.of("alg", "HS256"), claims);
        return text + "." + base64(Digests.hmac(SECRET.getBytes(UTF_8)).doFinal(text.getBytes(UTF_8)));
    }

    private static String signed(String id, KeyPair pair) throws GeneralSecurityException {
        boolean rsa = pair.getPublic() instanceof RSAPublicKey;
        String text = unsigned(
                Map.of("alg", rsa ? "RS256" : "ES256", "kid", id),
                Map.of("sub", "7", "iss", "i", "aud", List.of("b", "a")));
        Signature signer = Signature.getInstance(rsa ? "SHA256withRSA" : "SHA256withECDSAinP1363Format");
        signer.initSign(pair.getPrivate());
        signer.update(text.getBytes(UTF_8));
        return text + "." + base64(signer.sign());
    }

    private static String userOf(Tokens tokens, String token) {
        return tokens.verify(token).map(Caller::userId).otherwise("refused").await();
    }

    @Test
    void keysRotateInAndOutAndOutliveAnOutage() throws GeneralSecurityException {
        KeyPair first = pair("RSA");
        KeyPair second = pair("EC");
        String old = signed("one", first);
        Tokens tokens = withPublishedKeys();
        published = List.of(jwk("one", first));
        assertThat(userOf(tokens, old)).isEqualTo("7");

        published = List.of(jwk("one", first), jwk("two", second));
        clock.advance(Duration.ofSeconds(6));
        assertThat(userOf(tokens, signed("two", second))).isEqualTo("7");

        published = null;
        clock.advance(Duration.ofMinutes(6));
        assertThat(userOf(tokens, old)).isEqualTo("7");

        published = List.of(jwk("two", second));
        clock.advance(Duration.ofMinutes(6));
        assertThat(userOf(tokens, old)).isEqualTo("refused");
        assertThat(userOf(tokens, signed("two", second))).isEqualTo("7");
    }

    @Test
    void onlyAPublishedPublicKeyVerifies() throws GeneralSecurityException {
        KeyPair real = pair("EC");
        KeyPair other = pair("EC");
        published = List.of(
                jwk("real", real),
                Map.of("kid", "broken", "kty", "EC", "crv", "P-256"),
                Map.of("kty", "oct", "k", base64(SECRET.getBytes(UTF_8))));
        Tokens tokens = withPublishedKeys();
        Map<String, Object> claims = Map.of("sub", "7", "iss", "i", "aud", "a");
        for (String token : List.of(
                signed("real", other),
                signed("broken", other),
                hs256(claims),
                unsigned(Map.of("alg", "none"), claims),
                unsigned(Map.of("alg", "none"), claims) + ".",
                unsigned(Map.of("alg", "ES256", "kid", "broken"), claims) + ".AA",
                "")) {
            assertThat(userOf(tokens, token)).as(token).isEqualTo("refused");
        }
        for (int i = 0; i < 20; i++) {
            assertThat(userOf(tokens, signed("made-up-" + i, other))).isEqualTo("refused");
        }
        assertThat(fetches.get()).isLessThan(5);
        assertThat(userOf(tokens, signed("real", real))).isEqualTo("7");
    }

    @Test
    void claimsDependOnThePlatformAndTheSettings() {
        Tokens neuro = tokens(Map.of("COUNTERSIGN_JWT_KEY", SECRET, "COUNTERSIGN_PLATFORM", "neurowealth"));
        Tokens engine = tokens(Map.of("COUNTERSIGN_JWT_KEY", SECRET, "COUNTERSIGN_PLATFORM", "wallet-engine"));
        Tokens named = tokens(Map.of(
                "COUNTERSIGN_JWT_KEY",
                SECRET,
                "COUNTERSIGN_PLATFORM",
                "neurowealth",
                "COUNTERSIGN_JWT_USER_CLAIM",
                "https://example.com/uid"));

        assertThat(userOf(neuro, hs256(Map.of("id", "u")))).isEqualTo("u");
        assertThat(userOf(engine, hs256(Map.of("sub", "7")))).isEqualTo("refused");
        assertThat(userOf(engine, hs256(Map.of("sub", "7", "iss", "WalletApi", "aud", "WalletApiUsers"))))
                .isEqualTo("7");
        assertThat(userOf(named, hs256(Map.of("id", "u", "https://example.com/uid", 12))))
                .isEqualTo("12");
        assertThatThrownBy(() -> tokens(Map.of("COUNTERSIGN_JWT_KEY", SECRET)))
                .hasMessageContainingAll("COUNTERSIGN_JWT_ISSUER", "COUNTERSIGN_JWT_AUDIENCE");
        assertThatThrownBy(() -> tokens(Map.of("COUNTERSIGN_JWT_JWKS_URL", "http://keys.example.invalid/")))
                .hasMessageContaining("must use https");
    }
}
