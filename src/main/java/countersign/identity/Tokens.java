package countersign.identity;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.crypto.MACVerifier;
import countersign.core.Caller;
import countersign.infra.config.Settings;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks customers' access tokens, by their signature or by asking their provider. Keep one per verticle. */
public final class Tokens {
    /** How long another's word is remembered: a published key may be withdrawn, and an opaque token revoked. */
    private static final Duration RECHECK_AFTER = Duration.ofSeconds(60);

    /** Anyone can send a made-up opaque token, so only this many are put to the provider at once. */
    private static final int MAX_INTROSPECTIONS = 64;

    private static final Pattern OPAQUE = Pattern.compile("[A-Za-z0-9._~+/=:-]{8,4096}");

    /** What a platform's tokens carry unless the settings say otherwise. Where it is null, they must. */
    public record Usual(@Nullable String issuer, @Nullable String audience, String userClaim) {
        public static final Usual UNKNOWN = new Usual(null, null, "sub");
    }

    /** {@code key} is empty if there is no shared secret. An empty issuer or audience is not checked. */
    public record Config(
            String key,
            @Nullable URI jwksUrl,
            String issuer,
            String audience,
            String userClaim,
            Scopes scopes,
            OidcConfig oidc) {
        public static Config read(Settings settings, Usual ofPlatform) {
            URI jwksUrl = OidcConfig.secureUrl(settings, "jwt_jwks_url");
            OidcConfig oidc = OidcConfig.read(settings);
            boolean hasProvider = oidc.hasProvider() || oidc.introspectionUrl() != null;
            Usual usual = hasProvider ? usual(oidc, ofPlatform) : ofPlatform;
            return new Config(
                    (jwksUrl != null || hasProvider)
                                    && settings.optionalSecret("COUNTERSIGN_JWT_KEY")
                                            .isEmpty()
                            ? ""
                            : settings.secret("COUNTERSIGN_JWT_KEY", 32),
                    jwksUrl,
                    expected(settings, "jwt_issuer", usual.issuer()),
                    expected(settings, "jwt_audience", usual.audience()),
                    settings.optional("jwt_user_claim").orElse(usual.userClaim()),
                    Scopes.read(settings),
                    oidc);
        }

        private static Usual usual(OidcConfig oidc, Usual ofPlatform) {
            String audience = oidc.audience().isEmpty() ? oidc.clientId() : oidc.audience();
            return new Usual(
                    oidc.hasProvider() ? oidc.issuer() : ofPlatform.issuer(),
                    audience.isEmpty() ? null : audience,
                    ofPlatform.userClaim());
        }

        private static String expected(Settings settings, String key, @Nullable String usual) {
            return usual == null ? settings.text(key) : settings.optional(key).orElse(usual);
        }

        @Override
        public String toString() {
            return "Tokens.Config[" + issuer + "]";
        }
    }

    private record Verified(Caller caller, String digest, Instant recheckAt) {}

    private final Vertx vertx;
    private final Config config;
    private final AccessClaims rules;
    private final OidcProvider provider;
    private final TokenWatch watch;
    private final Clock clock;
    private final Map<URI, PublishedKeys> published = new HashMap<>();
    private final Map<String, Future<Verified>> introspecting = new HashMap<>();

    // A customer sends the same token with every message, and its signature cannot change.
    private final Cache<String, Verified> verified =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build();

    /** For use outside a gateway, where no token is logged out. */
    public Tokens(Vertx vertx, Config config, Clock clock) {
        this(vertx, config, new TokenWatch(), clock);
    }

    public Tokens(Vertx vertx, Config config, TokenWatch watch, Clock clock) {
        this.vertx = vertx;
        this.config = config;
        this.watch = watch;
        this.clock = clock;
        rules = new AccessClaims(config);
        provider = new OidcProvider(vertx, config.oidc(), clock);
    }

    OidcProvider provider() {
        return provider;
    }

    /**
     * Fails for any token that is not wholly in order, or with {@link ProviderDown} if that cannot be told. The failure's
     * message says why, and quotes no claim.
     */
    public Future<Caller> verify(String token) {
        return check(token)
                .map(caller -> {
                    if (AccessClaims.mayBeRefreshToken(caller.login().introspected())) {
                        throw new WrongKindOfToken(
                                "it has offline_access and no token_type, so it may be a refresh token");
                    }
                    return caller;
                })
                .onSuccess(watch::saw);
    }

    /** The same for what the provider has just given us as an access token, and so is known to be one. */
    Future<Caller> verifyIssued(String token) {
        return check(token).onSuccess(watch::saw);
    }

    /** The same for a stored token, whose use is no sign that its customer has come back. */
    Future<Caller> check(String token) {
        Verified known = verified.getIfPresent(token);
        Instant now = clock.instant();
        boolean current = known != null
                && now.isBefore(known.recheckAt())
                && now.isBefore(known.caller().login().expiresAt());
        return (current
                        ? succeededFuture(known)
                        : succeededFuture(token).compose(this::examine).onSuccess(good -> verified.put(token, good)))
                .compose(good -> watch.hasEnded(good.digest())
                        ? failedFuture("it was logged out")
                        : succeededFuture(good.caller()));
    }

    private Future<Verified> examine(String token) {
        Optional<JWSObject> signed = Claims.signed(token);
        if (signed.isEmpty()) {
            return introspect(token);
        }
        boolean shared = Claims.usesSharedSecret(signed.get());
        return (shared ? checkSecret(signed.get()) : checkPublished(signed.get()))
                .map(genuine -> new Verified(
                        rules.signed(token, Claims.of(signed.get()), clock.instant()),
                        Claims.digest(token),
                        shared ? Instant.MAX : clock.instant().plus(RECHECK_AFTER)));
    }

    private Future<Void> checkSecret(JWSObject token) {
        try {
            return !config.key().isEmpty()
                            && token.verify(new MACVerifier(config.key().getBytes(UTF_8)))
                    ? succeededFuture()
                    : failedFuture("it is not signed with COUNTERSIGN_JWT_KEY");
        } catch (JOSEException e) {
            return failedFuture("its signature cannot be read");
        }
    }

    Future<Void> checkPublished(JWSObject token) {
        if (config.jwksUrl() == null && !config.oidc().hasProvider()) {
            return failedFuture("no key fits its algorithm and key id");
        }
        Future<URI> url = config.jwksUrl() != null
                ? succeededFuture(config.jwksUrl())
                : provider.discover().map(found -> found.getJWKSetURI());
        return url.compose(found -> published
                .computeIfAbsent(found, address -> new PublishedKeys(vertx, address, clock))
                .check(token));
    }

    private Future<Verified> introspect(String token) {
        if (!OPAQUE.matcher(token).matches()) {
            return failedFuture("it is not a token");
        }
        Future<Verified> running = introspecting.get(token);
        if (running != null) {
            return running;
        }
        if (introspecting.size() >= MAX_INTROSPECTIONS) {
            return failedFuture(new ProviderDown("too many tokens are waiting for introspection"));
        }
        Future<Verified> asked = provider.introspect(token)
                .map(answer -> new Verified(
                        rules.introspected(
                                token,
                                answer.orElseThrow(() -> new IllegalArgumentException(
                                        "it is not a signed token, and there is no introspection")),
                                clock.instant()),
                        Claims.digest(token),
                        clock.instant().plus(RECHECK_AFTER)));
        introspecting.put(token, asked);
        return asked.onComplete(done -> introspecting.remove(token));
    }
}
