package countersign.devtools.demo;

import countersign.infra.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import redis.embedded.RedisServer;
import redis.embedded.core.ExecutableProvider;

/** A real Redis on loopback, with a password and an append-only file. */
public final class EmbeddedRedis implements AutoCloseable {
    private final RedisServer server;
    private final String password;
    private final int port;

    /** Port 0 picks a free one. */
    public EmbeddedRedis(DataFolder data, int port) throws IOException {
        password = data.secret("redis");
        Path folder = data.folder("redis");
        Path programs = data.folder("programs/redis");
        OrphanedServers.stop(folder.resolve("redis.pid"), programs);
        this.port = port == 0 ? freePort() : port;
        // In a file, because a command line can be read by every user.
        Path config = Files.writeString(folder.resolve("redis.conf"), """
                bind 127.0.0.1
                port %d
                requirepass %s
                dir %s
                pidfile %s
                appendonly yes
                save ""
                """.formatted(
                        this.port,
                        password,
                        Json.quote(folder.toString()),
                        Json.quote(folder.resolve("redis.pid").toString())));
        String program = ExecutableProvider.newJarResourceProvider(programs.toFile())
                .get()
                .getAbsolutePath();
        server = new RedisServer(this.port, List.of(program, config.toString()), false, line -> {}, line -> {});
        server.start();
    }

    public static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    public int port() {
        return port;
    }

    public String url() {
        return "redis://:" + password + "@127.0.0.1:" + port;
    }

    @Override
    public void close() throws IOException {
        server.stop();
    }
}
