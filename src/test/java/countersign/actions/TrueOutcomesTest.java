package countersign.actions;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.audit.Export;
import countersign.identity.Keys;
import countersign.identity.Vault;
import countersign.infra.config.Settings;
import countersign.infra.store.Database;
import countersign.infra.store.Sql;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FaultyProxy.Fault;
import countersign.testing.Http;
import countersign.testing.Operator;
import countersign.testing.Rig;
import io.vertx.sqlclient.Pool;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a customer is told about an action is what the record can show. */
class TrueOutcomesTest {
    @AutoClose
    private static final Rig rig = Rig.start();

    @AfterEach
    void mend() {
        rig.platform.mend();
    }

    @Test
    void aSettingThatWasUndoneIsNoRepeatAndItsOldReceiptIsNotThePresent() {
        Customer customer = rig.customer();
        String first = customer.say("follow steady-income").confirmationId();
        customer.confirm(first);
        assertThat(customer.confirm(customer.say("unfollow steady-income").confirmationId())
                        .status())
                .isEqualTo("executed");
        Http.Response again = customer.say("follow steady-income");
        assertThat(again.reply()).doesNotContain("same thing", "now follow");
        assertThat(customer.decline(first).reply()).contains("Done on").doesNotContain("now follow");
        assertThat(customer.confirm(again.confirmationId()).status()).isEqualTo("executed");
    }

    @Test
    void aRepeatedPaymentIsNotGivenTheBalanceOfBefore() {
        Customer customer = rig.customer();
        customer.confirm(customer.say("withdraw 20").confirmationId());
        customer.confirm(customer.say("withdraw 7").confirmationId());
        assertThat(customer.say("withdraw 20").reply())
                .contains("second time", "Withdrew 20.00 USDC")
                .doesNotContain("979.50");
    }

    @Test
    void aRequestThatWasOnlyAcceptedIsUnknownUntilThePlatformSaysMore() {
        Customer customer = rig.customer();
        String id = customer.say("withdraw 5").confirmationId();
        rig.platform.fail("/v1/actions", Fault.ACCEPTED_ONLY);
        assertThat(customer.confirm(id).status()).isEqualTo("unknown");
        Eventually.check(() -> assertThat(customer.confirm(id).status()).isEqualTo("executed"));
    }

    @ParameterizedTest
    @CsvSource({
        "'\"10.00\"', '\"9999.00\"'",
        "USDC, EUR",
        "'\"42\"', '\"77\"'",
        "'\"42\"', '\"042\"'",
        "'\"0.03\"', '\"3.00\"'"
    })
    void aSuccessOnOtherTermsGoesToAnOperatorWithBoth(String agreed, String other) {
        Customer customer = rig.customer();
        String id = customer.say("send 10 to wallet 42").confirmationId();
        rig.platform.rewriting("/v1/actions", body -> body.replace(agreed, other));
        Http.Response told = customer.confirm(id);
        assertThat(told.status()).isEqualTo("unknown");
        assertThat(told.body()).doesNotContain(other);
        // Even if it falls due, it is left to the operator.
        rig.sql("UPDATE countersign.actions SET check_at = created_at WHERE id = ?", id);
        Eventually.check(() -> assertThat(rig.value("SELECT checks FROM countersign.actions WHERE id = ?", id))
                .isNotEqualTo("0"));
        JsonNode listed = new Operator(rig)
                .use("list_unknown", "")
                .json()
                .valueStream()
                .filter(each -> each.path("id").asText().equals(id))
                .findFirst()
                .orElseThrow();
        assertThat(listed.get("confirmed").toString()).contains(agreed);
        assertThat(listed.get("reported").toString()).contains(other);
    }

    @Test
    void everyReplyIsOnRecordEncryptedAndCanBeExported() {
        Customer customer = rig.customer();
        List<String> replies = Stream.of("balance", "withdraw 5", "yes", "my password is Qq77new")
                .map(message -> customer.say(message).reply())
                .toList();
        Pool sql = new Database(rig.settings.get("DATABASE_URL")).pool(rig.vertx, Sql.SCHEMA, 1);
        assertThat(new Export(sql, new Vault(Keys.read(new Settings(rig.settings))))
                        .rows(0)
                        .filter(row -> row.path("kind").asText().equals("reply")
                                && row.path("user_id").asText().equals(customer.id()))
                        .map(row -> row.path("output").asText()))
                .isEqualTo(replies);
        assertThat(rig.value(
                        "SELECT string_agg(output, ' ') FROM countersign.audit WHERE user_id = ? AND kind = 'reply'",
                        customer.id()))
                .doesNotContain("USDC");
        assertThat(replies.get(3)).contains("never send");
        assertThat(customer.history().body()).doesNotContain("Qq77new");
    }
}
