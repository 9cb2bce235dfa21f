package countersign.devtools.demo;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledDemoTest {
    @Test
    void itStartsAgainWithItsDataAndLeavesNoServerBehind(@TempDir Path folder) throws IOException {
        Map<String, String> settings =
                Map.of("COUNTERSIGN_DATA_DIR", folder.resolve("data").toString());
        Path log = folder.resolve("log");
        Customer customer;
        try (Program killed = Program.start(settings, log, "demo", "--users", "1")) {
            customer = Customer.login(killed.port(), "1001", "user1@example.com");
            customer.confirm(customer.say("withdraw 50").confirmationId());
            customer.say("send 10 to wallet 42");
            killed.kill();
        }
        assertThat(servers(folder)).as("the servers that kill -9 orphans").isNotEmpty();

        try (Program next = Program.start(settings, log, "demo", "--users", "1")) {
            Customer again = customer.on(next.port());
            assertThat(again.history().at("/turns/0/message")).isEqualTo("withdraw 50");
            assertThat(again.say("yes").status()).isEqualTo("executed");
            assertThat(again.say("balance").reply()).isEqualTo("Your balance is 939.47 USDC.");
        }
        Eventually.check(() -> assertThat(servers(folder)).isEmpty());
    }

    private static List<String> servers(Path folder) {
        return ProcessHandle.allProcesses()
                .flatMap(process -> process.info().command().stream())
                .filter(command -> command.contains(folder.getFileName().toString()))
                .toList();
    }
}
