package countersign.edge.http;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.identity.Grant;
import countersign.identity.ProviderDown;
import countersign.identity.SignedIn;
import countersign.infra.json.Json;
import countersign.infra.store.RedisLink;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import io.vertx.redis.client.RedisOptions;
import java.time.Clock;
import java.util.Locale;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Forwards the platform's own login, with a limit on failures. Each refusal is a {@link Problem}. */
public final class PlatformLogins {
    private static final Logger LOG = LoggerFactory.getLogger(PlatformLogins.class);

    private final PublicApi api;
    private final ClientAddresses addresses;
    private final LoginThrottle throttle;

    public PlatformLogins(PublicApi api, RedisOptions redis, ClientAddresses addresses, Clock clock) {
        this.api = api;
        this.addresses = addresses;
        throttle = new LoginThrottle(new RedisLink(api.vertx(), redis), clock);
    }

    public Future<JsonNode> withPassword(RoutingContext context, RequestBody body) {
        String email = body.text("email", 320).strip();
        return forward(
                context,
                email.toLowerCase(Locale.ROOT),
                new PlatformEndpoints.Login(
                        "login", Json.object().put("email", email).put("password", body.text("password", 1024))));
    }

    Future<JsonNode> forward(RoutingContext context, String account, PlatformEndpoints.Login login) {
        String address = addresses.of(context.request());
        return throttle.attempt(account, address)
                .compose(wait -> wait > 0
                        ? failedFuture(new Problem(429, "Too many failed logins. Try again later.", wait))
                        : PlatformEndpoints.LOGIN.ask(api.vertx(), login))
                .compose(answer -> answer.status() / 100 == 2
                        ? throttle.succeeded(account, address).map(answer.body())
                        : failedFuture(problem(answer.status())));
    }

    /** A token that every call would refuse is a fault in the settings, and logging in again would never mend it. */
    public Future<SignedIn> signedIn(JsonNode answer) {
        Grant grant = Grant.ofPlatform(answer);
        return api.tokens()
                .verify(grant.token())
                .compose(caller -> succeededFuture(new SignedIn(grant, caller)), fault -> {
                    if (fault instanceof ProviderDown) {
                        return failedFuture(fault);
                    }
                    LOG.warn(
                            "The platform's new token is refused here ({}). Check COUNTERSIGN_JWT_KEY and the jwt_ settings.",
                            fault.getMessage());
                    return failedFuture(new Problem(
                            502, "Your details are right, but the assistant is not set up to accept this login."));
                });
    }

    // The platform's own words are dropped: they may tell an unknown user from a wrong password.
    private static Problem problem(int status) {
        return switch (status) {
            case 400, 401, 403, 422 -> new Problem(401, "Those login details are not right.");
            case 404 -> new Problem(404, "The platform has no such way to log in.");
            case 429 -> new Problem(429, "The platform is limiting logins. Try again later.", 60);
            default -> new Problem(502, "The platform could not check the login.");
        };
    }
}
