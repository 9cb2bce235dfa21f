package countersign.edge.http;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.infra.json.Json;
import countersign.infra.limits.Throttle;
import countersign.infra.store.RedisLink;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import io.vertx.redis.client.RedisOptions;
import java.time.Clock;
import java.time.Duration;
import java.util.Locale;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Forwards the platform's own login, with a limit on failures per account. */
public record LoginRoutes(RedisOptions redis, Clock clock) implements PublicApi.Routes {
    private static final Logger LOG = LoggerFactory.getLogger(LoginRoutes.class);
    private static final int ATTEMPTS = 10;
    private static final Duration WINDOW = Duration.ofMinutes(10);

    @Override
    public void mount(PublicApi api) {
        Throttle throttle = new Throttle(new RedisLink(api.vertx(), redis), "login", ATTEMPTS, WINDOW, clock);
        api.open(HttpMethod.POST, "/api/auth/login", context -> {
            RequestBody body = RequestBody.of(context);
            String email = body.text("email", 320).strip();
            return forward(
                    api,
                    throttle,
                    email.toLowerCase(Locale.ROOT),
                    new PlatformEndpoints.Login(
                            "login", Json.object().put("email", email).put("password", body.text("password", 1024))));
        });
        api.open(
                HttpMethod.POST,
                "/api/auth/challenge",
                context -> signed(api, throttle, "challenge", RequestBody.of(context)));
        api.open(
                HttpMethod.POST,
                "/api/auth/verify",
                context -> signed(api, throttle, "verify", RequestBody.of(context)));
    }

    /** A step of a login by signature. Each step counts alone, or a new challenge would clear the failed answers. */
    private static Future<JsonNode> signed(PublicApi api, Throttle throttle, String step, RequestBody body) {
        String key = body.text("stellarPubKey", 100).strip();
        ObjectNode forwarded = Json.object().put("stellarPubKey", key);
        if (step.equals("verify")) {
            forwarded.put("signature", body.text("signature", 200).strip());
        }
        return forward(api, throttle, step + " " + key, new PlatformEndpoints.Login(step, forwarded));
    }

    private static Future<JsonNode> forward(
            PublicApi api, Throttle throttle, String account, PlatformEndpoints.Login login) {
        return throttle.attempt(account)
                .compose(wait -> wait > 0
                        ? failedFuture(new Problem(429, "Too many failed logins. Try again later.", wait))
                        : PlatformEndpoints.LOGIN.ask(api.vertx(), login))
                .compose(answer -> answer.status() / 100 == 2
                        ? throttle.clear(account).compose(cleared -> usable(api, answer.body()))
                        : failedFuture(problem(answer.status())));
    }

    /** A token that every call would refuse is a fault in the settings, and logging in again would never mend it. */
    private static Future<JsonNode> usable(PublicApi api, JsonNode answer) {
        String token = Json.text(answer, "token");
        return token == null
                ? succeededFuture(answer)
                : api.tokens().verify(token).compose(caller -> succeededFuture(answer), fault -> {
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
