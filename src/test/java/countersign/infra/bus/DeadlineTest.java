package countersign.infra.bus;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.junit5.VertxExtension;
import io.vertx.junit5.VertxTestContext;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(VertxExtension.class)
class DeadlineTest {
    @Test
    void whatFollowsATimeoutRunsOnTheEventLoopThatWaited(Vertx vertx, VertxTestContext test) {
        vertx.runOnContext(start -> {
            Thread loop = Thread.currentThread();
            Deadline.within(vertx, Duration.ofMillis(1), Promise.promise().future())
                    .onComplete(test.failing(fault -> test.verify(() -> {
                        assertThat(fault).isInstanceOf(TimeoutException.class);
                        assertThat(Thread.currentThread()).isSameAs(loop);
                        test.completeNow();
                    })));
        });
    }
}
