package countersign.platform;

import countersign.core.endpoints.PlatformEndpoints;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;

/** The native contract's routes for logging in, and for renewing and ending a login. */
public final class NativeLogins {
    private NativeLogins() {}

    public static Future<PlatformEndpoints.Relayed> forward(Upstream http, PlatformEndpoints.Login login) {
        String path = "/v1/tokens/" + login.step();
        return switch (login.step()) {
            case "refresh" ->
                http.sendJson(http.request(HttpMethod.POST, path), Json.buffer(login.body()))
                        .map(PasswordLogin::relayed);
            case "exchange" ->
                http.sendJson(
                                http.request(HttpMethod.POST, path)
                                        .bearerTokenAuthentication(
                                                login.body().path("token").asText()),
                                Json.buffer(Json.EMPTY))
                        .map(PasswordLogin::relayed);
            case "revoke" ->
                http.sendJson(http.request(HttpMethod.POST, path), Json.buffer(login.body()))
                        .map(response -> new PlatformEndpoints.Relayed(response.status(), Json.EMPTY));
            default -> PasswordLogin.forward(http, "/v1/login", login);
        };
    }
}
