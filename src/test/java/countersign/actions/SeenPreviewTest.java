package countersign.actions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.audit.Verifier;
import countersign.identity.Keys;
import countersign.infra.config.Settings;
import countersign.infra.json.Json;
import countersign.infra.store.Database;
import countersign.infra.store.Sql;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FaultyProxy.Fault;
import countersign.testing.Http;
import countersign.testing.Jdbc;
import countersign.testing.Rig;
import io.vertx.sqlclient.Pool;
import java.net.InetAddress;
import java.net.Socket;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A yes approves only the preview that its sender had in front of them, as it was shown. */
class SeenPreviewTest {
    @AutoClose
    private static final Rig rig = Rig.start();

    @Test
    void aYesToAnotherCardShowsTheOpenOneAndRunsNothing() {
        Customer first = rig.customer();
        Customer second = first.onAnotherDevice();
        String small = first.say("send 5 to wallet 42").confirmationId();
        String large = first.say("send 300 to wallet 43").confirmationId();
        for (Customer sender : List.of(second.seeing(small), second.seeing(null), first.seeing(small))) {
            assertThat(sender.say("yes").confirmationId()).isEqualTo(large);
            assertThat(sender.answer(true).confirmationId()).isEqualTo(large);
        }
        assertThat(rig.cash(first.id())).isEqualTo("1000.00");
        assertThat(second.seeing(large).say("yes").reply()).contains("Sent 300.00 USDC");
        assertThat(first.seeing(small).say("yes").reply()).contains("no longer open", "5.00 USDC");
    }

    @Test
    void aClientThatNamesNothingMustHaveBeenGivenThePreview() {
        Customer first = rig.customer();
        Customer second = first.onAnotherDevice();
        String id = first.say("withdraw 5").confirmationId();
        assertThat(second.say("yes").confirmationId()).isEqualTo(id);
        assertThat(second.say("yes").status()).isEqualTo("executed");
    }

