package countersign.identity;

import static io.vertx.core.Future.failedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.proc.BadJWTException;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.Prompt;
import com.nimbusds.openid.connect.sdk.validators.IDTokenClaimsVerifier;
import countersign.infra.crypto.Randomness;
import io.vertx.core.Future;
import java.net.URI;
import java.text.ParseException;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The authorization code flow, with PKCE. It stores nothing: the browser carries the {@link Attempt}. */
public final class OidcSignIn {
    private static final int CLOCK_SKEW_SECONDS = 60;

    /**
     * One visit to the provider.
     *
     * @param ticket names the chat that is to be linked, if any
     * @param fresh the provider must ask who the customer is, even if it remembers them
     */
    public record Attempt(
            String state,
            String nonce,
            String verifier,
            Instant startedAt,
            @Nullable String ticket,
            boolean fresh) {
        @Override
        public String toString() {
            return "Attempt[" + startedAt + "]";
        }
    }

    private final Tokens tokens;
    private final OidcProvider provider;
    private final OidcConfig config;
    private final URI callback;
    private final Clock clock;

    public OidcSignIn(Tokens tokens, URI callback, Clock clock) {
        this.tokens = tokens;
        this.callback = callback;
        this.clock = clock;
        provider = tokens.provider();
        config = provider.config();
    }

    /** A new link is trusted for a while, so a cookie on a stolen phone must not be enough to make one. */
    public Attempt begin(@Nullable String ticket, boolean fresh) {
        return new Attempt(
                Randomness.hex(16),
                Randomness.hex(16),
                Randomness.hex(32),
                clock.instant(),
                ticket,
                fresh || ticket != null);
    }

    /** Where to send the browser. */
    public Future<URI> address(Attempt attempt) {
        AuthenticationRequest.Builder request = new AuthenticationRequest.Builder(
                        ResponseType.CODE,
                        Scope.parse(config.scopes(attempt.ticket() != null)),
                        new ClientID(config.clientId()),
                        callback)
                .state(new State(attempt.state()))
                .nonce(new Nonce(attempt.nonce()))
                .codeChallenge(new CodeVerifier(attempt.verifier()), CodeChallengeMethod.S256);
        if (attempt.fresh()) {
            request.prompt(new Prompt(Prompt.Type.LOGIN)).maxAge(0);
        }
        if (!config.audience().isEmpty()) {
            request.customParameter("audience", config.audience());
        }
        return provider.discover()
                .map(found -> request.endpointURI(found.getAuthorizationEndpointURI())
                        .build()
                        .toURI());
    }

    /** Fails unless the code was issued for this attempt, and gives a token that the gateway takes. */
    public Future<SignedIn> finish(Attempt attempt, String code) {
        AuthorizationCodeGrant grant =
                new AuthorizationCodeGrant(new AuthorizationCode(code), callback, new CodeVerifier(attempt.verifier()));
        return provider.discover()
                .compose(found -> provider.post(found.getTokenEndpointURI(), grant.toParameters())
                        .recover(fault -> failedFuture(new ProviderDown("the provider gave no answer"))))
                .compose(response -> {
                    if (!response.ok()) {
                        String why = "the provider answered " + response.status() + " to the code";
                        return failedFuture(
                                response.status() >= 500 ? new ProviderDown(why) : new IllegalStateException(why));
                    }
                    JsonNode answer = response.json();
                    Grant given = Grant.ofProvider(answer);
                    return Claims.signed(answer.path("id_token").asText())
                            .map(idToken -> tokens.checkPublished(idToken)
                                    .compose(genuine -> signedIn(attempt, idToken, given)))
                            .orElseGet(() -> failedFuture("the provider gave no signed ID token"))
                            .recover(fault -> discard(given).transform(done -> failedFuture(fault)));
                });
    }

    /** Revokes the grant of a sign-in that will not be used. */
    private Future<Void> discard(Grant unused) {
        String refreshToken = unused.refreshToken();
        return refreshToken == null ? Future.succeededFuture() : new OidcGrants(provider).revoke(refreshToken);
    }

    private Future<SignedIn> signedIn(Attempt attempt, JWSObject idToken, Grant grant) {
        try {
            new IDTokenClaimsVerifier(
                            new Issuer(config.issuer()),
                            new ClientID(config.clientId()),
                            new Nonce(attempt.nonce()),
                            CLOCK_SKEW_SECONDS)
                    .verify(JWTClaimsSet.parse(idToken.getPayload().toString()), null);
        } catch (BadJWTException | ParseException e) {
            return failedFuture("the ID token's issuer, audience, nonce or time is wrong");
        }
        Instant signedInAt = AccessClaims.time(Claims.of(idToken), "auth_time");
        // The request passed through the browser, whose user may have taken the demand for a login out of it.
        if (attempt.fresh()
                && (signedInAt == null
                        || signedInAt.isBefore(attempt.startedAt().minusSeconds(CLOCK_SKEW_SECONDS)))) {
            return failedFuture(new StaleLogin(
                    signedInAt == null
                            ? "the ID token has no auth_time: have the provider add that claim"
                            : "the ID token's auth_time shows no fresh login"));
        }
        return tokens.verifyIssued(grant.token())
                .map(caller -> new SignedIn(grant, caller.with(caller.login().since(signedInAt))));
    }
}
