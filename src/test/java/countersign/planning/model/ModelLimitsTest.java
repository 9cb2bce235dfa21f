package countersign.planning.model;

import static countersign.planning.model.ModelPlanningTest.EITHER;
import static countersign.testing.FakeModel.call;
import static countersign.testing.FakeModel.raw;
import static countersign.testing.Rig.metric;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.app.Gateway;
import countersign.core.endpoints.OperatorEndpoints;
import countersign.infra.bus.Endpoint;
import countersign.infra.config.Settings;
import countersign.infra.json.Json;
import countersign.infra.store.RedisLink;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeModel;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Deadlines, the breaker, budgets and rates. Each test starts replicas with the settings that it is about. */
class ModelLimitsTest {
    private static final FakeModel.Move BALANCE = call("portfolio_value", "{}");
    private static final int TOKENS_PER_CALL = FakeModel.INPUT_TOKENS + FakeModel.OUTPUT_TOKENS;

    @AutoClose
    private static Rig rig;

    private static Map<String, String> usual;

    private final List<Gateway> replicas = new ArrayList<>();

    @BeforeAll
    static void start() {
        rig = Rig.start(setup -> setup.useModel("openai"));
        usual = Map.copyOf(rig.settings);
    }

    @BeforeEach
    void reset() {
        rig.settings.clear();
        rig.settings.putAll(usual);
        rig.redis("FLUSHDB");
        rig.model.will();
        rig.model.forgetRequests();
        rig.model.otherwise(request -> BALANCE);
    }

    @AfterEach
    void stopReplicas() {
        replicas.forEach(rig::stop);
    }

    private Gateway replica() {
        replicas.add(rig.replica());
        return replicas.get(replicas.size() - 1);
    }

    /** Which planner gave the balance. */
    private static String answeredBy(Customer customer) {
        Http.Response reply = customer.say(EITHER);
        assertThat(reply.reply()).isEqualTo("Your balance is 1,000.00 USDC.");
        return reply.at("/planner");
    }

    private static String lastFallback(Customer customer) {
        return rig.value(
                "SELECT status FROM countersign.audit WHERE user_id = ? AND kind = 'fallback' ORDER BY id DESC",
                customer.id());
    }

    /** A server of the test's own that hangs up on every connection. */
    private static int hangsUp() {
        return rig.vertx
                .createNetServer()
                .connectHandler(socket -> socket.close())
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
    }

    @Test
    void aModelThatIsSlowOrDownLeavesTheTurnToTheParser() {
        rig.set("model_timeout", "200ms");
        Customer customer = rig.customer().on(replica().port());
        rig.model.will(BALANCE.after(30_000));
        assertThat(answeredBy(customer)).isEqualTo("parser");
        assertThat(lastFallback(customer)).isEqualTo("timeout");

        rig.set("model_timeout", "15s").set("model_url", "http://127.0.0.1:" + hangsUp() + "/v1");
        assertThat(answeredBy(customer.on(replica().port()))).isEqualTo("parser");
        assertThat(lastFallback(customer)).isEqualTo("unreachable");
    }

    @Test
    void theBreakerOpensAndRecovers() {
        rig.set("model_breaker_failures", "3").set("model_breaker_pause", "2s");
        Gateway gateway = replica();
        Customer customer = rig.customer().on(gateway.port());
        rig.model.will(raw(503, "{}"), raw(503, "{}"), BALANCE, raw(503, "{}"), raw(503, "{}"), BALANCE);
        assertThat(Stream.generate(() -> answeredBy(customer)).limit(6))
                .as("failures that are not in a row")
                .containsExactly("parser", "parser", "model", "parser", "parser", "model");

        rig.model.otherwise(request -> raw(503, "{}"));
        Eventually.check(() -> {
            int calls = rig.model.requests().size();
            assertThat(answeredBy(customer)).isEqualTo("parser");
            assertThat(lastFallback(customer)).isEqualTo("breaker_open");
            assertThat(rig.model.requests()).hasSize(calls);
            assertThat(metric(gateway, "model_breaker_state{state=\"open\"}")).isEqualTo(1);
        });

        rig.model.otherwise(request -> BALANCE);
        Eventually.check(() -> assertThat(answeredBy(customer)).isEqualTo("model"));
        assertThat(metric(gateway, "model_breaker_state{state=\"closed\"}")).isEqualTo(1);
    }

