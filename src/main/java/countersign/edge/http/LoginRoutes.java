package countersign.edge.http;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.identity.CredentialEndpoints;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import io.vertx.redis.client.RedisOptions;
import java.time.Clock;
import java.util.List;

/** The platform's own logins, by password or by signature. */
public record LoginRoutes(RedisOptions redis, ClientAddresses addresses, Clock clock) implements PublicApi.Routes {
    @Override
    public void mount(PublicApi api) {
        PlatformLogins logins = new PlatformLogins(api, redis, addresses, clock);
        api.open(
                HttpMethod.POST,
                "/api/auth/login",
                context -> logins.withPassword(context, RequestBody.of(context))
                        .compose(answer -> handOver(context, logins, answer)));
        for (String step : List.of("challenge", "verify")) {
            api.open(
                    HttpMethod.POST,
                    "/api/auth/" + step,
                    context -> signed(context, logins, step).compose(answer -> handOver(context, logins, answer)));
        }
    }

    /** A step of a login by signature. Each step counts alone, or a new challenge would clear the failed answers. */
    private static Future<JsonNode> signed(RoutingContext context, PlatformLogins logins, String step) {
        RequestBody body = RequestBody.of(context);
        String key = body.text("stellarPubKey", 100).strip();
        ObjectNode forwarded = Json.object().put("stellarPubKey", key);
        if (step.equals("verify")) {
            forwarded.put("signature", body.text("signature", 200).strip());
        }
        return logins.forward(context, step + " " + key, new PlatformEndpoints.Login(step, forwarded));
    }

    /** A refresh token stays with the gateway. The login is good without it, so a failure to keep it is passed over. */
    private static Future<JsonNode> handOver(RoutingContext context, PlatformLogins logins, JsonNode answer) {
        if (!answer.hasNonNull("token")) {
            return succeededFuture(answer);
        }
        JsonNode shown = Json.copy(answer).remove(List.of("refreshToken", "expiresIn"));
        return logins.signedIn(answer)
                .compose(login -> login.grant().refreshToken() == null
                        ? succeededFuture()
                        : CredentialEndpoints.LOGGED_IN
                                .ask(context.vertx(), login)
                                .otherwiseEmpty())
                .map(shown);
    }
}
