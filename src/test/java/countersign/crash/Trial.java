package countersign.crash;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.audit.Verifier;
import countersign.devtools.demo.DataFolder;
import countersign.devtools.demo.RunningServices;
import countersign.identity.Keys;
import countersign.infra.bus.Deployment;
import countersign.infra.config.Settings;
import countersign.infra.json.Json;
import countersign.infra.store.Database;
import countersign.infra.store.Sql;
import countersign.testing.Cable;
import countersign.testing.FakeMeta;
import countersign.testing.FakeModel;
import countersign.testing.FakeProvider;
import countersign.testing.FakeTelegram;
import countersign.testing.FakeWalletEngine;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.SqlClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One run: sets the scene, does the damage, lets things settle, and checks. */
final class Trial {
    private static final String SECRET = "made-up-secret-for-the-crash-test-0123456789";
    private static final int SETTLE_SECONDS = 120;
    private static final int VIOLATIONS_SHOWN = 10;

    /** {@code kills} includes one for each of {@code steps}. With {@code archive}, the class path holds only jars. */
    record Plan(
            String platform,
            long seed,
            int actions,
            int kills,
            Instant end,
            List<Steps.Step> steps,
            String classPath,
            boolean archive) {}

    record Report(
            int confirmed,
            Map<String, Long> confirmedByChannel,
            int kills,
            Map<String, Integer> faults,
            int ledgerEntries,
            long toldUnknownFirst,
            long toldPending,
            long toldReturned,
            int leftToOperator,
            long auditRows,
            List<String> violations) {}

    private final Plan plan;
    private final Vertx vertx;
    private final Servers servers;
    private final Bank bank;
    private final Map<String, String> settings = new HashMap<>();
    private final Map<String, FakeProvider> services = new TreeMap<>();
    private final FakeModel model;
    private final Fleet fleet;
    private final Crowd crowd;
    private final Keys keys = new Keys(SECRET, List.of());

    /** Whatever it starts is handed to {@code running}. Data and logs go in {@code folder}. */
    Trial(Plan plan, Path folder, RunningServices running) throws IOException {
        this.plan = plan;
        Vertx own = Vertx.vertx(Deployment.options());
        running.add(() -> own.close().await());
        vertx = own;
        servers = running.add(new Servers(vertx, running.add(new DataFolder(folder))));
        bank = plan.platform().equals("native")
                ? new KeyedBank(vertx, plan.seed())
                : new EngineBank(new FakeWalletEngine(vertx, Clock.systemUTC()));
        model = new FakeModel(vertx);
        services.put("telegram", new FakeTelegram(vertx, Clock.systemUTC()));
        services.put("whatsapp", new FakeMeta(vertx, Clock.systemUTC()));
        services.values().forEach(service -> settings.putAll(service.settings()));
        settings.putAll(bank.api().settings());
        settings.putAll(Map.of(
                "DATABASE_URL",
                servers.databaseUrl(),
                "REDIS_URL",
                servers.redisUrl(),
                "COUNTERSIGN_SECRET",
                SECRET,
                "COUNTERSIGN_LOG_LEVEL",
                "WARN",
                "ANTHROPIC_API_KEY",
                "made-up-key",
                "COUNTERSIGN_MODEL_URL",
                model.url()));
        // Short waits, so that recovery keeps up with the kills, and limits that the load stays under.
        Stream.of(
                        "platform_timeout 2s",
                        "model_timeout 1s",
                        "model_breaker_pause 1s",
                        "reconcile_every 500ms",
                        "channel_lease 3s",
                        "database_connections 6",
                        "messages_per_minute 100000",
                        "chat_sends_per_minute 100000",
                        "telegram_sends_per_second 100000",
                        "whatsapp_sends_per_second 100000")
                .map(setting -> setting.split(" ", 2))
                .forEach(setting -> settings.put(Settings.variable(setting[0]), setting[1]));
        fleet = running.add(new Fleet(vertx, settings, plan.classPath(), folder));
        bank.reportTo(fleet);
        crowd = running.add(new Crowd(plan.seed()));
    }

    Report run() throws Exception {
        FaultyProxy proxy = new FaultyProxy(vertx, URI.create(bank.api().url()).getPort());
        Cable cable = new Cable(vertx, bank.api().url());
        Storm storm = new Storm(plan.seed(), crowd, fleet, servers, bank, cable, model);
        settings.put("COUNTERSIGN_PLATFORM_URL", proxy.url());
        fleet.startFirst(plan.archive());
        crowd.join(IntStream.range(0, Math.max(60, Math.min(900, plan.actions() / 20)))
                .mapToObj(this::newcomer)
                .toList());
        if (plan.archive()) {
            crowd.begin(30);
            crowd.awaitQuiet();
            fleet.archiveClasses();
        }

        try (Steps steps = new Steps(vertx, crowd, fleet, bank, servers, proxy)) {
            for (Steps.Step step : plan.steps()) {
                fleet.start(0);
                steps.killAt(step);
            }
        }
        settings.put("COUNTERSIGN_PLATFORM_URL", cable.url());
        fleet.start(0);
        fleet.start(1);
        storm.rage(plan.actions(), plan.kills(), plan.end());
        try (Steps steps = new Steps(vertx, crowd, fleet, bank, servers, proxy)) {
            steps.raceTwoClaims();
        }
        crowd.awaitQuiet();
        return report(settle(), storm.faults());
    }

