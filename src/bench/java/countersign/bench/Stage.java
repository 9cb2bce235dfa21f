package countersign.bench;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.app.cli.Main;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.devtools.demo.DataFolder;
import countersign.devtools.demo.EmbeddedDatabase;
import countersign.devtools.demo.EmbeddedRedis;
import countersign.devtools.demo.RunningServices;
import countersign.infra.bus.Deployment;
import countersign.infra.config.Settings;
import countersign.testing.Http;
import io.vertx.core.Vertx;
import io.vertx.redis.client.RedisAPI;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/** Real PostgreSQL (fsync on) and Redis, the stand-in, and the means to start a gateway on them and measure it. */
final class Stage implements AutoCloseable {
    final Vertx vertx = Vertx.vertx(Deployment.options());
    final RunningServices running = RunningServices.untilExit();
    final Map<String, String> settings = new HashMap<>();
    final Child standIn;

    private final ProcessHandle postgres;
    private final ProcessHandle redis;

    Stage() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("countersign-bench");
        running.add(() -> FileUtils.deleteDirectory(folder.toFile()));
        DataFolder data = running.add(new DataFolder(folder));
        settings.put("DATABASE_URL", running.add(new EmbeddedDatabase(data, 0)).url("postgres"));
        settings.put("REDIS_URL", running.add(new EmbeddedRedis(data, 0)).url());
        // Chat memory may be lost, so it is measured as it is usually run: without a log on disk.
        RedisAPI.api(io.vertx.redis.client.Redis.createClient(vertx, settings.get("REDIS_URL")))
                .config(List.of("set", "appendonly", "no"))
                .await();
        postgres = process(folder.resolve("postgres/postmaster.pid"));
        redis = process(folder.resolve("redis/redis.pid"));
        int port = Child.freePort();
        standIn = running.add(Child.listening(Child.java(StandIn.class, Map.of(), "" + port), port));
        Map.of(
                        "host",
                        "127.0.0.1",
                        "admin_port",
                        "0",
                        "secret",
                        "made-up-secret-for-the-benchmark-0123456789",
                        "jwt_key",
                        Customers.JWT_KEY,
                        "jwt_issuer",
                        "bench",
                        "jwt_audience",
                        "bench",
                        "platform_url",
                        "http://127.0.0.1:" + port,
                        "model_provider",
                        "openai",
                        "model_url",
                        "http://127.0.0.1:" + port + "/v1",
                        "model_name",
                        "stand-in")
                .forEach((key, value) -> settings.put(Settings.variable(key), value));
        // Every safeguard stays on. Only these numbers are raised.
        Map.of(
                        "messages_per_minute",
                        "1000000",
                        "budget_user_tokens",
                        "1000000000000",
                        "budget_global_tokens",
                        "1000000000000000")
                .forEach((key, value) -> settings.put(Settings.variable(key), value));
    }

    private static ProcessHandle process(Path pidFile) throws IOException {
        return ProcessHandle.of(Long.parseLong(Files.readAllLines(pidFile).get(0)))
                .orElseThrow();
    }

    Child gateway(Map<String, String> more) throws IOException, InterruptedException {
        return server(Main.class, more);
    }

    Child server(Class<?> main, Map<String, String> more) throws IOException, InterruptedException {
        int port = Child.freePort();
        Map<String, String> environment = new HashMap<>(settings);
        environment.putAll(more);
        environment.put("COUNTERSIGN_PORT", "" + port);
        return running.add(Child.listening(Child.java(main, environment, "serve"), port));
    }

    void modelDelay(long millis) {
        Http.send("GET", standIn.port(), "/delay?ms=" + millis, null);
    }

    private record Reading(long nanos, Duration server, Duration postgres, Duration redis, JsonNode standIn) {}

    private Reading read(Child server) {
        return new Reading(
                System.nanoTime(),
                Child.cpu(server.process().toHandle()),
                Child.cpu(postgres),
                Child.cpu(redis),
                Http.send("GET", standIn.port(), "/stats", null).json());
    }

    static void heading() {
        System.out.printf(
                "%-34s %7s %7s %7s %7s %8s %8s %6s %6s %6s %6s %6s%n",
                "work", "per s", "CPU ms", "PG ms", "Redis", "p50 ms", "p99 ms", "RSS MB", "calls", "bytes", "shed",
                "wrong");
    }

    /** Watches a load that is under way, prints a row, and gives its good replies per second. */
    double measure(String name, Child server, Load load, int seconds) throws IOException {
        load.look();
        Reading before = read(server);
        vertx.timer(seconds, TimeUnit.SECONDS).await();
        Load.Counts counts = load.look();
        Reading after = read(server);
        double good = Math.max(1, counts.latency().getTotalCount());
        double perSecond = good * 1e9 / (after.nanos() - before.nanos());
        long calls = after.standIn().get("modelCalls").asLong()
                - before.standIn().get("modelCalls").asLong();
        long bytes = after.standIn().get("modelBytes").asLong()
                - before.standIn().get("modelBytes").asLong();
        System.out.printf(
                Locale.ROOT,
                "%-34s %7.0f %7.3f %7.3f %7.3f %8.1f %8.1f %6d %6.2f %6d %6d %6d%n",
                name,
                perSecond,
                after.server().minus(before.server()).toMillis() / good,
                after.postgres().minus(before.postgres()).toMillis() / good,
                after.redis().minus(before.redis()).toMillis() / good,
                counts.latency().getValueAtPercentile(50) / 1e3,
                counts.latency().getValueAtPercentile(99) / 1e3,
                server.residentMegabytes(),
                calls / good,
                bytes / Math.max(1, calls),
                counts.shed(),
                counts.wrong());
        if (counts.unsent() > 0) {
            System.out.printf(
                    "  %d were not sent, because as many were in flight as the benchmark can hold%n", counts.unsent());
        }
        if (counts.firstWrong() != null) {
            System.out.println("  first wrong: " + PlanningEndpoints.start(counts.firstWrong(), 300));
        }
        return perSecond;
    }

    @Override
    public void close() {
        running.close();
        vertx.close().await();
    }
}
