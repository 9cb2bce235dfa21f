package countersign.devtools.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.tools.Catalogue;
import countersign.infra.config.Settings;
import countersign.testing.Http;
import countersign.testing.Jdbc;
import countersign.testing.Rig;
import countersign.testing.Stores;
import java.net.URI;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Clock;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;

class SandboxUpgradeTest {
    @Test
    void aLedgerOfTheFirstSchemaKeepsEverythingAndGainsTheEuroAccountOnce() throws Exception {
        String url = Stores.newDatabase();
        fillFirstSchema(url);
        Settings settings = new Settings(Map.of(
                "DATABASE_URL",
                url,
                "COUNTERSIGN_JWT_KEY",
                Rig.JWT_KEY,
                "COUNTERSIGN_JWT_ISSUER",
                "sandbox",
                "COUNTERSIGN_JWT_AUDIENCE",
                "countersign"));
        Sandbox.Config config = Sandbox.Config.read(settings, "127.0.0.1", 0, 0);
        Catalogue tools = Catalogue.load(settings.files());
        Sandbox.start(config, tools, Clock.systemUTC()).close();

        try (Sandbox sandbox = Sandbox.start(config, tools, Clock.systemUTC())) {
            Map<String, String> login = Map.of("email", Sandbox.DEMO_EMAIL, "password", Sandbox.PASSWORD);
            SandboxClient client = new SandboxClient(
                    sandbox.port(),
                    Http.send("POST", sandbox.port(), "/v1/login", login).at("/token"));

            assertThat(client.read("list_accounts", "{}").findValuesAsText("value"))
                    .containsExactly("59.90", "400.00");
            assertThat(client.read("transactions", "{}").toString())
                    .contains("40.00", "USDC", "Mia", "Dinner", "completed");
            assertThat(client.dryRun("transfer", "{'amount':'1','recipient':'Mia'}")
                            .get("warnings"))
                    .isEmpty();
            assertThat(client.resolve("old").at("/result/reference").asText()).isEqualTo("tx-1002");
            assertThat(client.read("list_cards", "{}").get("cards")).hasSize(1);
        }
    }

    private static void fillFirstSchema(String url) throws Exception {
        try (Connection connection = Jdbc.connect(url);
                Statement sql = connection.createStatement()) {
            String[] login = URI.create(url).getUserInfo().split(":", 2);
            Flyway.configure()
                    .dataSource(connection.getMetaData().getURL(), login[0], login[1])
                    .schemas(Sandbox.SCHEMA)
                    .locations("classpath:db/sandbox")
                    .target("1")
                    .load()
                    .migrate();
            sql.execute("""
                    SET search_path = sandbox;
                    INSERT INTO users (id, name, email, password_hash) VALUES ('7', 'Demo user', 'user@example.com', '%s'), ('43', 'Maria', NULL, NULL);
                    INSERT INTO payees VALUES ('7', 'Mia', '43');
                    SELECT post('opening', NULL, NULL, '7', 'Cash', 100, 0, NULL, NULL, now());
                    SELECT post('transfer', '7', 'Cash', '43', 'Cash', 40, 0.10, NULL, 'Dinner', now());
                    INSERT INTO idempotency_keys VALUES ('7', 'old', '[]', '{"state":"succeeded","result":{"reference":"tx-1002"}}');
                    """.formatted(Logins.hash(Sandbox.PASSWORD, "00")));
        }
    }
}
