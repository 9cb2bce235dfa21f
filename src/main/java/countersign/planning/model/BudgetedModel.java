package countersign.planning.model;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.core.dialogue.Context;
import countersign.infra.http.Upstream;
import countersign.infra.metrics.Metrics;
import countersign.planning.model.ModelFailure.Reason;
import io.netty.buffer.Unpooled;
import io.vertx.circuitbreaker.CircuitBreaker;
import io.vertx.circuitbreaker.CircuitBreakerOptions;
import io.vertx.circuitbreaker.CircuitBreakerState;
import io.vertx.circuitbreaker.OpenCircuitException;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.internal.buffer.BufferInternal;
import io.vertx.ext.web.client.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Calls the model within its budget and behind its breaker. It never retries: the parser is quicker. */
public final class BudgetedModel {
    private static final byte[] CLOSING = "]}".getBytes(UTF_8);
    private static final int MAX_RESPONSE_BYTES = 1 << 20;
    /** Fewer bytes than a token of English or JSON takes, so that a reservation errs high. */
    private static final int BYTES_PER_TOKEN = 3;

    private final ModelConfig config;
    private final ModelFormat format;
    private final Map<String, String> headers;
    private final byte[] prefix;
    private final Upstream http;
    private final CircuitBreaker breaker;
    private final TokenBudget budget;
    private final Metrics metrics;

    public BudgetedModel(
            Vertx vertx,
            ModelConfig config,
            CircuitBreaker breaker,
            String systemPrompt,
            List<ModelFormat.ToolSpec> tools,
            TokenBudget budget,
            Metrics metrics) {
        this.config = config;
        this.budget = budget;
        this.metrics = metrics;
        format = config.provider().format(config);
        headers = format.headers();
        prefix = format.prefix(systemPrompt, tools).getBytes(UTF_8);
        http = new Upstream(vertx, config.url(), config.timeout(), MAX_RESPONSE_BYTES);
        this.breaker = breaker;
    }

    /** One serves all of a gateway's event loops, so that their failures add up. */
    public static CircuitBreaker breaker(Vertx vertx, ModelConfig config, Metrics metrics) {
        CircuitBreaker breaker = CircuitBreaker.create("model", vertx, breakerOptions(config));
        for (CircuitBreakerState state : CircuitBreakerState.values()) {
            metrics.gauge(
                    "model_breaker_state",
                    () -> breaker.state() == state ? 1 : 0,
                    "state",
                    state.name().toLowerCase(Locale.ROOT));
        }
        return breaker;
    }

    private static CircuitBreakerOptions breakerOptions(ModelConfig config) {
        // Long enough that slow failures, one after another, add up too.
        Duration window =
                config.timeout().multipliedBy(config.breakerFailures() * 2L).plusMinutes(1);
        return new CircuitBreakerOptions()
                .setMaxFailures(config.breakerFailures())
                .setFailuresRollingWindow(window.toSeconds() * 1000)
                .setResetTimeout(config.breakerPause().toMillis())
                .setTimeout(-1) // Each call has its own deadline.
                .setMaxRetries(0)
                .setMetricsRollingWindow(0)
                .setNotificationAddress(null);
    }

    public ModelFormat format() {
        return format;
    }

    /** {@code messages} is JSON objects separated by commas. Fails only with a {@link ModelFailure}. */
    public Future<ModelReply> ask(String userId, Context context, String messages) {
        // Wrapped, not copied: a request is held until its answer comes, and thousands share the same prefix.
        Buffer body = BufferInternal.buffer(
                Unpooled.wrappedBuffer(prefix, context.json(), messages.getBytes(UTF_8), CLOSING));
        // A customer can write text that takes a token for every byte.
        long most = (long) prefix.length / BYTES_PER_TOKEN
                + (body.length() - prefix.length - CLOSING.length)
                + config.maxTokens();
        return budget.reserve(userId, most)
                .compose(reservation -> breaker.execute(() -> call(body))
                        .recover(fault -> failedFuture(failure(fault)))
                        .andThen(result -> budget.settle(
                                reservation,
                                result.succeeded()
                                        ? used(result.result(), most)
                                        : mayBeBilled(result.cause()) ? most : 0))
                        // The provider is well, so this does not count against the breaker.
                        .compose(reply -> reply.calls().isEmpty()
                                        && (reply.cutOff() || reply.text().isBlank())
                                ? failedFuture(new ModelFailure(Reason.NO_ANSWER, "empty, refused or cut off"))
                                : succeededFuture(reply)));
    }

    private Future<ModelReply> call(Buffer body) {
        long started = System.nanoTime();
        HttpRequest<Buffer> request = http.request(HttpMethod.POST, format.path());
        headers.forEach(request::putHeader);
        return http.sendJson(request, body)
                .map(response -> {
                    if (!response.ok()) {
                        throw new ModelFailure(
                                response.status() == 429 ? Reason.RATE_LIMITED : Reason.HTTP_ERROR,
                                "status " + response.status());
                    }
                    return format.parse(response.json());
                })
                .andThen(result -> metrics.time(
                        "model_call",
                        started,
                        "provider",
                        config.provider().wire(),
                        "outcome",
                        result.succeeded() ? "ok" : "failed"));
    }

    private static ModelFailure failure(Throwable fault) {
        if (fault instanceof ModelFailure failure) {
            return failure;
        }
        if (fault instanceof Upstream.NoAnswer none) {
            return new ModelFailure(
                    none.timedOut() ? Reason.TIMEOUT : Reason.UNREACHABLE, String.valueOf(none.getMessage()));
        }
        return new ModelFailure(
                fault instanceof OpenCircuitException ? Reason.BREAKER_OPEN : Reason.GARBAGE,
                fault.getClass().getSimpleName());
    }

    private static boolean mayBeBilled(Throwable fault) {
        return fault instanceof ModelFailure failure
                && (failure.reason() == Reason.TIMEOUT || failure.reason() == Reason.GARBAGE);
    }

    private long used(ModelReply reply, long unreported) {
        ModelReply.Usage usage = reply.usage();
        if (usage == null) {
            return unreported;
        }
        String provider = config.provider().wire();
        metrics.add("model_tokens", usage.input(), "provider", provider, "kind", "input");
        metrics.add("model_tokens", usage.cacheRead(), "provider", provider, "kind", "cache_read");
        metrics.add("model_tokens", usage.cacheWrite(), "provider", provider, "kind", "cache_write");
        metrics.add("model_tokens", usage.output(), "provider", provider, "kind", "output");
        return usage.total();
    }
}
