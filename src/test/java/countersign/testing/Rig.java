package countersign.testing;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.app.Gateway;
import countersign.app.GatewayConfig;
import countersign.core.tools.Catalogue;
import countersign.devtools.demo.RunningServices;
import countersign.devtools.sandbox.Sandbox;
import countersign.infra.bus.Deployment;
import countersign.infra.config.Settings;
import countersign.infra.store.Sql;
import countersign.planning.model.ModelConfig;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.Request;
import java.net.URI;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;

/**
 * A gateway in front of the sandbox, on a database of its own. Keep one per test class, and give each test its own
 * {@link #customer()}.
 */
public final class Rig implements AutoCloseable {
    public static final String JWT_KEY = "made-up-jwt-key-for-the-tests-0123456789";
    private static final int USERS = 300;

    public final MovableClock clock = new MovableClock();
    /** For fakes. The gateway and the sandbox each have their own. */
    public final Vertx vertx = Vertx.vertx(Deployment.options());

    public final FakeModel model = new FakeModel(vertx);
    public final Map<String, String> settings = new HashMap<>();
    public final FaultyProxy platform;
    public final int sandboxPort;

    private final RunningServices running = new RunningServices();
    private final Set<Gateway> gateways = new HashSet<>();
    private final AtomicInteger customers = new AtomicInteger();
    private final Connection database;
    private final Redis redis;
    private Gateway gateway;

    private Rig(Consumer<Rig> first, Consumer<Rig> configure) throws SQLException {
        running.add(() -> vertx.close().await());
        settings.putAll(Map.of(
                "DATABASE_URL", Stores.newDatabase(),
                "REDIS_URL", Stores.nextRedis(),
                "COUNTERSIGN_SECRET", "made-up-secret-for-the-tests-0123456789",
                "COUNTERSIGN_JWT_KEY", JWT_KEY,
                "COUNTERSIGN_JWT_ISSUER", "sandbox",
                "COUNTERSIGN_JWT_AUDIENCE", "countersign",
                "COUNTERSIGN_PLATFORM_KEY", "made-up-service-key"));
        set("host", "127.0.0.1")
                .set("port", "0")
                .set("admin_port", "0")
                .set("reconcile_every", "100ms")
                .set("messages_per_minute", "100000")
                .set("database_connections", "6");
        database = running.add(Jdbc.connect(settings.get("DATABASE_URL")));
        redis = Redis.createClient(vertx, settings.get("REDIS_URL"));
        redis("FLUSHDB");
        first.accept(this);
        Settings read = new Settings(settings);
        sandboxPort = running.add(Sandbox.start(
                        Sandbox.Config.read(read, "127.0.0.1", 0, USERS), Catalogue.load(read.files()), clock))
                .port();
        platform = new FaultyProxy(vertx, sandboxPort);
        set("platform_url", platform.url());
        running.add(() -> gateways.forEach(Gateway::close));
        configure.accept(this);
        gateway = replica();
    }

    /** With no model. */
    public static Rig start() {
        return start(rig -> {});
    }

    /** {@code configure} may change settings and start fakes before the gateway starts. */
    public static Rig start(Consumer<Rig> configure) {
        return start(rig -> {}, configure);
    }

    /** {@code first} runs before the sandbox starts, for the settings that it shares with the gateway. */
    public static Rig start(Consumer<Rig> first, Consumer<Rig> configure) {
        try {
            return new Rig(first, configure);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    public Rig set(String key, String value) {
        settings.put(Settings.variable(key), value);
        return this;
    }

    /** Points the gateway at {@link #model}, as {@code anthropic}, {@code openai} or {@code ollama}. */
    public Rig useModel(String provider) {
        ModelConfig.Provider.keyVariables().forEach(variable -> settings.put(variable, "made-up-key"));
        return set("model_provider", provider)
                .set("model_url", model.url())
                .set("model_name", provider.equals("ollama") ? "made-up-local" : "");
    }

    /** Another gateway on the same stores, with the settings as they are now. */
    public Gateway replica() {
        Gateway started = Gateway.start(GatewayConfig.read(new Settings(settings)), clock::shift);
        gateways.add(started);
        return started;
    }

    public void stop(Gateway replica) {
        gateways.remove(replica);
        replica.close();
    }

    /** Before the first gateway starts, lays the schema out as an earlier release had it. */
    public void migrateTo(String version) {
        URI url = URI.create(settings.get("DATABASE_URL"));
        String[] login = url.getUserInfo().split(":", 2);
        Flyway.configure()
                .dataSource("jdbc:postgresql://127.0.0.1:" + url.getPort() + url.getPath(), login[0], login[1])
                .schemas(Sql.SCHEMA)
                .locations("classpath:db/" + Sql.SCHEMA)
                .target(version)
                .load()
                .migrate();
    }

    public Gateway gateway() {
        return gateway;
    }

    /** Restarts the gateway on the same port. */
    public void restart() {
        restart(() -> {});
    }

    public void restart(Runnable whileStopped) {
        set("port", Integer.toString(gateway.port()));
        stop(gateway);
        whileStopped.run();
        gateway = replica();
        set("port", "0");
    }

    /** A customer that no other test has used, with 1000.00 USDC and no history. Their id is their wallet. */
    public Customer customer() {
        int number = customers.incrementAndGet();
        return Customer.login(gateway.port(), Integer.toString(1000 + number), "user" + number + "@example.com");
    }

    /** The lived-in account, in a new conversation. */
    public Customer demoUser() {
        return Customer.login(gateway.port(), "7", Sandbox.DEMO_EMAIL);
    }

    /** From the sandbox's ledger. */
    public String cash(String userId) {
        return value("SELECT sum(amount) FROM sandbox.entries WHERE user_id = ? AND account = 'Cash'", userId);
    }

    public String metrics() {
        return metrics(gateway);
    }

    private static String metrics(Gateway of) {
        return Http.send("GET", of.adminPort(), "/metrics", null).body();
    }

    /** The value of {@code countersign_<series>}, or zero if there is none yet. */
    public static double metric(Gateway of, String series) {
        return metrics(of)
                .lines()
                .filter(line -> line.startsWith("countersign_" + series + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }

    public String redis(String command, String... args) {
        Request request = Request.cmd(Command.create(command));
        Stream.of(args).forEach(request::arg);
        return String.valueOf(redis.send(request).await());
    }

    /** The first column of the first row, or null. */
    public String value(String query, Object... values) {
        return sql(query, values).stream()
                .findFirst()
                .map(row -> row.values().iterator().next())
                .orElse(null);
    }

    /** Runs any statement. Tables need their schema: {@code countersign.} or {@code sandbox.}. */
    public synchronized List<Map<String, String>> sql(String query, Object... values) {
        try (PreparedStatement statement = database.prepareStatement(query)) {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i], Types.OTHER);
            }
            List<Map<String, String>> rows = new ArrayList<>();
            ResultSet found = statement.execute() ? statement.getResultSet() : null;
            while (found != null && found.next()) {
                Map<String, String> row = new LinkedHashMap<>();
                for (int i = 1; i <= found.getMetaData().getColumnCount(); i++) {
                    row.put(found.getMetaData().getColumnLabel(i), found.getString(i));
                }
                rows.add(row);
            }
            return rows;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Also checks what must hold after any test. */
    @Override
    public void close() {
        String books = value("SELECT sum(amount) FROM sandbox.entries");
        running.close();
        assertThat(books).as("the sandbox's books").isEqualTo("0.00");
        assertThat(model.violations())
                .as("requests that a real model API would refuse")
                .isEmpty();
    }
}
