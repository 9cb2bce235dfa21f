package countersign.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import countersign.infra.crypto.Digests;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.time.Clock;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * An OpenID Connect provider that signs in whoever {@link #user} is, with no form. It demands PKCE, rotates strictly, and
 * like Auth0 puts no {@code auth_time} in access tokens.
 */
public final class FakeOidc {
    public static final String CLIENT = "gateway";
    public static final int TOKEN_SECONDS = 300;

    private static final String SECRET = "made-up-client-secret";

    public final String issuer;

    /** What introspection says of each opaque token. */
    public final Map<String, Map<String, Object>> opaque = new ConcurrentHashMap<>();

    /** The paths and grant types that were asked for. */
    public final List<String> calls = new CopyOnWriteArrayList<>();

    public final List<String> revoked = new CopyOnWriteArrayList<>();
    public volatile String user = "1001";
    public volatile String scope = "openid profile email";
    public volatile boolean down;
    public volatile boolean exchanges;

    /** An OAuth error for every refresh, or null. */
    public volatile String refusal;

    public volatile Map<String, Object> idTokenChanges = Map.of();

    private final Map<String, MultiMap> codes = new HashMap<>();

    /** Each user's refresh tokens that are not spent. */
    private final Map<String, String> live = new HashMap<>();

    private final Clock clock;
    private final ECKey key;

    public FakeOidc(Vertx vertx, Clock clock) {
        this.clock = clock;
        try {
            key = new ECKeyGenerator(Curve.P_256).keyID("one").generate();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        issuer = "http://127.0.0.1:"
                + vertx.createHttpServer()
                        .requestHandler(request -> request.setExpectMultipart(
                                        request.method().equals(HttpMethod.POST))
                                .endHandler(read -> answer(request)))
                        .listen(0, "127.0.0.1")
                        .await()
                        .actualPort()
                + "/";
    }

    public Map<String, String> settings() {
        return Map.of(
                "COUNTERSIGN_OIDC_ISSUER", issuer,
                "COUNTERSIGN_OIDC_CLIENT_ID", CLIENT,
                "COUNTERSIGN_OIDC_CLIENT_SECRET", SECRET);
    }

    /** An access token for {@link #user}, with these claims added. An empty text takes a claim out. */
    public String token(Map<String, ?> changes) {
        Map<String, Object> claims = new HashMap<>(Map.of(
                "iss",
                issuer,
                "sub",
                user,
                "aud",
                CLIENT,
                "scope",
                scope,
                "jti",
                Randomness.hex(8),
                "iat",
                clock.instant().getEpochSecond(),
                "exp",
                clock.instant().getEpochSecond() + TOKEN_SECONDS));
        claims.putAll(changes);
        claims.values().removeIf(""::equals);
        JWSObject token = new JWSObject(
                new JWSHeader.Builder(JWSAlgorithm.ES256).keyID("one").build(), new Payload(Json.write(claims)));
        try {
            token.sign(new ECDSASigner(key));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }

    private void answer(HttpServerRequest request) {
        calls.add(request.path());
        String basic = "Basic " + Base64.getEncoder().encodeToString((CLIENT + ":" + SECRET).getBytes(UTF_8));
        if (down) {
            request.response().setStatusCode(503).end();
        } else if (request.method().equals(HttpMethod.POST) && !basic.equals(request.getHeader("authorization"))) {
            request.response().setStatusCode(401).end(Json.write(Map.of("error", "invalid_client")));
        } else if (request.path().equals("/authorize")) {
            String code = Randomness.hex(8);
            codes.put(code, request.params());
            request.response()
                    .setStatusCode(302)
                    .putHeader(
                            "location",
                            request.getParam("redirect_uri") + "?code=" + code + "&state=" + request.getParam("state"))
                    .end();
        } else {
            Map<String, ?> body = body(request);
            request.response()
                    .setStatusCode(body.containsKey("error") ? 400 : 200)
                    .end(Json.write(body));
        }
    }

    private Map<String, ?> body(HttpServerRequest request) {
        return switch (request.path()) {
            case "/.well-known/openid-configuration" ->
                Map.of(
                        "issuer", issuer,
                        "authorization_endpoint", issuer + "authorize",
                        "token_endpoint", issuer + "token",
                        "introspection_endpoint", issuer + "introspect",
                        "revocation_endpoint", issuer + "revoke",
                        "jwks_uri", issuer + "keys",
                        "subject_types_supported", List.of("public"),
                        "grant_types_supported", List.of("urn:ietf:params:oauth:grant-type:token-exchange"));
            case "/keys" -> new JWKSet(key).toJSONObject();
            case "/introspect" -> opaque.getOrDefault(request.getFormAttribute("token"), Map.of("active", false));
            case "/revoke" -> {
                revoked.add(String.valueOf(live.remove(request.getFormAttribute("token"))));
                yield Map.of();
            }
            default -> grant(request.formAttributes());
        };
    }

    private Map<String, ?> grant(MultiMap form) {
        calls.add(form.get("grant_type"));
        if (form.contains("refresh_token")) {
            String holder = refusal == null ? live.remove(form.get("refresh_token")) : null;
            return holder == null ? Map.of("error", requireNonNullElse(refusal, "invalid_grant")) : tokens(holder);
        }
        if (form.contains("subject_token")) {
            return exchanges ? tokens(user) : Map.of("error", "invalid_request");
        }
        MultiMap asked = codes.remove(form.get("code"));
        String challenge =
                Base64.getUrlEncoder().withoutPadding().encodeToString(Digests.sha256(form.get("code_verifier")));
        if (asked == null
                || !challenge.equals(asked.get("code_challenge"))
                || !asked.get("redirect_uri").equals(form.get("redirect_uri"))) {
            return Map.of("error", "invalid_grant");
        }
        // Nimbus checks an ID token's times by the system's clock, which tests do not move.
        Map<String, Object> identity = new HashMap<>(Map.of(
                "scope",
                "",
                "nonce",
                asked.get("nonce"),
                "iat",
                Instant.now().getEpochSecond(),
                "auth_time",
                clock.instant().getEpochSecond() - (asked.contains("max_age") ? 0 : 3600)));
        identity.putAll(idTokenChanges);
        Map<String, Object> answer = tokens(user);
        answer.put("id_token", token(identity));
        return answer;
    }

    private Map<String, Object> tokens(String holder) {
        String refreshToken = Randomness.hex(16);
        live.put(refreshToken, holder);
        return new HashMap<>(Map.of(
                "access_token",
                token(Map.of("sub", holder)),
                "token_type",
                "Bearer",
                "refresh_token",
                refreshToken,
                "refresh_expires_in",
                0));
    }
}
