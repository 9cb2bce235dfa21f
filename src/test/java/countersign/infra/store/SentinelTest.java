package countersign.infra.store;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.devtools.demo.EmbeddedRedis;
import countersign.testing.Cable;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.embedded.core.ExecutableProvider;

/** A real failover: a master, its replica and a sentinel, all on loopback. */
class SentinelTest {
    private static final String PASSWORD = "made-up-redis-password";

    @TempDir
    private Path folder;

    private final List<Process> servers = new ArrayList<>();
    private String program;

    @AfterEach
    void stop() {
        servers.forEach(server -> server.destroyForcibly().onExit().join());
    }

    @Test
    void conversationsGoOnOnThePromotedReplica() throws IOException {
        program =
                ExecutableProvider.newJarResourceProvider(folder.toFile()).get().getAbsolutePath();
        int master = server("master", "");
        server("replica", "replicaof 127.0.0.1 " + master + "\nmasterauth " + PASSWORD);
        logged("replica", "Finished with success");
        int sentinel = server("sentinel", """
                sentinel monitor chat 127.0.0.1 %d 1
                sentinel auth-pass chat %s
                sentinel down-after-milliseconds chat 1000
                sentinel failover-timeout chat 2000
                """.formatted(master, PASSWORD), "--sentinel");
        logged("sentinel", "+slave");

        try (Rig rig = Rig.start(starting -> {
            Cable lost = new Cable(starting.vertx, url(sentinel));
            lost.set(Cable.State.SILENT);
            starting.set("redis_sentinel_master", "chat").settings.put("REDIS_URL", lost.url() + "," + url(sentinel));
        })) {
            Customer customer = rig.customer();
            Eventually.check(() -> assertThat(customer.history().code()).isEqualTo(404));
            String id = customer.say("withdraw 50").confirmationId();
            assertThat(customer.history().at("/turns/0/message")).isEqualTo("withdraw 50");

            servers.get(0).destroyForcibly().onExit().join();

            assertThat(customer.confirm(id).status()).isEqualTo("executed");
            Eventually.check(() -> assertThat(customer.history().code()).isEqualTo(200));
            customer.say("balance");
            assertThat(customer.history().body()).contains("withdraw 50", "Your balance is 949.50 USDC.");
        }
    }

    private static String url(int port) {
        return "redis://:" + PASSWORD + "@127.0.0.1:" + port;
    }

    private int server(String name, String more, String... flags) throws IOException {
        int port = EmbeddedRedis.freePort();
        Path home = Files.createDirectory(folder.resolve(name));
        Files.writeString(
                home.resolve("conf"), "bind 127.0.0.1\nport %d\nrequirepass %s\n%s\n".formatted(port, PASSWORD, more));
        servers.add(new ProcessBuilder(Stream.concat(Stream.of(program, "conf"), Stream.of(flags))
                        .toList())
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("log").toFile())
                .start());
        logged(name, "Running mode");
        return port;
    }

    private void logged(String name, String words) {
        Eventually.check(
                () -> assertThat(folder.resolve(name).resolve("log")).content().contains(words));
    }
}
