package countersign.platform;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;

/** A login that takes an email and a password, and gives a token. */
public final class PasswordLogin {
    public static final String STEP = "login";
    public static final PlatformEndpoints.Relayed NO_SUCH_STEP = new PlatformEndpoints.Relayed(404, Json.EMPTY);

    private PasswordLogin() {}

    public static Future<PlatformEndpoints.Relayed> forward(Upstream http, String path, PlatformEndpoints.Login login) {
        if (!login.step().equals(STEP)) {
            return succeededFuture(NO_SUCH_STEP);
        }
        return http.sendJson(http.request(HttpMethod.POST, path), Json.buffer(login.body()))
                .map(PasswordLogin::relayed);
    }

    static PlatformEndpoints.Relayed relayed(Upstream.Response response) {
        if (!response.ok()) {
            return new PlatformEndpoints.Relayed(response.status(), Json.EMPTY);
        }
        JsonNode answer = response.json();
        return new PlatformEndpoints.Relayed(
                response.status(),
                Json.copy(answer)
                        .retain("refreshToken", "expiresIn")
                        .put("token", answer.required("token").asText()));
    }
}
