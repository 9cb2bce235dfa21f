package countersign.devtools.demo;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;

/** A real PostgreSQL on loopback, durable and behind a password, unlike the library's defaults. */
public final class EmbeddedDatabase implements AutoCloseable {
    private final EmbeddedPostgres server;
    private final String password;

    /** Port 0 picks a free one. */
    public EmbeddedDatabase(DataFolder data, int port) throws IOException {
        password = data.secret("postgres");
        Path cluster = data.folder("postgres");
        Path programs = data.folder("programs");
        OrphanedServers.stop(cluster.resolve("postmaster.pid"), programs);
        server = EmbeddedPostgres.builder()
                .setDataDirectory(cluster)
                .setCleanDataDirectory(false)
                .setOverrideWorkingDirectory(programs.toFile())
                .setRegisterShutdownHook(false)
                .setPGStartupWait(Duration.ofMinutes(2))
                .setPort(port)
                .setLocaleConfig("locale", "C")
                .setConnectConfig("password", password)
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setOutputRedirector(ProcessBuilder.Redirect.appendTo(
                        data.folder("logs").resolve("postgres.log").toFile()))
                .setErrorRedirector(ProcessBuilder.Redirect.appendTo(
                        data.folder("logs").resolve("postgres.log").toFile()))
                .start();
        // The library makes a cluster that trusts every local user. This closes it before it holds any data.
        try (Connection connection = server.getPostgresDatabase().getConnection();
                Statement sql = connection.createStatement()) {
            sql.execute("ALTER ROLE postgres PASSWORD '" + password + "'");
            Files.writeString(cluster.resolve("pg_hba.conf"), "host all all 127.0.0.1/32 scram-sha-256\n");
            sql.execute("SELECT pg_reload_conf()");
        } catch (SQLException e) {
            server.close();
            throw new IOException(e);
        }
    }

    public int port() {
        return server.getPort();
    }

    public String url(String database) {
        return "postgres://postgres:" + password + "@127.0.0.1:" + port() + "/" + database + "?sslmode=disable";
    }

    /** The URL of a database, which is made if it is not there. */
    String create(String database) throws IOException {
        try (Connection connection = server.getPostgresDatabase().getConnection();
                Statement sql = connection.createStatement()) {
            if (!sql.executeQuery("SELECT FROM pg_database WHERE datname = '" + database + "'")
                    .next()) {
                sql.execute("CREATE DATABASE " + database);
            }
        } catch (SQLException e) {
            throw new IOException("Cannot create the database " + database, e);
        }
        return url(database);
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
