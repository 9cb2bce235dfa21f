package countersign.platform;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeNeobank;
import countersign.testing.Http;
import countersign.testing.NeobankCustomer;
import countersign.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files that {@code docs/bindings.md} has its reader write, as they stand there. */
class BindingsGuideTest {
    @Test
    void itsStepsGiveAChatThatPays(@TempDir Path conf) throws IOException {
        List<String> blocks = Pattern.compile("```yaml\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("docs/bindings.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        List<String> files =
                List.of("settings/platform", "bindings/_shared", "bindings/portfolio_value", "bindings/transfer");
        for (int i = 0; i < files.size(); i++) {
            Path file = conf.resolve(files.get(i) + ".yaml");
            Files.createDirectories(file.getParent());
            Files.writeString(file, blocks.get(i).replaceAll(".*https://.*", ""));
        }
        Files.copy(Path.of("conf/examples/neobank/bindings/login.yaml"), conf.resolve("bindings/login.yaml"));
        AtomicReference<FakeNeobank> started = new AtomicReference<>();
        try (Rig rig = Rig.start(setUp -> {
            started.set(new FakeNeobank(setUp.vertx, setUp.clock));
            setUp.settings.putAll(started.get().settings());
            setUp.settings.put("COUNTERSIGN_CONF_DIR", conf.toString());
        })) {
            FakeNeobank bank = started.get();
            NeobankCustomer books = bank.open();
            Customer customer = Customer.login(rig.gateway().port(), books.id, books.id + "@example.com");
            assertThat(customer.say("balance").reply()).contains("1,000.00 EUR");
            assertThat(customer.say("send 5 USD to " + NeobankCustomer.JOHN).reply())
                    .contains("holds EUR");

            Http.Response preview = customer.say("send 19.99 to " + NeobankCustomer.JOHN);
            assertThat(customer.confirm(preview.confirmationId()).status()).isEqualTo("pending");
            assertThat(books.balance("Everyday")).isEqualTo(98_001);
            bank.advance(books, books.lastPayment(), "RTND", "AC04");
            Eventually.check(
                    () -> assertThat(customer.confirm(preview.confirmationId()).reply())
                            .contains("returned", "closed"));
            assertThat(bank.malformed()).isEmpty();
        }
    }
}
