package countersign.infra.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import countersign.testing.Cable;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Program;
import countersign.testing.Rig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What customers get while a store is away, and that the gateway comes back by itself. */
class DegradingTest {
    private static final int MESSAGES_PER_MINUTE = 20;

    @AutoClose
    private static Rig rig;

    private static Cable redis;
    private static Cable postgres;

    @BeforeAll
    static void start() {
        rig = Rig.start(rig -> {
            redis = new Cable(rig.vertx, rig.settings.get("REDIS_URL"));
            postgres = new Cable(rig.vertx, rig.settings.get("DATABASE_URL"));
            rig.settings.put("REDIS_URL", redis.url());
            rig.settings.put("DATABASE_URL", postgres.url() + "&statement_timeout=1000");
            rig.useModel("anthropic").set("messages_per_minute", Integer.toString(MESSAGES_PER_MINUTE));
        });
    }

    @AfterEach
    void mend() {
        redis.set(Cable.State.WHOLE);
        postgres.set(Cable.State.WHOLE);
        rig.platform.mend();
    }

    private static int readiness() {
        return Http.send("GET", rig.gateway().port(), "/health/ready", null).code();
    }

    @ParameterizedTest
    @EnumSource(names = {"CUT", "SILENT"})
    void withoutRedisTheParserReadsConfirmationsAndLimitsWork(Cable.State fault) {
        Customer customer = rig.customer();
        Customer talker = rig.customer();
        customer.say("send 10 to wallet 42");
        rig.model.forgetRequests();

        redis.set(fault);

        assertThat(customer.say("yes").status()).isEqualTo("executed");
        assertThat(customer.confirm(customer.say("withdraw 50").confirmationId())
                        .status())
                .isEqualTo("executed");
        assertThat(customer.say("balance").reply()).isEqualTo("Your balance is 939.47 USDC.");
        assertThat(customer.say("ponder my situation at length").at("/planner")).isEqualTo("parser");
        assertThat(rig.model.requests()).as("calls that no budget counted").isEmpty();
        assertThat(readiness()).isEqualTo(200);
        long started = System.nanoTime();
        assertThat(IntStream.rangeClosed(0, MESSAGES_PER_MINUTE)
                        .mapToObj(i -> talker.say("help").code())
                        .filter(code -> code == 200))
                .hasSize(MESSAGES_PER_MINUTE);
        assertThat(Duration.ofNanos(System.nanoTime() - started))
                .as("turns must not each wait for Redis")
                .isLessThan(Duration.ofSeconds(MESSAGES_PER_MINUTE));

        redis.set(Cable.State.WHOLE);

        Eventually.check(() -> assertThat(customer.history().code()).isEqualTo(200));
        assertThat(customer.history().at("/turns/0/message")).isEqualTo("send 10 to wallet 42");
    }

    @ParameterizedTest
    @EnumSource(names = {"CUT", "SILENT"})
    void withoutPostgresNoToolRunsAndTheCustomerIsTold(Cable.State fault) {
        Customer customer = rig.customer();
        List<Customer> others = Stream.generate(rig::customer).limit(20).toList();
        String id = customer.say("send 10 to wallet 42").confirmationId();
        long calls = toolCalls();

        postgres.set(fault);

        // More at once than the pool has connections, so that every connection meets the fault and some turns queue.
        CompletableFuture<List<String>> asked = CompletableFuture.supplyAsync(() -> Http.together(
                others.size(),
                i -> others.get(i).say(i % 2 == 0 ? "balance" : "withdraw 5").reply()));
        assertThat(readiness()).isEqualTo(503);
        assertThat(Http.send("GET", customer.port(), "/health/live", null).code())
                .isEqualTo(200);
        assertThat(customer.confirm(id).reply()).contains("can't tell right now whether your answer was recorded");
        assertThat(asked.join()).allMatch(reply -> reply.contains("can't work on your account right now"));
        assertThat(toolCalls()).isEqualTo(calls);

        postgres.set(Cable.State.WHOLE);

        Eventually.check(() -> assertThat(readiness()).isEqualTo(200));
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        Eventually.check(() -> assertThat(customer.confirm(id).status()).isEqualTo("executed"));
        assertThat(rig.cash(customer.id())).isEqualTo("989.97");
    }

    private static long toolCalls() {
        return Stream.of("/v1/reads", "/v1/dry-runs", "/v1/actions")
                .mapToLong(path -> rig.platform.seen(path).size())
                .sum();
    }

    @Test
    void sigtermLetsAConfirmInFlightFinish(@TempDir Path folder) throws IOException {
        try (Program gateway = Program.start(rig.settings, folder.resolve("log"), "serve")) {
            Customer customer = rig.customer().on(gateway.port());
            String id = customer.say("withdraw 50").confirmationId();
            int orders = rig.platform.seen("/v1/actions").size();
            rig.platform.fail("/v1/actions", FaultyProxy.Fault.HOLD);
            CompletableFuture<Http.Response> receipt = CompletableFuture.supplyAsync(() -> customer.confirm(id));
            Eventually.check(() -> assertThat(rig.platform.seen("/v1/actions")).hasSize(orders + 1));

            gateway.terminate();
            Eventually.check(() -> assertThatThrownBy(() -> Http.send("GET", gateway.port(), "/health/ready", null))
                    .isInstanceOf(UncheckedIOException.class));
            rig.platform.release();

            assertThat(receipt.join().status()).isEqualTo("executed");
            assertThat(gateway.process().onExit()).succeedsWithin(Duration.ofSeconds(20));
            assertThat(rig.cash(customer.id())).isEqualTo("949.50");
        }
    }
}
