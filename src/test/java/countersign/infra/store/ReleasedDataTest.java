package countersign.infra.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.audit.Verifier;
import countersign.identity.Keys;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Rig;
import io.vertx.sqlclient.Pool;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each file in {@code released/} is what that release stored for "deposit 5", "yes" and "withdraw 7". */
class ReleasedDataTest {
    @ParameterizedTest
    @ValueSource(strings = "0.1.0")
    void opensWhole(String release) {
        JsonNode stored = Json.parse(ConfFiles.resource("released/" + release + ".json"));
        try (Rig rig = Rig.start(starting -> restore(starting, stored))) {
            Customer customer = rig.customer().in("old");
            // The platform's side of the stored deposit, without which the open preview's balance would have fallen.
            rig.sql("SELECT sandbox.post('deposit', NULL, NULL, ?, 'Cash', 5, 0, NULL, NULL, now())", customer.id());

            assertThat(customer.history().json().get("turns").findValuesAsText("message"))
                    .containsExactly("deposit 5", "yes", "withdraw 7");
            String deposit = rig.value("SELECT id FROM countersign.actions WHERE tool = 'deposit'");
            assertThat(customer.confirm(deposit).reply()).startsWith("Deposited 5.00 USDC");
            assertThat(customer.say("yes").reply()).startsWith("Withdrew 7.00 USDC");
            assertThat(customer.say("deposit 5").at("/confirmation/warnings/0")).isEqualTo("repeat");

            Pool sql = new Database(rig.settings.get("DATABASE_URL")).pool(rig.vertx, Sql.SCHEMA, 1);
            Verifier.Report report = new Verifier(sql, Keys.read(new Settings(rig.settings))).run(null);
            assertThat(report.faults()).isEmpty();
            assertThat(report.rows()).isGreaterThan(stored.at("/tables/audit").size());
        }
    }

    private static void restore(Rig rig, JsonNode stored) {
        rig.migrateTo(stored.get("schemaVersion").asText());
        stored.get("tables")
                .forEachEntry((table, rows) -> rig.sql(
                        "INSERT INTO countersign.%1$s OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_recordset(NULL::countersign.%1$s, ?)"
                                .formatted(table),
                        rows.toString()));
        rig.sql("SELECT setval('countersign.audit_id_seq', max(id)) FROM countersign.audit");
        // As if the upgrade had come a moment later.
        rig.sql("""
                UPDATE countersign.actions SET expires_at = now() + interval '5 minutes',
                    delivered_at = now() - interval '1 second', settled_at = CASE WHEN settled_at NOTNULL THEN now() END""");
        stored.get("redis")
                .forEach(command -> rig.redis(
                        command.get(0).asText(),
                        command.valueStream().skip(1).map(JsonNode::asText).toArray(String[]::new)));
    }
}
