package countersign.infra.limits;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.app.cli.Main;
import countersign.testing.Customer;
import countersign.testing.Program;
import countersign.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeapWatchTest {
    /** The gateway, beside a thread that uses memory when told to and swallows every error, as an event loop does. */
    static final class Hog {
        private static Object[] kept = {};

        public static void main(String[] args) {
            new Thread(Hog::obey).start();
            Main.main(new String[] {"serve"});
        }

        private static void obey() {
            while (true) {
                try {
                    if (System.in.read() == 'o') {
                        kept = new Object[Integer.MAX_VALUE - 8];
                    }
                    while (true) {
                        kept = new Object[] {kept, new byte[500]};
                    }
                } catch (OutOfMemoryError | IOException swallowed) {
                    // On to the next order.
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC"})
    void aFullHeapEndsTheProcessAndOneImpossibleAllocationDoesNot(String collector, @TempDir Path folder)
            throws IOException, InterruptedException {
        List<String> jvm = List.of(
                collector,
                "-Xmx200m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Hog.class.getName());
        Path log = folder.resolve("log");
        try (Rig rig = Rig.start()) {
            Program gateway = Program.start(jvm, rig.settings, log);
            try {
                Customer customer = rig.customer().on(gateway.port());
                order(gateway, 'o');
                assertThat(gateway.process().waitFor(2, TimeUnit.SECONDS)).isFalse();
                assertThat(customer.say("balance").status()).isEqualTo("answered");

                order(gateway, 'f');

                assertThat(gateway.process().waitFor(60, TimeUnit.SECONDS)).isTrue();
                assertThat(gateway.process().exitValue()).isEqualTo(HeapWatch.EXIT_STATUS);
                assertThat(log).content().contains("Out of memory");
            } finally {
                gateway.kill();
            }
        }
    }

    private static void order(Program gateway, char order) throws IOException {
        gateway.process().getOutputStream().write(order);
        gateway.process().getOutputStream().flush();
    }
}
