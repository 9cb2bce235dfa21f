package countersign.platform.bindings;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.bus.PlatformEndpoints;
import countersign.identity.Claims;
import countersign.json.Json;
import countersign.parser.Request;
import countersign.platform.Amounts;
import countersign.platform.Outcome;
import countersign.platform.PasswordLogin;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import countersign.tools.Tool;
import countersign.turn.Caller;
import countersign.turn.Reply;
import countersign.turn.ToolCall;
import countersign.upstream.Upstream;
import io.vertx.core.AsyncResult;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out the tools that have a binding, and leaves the rest to the adapter beside it, if there is one. */
public final class BoundPlatform implements Platform {
    private static final Logger LOG = LoggerFactory.getLogger(BoundPlatform.class);

    private final Upstream http;
    private final Bindings bindings;
    private final @Nullable Platform adapter;
    private final @Nullable String platformKey;

    public BoundPlatform(Upstream http, Bindings bindings, @Nullable Platform adapter, @Nullable String platformKey) {
        this.http = http;
        this.bindings = bindings;
        this.adapter = adapter;
        this.platformKey = platformKey;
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
        return succeededFuture(Json.object().put("platformKey", platformKey).<JsonNode>set("args", login.body()))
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
                request, binding -> binding.call().prepare(input(request)).send(http), other -> other.read(request));
    }

    @Override
    public Future<Preview> dryRun(Request request, RecentActions recent) {
        return route(
                request,
                binding -> {
                    Exchange preview = binding.preview();
                    return (preview == null
                                    ? fromBalance(binding, request)
                                    : preview.prepare(input(request)).send(http))
                            .map(answer -> preview(binding, request, answer));
                },
                other -> other.dryRun(request, recent));
    }

    /** With no preview call, the account's balance gives the currency, and bounds what may leave it. */
    private Future<JsonNode> fromBalance(Binding binding, Request request) {
        JsonNode fixed = Json.object().put(Tool.ASSET, binding.asset());
        if (!binding.needsAsset() || !bindings.platformHasBalance()) {
            return succeededFuture(fixed);
        }
        return read(new Request(
                        request.id(), request.caller(), new ToolCall(Bindings.BALANCE, Json.EMPTY), request.zone()))
                .map(balance -> {
                    String asset = balance.required(Tool.ASSET).asText();
                    if (binding.asset() != null && !binding.asset().equals(asset)) {
                        return fixed;
                    }
                    if (binding.tool().permission().equals("WITHDRAW")) {
                        Amounts.requireFunds(
                                given(binding, request, Tool.Role.AMOUNT)
                                        .map(name -> Amounts.of(request.call().args(), name))
                                        .reduce(BigDecimal.ZERO, BigDecimal::add),
                                Amounts.of(balance, balance.hasNonNull("available") ? "available" : "total"),
                                asset);
                    }
                    return Json.object().put(Tool.ASSET, asset).put("portfolioValue", Amounts.of(balance, "total"));
                });
    }

    private Preview preview(Binding binding, Request request, JsonNode answer) {
        // The currency is the platform's to state. Echoing the customer's would approve any.
        ObjectNode expected = Json.copy(request.call().args()).without(Tool.ASSET);
        answer.propertyStream()
                .filter(field -> !field.getValue().isNull())
                .forEach(field -> expected.set(field.getKey(), field.getValue()));
        Integer decimals = binding.decimals();
        given(binding, request, Tool.Role.AMOUNT).forEach(name -> {
            BigDecimal amount = Amounts.of(expected, name);
            BigDecimal tidy = decimals == null
                    ? Amounts.tidy(amount)
                    : Amounts.exact(amount, decimals, expected.path(Tool.ASSET).asText());
            expected.put(
                    name,
                    (decimals == null || decimals >= 2 ? tidy : tidy.setScale(decimals, RoundingMode.UNNECESSARY))
                            .toPlainString());
        });
        // Built and dropped, so that a request which cannot be sent is refused before the yes.
        ObjectNode trial = input(request).put("key", request.id().toString()).set("preview", expected);
        binding.call().prepare(trial.set("args", Json.copy(expected).retain(binding.arguments())));
        List<String> warnings = answer.has("warnings")
                ? answer.get("warnings").valueStream().map(JsonNode::asText).toList()
                : given(binding, request, Tool.Role.RECIPIENT)
                        .limit(1)
                        .map(name -> NEW_DESTINATION)
                        .toList();
        return new Preview(expected, Json.decimal(answer, "portfolioValue"), warnings, null);
    }

    private static Stream<String> given(Binding binding, Request request, Tool.Role role) {
        return binding.tool().arguments(role).stream().filter(request.call().args()::has);
    }

    @Override
    public Future<Outcome> execute(Order order) {
        return route(
                order.request(),
                binding -> succeededFuture(order)
                        .map(confirmed -> binding.call().prepare(input(confirmed)))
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
                                .prepare(input(order))
                                .send(http)
                                .transform(answer ->
                                        // An expired token says nothing about the order.
                                        answer.cause() instanceof Refusal refusal
                                                        && refusal.code().equals(Reply.SIGNED_OUT)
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

    /** What a binding's expressions see. */
    private ObjectNode input(Request request) {
        Caller caller = request.caller();
        ObjectNode input = Json.object()
                .put("requestId", request.id().toString())
                .put("timeZone", request.zone().getId())
                .put("platformKey", platformKey)
                .set("args", request.call().args());
        input.putObject("caller")
                .put("id", caller.userId())
                .put("token", caller.token())
                .put("account", caller.accountId())
                .put("actingAs", caller.actingAs())
                .set("claims", Claims.of(caller.token()));
        return input;
    }

    private ObjectNode input(Order order) {
        return input(order.request()).put("key", order.key().toString()).set("preview", order.expected());
    }
}
