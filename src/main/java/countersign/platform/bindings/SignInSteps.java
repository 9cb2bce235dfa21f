package countersign.platform.bindings;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.platform.PasswordLogin;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The bindings that get, renew and give up a customer's tokens. */
final class SignInSteps {
    private static final Logger LOG = LoggerFactory.getLogger(SignInSteps.class);
    private static final String REVOKE = "revoke";

    /** Each step, with the arguments that its request must send. */
    static final Map<String, List<String>> ARGUMENTS = Map.ofEntries(
            Map.entry(PasswordLogin.STEP, List.of("email", "password")),
            Map.entry("refresh", List.of("refreshToken")),
            Map.entry("exchange", List.of("token")),
            Map.entry(REVOKE, List.of("refreshToken")));

    private SignInSteps() {}

    static Exchange read(String where, JsonNode json, Shared shared, List<String> arguments) {
        Exchange step = new Exchange(where, json, shared.withoutHeaders());
        step.requireKnown(".args", arguments);
        arguments.forEach(
                name -> BindingRules.demand(step.sends(".args." + name), "the request must send .args." + name));
        BindingRules.requirePlain(step);
        return step;
    }

    static Future<PlatformEndpoints.Relayed> run(Upstream http, Exchange bound, String step, JsonNode input) {
        return succeededFuture(input)
                .compose(given -> bound.prepare(given).send(http))
                .map(answer ->
                        new PlatformEndpoints.Relayed(200, step.equals(REVOKE) ? Json.EMPTY : tokens(answer.result())))
                .otherwise(fault -> {
                    // Elsewhere than at the login, a 401 may be about the gateway's own key, and must not end a link.
                    if (fault instanceof Refusal refusal
                            && (step.equals(PasswordLogin.STEP) || bound.refuses(refusal.code()))) {
                        return new PlatformEndpoints.Relayed(
                                refusal.code().equals("rate_limited") ? 429 : 401, Json.EMPTY);
                    }
                    LOG.warn("The {} got no usable answer from the platform: {}", step, fault.toString());
                    return new PlatformEndpoints.Relayed(502, Json.EMPTY);
                });
    }

    private static JsonNode tokens(JsonNode result) {
        return Json.copy(result)
                .retain("refreshToken", "expiresIn")
                .put("token", result.required("token").asText());
    }
}
