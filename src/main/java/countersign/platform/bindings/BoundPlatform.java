package countersign.platform.bindings;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.core.tools.Tool;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.platform.Outcome;
import countersign.platform.PasswordLogin;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.AsyncResult;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out the tools that have a binding, and leaves the rest to the adapter beside it, if there is one. */
public final class BoundPlatform implements Platform {
    private static final Logger LOG = LoggerFactory.getLogger(BoundPlatform.class);

    private final Upstream http;
    private final Bindings bindings;
    private final @Nullable Platform adapter;
    private final Inputs inputs;

    public BoundPlatform(Upstream http, Bindings bindings, @Nullable Platform adapter, @Nullable String platformKey) {
        this.http = http;
        this.bindings = bindings;
        this.adapter = adapter;
        inputs = new Inputs(platformKey);
    }

    @Override
    public Future<Map<String, Set<String>>> offer() {
        return (adapter == null ? succeededFuture(Map.<String, Set<String>>of()) : adapter.offer()).map(offered -> {
            Map<String, Set<String>> all = new HashMap<>(offered);
            bindings.tools().forEach((name, binding) -> all.put(name, binding.arguments()));
            return all;
        });
    }

    @Override
    public Future<?> ping() {
        // Bindings name no probe, so any answer at all will do.
        return http.send(http.request(HttpMethod.GET, "/"))
                .compose(answered ->
                        adapter == null ? succeededFuture() : adapter.ping().mapEmpty());
    }

    @Override
    public Future<PlatformEndpoints.Relayed> login(PlatformEndpoints.Login login) {
        Exchange bound = bindings.login();
        if (bound == null || !login.step().equals(PasswordLogin.STEP)) {
            return adapter == null ? succeededFuture(PasswordLogin.NO_SUCH_STEP) : adapter.login(login);
        }
        return succeededFuture(inputs.of(login))
                .compose(input -> bound.prepare(input).send(http))
                .map(result -> new PlatformEndpoints.Relayed(
                        200, Json.object().put("token", result.required("token").asText())))
                .otherwise(fault -> {
                    if (fault instanceof Refusal refusal) {
                        return new PlatformEndpoints.Relayed(
                                refusal.code().equals("rate_limited") ? 429 : 401, Json.EMPTY);
                    }
                    LOG.warn("The login got no usable answer from the platform: {}", fault.toString());
                    return new PlatformEndpoints.Relayed(502, Json.EMPTY);
                });
    }

    @Override
    public Future<JsonNode> read(Request request) {
        return route(
                request,
                binding -> binding.call().prepare(inputs.of(request)).send(http),
                other -> other.read(request));
    }

    @Override
    public Future<Preview> dryRun(Request request, RecentActions recent) {
        return route(
                request,
                binding -> new Previews(http, inputs, this, bindings.platformHasBalance()).of(binding, request),
                other -> other.dryRun(request, recent));
    }

    @Override
    public Future<Outcome> execute(Order order) {
        return route(
                order.request(),
                binding -> succeededFuture(order)
                        .map(confirmed -> binding.call().prepare(inputs.of(confirmed)))
                        .compose(
                                prepared -> prepared.send(http),
                                fault -> failedFuture(new Exchange.NotProcessed(fault.toString())))
                        .transform(answer -> outcome(order, answer)),
                other -> other.execute(order));
    }

    @Override
    public Future<Outcome> investigate(Order order, RecentActions recent) {
        return route(
                order.request(),
                binding -> binding.resolve() == null
                        ? succeededFuture(Outcome.UNKNOWN)
                        : binding.resolve()
                                .prepare(inputs.of(order))
                                .send(http)
                                .transform(answer ->
                                        // An expired token says nothing about the order.
                                        answer.cause() instanceof Refusal refusal
                                                        && refusal.code().equals(Refusal.SIGNED_OUT)
                                                ? failedFuture(refusal)
                                                : outcome(order, answer)),
                other -> other.investigate(order, recent));
    }

    private static Future<Outcome> outcome(Order order, AsyncResult<JsonNode> answer) {
        if (answer.cause() instanceof Exchange.NotProcessed failure) {
            LOG.warn("Action {} was not processed: {}", order.key(), failure.getMessage());
            return succeededFuture(new Outcome.Failed(new Refusal("not_processed")));
        }
        if (answer.failed()) {
            return Outcome.of(failedFuture(answer.cause()));
        }
        ObjectNode result =
                Json.copy(order.request().call().args()).put(Tool.ASSET, Json.text(order.expected(), Tool.ASSET));
        answer.result().forEachEntry(result::set);
        return succeededFuture(new Outcome.Succeeded(result, false));
    }

    @Override
    public Future<List<News>> notices(String cursor) {
        return adapter == null ? succeededFuture(List.of()) : adapter.notices(cursor);
    }

    private <T> Future<T> route(
            Request request, Function<Binding, Future<T>> bound, Function<Platform, Future<T>> unbound) {
        Binding binding = bindings.tools().get(request.call().name());
        if (binding == null && adapter != null) {
            return unbound.apply(adapter);
        }
        return binding == null || (request.caller().actingAs() != null && !binding.reachesSubAccounts())
                ? failedFuture(new Refusal("not_offered"))
                : succeededFuture(binding).compose(bound);
    }
}
