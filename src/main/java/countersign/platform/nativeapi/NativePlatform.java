package countersign.platform.nativeapi;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.infra.config.Settings;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.platform.Adapter;
import countersign.platform.NativeLogins;
import countersign.platform.Outcome;
import countersign.platform.PaymentEvent;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.client.HttpRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A platform that implements {@code docs/platform-openapi.yaml}. Its idempotency keys make each action exactly once. */
public final class NativePlatform implements Platform {
    private final Upstream http;
    private final @Nullable String serviceKey;

    public static Adapter adapter(Settings settings, @Nullable String serviceKey) {
        return (http, clock) -> new NativePlatform(http, serviceKey);
    }

    private NativePlatform(Upstream http, @Nullable String serviceKey) {
        this.http = http;
        this.serviceKey = serviceKey;
    }

    @Override
    public Future<Map<String, Set<String>>> offer() {
        return http.send(http.request(HttpMethod.GET, "/v1/capabilities")).map(response -> {
            Map<String, Set<String>> tools = new HashMap<>();
            body(response)
                    .required("tools")
                    .forEachEntry((tool, arguments) -> tools.put(tool, Set.copyOf(texts(arguments))));
            return tools;
        });
    }

    @Override
    public Future<PlatformEndpoints.Relayed> login(PlatformEndpoints.Login login) {
        return NativeLogins.forward(http, login);
    }

    @Override
    public Future<JsonNode> read(Request request) {
        return send(post("/v1/reads/" + request.call().name(), request), request)
                .map(NativePlatform::body);
    }

    @Override
    public Future<Preview> dryRun(Request request, RecentActions recent) {
        return send(post("/v1/dry-runs/" + request.call().name(), request), request)
                .map(NativePlatform::body)
                .map(body -> new Preview(
                        body.required("result"),
                        Json.decimal(body, "portfolioValue"),
                        texts(body.path("warnings")),
                        null));
    }

    @Override
    public Future<Outcome> execute(Order order) {
        HttpRequest<Buffer> post = post("/v1/actions/" + order.request().call().name(), order.request())
                .putHeader("idempotency-key", order.key().toString())
                .putHeader("fee-ceiling", order.expected().path("fee").asText("0"));
        String quoteId = order.quoteId();
        return Outcome.of(send(quoteId == null ? post : post.putHeader("quote-id", quoteId), order.request())
                        .map(response -> body(response).required("result")))
                .map(outcome ->
                        outcome instanceof Outcome.Succeeded ran ? PaymentEvent.ofResult(ran.result()) : outcome);
    }

    @Override
    public Future<Outcome> investigate(Order order, RecentActions recent) {
        // Here a refusal, such as an expired token, says nothing about the order, so it fails the future.
        return http.send(post("/v1/keys/" + order.key() + "/resolve", order.request()))
                .map(NativePlatform::body)
                .map(body -> body.path("state").asText().equals("voided")
                        ? new Outcome.Failed(new Refusal("never_arrived"))
                        : PaymentEvent.outcomeOf(body));
    }

    @Override
    public Future<List<News>> notices(String cursor) {
        if (serviceKey == null) {
            return succeededFuture(List.of());
        }
        return http.send(http.request(HttpMethod.GET, "/v1/notices")
                        .addQueryParam("after", cursor)
                        .bearerTokenAuthentication(serviceKey))
                .compose(response -> response.status() == 401
                        ? failedFuture("the platform does not accept COUNTERSIGN_PLATFORM_KEY")
                        : succeededFuture(response))
                .map(response -> body(response)
                        .required("notices")
                        .valueStream()
                        .map(notice -> new News(
                                notice.required("cursor").asText(),
                                notice.required("userId").asText(),
                                notice.required("kind").asText(),
                                notice.path("fields")))
                        .toList());
    }

    private HttpRequest<Buffer> post(String path, Request request) {
        HttpRequest<Buffer> post = http.request(HttpMethod.POST, path)
                .bearerTokenAuthentication(request.caller().token())
                .putHeader("x-request-id", request.id().toString())
                .putHeader("time-zone", request.zone().getId());
        String actingAs = request.caller().actingAs();
        return actingAs == null ? post : post.putHeader("acting-as", actingAs);
    }

    private Future<Upstream.Response> send(HttpRequest<Buffer> post, Request request) {
        return http.sendJson(post, Json.buffer(request.call().args()));
    }

    /** Only the contract's own refusals are definite. Any other error may come from a proxy, after the work was done. */
    private static JsonNode body(Upstream.Response response) {
        // A 202 says only that the request was taken in.
        if (response.ok() && response.status() != 202) {
            return response.json();
        }
        if (response.status() == 401) {
            throw new Refusal(Refusal.SIGNED_OUT);
        }
        if (response.status() == 422) {
            JsonNode refusal = response.json();
            throw new Refusal(refusal.required("code").asText(), refusal);
        }
        throw new IllegalStateException("the platform answered " + response.status());
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
