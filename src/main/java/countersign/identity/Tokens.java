package countersign.identity;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import countersign.core.Caller;
import countersign.infra.config.Settings;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.ext.auth.JWTOptions;
import io.vertx.ext.auth.PubSecKeyOptions;
import io.vertx.ext.auth.authentication.TokenCredentials;
import io.vertx.ext.auth.jwt.JWTAuth;
import io.vertx.ext.auth.jwt.JWTAuthOptions;
import java.net.URI;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the platform's tokens: signature, algorithm, expiry, issuer, audience and subject. */
public final class Tokens {
    private static final Pattern SUBJECT = Pattern.compile("[\\x21-\\x7e]{1,200}");
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.[0-9]+){3}|\\[::1]");
    private static final int CLOCK_SKEW_SECONDS = 30;
    /** How long a check against a published key is remembered, since that key may be withdrawn. */
    private static final long RECHECK_SECONDS = 60;

    /** What a platform's tokens carry unless the settings say otherwise. Where it is null, they must. */
    public record Usual(@Nullable String issuer, @Nullable String audience, String userClaim) {
        public static final Usual UNKNOWN = new Usual(null, null, "sub");
    }

    /** {@code key} is empty if there are only published keys. An empty issuer or audience is not checked. */
    public record Config(
            String key, @Nullable URI jwksUrl, String issuer, String audience, String userClaim, String scopeClaim) {
        public static Config read(Settings settings, Usual usual) {
            URI jwksUrl = settings.optional("jwt_jwks_url").isEmpty() ? null : jwksUrl(settings);
            return new Config(
                    jwksUrl != null
                                    && settings.optionalSecret("COUNTERSIGN_JWT_KEY")
                                            .isEmpty()
                            ? ""
                            : settings.secret("COUNTERSIGN_JWT_KEY", 32),
                    jwksUrl,
                    expected(settings, "jwt_issuer", usual.issuer()),
                    expected(settings, "jwt_audience", usual.audience()),
                    settings.optional("jwt_user_claim").orElse(usual.userClaim()),
                    settings.text("jwt_scope_claim"));
        }

        private static String expected(Settings settings, String key, @Nullable String usual) {
            return usual == null ? settings.text(key) : settings.optional(key).orElse(usual);
        }

        private static URI jwksUrl(Settings settings) {
            URI url = settings.url("jwt_jwks_url", null);
            if (settings.text("jwt_jwks_url").startsWith("http:")
                    && !LOOPBACK.matcher(url.getHost()).matches()) {
                settings.problem(
                        "COUNTERSIGN_JWT_JWKS_URL must use https: whoever can change its answer can be any customer");
            }
            // A base URL loses its final slash, but here that is part of the address.
            return settings.text("jwt_jwks_url").endsWith("/") ? URI.create(url + "/") : url;
        }

        @Override
        public String toString() {
            return "Tokens.Config[" + issuer + "]";
        }
    }

    private record Verified(Caller caller, long goodUntil) {}

    private final Config config;
    private final List<JWTAuth> secret;
    private final @Nullable PublishedKeys published;
    private final Clock clock;
    // A customer sends the same token with every message, and its signature cannot change.
    private final Cache<String, Verified> verified =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build();

    public Tokens(Vertx vertx, Config config, Clock clock) {
        this.config = config;
        this.clock = clock;
        secret = config.key().isEmpty()
                ? List.of()
                : List.of(JWTAuth.create(
                        vertx,
                        options()
                                .addPubSecKey(new PubSecKeyOptions()
                                        .setAlgorithm("HS256")
                                        .setBuffer(config.key()))));
        published = config.jwksUrl() == null ? null : new PublishedKeys(vertx, config.jwksUrl(), clock);
    }

    static JWTAuthOptions options() {
        return new JWTAuthOptions().setJWTOptions(new JWTOptions().setLeeway(CLOCK_SKEW_SECONDS));
    }

    /** Fails for any token that is not wholly in order. The failure's message says why, and quotes no claim. */
    public Future<Caller> verify(String token) {
        long now = clock.instant().getEpochSecond();
        Verified known = verified.getIfPresent(token);
        if (known != null && now < known.goodUntil()) {
            return succeededFuture(known.caller());
        }
        return succeededFuture(token).map(Claims::header).compose(header -> {
            PublishedKeys keys = header.path("alg").asText().equals("HS256") ? null : published;
            return (keys == null ? succeededFuture(secret) : keys.verifiers(header))
                    .compose(verifiers -> signedByAny(token, verifiers))
                    .map(signed -> {
                        Verified checked = read(token, now, keys == null ? Long.MAX_VALUE : now + RECHECK_SECONDS);
                        verified.put(token, checked);
                        return checked.caller();
                    });
        });
    }

    private static Future<Void> signedByAny(String token, List<JWTAuth> verifiers) {
        Future<Void> signed = failedFuture("no key fits its algorithm and key id");
        for (JWTAuth verifier : verifiers) {
            signed = signed.recover(
                    fault -> verifier.authenticate(new TokenCredentials(token)).mapEmpty());
        }
        return signed;
    }

    // Vert.x lets a token pass when a claim is absent, so each is demanded here.
    private Verified read(String token, long now, long recheckAt) {
        JsonNode claims = Claims.of(token);
        JsonNode user = claims.path(config.userClaim());
        JsonNode audience = claims.path("aud");
        demand("exp", claims.path("exp").isNumber() && now < claims.get("exp").asLong());
        demand(
                config.userClaim(),
                (user.isTextual() || user.isIntegralNumber())
                        && SUBJECT.matcher(user.asText()).matches());
        demand(
                "iss",
                config.issuer().isEmpty()
                        || config.issuer().equals(claims.path("iss").textValue()));
        demand(
                "aud",
                config.audience().isEmpty()
                        || (audience.isArray() ? audience.valueStream() : Stream.of(audience))
                                .anyMatch(each -> config.audience().equals(each.textValue())));
        return new Verified(
                new Caller(
                        user.asText(),
                        token,
                        claims.hasNonNull(config.scopeClaim()) ? scopes(claims.get(config.scopeClaim())) : null,
                        null),
                Math.min(claims.get("exp").asLong(), recheckAt));
    }

    private static void demand(String claim, boolean inOrder) {
        if (!inOrder) {
            throw new IllegalArgumentException("the claim " + claim + " is missing or wrong");
        }
    }

    private static Set<String> scopes(JsonNode claim) {
        return (claim.isArray()
                        ? claim.valueStream().map(JsonNode::asText)
                        : Stream.of(claim.asText().split(" ")))
                .collect(Collectors.toUnmodifiableSet());
    }
}
