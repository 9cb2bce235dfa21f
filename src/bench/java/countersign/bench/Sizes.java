package countersign.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import countersign.app.cli.Main;
import countersign.core.dialogue.Topic;
import countersign.core.tools.Catalogue;
import countersign.devtools.sandbox.Sandbox;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import countersign.planning.parser.RuleParser;
import countersign.planning.parser.Situation;
import countersign.testing.Customer;
import countersign.testing.FakeWalletEngine;
import countersign.testing.Jdbc;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Work whose cost depends on how much there is: long messages, long histories, a long log, full tables. */
final class Sizes {
    private static final int AUDIT_ROWS = 1_000_000;

    private Sizes() {}

    /** In this process. "Exact" runs on every turn; "loose" only when no model answers. */
    static void parser(Bench bench) {
        ConfFiles files = new ConfFiles(Path.of("conf"));
        RuleParser parser = new RuleParser(files, Catalogue.load(files));
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        Map<String, String> messages = new LinkedHashMap<>();
        messages.put("1 character", "q");
        messages.put("a command", "send six hundred and forty bucks to wallet 42");
        messages.put("an open question", Bench.OPEN_QUESTION);
        messages.put("4,096 characters", Bench.LONGEST);
        messages.forEach((name, text) -> System.out.printf(
                Locale.ROOT,
                "parser, %-26s exact %8.1f us, loose %8.1f us%n",
                name,
                micros(() -> parser.exactly(text, new Situation(Topic.NONE, today, null, null))),
                micros(() -> parser.loosely(text, new Situation(Topic.NONE, today, null, null)))));
    }

    /** The mean over a second, after another to warm up. */
    private static double micros(Supplier<?> work) {
        double mean = 0;
        for (int round = 0; round < 2; round++) {
            long started = System.nanoTime();
            long runs = 0;
            for (; System.nanoTime() - started < TimeUnit.SECONDS.toNanos(1); runs++) {
                requireNonNull(work.get());
            }
            mean = (System.nanoTime() - started) / 1e3 / runs;
        }
        return mean;
    }

    /** The sandbox sums in SQL. For Wallet-Automation-Engine the gateway pages through the history and sums it. */
    static void analyze(Bench bench) throws Exception {
        Stage stage = bench.stage;
        FakeWalletEngine engine = new FakeWalletEngine(stage.vertx, Clock.systemUTC());
        Settings settings = new Settings(stage.settings);
        try (Sandbox sandbox = Sandbox.start(
                        Sandbox.Config.read(settings, "127.0.0.1", 0, 2),
                        Catalogue.load(settings.files()),
                        Clock.systemUTC());
                Child onSandbox =
                        stage.gateway(Map.of("COUNTERSIGN_PLATFORM_URL", "http://127.0.0.1:" + sandbox.port()));
                Child onEngine = stage.gateway(engine.settings())) {
            int user = 0;
            for (int count : List.of(100, 100_000)) {
                String id = "" + (1000 + ++user);
                sql(
                        stage,
                        "INSERT INTO sandbox.statement SELECT n, '%s', 'deposit', 'in', 1, 0, NULL, NULL, now() - n * interval '5 minutes' FROM generate_series(1, %d) AS n; ANALYZE sandbox.statement"
                                .formatted(id, count));
                int wallet = engine.open("0");
                Instant now = Instant.now();
                IntStream.range(0, count)
                        .forEach(i -> engine.commit(0, wallet, BigDecimal.ONE, now.minusSeconds(300L * (count - i))));
                analyze(
                        "sandbox",
                        count,
                        onSandbox,
                        Customer.login(onSandbox.port(), id, "user" + user + "@example.com"));
                analyze("wallet-engine", count, onEngine, engine.customer(onEngine.port(), wallet));
            }
        }
    }

    private static void analyze(String platform, int count, Child gateway, Customer customer) {
        int runs = count > 1000 ? 5 : 500;
        Runnable ask = () -> IntStream.range(0, runs)
                .forEach(i -> Customers.expect(customer.say("spending all time").body(), "\"count\":" + count + ","));
        ask.run();
        Duration cpu = Child.cpu(gateway.process().toHandle());
        long started = System.nanoTime();
        ask.run();
        System.out.printf(
                Locale.ROOT,
                "analyze_finances, %,d on %s: %.1f ms, gateway CPU %.1f ms%n",
                count,
                platform,
                (System.nanoTime() - started) / 1e6 / runs,
                Child.cpu(gateway.process().toHandle()).minus(cpu).toMillis() / (double) runs);
    }

