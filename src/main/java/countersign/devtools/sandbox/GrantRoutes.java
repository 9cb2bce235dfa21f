package countersign.devtools.sandbox;

import countersign.edge.http.PublicApi;
import countersign.edge.http.RequestBody;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;

/** The native contract's routes for logging in, and for renewing, exchanging and revoking tokens. */
record GrantRoutes(Logins logins) implements PublicApi.Routes {
    @Override
    public void mount(PublicApi api) {
        api.open(HttpMethod.POST, "/v1/login", context -> {
            RequestBody body = RequestBody.of(context);
            return logins.login(body.text("email", 320), body.text("password", 1024));
        });
        api.open(HttpMethod.POST, "/v1/tokens/refresh", context -> logins.refresh(refreshToken(context)));
        api.open(HttpMethod.POST, "/v1/tokens/revoke", context -> logins.revoke(refreshToken(context)));
        api.open(
                HttpMethod.POST,
                "/v1/tokens/exchange",
                context -> api.caller(context).compose(logins::exchange));
    }

    private static String refreshToken(RoutingContext context) {
        return RequestBody.of(context).text("refreshToken", 1024);
    }
}
