package countersign.infra.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import countersign.infra.config.Settings;
import countersign.infra.config.SetupException;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.net.ClientSSLOptions;
import io.vertx.core.net.NetClientOptions;
import io.vertx.core.net.PemTrustOptions;
import io.vertx.core.net.TrustOptions;
import io.vertx.pgclient.PgBuilder;
import io.vertx.pgclient.PgConnectOptions;
import io.vertx.pgclient.PgConnection;
import io.vertx.pgclient.SslMode;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.PoolOptions;
import io.vertx.sqlclient.SqlConnection;
import java.net.URLDecoder;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.TrustManagerFactory;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.callback.Callback;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** Where PostgreSQL is, from a {@code postgres://} URL, with libpq's {@code sslmode} and {@code sslrootcert}, and a {@code statement_timeout} in milliseconds. */
public final class Database {
    private static final String STATEMENT_TIMEOUT_MS = "10000";
    /** How much longer than its own statement timeout a server may stay silent. */
    private static final int SILENCE_MARGIN_MS = 3000;

    private static final int WAIT_SECONDS = 5;
    private static final int WAITING = 4096;

    private final PgConnectOptions options;
    private final @Nullable String rootCertificate;
    private final int statementTimeoutMs;

    public Database(String url) {
        Map<String, String> query = new HashMap<>();
        int mark = url.indexOf('?');
        for (String pair : mark < 0 ? new String[0] : url.substring(mark + 1).split("&")) {
            String[] parts = pair.split("=", 2);
            query.put(parts[0], URLDecoder.decode(parts[parts.length - 1], UTF_8));
        }
        rootCertificate = query.get("sslrootcert");
        statementTimeoutMs = Integer.parseInt(query.getOrDefault("statement_timeout", STATEMENT_TIMEOUT_MS));
        if (statementTimeoutMs <= 0) {
            throw new IllegalArgumentException("every statement needs a time limit");
        }
        options = PgConnectOptions.fromUri(url)
                .setCachePreparedStatements(true)
                .setPreparedStatementCacheSqlLimit(8192)
                .setSslMode(SslMode.of(query.getOrDefault("sslmode", "prefer")));
        // Vert.x would hand parameters that it does not know to the server, which refuses them.
        options.setProperties(new HashMap<>(Map.of("application_name", "countersign")));
        ClientSSLOptions tls = new ClientSSLOptions()
                .setHostnameVerificationAlgorithm(options.getSslMode() == SslMode.VERIFY_FULL ? "HTTPS" : "");
        if (rootCertificate != null) {
            tls.setTrustOptions(new PemTrustOptions().addCertPath(rootCertificate));
        } else if (verifies()) {
            tls.setTrustOptions(javaTrustStore());
        } else {
            // As in libpq, only the verify modes check the certificate.
            tls.setTrustAll(true);
        }
        options.setSslOptions(tls);
    }

    public static Database read(Settings settings) {
        try {
            return new Database(settings.secret("DATABASE_URL", 1));
        } catch (RuntimeException e) {
            if (settings.optionalSecret("DATABASE_URL").isPresent()) {
                settings.problem(
                        "DATABASE_URL must look like postgres://user:password@host:5432/database?sslmode=verify-full, with any statement_timeout in milliseconds above 0");
            }
            return new Database("postgres://invalid/invalid");
        }
    }

    // The PostgreSQL client does not fall back on it unasked.
    private static TrustOptions javaTrustStore() {
        try {
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init((KeyStore) null);
            return TrustOptions.wrap(trust);
        } catch (GeneralSecurityException e) {
            throw new SetupException("Cannot read Java's trust store: " + e.getMessage(), e);
        }
    }

    private boolean verifies() {
        return options.getSslMode() == SslMode.VERIFY_CA || options.getSslMode() == SslMode.VERIFY_FULL;
    }

    /** Brings a schema up to date from {@code db/<schema>} on the class path. Blocks. */
    public void migrate(String schema, Callback... callbacks) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setServerNames(new String[] {options.getHost()});
        source.setPortNumbers(new int[] {options.getPort()});
        source.setDatabaseName(options.getDatabase());
        source.setUser(options.getUser());
        source.setPassword(options.getPassword());
        source.setSslMode(options.getSslMode().value);
        if (rootCertificate != null) {
            source.setSslRootCert(rootCertificate);
        } else if (verifies()) {
            source.setSslfactory("org.postgresql.ssl.DefaultJavaSSLFactory");
        }
        try (Connection connection = source.getConnection();
                var encoding = connection.createStatement().executeQuery("SHOW server_encoding")) {
            if (encoding.next() && !encoding.getString(1).equals("UTF8")) {
                throw new SetupException("The database at DATABASE_URL is " + encoding.getString(1)
                        + ". Create it with ENCODING 'UTF8' TEMPLATE template0.");
            }
            Flyway.configure()
                    .dataSource(source)
                    .schemas(schema)
                    .callbacks(callbacks)
                    .locations("classpath:db/" + schema)
                    .load()
                    .migrate();
        } catch (FlywayException | SQLException e) {
            throw new SetupException(
                    "Cannot prepare PostgreSQL at %s:%d (DATABASE_URL): %s"
                            .formatted(
                                    options.getHost(),
                                    options.getPort(),
                                    requireNonNullElse(e.getCause(), e).getMessage()),
                    e);
        }
    }

    /**
     * A pool whose statements see one schema, and all end in time. Made inside a verticle, it closes with that
     * verticle.
     */
    public Pool pool(Vertx vertx, String schema, int connections) {
        return pool(vertx, in(schema), connections);
    }

    /**
     * A pool for {@link SharedStatement}s. Each is planned once, and finds its rows one key at a time, however few the
     * table held then.
     */
    public Pool keyedPool(Vertx vertx, String schema, int connections) {
        return pool(
                vertx,
                in(schema)
                        .addProperty("plan_cache_mode", "force_generic_plan")
                        .addProperty("enable_hashjoin", "off")
                        .addProperty("enable_mergejoin", "off"),
                connections);
    }

    private Pool pool(Vertx vertx, PgConnectOptions session, int connections) {
        return PgBuilder.pool()
                .using(vertx)
                // Only closing frees a connection whose server has vanished, as in a failover.
                .with(new NetClientOptions()
                        .setConnectTimeout(WAIT_SECONDS * 1000)
                        .setIdleTimeout(statementTimeoutMs + SILENCE_MARGIN_MS)
                        .setIdleTimeoutUnit(TimeUnit.MILLISECONDS))
                .with(new PoolOptions()
                        .setMaxSize(connections)
                        .setMaxWaitQueueSize(WAITING)
                        .setConnectionTimeout(WAIT_SECONDS)
                        // An unused connection leaves the pool before it could be taken for a silent one.
                        .setIdleTimeout(statementTimeoutMs)
                        .setIdleTimeoutUnit(TimeUnit.MILLISECONDS))
                .connectingTo(session
                        // A prepared statement keeps its plan. One made while a table was empty would go on reading all
                        // of it.
                        .addProperty("enable_seqscan", "off")
                        // The cost that this puts on the few scans with no index would set off compilation.
                        .addProperty("jit", "off")
                        .addProperty("statement_timeout", Integer.toString(statementTimeoutMs)))
                .build();
    }

    /** One connection with no time limits, for a command that reads a whole table. */
    public Future<SqlConnection> connect(Vertx vertx, String schema) {
        return PgConnection.connect(vertx, in(schema)).map(connection -> connection);
    }

    private PgConnectOptions in(String schema) {
        return new PgConnectOptions(options).addProperty("search_path", schema);
    }
}
