package countersign.platform;

import static io.vertx.core.Future.succeededFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import countersign.core.Caller;
import countersign.core.ToolCall;
import countersign.infra.config.Settings;
import countersign.infra.json.Json;
import countersign.platform.registry.Platforms;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeApi.Fault;
import countersign.testing.FakeModel;
import countersign.testing.FakeWalletEngine;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The quirks of the Wallet-Automation-Engine. What all platforms share is in {@code EveryPlatformTest}. */
class WalletEngineTest {
    @AutoClose
    private static Rig rig;

    private static FakeWalletEngine engine;
    private int wallet;
    private Customer customer;

    @BeforeAll
    static void start() {
        rig = Rig.start(rig -> {
            engine = new FakeWalletEngine(rig.vertx, rig.clock);
            rig.useModel("anthropic").settings.putAll(engine.settings());
        });
    }

    @BeforeEach
    void open() {
        engine.mend();
        wallet = engine.open("1000");
        customer = engine.customer(rig.gateway().port(), wallet);
    }

    private Http.Response ask(String tool, String arguments) {
        rig.model.will(FakeModel.call(tool, arguments));
        return customer.say("be so kind and look into that matter of mine");
    }

    private Http.Response login(String email, String password) {
        return Http.send("POST", customer.port(), "/api/auth/login", Map.of("email", email, "password", password));
    }

    @Test
    void loginIsForwardedAndEveryFailureReadsTheSame() {
        String token =
                login(FakeWalletEngine.email(wallet), FakeWalletEngine.PASSWORD).at("/token");
        assertThat(new Customer(customer.port(), "", token, "c", Map.of())
                        .say("balance")
                        .reply())
                .isEqualTo("Your balance is 1,000.00 ILS.");

        Http.Response unknown = login("nobody@example.com", FakeWalletEngine.PASSWORD);
        assertThat(unknown.code()).isEqualTo(401);
        assertThat(login(FakeWalletEngine.email(wallet), "Wr0ng-password").body())
                .isEqualTo(unknown.body());
        assertThat(login(FakeWalletEngine.email(wallet), "weak").body()).isEqualTo(unknown.body());
    }

    @Test
    void theRecipientsBalanceReachesNoReplyModelRecordOrLog() {
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        var root = (ch.qos.logback.classic.Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
        log.start();
        root.addAppender(log);
        Http.Response preview = customer.say("send 100 to wallet 42");
        Http.Response receipt = customer.confirm(preview.confirmationId());
        ask("portfolio_value", "{}");
        root.detachAppender(log);

        assertThat(preview.at("/confirmation/warnings/0")).isEqualTo("new_destination");
        assertThat(receipt.reply()).contains("Sent 100.00 ILS to wallet 42", "900.00 ILS");
        assertThat(engine.balance(FakeWalletEngine.STRANGER)).startsWith("7654");
        assertThat(rig.model.requests()).isNotEmpty();
        assertThat(List.of(
                                receipt.body(),
                                customer.history().body(),
                                rig.model.requests(),
                                log.list,
                                rig.value("SELECT schema_to_xml('countersign', false, false, '')"))
                        .toString())
                .doesNotContainPattern("7,?654,?[0-9]{3}\\.09|toBalanceAfter");
        assertThat(customer.say("send 7 to wallet 42").json().at("/confirmation/warnings"))
                .isEmpty();
    }

    @Test
    void whatTheEngineWouldRoundConvertOrDropIsRefusedUnsent() {
        int writes = engine.writes();
        assertThat(customer.say("withdraw 10.0051").reply()).contains("ILS has 2");
        assertThat(customer.say("withdraw $10").reply()).contains("holds ILS");
        assertThat(customer.say("withdraw $5000").reply()).contains("holds ILS");
        assertThat(customer.say("send 5 to wallet " + wallet).reply()).contains("your own wallet");
        assertThat(customer.say("send 5 to wallet 4294967338").reply()).contains("can't find that wallet");
        assertThat(engine.writes()).isEqualTo(writes);
    }

    @Test
    void aSubAccountNeverMeansTheParentsWallet() {
        Platform adapter = Platforms.read(new Settings(rig.settings)).adapter().apply(rig.vertx, rig.clock);
        Platform.Request request = new Platform.Request(
                UUID.randomUUID(),
                new Caller(customer.id(), customer.token(), null, "child"),
                new ToolCall("withdraw", Json.object().put("amount", "5")),
                ZoneOffset.UTC);
        assertThatThrownBy(() -> adapter.dryRun(request, since -> succeededFuture(List.of()))
                        .await())
                .hasMessage("not_offered");
    }

    @Test
    void aTimeoutThatWouldOutlastATurnIsRefused() {
        Map<String, String> environment = new HashMap<>(rig.settings);
        environment.put("COUNTERSIGN_PLATFORM_TIMEOUT", "61s");
        Settings settings = new Settings(environment);
        Platforms.read(settings);
        assertThatThrownBy(settings::check).hasMessageContaining("at most 60s");
    }

    @Test
    void aMissingRecipientIsADefiniteFailure() {
        Http.Response failed =
                customer.confirm(customer.say("send 5 to wallet 777").confirmationId());
        assertThat(failed.status()).isEqualTo("failed");
        assertThat(failed.reply()).contains("can't find that wallet").doesNotContain("engine's own words");
    }

    @Test
    void code99999IsUnknownAndTwoMatchesAreLeftToAnOperator() {
        String id = customer.say("withdraw 30").confirmationId();
        engine.failEach(() -> {
            engine.commit(wallet, 0, new BigDecimal("30.00"), rig.clock.instant());
            engine.commit(wallet, 0, new BigDecimal("30.00"), rig.clock.instant());
            return Fault.ERROR;
        });
        assertThat(customer.confirm(id).status()).isEqualTo("unknown");
        Eventually.check(
                () -> assertThat(Integer.parseInt(rig.value("SELECT checks FROM countersign.actions WHERE id = ?", id)))
                        .isGreaterThan(1));
        assertThat(customer.confirm(id).status()).isEqualTo("unknown");
    }

    @Test
    void historyIsPagedWholeEvenWhenOneInstantFillsAPage() {
        Instant start = rig.clock.instant().minus(Duration.ofDays(40));
        for (int i = 0; i < 18_000; i++) {
            Instant at = start.plusSeconds(i < 3000 ? i / 7 : i < 14_000 ? 3000 : i);
            engine.commit(i % 3 == 0 ? wallet : 0, i % 3 == 0 ? 0 : wallet, new BigDecimal("0.10"), at);
        }
        int last = engine.commit(wallet, 42, new BigDecimal("12.34"), rig.clock.instant())
                .id();

        assertThat(ask("analyze_finances", "{}").reply())
                .contains("1,200.00 ILS came in", "612.34 ILS went out", "587.66", "largest 12.34");
        assertThat(ask("analyze_finances", "{'period':'window','days':7}").at("/tools/0/result/count"))
                .isEqualTo("1");
        Http.Response withdrawals = ask("transactions", "{'type':'withdrawal','page':600}");
        assertThat(withdrawals.at("/tools/0/result/count")).isEqualTo("6000");
        assertThat(withdrawals.at("/tools/0/result/more")).isEqualTo("false");
        assertThat(withdrawals.at("/tools/0/result/transactions/9/at"))
                .startsWith(start.truncatedTo(ChronoUnit.SECONDS).toString().replace("Z", ""));
        assertThat(ask("transactions", "{'transactionId':'" + last + "'}").reply())
                .contains("transfer -12.34 ILS to 42");
    }
}
