package countersign.edge.notices;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.core.endpoints.PaymentEndpoints;
import countersign.edge.http.Problem;
import countersign.edge.http.PublicApi;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Where the platform posts news of payments. The executor checks the signature, since the scheme is the adapter's. */
public final class PlatformWebhook implements PublicApi.Routes {
    private static final String PATH = "/hooks/platform";

    @Override
    public void mount(PublicApi api) {
        api.open(
                HttpMethod.POST,
                PATH,
                context -> PaymentEndpoints.DELIVER
                        .ask(api.vertx(), delivery(context))
                        .compose(verdict -> switch (verdict) {
                            case STORED -> succeededFuture();
                            case NO_SECRET -> failedFuture(new Problem(404, "There is nothing at this path."));
                            case BAD_SIGNATURE ->
                                failedFuture(new Problem(401, "The signature is missing, wrong or too old."));
                            case MALFORMED -> failedFuture(new Problem(400, "The body is not an event."));
                        }));
    }

    private static PaymentEndpoints.Delivery delivery(RoutingContext context) {
        Map<String, String> headers = new HashMap<>();
        context.request().headers().forEach((name, value) -> headers.putIfAbsent(name.toLowerCase(Locale.ROOT), value));
        return new PaymentEndpoints.Delivery(
                Map.copyOf(headers),
                context.body().isEmpty() ? "" : context.body().asString(UTF_8.name()));
    }
}
