package countersign.crash;

import countersign.devtools.demo.DataFolder;
import countersign.devtools.demo.EmbeddedDatabase;
import countersign.devtools.demo.EmbeddedRedis;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.Request;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.time.Instant;

/** The run's own PostgreSQL and Redis, which keep their ports when they restart. */
final class Servers implements AutoCloseable {
    private final Vertx vertx;
    private final DataFolder data;
    private EmbeddedDatabase postgres;
    private EmbeddedRedis redis;
    private volatile Instant flushedAt = Instant.MIN;

    Servers(Vertx vertx, DataFolder data) throws IOException {
        this.vertx = vertx;
        this.data = data;
        postgres = new EmbeddedDatabase(data, quietPort());
        redis = new EmbeddedRedis(data, quietPort());
    }

    /** Below the range of outgoing connections, one of which could take the port while its server is down. */
    private static int quietPort() throws IOException {
        for (int tries = 1; ; tries++) {
            int port = java.util.concurrent.ThreadLocalRandom.current().nextInt(20_000, 32_000);
            try (ServerSocket free = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
                return free.getLocalPort();
            } catch (IOException taken) {
                if (tries == 20) {
                    throw taken;
                }
            }
        }
    }

    String databaseUrl() {
        return postgres.url("postgres");
    }

    String redisUrl() {
        return redis.url();
    }

    /** SIGQUIT ends every backend at once with no checkpoint, so the next start replays the log, as after a crash. */
    void crashPostgres() throws IOException, InterruptedException {
        String pid = Files.readAllLines(data.path().resolve("postgres/postmaster.pid"))
                .get(0);
        new ProcessBuilder("sh", "-c", "kill -QUIT " + Long.parseLong(pid))
                .start()
                .waitFor();
        postgres.close();
        postgres = new EmbeddedDatabase(data, postgres.port());
    }

    void stopRedis() throws IOException {
        redis.close();
    }

    void startRedis() throws IOException {
        redis = new EmbeddedRedis(data, redis.port());
    }

    void flushRedis() {
        Redis client = Redis.createClient(vertx, redis.url());
        client.send(Request.cmd(Command.FLUSHALL)).await();
        flushedAt = Instant.now();
        client.close().await();
    }

    boolean flushedSince(Instant moment) {
        return flushedAt.isAfter(moment);
    }

    @Override
    public void close() throws IOException {
        redis.close();
        postgres.close();
    }
}
