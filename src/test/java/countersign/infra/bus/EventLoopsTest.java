package countersign.infra.bus;

import static io.vertx.core.Future.succeededFuture;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

class EventLoopsTest {
    private static final int LOOPS = 3;
    private static final Endpoint<String, String> WHERE = new Endpoint<>("where", Duration.ofSeconds(10));

    @Test
    void eachLoopHasItsOwnVerticlesAndARequestStaysOnItsLoop() {
        Vertx vertx = Vertx.vertx(Deployment.options().setEventLoopPoolSize(LOOPS));
        Endpoint.install(vertx);
        Map<String, List<String>> servedOn = new ConcurrentHashMap<>();
        try (Deployment deployment = new Deployment(vertx)) {
            deployment.addToEachLoop(LOOPS, () -> new VerticleBase() {
                @Override
                public Future<?> start() {
                    WHERE.serve(
                            vertx,
                            asked -> succeededFuture(Thread.currentThread().getName()));
                    return succeededFuture();
                }
            });
            deployment.addToEachLoop(LOOPS, () -> new VerticleBase() {
                @Override
                public Future<?> start() {
                    String here = Thread.currentThread().getName();
                    return Future.all(WHERE.ask(vertx, ""), WHERE.ask(vertx, ""))
                            .onSuccess(answers -> servedOn.put(here, answers.list()));
                }
            });
        }
        assertThat(servedOn)
                .hasSize(LOOPS)
                .allSatisfy((asker, servers) -> assertThat(servers).containsOnly(asker));
    }
}
