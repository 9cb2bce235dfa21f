package countersign.infra.store;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.infra.bus.Deployment;
import countersign.testing.Stores;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseClockTest {
    @ParameterizedTest
    @ValueSource(ints = {40, -40})
    void keepsPostgresqlsTimeOnAMachineWhoseClockIsWrong(int secondsAhead) {
        DatabaseClock clock = new DatabaseClock(Clock.offset(Clock.systemUTC(), Duration.ofSeconds(secondsAhead)));
        try (Deployment deployment = new Deployment(Vertx.vertx(Deployment.options()))) {
            deployment.add(clock.follower(new Database(Stores.newDatabase())));
            assertThat(Duration.between(Instant.now(), clock.instant()).abs()).isLessThan(Duration.ofSeconds(5));
        }
    }
}