    @Test
    void fiftyParallelTurnsOnTwoReplicasStayUnderBothCaps() {
        rig.set("budget_user_tokens", "20000").set("budget_global_tokens", "45000");
        List<Gateway> both = List.of(replica(), replica());
        rig.model.otherwise(request -> BALANCE.after(100));
        Customer one = rig.customer();

        List<String> planners = Http.together(
                50, i -> answeredBy(one.in("c" + i).on(both.get(i % 2).port())));

        assertThat(planners).contains("model", "parser");
        assertThat(rig.model.requests().size() * TOKENS_PER_CALL).isLessThanOrEqualTo(20_000);
        assertThat(lastFallback(one)).isEqualTo("user_budget");

        List<Customer> many = Stream.generate(rig::customer).limit(10).toList();
        assertThat(Http.together(
                        50,
                        i -> answeredBy(
                                many.get(i / 5).in("c" + i).on(both.get(i % 2).port()))))
                .contains("model", "parser");
        int spent = rig.model.requests().size() * TOKENS_PER_CALL;
        assertThat(spent).isLessThanOrEqualTo(45_000);
        assertThat(both.stream()
                        .mapToDouble(each -> metric(each, "fallbacks_total{reason=\"global_budget\"}"))
                        .sum())
                .isPositive();
        String counted = "cs:tokens " + rig.clock.millis() / Duration.ofDays(1).toMillis() + " all";
        Eventually.check(() -> assertThat(rig.redis("GET", counted))
                .as("settled on reported usage")
                .isEqualTo(Integer.toString(spent)));
    }

    @Test
    void overBudgetTheParserAnswersAndYesAndNoStillWorkUntilTheNextWindow() {
        rig.set("budget_user_tokens", "9000").set("budget_window", "1m");
        Customer customer = rig.customer().on(replica().port());
        Eventually.check(() -> assertThat(answeredBy(customer)).isEqualTo("parser"));
        int calls = rig.model.requests().size();

        customer.say("withdraw 5");
        assertThat(customer.say("no").status()).isEqualTo("cancelled");
        customer.say("move 5 from Cash to Harbor");
        assertThat(customer.say("yes").status()).isEqualTo("executed");
        assertThat(rig.model.requests()).hasSize(calls);

        rig.clock.advance(Duration.ofMinutes(1));
        assertThat(customer.in("later").say(EITHER).at("/planner")).isEqualTo("model");
    }

    @Test
    void anOperatorCanSeeAndEraseWhatACustomerSpent() {
        Settings settings = new Settings(rig.settings);
        TokenBudget.Limits limits = TokenBudget.Limits.read(settings);
        TokenBudget budget = new TokenBudget(new RedisLink(rig.vertx, RedisLink.read(settings)), limits, rig.clock);
        Endpoint.install(rig.vertx);
        rig.vertx
                .deployVerticle(new BudgetVerticle(limits, RedisLink.read(settings), rig.clock))
                .await();
        Function<OperatorEndpoints.Control, List<String>> use = control -> OperatorEndpoints.BUDGET
                .ask(rig.vertx, new OperatorEndpoints.Use("tester", control, "b", Json.EMPTY))
                .await()
                .body()
                .valueStream()
                .map(row -> row.get("userId").asText() + " " + row.get("tokens"))
                .toList();
        budget.reserve("a", 50).await();
        budget.settle(budget.reserve("b", 900).await(), 700).await();

        assertThat(use.apply(OperatorEndpoints.Control.TOKEN_SPEND)).containsExactly("b 700", "a 50");
        assertThat(use.apply(OperatorEndpoints.Control.ERASE)).isEmpty();
        assertThat(use.apply(OperatorEndpoints.Control.TOKEN_SPEND)).containsExactly("a 50");
    }

    @Test
    void withoutRedisTheModelIsNotCalledAndAYesStillWorks() {
        rig.settings.put("REDIS_URL", "redis://127.0.0.1:" + hangsUp());
        Customer customer = rig.customer().on(replica().port());

        assertThat(answeredBy(customer)).isEqualTo("parser");
        assertThat(lastFallback(customer)).isEqualTo("budget_unavailable");
        customer.say("withdraw 5");
        assertThat(customer.say("yes").status()).isEqualTo("executed");
        assertThat(rig.model.requests()).isEmpty();
    }

    @Test
    void tooManyMessagesGet429ButCanStillBeConfirmed() {
        rig.set("messages_per_minute", "2");
        Customer customer = rig.customer().on(replica().port());
        customer.say("balance");
        customer.say("withdraw 5");

        Http.Response limited = customer.say(EITHER);

        assertThat(limited.code()).isEqualTo(429);
        assertThat(Integer.parseInt(limited.header("retry-after"))).isBetween(1, 60);
        assertThat(rig.model.requests()).isEmpty();
        assertThat(customer.say("yes").status()).isEqualTo("executed");
        assertThat(rig.customer().on(customer.port()).say("balance").code()).isEqualTo(200);
    }

    @Test
    void failedLoginsAreThrottledPerAccount() {
        BiFunction<String, String, Http.Response> login = (email, password) -> Http.send(
                "POST", rig.gateway().port(), "/api/auth/login", Map.of("email", email, "password", password));

        assertThat(Http.together(
                        14, i -> login.apply("user299@example.com", "guess" + i).code()))
                .containsOnly(401, 429)
                .filteredOn(code -> code == 401)
                .hasSize(10);

        Http.Response right = login.apply(" USER299@example.com", "password");
        assertThat(right.code()).isEqualTo(429);
        assertThat(Integer.parseInt(right.header("retry-after"))).isPositive();
        assertThat(login.apply("user298@example.com", "password").code()).isEqualTo(200);
    }
}
