package countersign.identity;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Caller;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the claims of an access token must say, whether a signature or introspection vouches for them. */
record AccessClaims(Tokens.Config config) {
    private static final Pattern SUBJECT = Pattern.compile("[\\x21-\\x7e]{1,200}");
    private static final String KEYCLOAKS_AUDIENCE = "account";
    private static final int CLOCK_SKEW_SECONDS = 30;

    /** For an opaque token whose provider gives no end. It is asked again long before that. */
    private static final Duration UNSTATED_LIFE = Duration.ofHours(1);

    private static final Instant LATEST = Instant.parse("9000-01-01T00:00:00Z");

    /** How Keycloak, Cognito and introspection name the kinds of token that open no API. */
    private static final Set<String> OTHER_KINDS =
            Set.of("id", "id_token", "refresh", "refresh_token", "offline", "logout");

    Caller signed(String token, JsonNode claims, Instant now) {
        demand("exp", claims.path("exp").isNumber());
        demand("iss", isOurIssuer(claims));
        return caller(token, claims, null, now);
    }

    /** The answer came from our own provider, and need not repeat its name. */
    Caller introspected(String token, JsonNode answer, Instant now) {
        if (!answer.path("active").booleanValue()) {
            throw new IllegalArgumentException("the provider says that it is not active");
        }
        demand("iss", !answer.has("iss") || isOurIssuer(answer));
        return caller(token, answer, answer, now);
    }

    private Caller caller(String token, JsonNode claims, @Nullable JsonNode introspected, Instant now) {
        if (isOfAnotherKind(claims)) {
            throw new WrongKindOfToken("it is an ID token or a refresh token, not an access token");
        }
        if (isOfAMachine(claims)) {
            throw new WrongKindOfToken("it was issued to an application, not to a customer");
        }
        Instant expiresAt = requireNonNullElse(time(claims, "exp"), now.plus(UNSTATED_LIFE));
        JsonNode user = claims.path(config.userClaim());
        demand("exp", now.isBefore(expiresAt));
        for (String start : List.of("nbf", "iat")) {
            demand(start, claims.path(start).asLong() <= now.getEpochSecond() + CLOCK_SKEW_SECONDS);
        }
        demand(
                config.userClaim(),
                (user.isTextual() || user.isIntegralNumber())
                        && SUBJECT.matcher(user.asText()).matches());
        demand("aud", isForUs(claims));
        // A provider issues tokens with no login, from a cookie or a refresh token, so there the time of issue says
        // nothing.
        Instant signedInAt =
                time(claims, claims.has("auth_time") || config.oidc().hasProvider() ? "auth_time" : "iat");
        return new Caller(
                user.asText(),
                token,
                config.scopes().of(claims),
                null,
                new Caller.Login(expiresAt, signedInAt, false, introspected));
    }

    private boolean isOurIssuer(JsonNode claims) {
        return config.issuer().isEmpty()
                || config.issuer().equals(claims.path("iss").textValue());
    }

    /**
     * Cognito's have no audience. Keycloak's name our client as the party that they were issued to, with no audience or
     * with its own. One that our client got for another API is that API's.
     */
    private boolean isForUs(JsonNode claims) {
        String audience = config.audience();
        return audience.isEmpty()
                || names(claims.path(claims.has("aud") ? "aud" : "client_id"), audience)
                || (audience.equals(config.oidc().clientId())
                        && names(claims.path("azp"), audience)
                        && (!claims.has("aud") || names(claims.path("aud"), KEYCLOAKS_AUDIENCE)));
    }

    /** As Auth0, Entra, Keycloak and RFC 9068 mark the client credentials grant. */
    private static boolean isOfAMachine(JsonNode claims) {
        String subject = claims.path("sub").asText();
        return claims.path("gty").asText().matches("client[-_]credentials")
                || names(claims.path("idtyp"), "app")
                || claims.has("clientHost")
                || Stream.of("client_id", "cid", "azp").anyMatch(client -> names(claims.path(client), subject));
    }

    /** Some providers describe a refresh token just as they do an access token that came with one. */
    static boolean mayBeRefreshToken(@Nullable JsonNode introspected) {
        return introspected != null
                && Stream.of("typ", "token_use", "token_type").noneMatch(introspected::has)
                && List.of(introspected.path("scope").asText().split(" ")).contains("offline_access");
    }

    /** Where a token does not say what it is, an ID token is known by what only it holds, or by having no scopes. */
    private boolean isOfAnotherKind(JsonNode claims) {
        if (Stream.of("typ", "token_use", "token_type")
                        .anyMatch(kind ->
                                OTHER_KINDS.contains(claims.path(kind).asText().toLowerCase(Locale.ROOT)))
                || Stream.of("at_hash", "c_hash", "events").anyMatch(claims::has)) {
            return true;
        }
        return !config.scopes().areIn(claims)
                && !claims.has("client_id")
                && !claims.path("typ").asText().equalsIgnoreCase("bearer")
                && ((claims.has("nonce") && claims.has("aud"))
                        || names(claims.path("aud"), config.oidc().clientId()));
    }

    static boolean names(JsonNode claim, String name) {
        return (claim.isArray() ? claim.valueStream() : Stream.of(claim))
                .anyMatch(each -> name.equals(each.textValue()));
    }

    static @Nullable Instant time(JsonNode claims, String claim) {
        return claims.path(claim).isNumber()
                ? Instant.ofEpochSecond(Math.max(0, Math.min(claims.get(claim).asLong(), LATEST.getEpochSecond())))
                : null;
    }

    private static void demand(String claim, boolean inOrder) {
        if (!inOrder) {
            throw new IllegalArgumentException("the claim " + claim + " is missing or wrong");
        }
    }
}
