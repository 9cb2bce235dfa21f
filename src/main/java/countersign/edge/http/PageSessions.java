package countersign.edge.http;

import countersign.core.Caller;
import countersign.identity.CredentialEndpoints;
import countersign.identity.SignedIn;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The page's login through the provider. Its refresh token stays with the gateway, and the page renews its access token
 * with a sealed session, which it first gets through a cookie so that it appears in no address.
 */
public record PageSessions(SignInConfig config, ProviderVisits visits, SealedTexts texts) {
    private static final String COOKIE = "countersign-session";
    private static final String SESSION = "session";
    private static final Duration TIME_TO_LOAD = Duration.ofMinutes(1);
    private static final Duration LONGEST = Duration.ofHours(24);

    record Renewed(String token, String session) {}

    public Future<Void> begin(RoutingContext context, SignedIn login) {
        return CredentialEndpoints.LOGGED_IN.ask(context.vertx(), login).compose(id -> {
            visits.remember(context, COOKIE, id, TIME_TO_LOAD);
            return ProviderVisits.redirect(context, config.at("/"));
        });
    }

    public Future<?> renew(RoutingContext context) {
        String given = given(context);
        UUID id = (given == null ? visits.take(context, COOKIE, UUID.class) : texts.open(SESSION, given, UUID.class))
                .orElseThrow(PageSessions::ended);
        return CredentialEndpoints.OF_SESSION
                .ask(context.vertx(), id)
                .map(caller -> new Renewed(
                        caller.orElseThrow(PageSessions::ended).token(),
                        given == null ? texts.seal(SESSION, id, LONGEST) : given));
    }

    public Future<Void> logOut(RoutingContext context, Caller caller) {
        return CredentialEndpoints.LOG_OUT.ask(
                context.vertx(),
                new CredentialEndpoints.Logout(
                        caller, texts.open(SESSION, given(context), UUID.class).orElse(null)));
    }

    private static @Nullable String given(RoutingContext context) {
        return context.body().isEmpty() ? null : RequestBody.of(context).optionalText(SESSION, 1024);
    }

    private static Problem ended() {
        return new Problem(401, "The session has ended. Log in again.");
    }
}
