package countersign.crash;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.devtools.demo.RunningServices;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Short runs of {@code src/bench/crash}. */
class CrashSliceTest {
    @Test
    void noKillLosesAPendingPaymentOrItsReturn(@TempDir Path folder) throws Exception {
        Trial.Plan plan = new Trial.Plan(
                "native",
                2,
                120,
                3,
                Instant.MAX,
                List.of(Steps.Step.COMMITTED_ON_THE_PLATFORM),
                System.getProperty("java.class.path"),
                false);
        try (RunningServices running = new RunningServices()) {
            Trial.Report report = new Trial(plan, folder, running).run();

            assertThat(report.violations()).isEmpty();
            assertThat(report.kills()).isEqualTo(3);
            assertThat(report.toldPending()).isGreaterThan(5);
            assertThat(report.toldReturned()).isGreaterThan(5);
        }
    }

    /** On the platform that has no keys to hide a second order. */
    @Test
    void noKillMovesMoneyTwiceOrLeavesACustomerMisinformed(@TempDir Path folder) throws Exception {
        List<Steps.Step> steps = List.of(Steps.Step.ORDER_ON_ITS_WAY, Steps.Step.STORING_THE_OUTCOME);
        Trial.Plan plan = new Trial.Plan(
                "wallet-engine", 1, 150, 4, Instant.MAX, steps, System.getProperty("java.class.path"), false);
        try (RunningServices running = new RunningServices()) {
            Trial.Report report = new Trial(plan, folder, running).run();

            assertThat(report.violations()).isEmpty();
            assertThat(report.kills()).isEqualTo(4);
            assertThat(report.ledgerEntries()).isGreaterThan(75);
            assertThat(report.confirmedByChannel()).containsOnlyKeys("web", "telegram", "whatsapp");
        }
    }
}
