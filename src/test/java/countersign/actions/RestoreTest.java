package countersign.actions;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.actions.records.RestoreWatch;
import countersign.infra.store.Database;
import countersign.infra.store.Sql;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.Operator;
import countersign.testing.Rig;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A database that has gone back pays nothing again, and never says that a paid action was not done. */
class RestoreTest {
    private static final List<String> TABLES = List.of("actions", "timeline", "notices", "chats", "links");

    @AutoClose
    private final Rig rig = Rig.start(starting -> starting.set("reconcile_every", "1h"));

    @ParameterizedTest
    @ValueSource(strings = {"yes", "no"})
    void aRunningGatewayNoticesBeforeItActsOnAnAnswer(String answer) {
        Customer customer = rig.customer();
        String id = paidAfterTheBackup(customer);
        restore();
        assertThat(customer.say(answer).status()).isEqualTo("unknown");
        assertThat(rig.platform.seen("/v1/actions")).hasSize(1);
        assertThat(rig.value("SELECT state FROM countersign.actions WHERE id = ?", id))
                .isEqualTo("unknown");
        assertThat(Rig.metric(rig.gateway(), "database_restores_total")).isEqualTo(1);
        assertThat(customer.confirm(customer.say("withdraw 6").confirmationId()).status())
                .isEqualTo("executed");
    }

    @Test
    void aNewGatewayNoticesByRedisAndTheReceiptIsFoundWhenTheCustomerReturns() {
        Customer customer = rig.customer();
        String id = paidAfterTheBackup(customer);
        link();
        restartOn(this::restore);
        rig.clock.advance(Duration.ofMinutes(10));
        assertThat(customer.confirm(id).status()).isEqualTo("unknown");
        Eventually.check(() -> assertThat(customer.confirm(id).reply()).startsWith("Withdrew 5.00 USDC"));
        assertThat(rig.platform.seen("/v1/actions")).hasSize(1);
        assertThat(rig.value("SELECT count(*) FROM countersign.links"))
                .as("no end of a link was lost")
                .isEqualTo("1");
    }

    @Test
    void anOperatorCanSaySoWhenRedisWasLostToo() {
        Customer customer = rig.customer();
        link();
        String id = paidAfterTheBackup(customer);
        restartOn(() -> {
            restore();
            rig.redis("FLUSHDB");
            RestoreWatch.declare(new Database(rig.settings.get("DATABASE_URL")).pool(rig.vertx, Sql.SCHEMA, 1))
                    .await();
        });
        assertThat(rig.value("SELECT state FROM countersign.actions WHERE id = ?", id))
                .isEqualTo("unknown");
        assertThat(rig.value("SELECT count(*) FROM countersign.links")).isEqualTo("0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"no", "make it 2", "no, to Sam"})
    void aPreviewThatWasClosedAfterTheBackupTakesNoYes(String closing) {
        Customer customer = rig.customer();
        String id = customer.say("send 5 to wallet 42").confirmationId();
        backUp();
        customer.say(closing);
        restore();
        assertThat(customer.confirm(id).status()).isEqualTo("unknown");
        assertThat(rig.platform.seen("/v1/actions")).isEmpty();
    }

    @Test
    void aRevokedLinkDoesNotComeBack() {
        String link = link();
        backUp();
        assertThat(new Operator(rig).use("revoke_link", link).code()).isEqualTo(200);
        restartOn(this::restore);
        assertThat(rig.value("SELECT count(*) FROM countersign.links")).isEqualTo("0");
    }

    @Test
    void losingRedisAloneStopsNothing() {
        Customer customer = rig.customer();
        paidAfterTheBackup(customer);
        String id = customer.say("withdraw 6").confirmationId();
        restartOn(() -> rig.redis("FLUSHDB"));
        assertThat(customer.confirm(id).status()).isEqualTo("executed");
    }

    private String paidAfterTheBackup(Customer customer) {
        String id = customer.say("withdraw 5").confirmationId();
        backUp();
        assertThat(customer.confirm(id).status()).isEqualTo("executed");
        return id;
    }

    private String link() {
        return rig.value("""
                WITH chat AS (INSERT INTO countersign.chats (provider, peer, address) VALUES ('telegram', '1', '1') RETURNING id),
                kept AS (INSERT INTO countersign.links (id, chat_id, channel, user_id, conversation_id, label, linked_at)
                  SELECT gen_random_uuid(), id, 'telegram', '7', 'c', 'phone', now() FROM chat RETURNING id)
                SELECT id FROM kept""");
    }

    private void backUp() {
        TABLES.forEach(table -> rig.sql("CREATE TABLE backup_%1$s AS TABLE countersign.%1$s".formatted(table)));
    }

    private void restore() {
        // The token was kept at the yes, which came after the backup.
        rig.sql("DELETE FROM countersign.credentials WHERE purpose = 'action'");
        rig.sql(TABLES.stream()
                .map(table -> "INSERT INTO countersign.%1$s OVERRIDING SYSTEM VALUE TABLE backup_%1$s".formatted(table))
                .collect(Collectors.joining(
                        ";",
                        "BEGIN; DELETE FROM countersign.actions; DELETE FROM countersign.timeline; DELETE FROM countersign.notices; DELETE FROM countersign.links WHERE id IN (SELECT id FROM backup_links); DELETE FROM countersign.chats WHERE id IN (SELECT id FROM backup_chats);",
                        "; COMMIT")));
    }

    private void restartOn(Runnable whileStopped) {
        rig.set("reconcile_every", "100ms").restart(whileStopped);
    }
}
