package countersign.devtools.check;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.ToolCall;
import countersign.infra.json.Json;
import countersign.testing.Eventually;
import countersign.testing.Rig;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code check --writes} on the native contract, with a payment that takes time. */
class PendingWritesTest {
    @AutoClose
    private static final Rig rig = Rig.start();

    @ParameterizedTest
    @CsvSource({"99, followed until it settled", "98, followed until it was returned (account_closed)"})
    void aPendingPaymentIsFollowedToItsEnd(String wallet, String finding) {
        Map<String, String> environment = new HashMap<>(rig.settings);
        environment.put("COUNTERSIGN_CHECK_PASSWORD", "password");
        int asked = rig.platform.seen("/v1/keys/").size();
        CompletableFuture<Void> timePasses = CompletableFuture.runAsync(() -> {
            Eventually.check(() -> assertThat(rig.platform.seen("/v1/keys/")).hasSizeGreaterThan(asked));
            rig.clock.advance(Duration.ofSeconds(11));
        });
        StringWriter screen = new StringWriter();

        new Check(environment, new CheckReport(new PrintWriter(screen)))
                .run(
                        "user" + wallet + "@example.com",
                        new ToolCall(
                                "transfer", Json.object().put("amount", "1").put("recipient", wallet)));

        timePasses.join();
        assertThat(screen.toString())
                .contains("accepted as pending", finding, "EXACTLY ONCE")
                .doesNotContain("FAIL");
    }
}