    @Test
    void aPreviewWhoseClientHadGoneTakesNoBareYes() throws Exception {
        Customer customer = rig.customer();
        customer.say("withdraw 5");
        rig.platform.fail("/v1/dry-runs", Fault.HOLD);
        int before = rig.platform.seen("/v1/dry-runs").size();
        String body = Json.write(Map.of("conversationId", customer.conversation(), "message", "make it 50"));
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), customer.port())) {
            socket.getOutputStream()
                    .write(
                            "POST %s/chat HTTP/1.1\r\nhost: x\r\nauthorization: Bearer %s\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n%s"
                                    .formatted(Customer.API, customer.token(), body.length(), body)
                                    .getBytes(UTF_8));
            Eventually.check(() -> assertThat(rig.platform.seen("/v1/dry-runs")).hasSize(before + 1));
        }
        customer.history();
        rig.platform.mend();
        rig.platform.release();
        Eventually.check(() -> assertThat(rig.value(
                        "SELECT count(*) FROM countersign.actions WHERE user_id = ? AND state = 'proposed' AND delivered_at IS NULL",
                        customer.id()))
                .isEqualTo("1"));
        assertThat(customer.say("yes").at("/confirmation/summary")).isEqualTo("Withdraw 50.00 USDC");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void aCorrectionIsAboutTheCardOnScreen() {
        Customer customer = rig.customer();
        String old = customer.say("send 5 to wallet 42").confirmationId();
        customer.say("send 300 to wallet 43");
        assertThat(customer.seeing(old).say("make it 15").at("/confirmation/summary"))
                .startsWith("Send 15.00 USDC to wallet 42");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "no, to Sam",
                "make it 5000",
                "make it 0",
                "actually in euros",
                "nej, hellre 15",
                "lieber an Pedro",
                "send money"
            })
    void anyCorrectionClosesThePreview(String correction) {
        Customer customer = rig.customer();
        String id = customer.say("send 50 to wallet 42").confirmationId();
        Http.Response reply = customer.say(correction);
        assertThat(reply.reply()).contains("closed the earlier preview");
        assertThat(reply.at("/action/id")).isEqualTo(id);
        assertThat(customer.confirm(id).at("/action/state")).isEqualTo("superseded");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void afterAnAnswerThatWasNotUnderstoodOnlyAClearYesCounts() {
        Customer customer = rig.customer();
        String id = customer.say("withdraw 5").confirmationId();
        assertThat(customer.say("nej, strunta i det").confirmationId()).isEqualTo(id);
        assertThat(customer.say("ok").confirmationId()).isEqualTo(id);
        assertThat(customer.say("ok").confirmationId()).isEqualTo(id);
        assertThat(customer.say("yes").status()).isEqualTo("executed");
    }

    @Test
    void aLateDeclineIsToldThatItIsLate() {
        Customer customer = rig.customer();
        String id = customer.say("withdraw 30").confirmationId();
        customer.confirm(id);
        assertThat(customer.decline(id).reply())
                .startsWith("It is too late to cancel")
                .contains("Withdrew 30.00 USDC");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "proposal = replace(proposal, '5.00', '500.00')",
                "proposal = 'x'",
                "account_id = '8'",
                "signature = NULL",
                "expires_at = expires_at + '1 day'"
            })
    void anEditedRowIsRefusedAndReported(String edit) {
        Customer customer = rig.customer();
        String id = customer.say("withdraw 5").confirmationId();
        rig.sql("UPDATE countersign.actions SET " + edit + " WHERE id = ?", id);
        Pool sql = new Database(rig.settings.get("DATABASE_URL")).pool(rig.vertx, Sql.SCHEMA, 1);
        assertThat(new Verifier(sql, Keys.read(new Settings(rig.settings)))
                        .run(null)
                        .faults())
                .contains("the terms of action " + id + " were edited");
        sql.close().await();
        Http.Response refused = customer.confirm(id);
        assertThat(refused.at("/error")).isEqualTo("tampered");
        assertThat(refused.reply()).doesNotContain("500");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        assertThat(rig.value("SELECT output FROM countersign.audit WHERE action_id = ? AND status = 'superseded'", id))
                .contains("tampered");
    }

    @ParameterizedTest
    @ValueSource(strings = {"yes", "no"})
    void aRowThatIsOpenedAgainByHandIsRefused(String first) {
        Customer customer = rig.customer();
        String id = customer.say("withdraw 5").confirmationId();
        customer.say(first);
        String cash = rig.cash(customer.id());
        rig.sql("UPDATE countersign.actions SET state = 'proposed' WHERE id = ?", id);
        assertThat(customer.confirm(id).at("/error")).isEqualTo("tampered");
        assertThat(rig.cash(customer.id())).isEqualTo(cash);
    }

    @Test
    void aRowThatIsHeldLockedStallsNobodyElse() throws Exception {
        Customer held = rig.customer();
        Customer bystander = rig.customer();
        String id = held.say("withdraw 5").confirmationId();
        CompletableFuture<Http.Response> waiting;
        try (Connection locker = Jdbc.connect(rig.settings.get("DATABASE_URL"));
                var lock = locker.createStatement()) {
            locker.setAutoCommit(false);
            lock.execute("SELECT FROM countersign.actions WHERE id = '" + id + "' FOR UPDATE");
            waiting = CompletableFuture.supplyAsync(() -> held.confirm(id));
            Eventually.check(() -> assertThat(rig.value("SELECT count(*) FROM pg_locks WHERE NOT granted"))
                    .isNotEqualTo("0"));
            assertThat(bystander
                            .confirm(bystander.say("withdraw 6").confirmationId())
                            .status())
                    .isEqualTo("executed");
            assertThat(waiting).isNotDone();
        }
        assertThat(waiting.join().status()).isEqualTo("executed");
    }
}