    /** The rows are the gateway's own, from real turns. The time is the whole command's. */
    static void audit(Bench bench) throws Exception {
        fill(bench, AUDIT_ROWS);
        long started = System.nanoTime();
        ProcessBuilder verify = Child.java(Main.class, bench.stage.settings, "audit", "verify")
                .redirectOutput(ProcessBuilder.Redirect.PIPE);
        String output = new String(verify.start().getInputStream().readAllBytes(), UTF_8);
        System.out.printf(
                Locale.ROOT,
                "audit verify: %.1f s. %s%n",
                (System.nanoTime() - started) / 1e9,
                output.lines().reduce("", (earlier, last) -> last));
    }

    private static void fill(Bench bench, long rows) throws Exception {
        for (int round = 0; round < 100 && count(bench.stage, "audit") < rows; round++) {
            bench.time(
                    "(filling the log)",
                    bench.gateway(),
                    Bench.CONNECTIONS,
                    0,
                    Bench.SECONDS,
                    (customers, turn) -> customers.balance(turn, "balance", "parser"));
        }
    }

    /** Copies what the tables hold nine times over, as older history. The copies are not signed, so run it last. */
    static void tables(Bench bench) throws Exception {
        for (int round = 0; round < 2; round++) {
            bench.time("read, one model call", bench.gateway(), Bench.CONNECTIONS, 2, Bench.SECONDS, Bench.ONE_CALL);
            bench.time(
                    "preview and confirm",
                    bench.gateway(),
                    Bench.CONNECTIONS,
                    round == 0 ? Bench.WARM_SECONDS : 2,
                    Bench.SECONDS,
                    Customers::transfer);
            System.out.printf(
                    "  with %,d audit rows and %,d actions%n",
                    count(bench.stage, "audit"), count(bench.stage, "actions"));
            if (round == 0) {
                sql(bench.stage, """
                        SET search_path = countersign;
                        INSERT INTO audit OVERRIDING SYSTEM VALUE
                        SELECT id - n * 1000000000::bigint, at, kind, status, turn_id, user_id, acting_as, conversation_id, channel, tool,
                            CASE WHEN action_id IS NOT NULL THEN gen_random_uuid() END, duration_ms, input, output, salt, digest, key_id, mac
                        FROM generate_series(1, 9) AS n, audit;
                        INSERT INTO actions (id, user_id, account_id, conversation_id, channel, turn_id, zone, state, tool, fingerprint, proposal,
                            created_at, expires_at, last_asked, consent, claimed_at, lease_until, ending, settled_at)
                        SELECT gen_random_uuid(), user_id, account_id, conversation_id, channel, turn_id, zone, state, tool, fingerprint, proposal,
                            created_at, expires_at, false, consent, claimed_at, lease_until, ending, settled_at - n * interval '1 day'
                        FROM generate_series(1, 9) AS n, actions WHERE state = 'succeeded';
                        ANALYZE; CHECKPOINT
                        """);
            }
        }
    }

    /** From launching {@code serve} until its port is open, on a database that is migrated already. */
    static void startUp(Bench bench) throws Exception {
        bench.stage.gateway(Map.of()).close();
        for (int i = 0; i < 3; i++) {
            long started = System.nanoTime();
            try (Child gateway = bench.stage.gateway(Map.of())) {
                System.out.printf(
                        Locale.ROOT,
                        "start-up: %.1f s, %d MB resident%n",
                        (System.nanoTime() - started) / 1e9,
                        gateway.residentMegabytes());
            }
        }
    }

    private static long count(Stage stage, String table) throws SQLException {
        try (Connection connection = Jdbc.connect(stage.settings.get("DATABASE_URL"));
                Statement statement = connection.createStatement();
                var rows = statement.executeQuery("SELECT count(*) FROM countersign." + table)) {
            return rows.next() ? rows.getLong(1) : 0;
        }
    }

    private static void sql(Stage stage, String statements) throws SQLException {
        try (Connection connection = Jdbc.connect(stage.settings.get("DATABASE_URL"));
                Statement statement = connection.createStatement()) {
            statement.execute(statements);
        }
    }
}
