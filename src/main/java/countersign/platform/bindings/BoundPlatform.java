package countersign.platform.bindings;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.core.tools.DateRange;
import countersign.core.tools.Tool;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.platform.Outcome;
import countersign.platform.PasswordLogin;
import countersign.platform.PaymentEvent;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import countersign.platform.Webhook;
import io.vertx.core.AsyncResult;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import java.time.Clock;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out the tools that have a binding, and leaves the rest to the adapter beside it, if there is one. */
public final class BoundPlatform implements Platform {
    private static final Logger LOG = LoggerFactory.getLogger(BoundPlatform.class);

    private final Upstream http;
    private final Clock clock;
    private final Bindings bindings;
    private final @Nullable Platform adapter;
    private final Inputs inputs;

    public BoundPlatform(
            Upstream http, Clock clock, Bindings bindings, @Nullable Platform adapter, @Nullable String platformKey) {
        this.clock = clock;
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
        Exchange bound = bindings.signIn().get(login.step());
        if (bound == null) {
            return adapter == null ? succeededFuture(PasswordLogin.NO_SUCH_STEP) : adapter.login(login);
        }
        return SignInSteps.run(http, bound, login.step(), inputs.of(login));
    }

    @Override
    public Future<JsonNode> read(Request request) {
        return route(request, binding -> read(binding, request), other -> other.read(request));
    }

    private Future<JsonNode> read(Binding binding, Request request) {
        JsonNode args = request.call().args();
        ObjectNode input = inputs.of(request);
        DateRange period =
                binding.sendsPeriod() ? DateRange.of(args, LocalDate.ofInstant(clock.instant(), request.zone())) : null;
        if (period != null) {
            period.describe(input.putObject("period"))
                    .put("start", Objects.toString(period.start(request.zone()), null))
                    .put("end", Objects.toString(period.end(request.zone()), null));
        }
        boolean paged = binding.tool().argumentNames().contains(Binding.PAGE);
        return binding.main()
                .run(http, input, paged ? args.path(Binding.PAGE).asInt(1) : null)
                .map(given -> {
                    ObjectNode result = Json.copy(given);
                    if (paged && !binding.arguments().contains(Binding.PAGE)) {
                        result.remove("more"); // A next page that cannot be asked for is not offered.
                    }
                    return period == null ? result : period.describe(result);
                });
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
                binding -> ask(
                        order.reference() != null && binding.poll() != null ? binding.poll() : binding.resolve(),
                        order),
                other -> other.investigate(order, recent));
    }

    private Future<Outcome> ask(@Nullable Exchange question, Order order) {
        if (question == null) {
            return succeededFuture(Outcome.UNKNOWN);
        }
        return question.prepare(inputs.of(order)).send(http).transform(answer -> {
            // An expired token says nothing about the order.
            if (answer.cause() instanceof Refusal refusal && refusal.code().equals(Refusal.SIGNED_OUT)) {
                return failedFuture(refusal);
            }
            // Once a payment was accepted, "not processed" would be taken to be about the question.
            return order.reference() != null && answer.cause() instanceof Exchange.NotProcessed
                    ? succeededFuture(new Outcome.Failed(new Refusal("payment_failed")))
                    : outcome(order, answer);
        });
    }

    private static Future<Outcome> outcome(Order order, AsyncResult<Exchange.Answer> answer) {
        if (answer.cause() instanceof Exchange.NotProcessed failure) {
            LOG.warn("Action {} was not processed: {}", order.key(), failure.getMessage());
            return succeededFuture(new Outcome.Failed(new Refusal("not_processed")));
        }
        if (answer.failed()) {
            return Outcome.of(failedFuture(answer.cause()));
        }
        Outcome outcome = answer.result().outcome();
        if (outcome instanceof Outcome.Succeeded done) {
            return succeededFuture(
                    new Outcome.Succeeded(overArguments(order, done.result()), false, done.returnable()));
        }
        return succeededFuture(
                outcome instanceof Outcome.Pending pending
                        ? new Outcome.Pending(overArguments(order, pending.result()), pending.expectedBy())
                        : outcome);
    }

    private static JsonNode overArguments(Order order, JsonNode given) {
        ObjectNode result =
                Json.copy(order.request().call().args()).put(Tool.ASSET, Json.text(order.expected(), Tool.ASSET));
        given.forEachEntry(result::set);
        return result;
    }

    @Override
    public List<PaymentEvent> events(Webhook webhook) {
        Events bound = bindings.events();
        return bound == null ? Platform.super.events(webhook) : bound.in(webhook);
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
        return binding == null || !reachesAccount(binding, request)
                ? failedFuture(new Refusal("not_offered"))
                : succeededFuture(binding).compose(bound);
    }

    private static boolean reachesAccount(Binding binding, Request request) {
        String subAccount = request.caller().actingAs();
        return subAccount == null
                || binding.reachesSubAccounts()
                || binding.namesInArgument(subAccount, request.call().args());
    }
}
