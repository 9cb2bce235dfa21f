package countersign.identity;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import countersign.config.Settings;
import countersign.turn.Caller;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.auth.JWTOptions;
import io.vertx.ext.auth.PubSecKeyOptions;
import io.vertx.ext.auth.authentication.TokenCredentials;
import io.vertx.ext.auth.jwt.JWTAuth;
import io.vertx.ext.auth.jwt.JWTAuthOptions;
import java.time.Clock;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks the platform's tokens: signature, algorithm, expiry, issuer, audience and subject. */
public final class Tokens {
    private static final Pattern SUBJECT = Pattern.compile("[\\x21-\\x7e]{1,200}");
    private static final int CLOCK_SKEW_SECONDS = 30;

    public record Config(String key, String issuer, String audience, String scopeClaim) {
        public static Config read(Settings settings) {
            return new Config(
                    settings.secret("COUNTERSIGN_JWT_KEY", 32),
                    settings.text("jwt_issuer"),
                    settings.text("jwt_audience"),
                    settings.text("jwt_scope_claim"));
        }

        @Override
        public String toString() {
            return "Tokens.Config[" + issuer + "]";
        }
    }

    private record Verified(Caller caller, long expiresAt) {}

    private final Config config;
    private final JWTAuth jwt;
    private final Clock clock;
    // A customer sends the same token with every message, and its signature cannot change.
    private final Cache<String, Verified> verified =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build();

    public Tokens(Vertx vertx, Config config, Clock clock) {
        this.config = config;
        this.clock = clock;
        jwt = JWTAuth.create(
                vertx,
                new JWTAuthOptions()
                        .addPubSecKey(
                                new PubSecKeyOptions().setAlgorithm("HS256").setBuffer(config.key()))
                        .setJWTOptions(new JWTOptions().setLeeway(CLOCK_SKEW_SECONDS)));
    }

    /** Fails for any token that is not wholly in order. */
    public Future<Caller> verify(String token) {
        Verified known = verified.getIfPresent(token);
        if (known != null) {
            return unexpired(known);
        }
        return succeededFuture(token)
                .compose(text -> jwt.authenticate(new TokenCredentials(text)))
                .map(user -> read(token, user.attributes().getJsonObject("accessToken")))
                .onSuccess(checked -> verified.put(token, checked))
                .compose(this::unexpired);
    }

    private Future<Caller> unexpired(Verified token) {
        return clock.instant().getEpochSecond() < token.expiresAt()
                ? succeededFuture(token.caller())
                : failedFuture("expired");
    }

    // Vert.x lets a token pass when a claim is absent, so each is demanded here.
    private Verified read(String token, JsonObject claims) {
        if (!(claims.getValue("exp") instanceof Number expiry)
                || !(claims.getValue("sub") instanceof String subject)
                || !SUBJECT.matcher(subject).matches()
                || !config.issuer().equals(claims.getValue("iss"))
                || !(config.audience().equals(claims.getValue("aud"))
                        || (claims.getValue("aud") instanceof JsonArray audiences
                                && audiences.contains(config.audience())))) {
            throw new IllegalArgumentException("a claim is missing or wrong");
        }
        Object scopes = claims.getValue(config.scopeClaim());
        return new Verified(
                new Caller(subject, token, scopes == null ? null : scopes(scopes), null), expiry.longValue());
    }

    private static Set<String> scopes(Object claim) {
        Stream<?> names = claim instanceof JsonArray list
                ? list.stream()
                : Stream.of(claim.toString().split(" "));
        return names.map(String::valueOf).collect(Collectors.toUnmodifiableSet());
    }
}
