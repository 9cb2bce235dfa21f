package countersign.platform;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.ToolCall;
import countersign.devtools.check.Check;
import countersign.devtools.check.CheckReport;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeApi;
import countersign.testing.FakeApi.Fault;
import countersign.testing.FakeBank;
import countersign.testing.FakeNeuroWealth;
import countersign.testing.FakeWalletEngine;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** One suite of conversations on all four kinds of platform, each set up from its example. */
class EveryPlatformTest {
    /** A new customer with 1000.00, and their balance as the platform's own books have it. */
    private record Account(Customer customer, Supplier<BigDecimal> books) {
        void holds(String amount) {
            assertThat(books.get()).isEqualByComparingTo(amount);
        }
    }

    private record Stage(
            String name,
            String asset,
            boolean exactlyOnce,
            Map<String, String> settings,
            Function<Integer, Account> open,
            Consumer<Fault> fail) {
        @Override
        public String toString() {
            return name;
        }
    }

    @AutoClose
    private static Rig rig;

    private static final List<Stage> STAGES = new ArrayList<>();

    @BeforeAll
    static void start() {
        rig = Rig.start();
        FakeWalletEngine engine = new FakeWalletEngine(rig.vertx, rig.clock);
        FakeNeuroWealth neuro = new FakeNeuroWealth(rig.vertx, rig.clock);
        FakeBank bank = new FakeBank(rig.vertx, rig.clock);
        STAGES.add(new Stage(
                "native",
                "USDC",
                true,
                Map.copyOf(rig.settings),
                port -> {
                    Customer customer = rig.customer();
                    return new Account(customer, () -> new BigDecimal(rig.cash(customer.id())));
                },
                EveryPlatformTest::failSandbox));
        stage("wallet-engine", "ILS", false, engine, port -> {
            int wallet = engine.open("1000");
            return new Account(engine.customer(port, wallet), () -> new BigDecimal(engine.balance(wallet)));
        });
        stage("neurowealth", "USDC", false, neuro, port -> {
            FakeNeuroWealth.User user = neuro.open("1000");
            return new Account(neuro.customer(port, user), () -> user.onChain);
        });
        stage("rest", "EUR", true, bank, port -> {
            String id = bank.open(100_000);
            return new Account(Customer.login(port, id, id + "@example.com"), () -> bank.balance(id));
        });
    }

    private static void stage(
            String name, String asset, boolean exactlyOnce, FakeApi fake, Function<Integer, Account> open) {
        Map<String, String> settings = new HashMap<>(rig.settings);
        settings.putAll(fake.settings());
        settings.putAll(Map.of("COUNTERSIGN_CONF_DIR", "conf/examples/" + name, "COUNTERSIGN_PLATFORM", ""));
        STAGES.add(new Stage(name, asset, exactlyOnce, settings, open, fake::fail));
    }

    private static void failSandbox(Fault fault) {
        rig.platform.mend();
        if (fault != Fault.NONE) {
            rig.platform.fail(
                    "/v1/actions", fault == Fault.ERROR ? FaultyProxy.Fault.UNAVAILABLE : FaultyProxy.Fault.DROP_REPLY);
        }
    }

    @TestFactory
    Stream<DynamicContainer> conversations() {
        return STAGES.stream()
                .map(stage -> DynamicContainer.dynamicContainer(
                        stage.name(),
                        Stream.of(
                                DynamicTest.dynamicTest("starts from its example", () -> {
                                    rig.settings.clear();
                                    rig.settings.putAll(stage.settings());
                                    rig.restart();
                                    assertThat(open(stage)
                                                    .customer()
                                                    .say("balance")
                                                    .reply())
                                            .startsWith("Your balance is 1,000.00 " + stage.asset());
                                }),
                                DynamicTest.dynamicTest("one yes moves money once", () -> oneYesMovesMoneyOnce(stage)),
                                DynamicTest.dynamicTest(
                                        "a no or a refusal moves nothing", () -> aNoOrARefusalMovesNothing(stage)),
                                DynamicTest.dynamicTest("a lost reply is found", () -> aLostReplyIsFound(stage)),
                                DynamicTest.dynamicTest(
                                        "a lost request is never resent", () -> aLostRequestIsNeverResent(stage)),
                                DynamicTest.dynamicTest(
                                        "check names the guarantee", () -> checkNamesTheGuarantee(stage)))));
    }

