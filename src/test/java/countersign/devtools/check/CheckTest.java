package countersign.devtools.check;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.ToolCall;
import countersign.infra.bus.Deployment;
import countersign.infra.json.Json;
import countersign.testing.FakeBank;
import countersign.testing.FakeModel;
import countersign.testing.FakeNeuroWealth;
import countersign.testing.FakeOidc;
import countersign.testing.FakeWalletEngine;
import countersign.testing.Stores;
import io.vertx.core.Vertx;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** What {@code check} says of set-ups that are wrong. {@code EveryPlatformTest} runs it on those that are right. */
class CheckTest {
    private static final ToolCall DEPOSIT =
            new ToolCall("deposit", Json.object().put("amount", "1"));
    private static final Vertx VERTX = Vertx.vertx(Deployment.options());
    private static final String DATABASE = Stores.newDatabase();

    private final Map<String, String> environment = new HashMap<>(Map.of(
            "DATABASE_URL",
            DATABASE,
            "REDIS_URL",
            Stores.nextRedis(),
            "COUNTERSIGN_SECRET",
            "made-up-secret-for-the-tests-0123456789"));

    @AfterAll
    static void stop() {
        VERTX.close().await();
    }

    private String failing(String email, ToolCall write) {
        StringWriter screen = new StringWriter();
        assertThat(new Check(environment, new CheckReport(new PrintWriter(screen))).run(email, write))
                .as(screen::toString)
                .isFalse();
        assertThat(screen.toString()).doesNotContain("made-up-");
        return screen.toString().replaceAll(" +", " ");
    }

    private FakeWalletEngine engine() {
        FakeWalletEngine engine = new FakeWalletEngine(VERTX, Clock.systemUTC());
        environment.putAll(engine.settings());
        environment.put("COUNTERSIGN_CHECK_PASSWORD", FakeWalletEngine.PASSWORD);
        return engine;
    }

    @Test
    void missingStoresDoNotHideThePlatform() {
        String email = FakeWalletEngine.email(engine().open("5"));
        environment.remove("DATABASE_URL");
        assertThat(failing(email, null))
                .contains("FAIL settings", "DATABASE_URL is not set", "ok Redis", "ok token", "ok reads 3 fit");
    }

    @Test
    void theToolsThatATokenGetsAreListed() {
        engine();
        environment.remove("DATABASE_URL");
        FakeOidc provider = new FakeOidc(VERTX, Clock.systemUTC());
        environment.putAll(provider.settings());

        environment.put("COUNTERSIGN_CHECK_TOKEN", provider.token(Map.of("scope", "openid deposit")));
        assertThat(failing(null, null)).contains("ok provider", "ok tools the token gets deposit\n", "and not ");
        environment.put("COUNTERSIGN_CHECK_TOKEN", provider.token(Map.of("scope", "openid billing")));
        assertThat(failing(null, null)).contains("FAIL tools", "billing", "COUNTERSIGN_SCOPE_TOOLS");
    }

    @Test
    void aWrongKeyOrTimeZoneIsNamed() {
        String email = FakeWalletEngine.email(engine().open("5"));
        environment.put("COUNTERSIGN_WALLET_ENGINE_ZONE", "UTC");
        assertThat(failing(email, DEPOSIT)).contains("FAIL outcome", "time zone");
        environment.put("COUNTERSIGN_JWT_KEY", "made-up-key-that-is-not-the-engines-0123456789");
        assertThat(failing(email, null)).contains("FAIL token", "COUNTERSIGN_JWT_");
    }

    @Test
    void aMissingOriginIsNamed() {
        environment.putAll(new FakeNeuroWealth(VERTX, Clock.systemUTC()).settings());
        environment.remove("COUNTERSIGN_NEUROWEALTH_ORIGIN");
        assertThat(failing(null, null)).contains("FAIL platform", "COUNTERSIGN_NEUROWEALTH_ORIGIN");
    }

    @Test
    void aVoidThatDoesNotHoldEarnsNoExactlyOnce() {
        FakeBank bank = new FakeBank(VERTX, Clock.systemUTC());
        bank.voidsKeys = false;
        environment.putAll(bank.settings());
        environment.put("COUNTERSIGN_CHECK_PASSWORD", "password");
        assertThat(failing(bank.open(0) + "@example.com", DEPOSIT))
                .contains("ok same key", "FAIL void", "AT MOST ONCE");
    }

    @Test
    void theModelAndEachChannelAreTried() {
        engine();
        FakeModel model = new FakeModel(VERTX);
        String providers = "http://127.0.0.1:"
                + VERTX.createHttpServer()
                        .requestHandler(request -> {
                            String body = Map.of(
                                            "/bot1:made-up-token/getMe",
                                                    "{\"ok\":true,\"result\":{\"username\":\"till_bot\"}}",
                                            "/bot1:made-up-token/getWebhookInfo",
                                                    "{\"ok\":true,\"result\":{\"url\":\"\"}}",
                                            "/v25.0/200", "{\"id\":\"200\"}")
                                    .get(request.path());
                            request.response()
                                    .setStatusCode(body == null ? 401 : 200)
                                    .end(requireNonNullElse(body, "{}"));
                        })
                        .listen(0, "127.0.0.1")
                        .await()
                        .actualPort();
        List.of("TELEGRAM", "META", "TWILIO", "PUBLIC")
                .forEach(name -> environment.put("COUNTERSIGN_" + name + "_URL", providers));
        List.of("META_ACCESS_TOKEN", "META_APP_SECRET", "META_VERIFY_TOKEN", "TWILIO_AUTH_TOKEN", "ANTHROPIC_API_KEY")
                .forEach(name -> environment.put(name, "made-up-token"));
        environment.putAll(Map.of(
                "TELEGRAM_BOT_TOKEN", "1:made-up-token",
                "TWILIO_ACCOUNT_SID", "AC1",
                "COUNTERSIGN_META_PHONE_NUMBER_ID", "200",
                "COUNTERSIGN_MODEL_URL", model.url()));

        model.will(FakeModel.call("portfolio_value", "{}"), FakeModel.text("Hello."));
        assertThat(failing(null, null))
                .contains(
                        "ok model",
                        "ok Telegram the bot is @till_bot",
                        "ok WhatsApp Meta",
                        "FAIL WhatsApp",
                        "TWILIO_AUTH_TOKEN");
        assertThat(failing(null, null)).contains("FAIL model", "called no tool");
        assertThat(model.violations()).isEmpty();
    }
}