    /** Three in five use the web. */
    private Supplier<Person> newcomer(int number) {
        Bank.Account account = bank.open();
        String channel =
                List.of("web", "telegram", "web", "whatsapp", "web").get(Math.floorMod(number + plan.seed(), 5));
        return () -> new Person(
                crowd,
                account,
                ear -> channel.equals("web")
                        ? new WebLine(fleet, servers, account, ear)
                        : new ChatLine(channel, services.get(channel), fleet, account, ear));
    }

    /** Waits until everyone knows their outcome, and gives the number of actions that needed an operator for that. */
    private int settle() throws InterruptedException {
        int byOperator = 0;
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(SETTLE_SECONDS);
        do {
            TimeUnit.SECONDS.sleep(1);
            byOperator += bank.hasKeys() ? 0 : operate();
            ledger().stream()
                    .filter(entry -> entry.fate().comesBack())
                    .map(entry -> crowd.wishes().get(entry.order()))
                    .filter(Objects::nonNull)
                    .forEach(Wish::comesBack);
            crowd.people().forEach(person -> person.line().catchUp());
        } while (crowd.wishes().values().stream().anyMatch(Wish::waiting) && System.nanoTime() - deadline < 0);
        return byOperator;
    }

    /** Does what an operator would: looks up each unknown action in the ledger, and resolves it. */
    private int operate() {
        Map<String, Integer> wallets = crowd.people().stream()
                .collect(Collectors.toMap(person -> person.account().userId(), Person::wallet));
        int resolved = 0;
        for (JsonNode action : admin("list_unknown", Json.object()).json()) {
            int wallet = wallets.get(action.get("userId").asText());
            Order order = Order.of(wallet, action.get("tool").asText(), action.get("args"));
            ObjectNode finding =
                    Json.object().put("target", action.get("id").asText()).put("outcome", "failed");
            bank.ledger(wallet).stream()
                    .filter(entry -> entry.order().equals(order))
                    .forEach(entry -> finding.put("outcome", "succeeded").put("reference", entry.reference()));
            resolved += admin("resolve", finding).code() == 200 ? 1 : 0;
        }
        return resolved;
    }

    private Http.Response admin(String control, ObjectNode body) {
        return Http.send(
                "POST",
                fleet.adminPort(),
                "/admin/" + control,
                body.put("operator", "crash-test"),
                "authorization",
                "Bearer " + keys.adminToken());
    }

    private List<Bank.Entry> ledger() {
        return crowd.people().stream()
                .flatMap(person -> bank.ledger(person.wallet()).stream())
                .toList();
    }

    private long told(Statement.Kind kind) {
        return crowd.wishes().values().stream()
                .filter(wish -> wish.wasTold(kind))
                .count();
    }

    private Report report(int byOperator, Map<String, Integer> faults) {
        List<Bank.Entry> ledger = ledger();
        List<String> violations = new ArrayList<>();
        for (Checker.Violation violation : Checker.check(crowd.wishes(), crowd.strays(), ledger)) {
            Wish wish = crowd.wishes().get(violation.order());
            violations.add(violation.rule() + " " + violation.order()
                    + (wish == null || violations.size() >= VIOLATIONS_SHOWN
                            ? ""
                            : " on " + wish.channel() + "\n    " + wish.transcript()));
        }
        services.values().forEach(service -> violations.addAll(service.violations()));
        violations.addAll(model.violations());

        SqlClient sql =
                new Database(servers.databaseUrl()).connect(vertx, Sql.SCHEMA).await();
        sql.query("BEGIN ISOLATION LEVEL REPEATABLE READ").execute().await();
        Verifier.Report audit = new Verifier(sql, keys).run(null);
        violations.addAll(audit.faults());
        long cameBack =
                ledger.stream().filter(entry -> entry.fate().comesBack()).count();
        String returns = "audit WHERE kind = 'action' AND status = 'returned'";
        List<Long> expected = List.of(ledger.size() - cameBack, cameBack);
        List<Long> audited = List.of(
                count(
                        sql,
                        "audit WHERE kind = 'action' AND status = 'succeeded' AND action_id NOT IN (SELECT action_id FROM "
                                + returns + ")"),
                count(sql, returns));
        if (!audited.equals(expected)) {
            violations.add(
                    "The audit log has " + audited + " lasting successes and returns, and the ledger " + expected);
        }
        long unsettled = count(sql, "actions WHERE state IN ('executing', 'unknown', 'pending')");
        if (unsettled > 0) {
            violations.add(unsettled + " actions never settled");
        }

        sql.close().await();

        Collection<Wish> wishes = crowd.wishes().values();
        return new Report(
                crowd.confirmed(),
                wishes.stream()
                        .filter(wish -> wish.yesAt() != null)
                        .collect(Collectors.groupingBy(Wish::channel, TreeMap::new, Collectors.counting())),
                fleet.kills(),
                faults,
                ledger.size(),
                told(Statement.Kind.UNKNOWN),
                told(Statement.Kind.PENDING),
                told(Statement.Kind.RETURNED),
                byOperator,
                audit.rows(),
                violations);
    }

    private static long count(SqlClient sql, String rows) {
        return Sql.rows(sql, "SELECT count(*) FROM " + rows).await().get(0).getLong(0);
    }
}