    private static Account open(Stage stage) {
        stage.fail().accept(Fault.NONE);
        return stage.open().apply(rig.gateway().port());
    }

    private static void oneYesMovesMoneyOnce(Stage stage) {
        Account account = open(stage);
        Http.Response preview = account.customer().say("deposit 19.99");
        assertThat(preview.reply()).contains("Deposit 19.99 " + stage.asset());
        account.holds("1000");
        assertThat(Http.together(
                        10,
                        i -> account.customer()
                                .confirm(preview.confirmationId())
                                .status()))
                .containsOnly("executed");
        account.holds("1019.99");
        assertThat(account.customer().say("transactions").reply()).contains("deposit +19.99 " + stage.asset());
    }

    private static void aNoOrARefusalMovesNothing(Stage stage) {
        Account account = open(stage);
        Customer customer = account.customer();
        assertThat(customer.say("withdraw 50").status()).isEqualTo("needs_confirmation");
        assertThat(customer.say("no").status()).isEqualTo("cancelled");
        assertThat(customer.say("withdraw 5000").reply()).contains("not enough money", "1,000.00 " + stage.asset());
        assertThat(customer.say("deposit 1.12345678").reply()).contains("too many decimal places");
        assertThat(customer.say("deposit 5 GBP").reply()).contains("holds " + stage.asset());
        account.holds("1000");
    }

    private static String confirmUnder(Stage stage, Customer customer, Fault fault) {
        String id = customer.say("deposit 40").confirmationId();
        stage.fail().accept(fault);
        assertThat(customer.confirm(id).status()).isEqualTo("unknown");
        stage.fail().accept(Fault.NONE);
        return id;
    }

    private static void aLostReplyIsFound(Stage stage) {
        Account account = open(stage);
        String id = confirmUnder(stage, account.customer(), Fault.COMMIT_AND_DROP);
        Eventually.check(
                () -> assertThat(account.customer().confirm(id).status()).isEqualTo("executed"));
        assertThat(account.customer().confirm(id).reply().contains("matches your request"))
                .isEqualTo(!stage.exactlyOnce());
        account.holds("1040");
    }

    private static void aLostRequestIsNeverResent(Stage stage) {
        Account account = open(stage);
        // An identical deposit from before must not be taken for this one.
        assertThat(account.customer()
                        .confirm(account.customer().say("deposit 40").confirmationId())
                        .status())
                .isEqualTo("executed");
        String id = confirmUnder(stage, account.customer(), Fault.ERROR);
        if (stage.exactlyOnce()) {
            Eventually.check(
                    () -> assertThat(account.customer().confirm(id).status()).isEqualTo("failed"));
        } else {
            Eventually.check(() -> assertThat(
                            Integer.parseInt(rig.value("SELECT checks FROM countersign.actions WHERE id = ?", id)))
                    .isGreaterThan(1));
            assertThat(account.customer().confirm(id).status()).isEqualTo("unknown");
            // The next stage is another platform, which must not be asked about it.
            rig.sql("UPDATE countersign.actions SET check_at = now() + interval '1 day' WHERE id = ?", id);
        }
        account.holds("1040");
    }

    private static void checkNamesTheGuarantee(Stage stage) {
        Account account = open(stage);
        Map<String, String> environment = new HashMap<>(stage.settings());
        environment.put("COUNTERSIGN_CHECK_TOKEN", account.customer().token());
        StringWriter screen = new StringWriter();
        Check check = new Check(environment, new CheckReport(new PrintWriter(screen)));

        assertThat(check.run(null, null)).as(screen::toString).isTrue();
        account.holds("1000");
        assertThat(check.run(null, new ToolCall("deposit", Json.object().put("amount", "1"))))
                .as(screen::toString)
                .isTrue();
        assertThat(screen.toString())
                .contains("fit their schemas", "definite no", stage.exactlyOnce() ? "EXACTLY ONCE" : "AT MOST ONCE");
        account.holds(stage.exactlyOnce() ? "1001" : "1002");
    }
}
