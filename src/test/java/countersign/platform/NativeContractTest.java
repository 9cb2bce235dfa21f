package countersign.platform;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.app.Gateway;
import countersign.devtools.sandbox.Sandbox;
import countersign.edge.rendering.Wording;
import countersign.infra.config.Settings;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeModel;
import countersign.testing.Http;
import countersign.testing.OpenApi;
import countersign.testing.Rig;
import io.vertx.ext.web.client.WebClient;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Holds the sandbox's real responses against {@code docs/platform-openapi.yaml}. */
class NativeContractTest {
    private static final OpenApi CONTRACT = OpenApi.load("docs/platform-openapi.yaml");
    private static final Map<String, String> FIVE = Map.of("amount", "5");

    @AutoClose
    private static final Rig rig = Rig.start();

    private String bearer;

    @BeforeEach
    void logIn() {
        bearer = "Bearer " + rig.customer().token();
    }

    private Http.Response call(
            String method, String template, String filler, int status, Object body, String... headers) {
        Http.Response response = Http.send(
                method,
                rig.sandboxPort,
                template.replaceFirst("\\{\\w+}", filler),
                body,
                Stream.concat(Stream.of("authorization", bearer), Stream.of(headers))
                        .toArray(String[]::new));
        assertThat(response.code()).as(response.body()).isEqualTo(status);
        return CONTRACT.check(method, template, response);
    }

    private Http.Response withdraw(String key, String feeCeiling, Object body, int status) {
        return call(
                "POST",
                "/v1/actions/{tool}",
                "withdraw",
                status,
                body,
                "idempotency-key",
                key,
                "fee-ceiling",
                feeCeiling);
    }

    private String resolve(String key) {
        return call("POST", "/v1/keys/{key}/resolve", key, 200, null).at("/state");
    }

    @Test
    void loginCapabilitiesReadsAndDryRuns() {
        call("POST", "/v1/login", "", 200, Map.of("email", Sandbox.DEMO_EMAIL, "password", Sandbox.PASSWORD));
        call("POST", "/v1/login", "", 401, Map.of("email", Sandbox.DEMO_EMAIL, "password", "wrong"));
        call("GET", "/v1/capabilities", "", 200, null);
        call("POST", "/v1/reads/{tool}", "transactions", 200, Map.of());
        call("POST", "/v1/reads/{tool}", "nothing", 404, Map.of());
        call("POST", "/v1/reads/{tool}", "positions", 422, Map.of(), "acting-as", "42");
        call("POST", "/v1/reads/{tool}", "positions", 401, Map.of(), "authorization", "Bearer none");
        call("POST", "/v1/dry-runs/{tool}", "transfer", 200, Map.of("amount", "5", "recipient", "42"));
        call("POST", "/v1/dry-runs/{tool}", "withdraw", 422, Map.of("amount", "5000"));
        call("POST", "/v1/dry-runs/{tool}", "withdraw", 422, Map.of("amount", "0.001"));
    }

    @Test
    void aGrantIsMadeRefreshedAndRevoked() {
        String first = call("POST", "/v1/tokens/exchange", "", 200, Map.of()).at("/refreshToken");
        String second = call("POST", "/v1/tokens/refresh", "", 200, Map.of("refreshToken", first))
                .at("/refreshToken");
        call("POST", "/v1/tokens/revoke", "", 200, Map.of("refreshToken", second));
        call("POST", "/v1/tokens/refresh", "", 401, Map.of("refreshToken", second));
    }

    @Test
    void everyOutcomeOfAKey() {
        assertThat(withdraw("a", "1", FIVE, 200).body())
                .isEqualTo(withdraw("a", "1", FIVE, 200).body());
        withdraw("a", "1", Map.of("amount", "6"), 409);
        assertThat(resolve("a")).isEqualTo("succeeded");
        assertThat(withdraw("b", "0", FIVE, 422).at("/code")).isEqualTo("fee_changed");
        assertThat(resolve("b")).isEqualTo("refused");
        assertThat(resolve("c")).isEqualTo("voided");
        assertThat(withdraw("c", "1", FIVE, 422).at("/code")).isEqualTo("key_voided");
    }

    @Test
    void theFeedOfNotices() {
        call(
                "POST",
                "/v1/actions/{tool}",
                "create_alert_rule",
                200,
                Map.of("metric", "portfolio_value", "comparator", "above", "threshold", "1"),
                "idempotency-key",
                "d",
                "fee-ceiling",
                "0");
        call("GET", "/v1/notices", "", 401, null);
        bearer = "Bearer " + rig.settings.get("COUNTERSIGN_PLATFORM_KEY");
        Eventually.check(() -> assertThat(
                        call("GET", "/v1/notices", "", 200, null).json().get("notices"))
                .isNotEmpty());
    }

    @Test
    void everyRefusalThatTheContractListsHasItsWording() {
        Wording wording = new Wording(new Settings(Map.of()).files());
        assertThat(CONTRACT.document()
                        .at("/components/schemas/Refusal/properties/code/examples")
                        .valueStream()
                        .map(JsonNode::asText))
                .isNotEmpty()
                .allMatch(code -> wording.has("refusals." + code));
    }

    @Test
    void aNamedCurrencyCountsOnAPlatformThatTakesNone() {
        Customer customer = rig.customer().on(gatewayWithNoAssets().port());
        String refusal = "This account holds USDC, and I don't convert currencies";
        assertThat(customer.say("send 5 EUR to wallet 42").reply()).contains(refusal);
        assertThat(customer.in("alert")
                        .say("alert me when my balance is below 500 EUR")
                        .reply())
                .contains(refusal);
        rig.model.will(FakeModel.call("transfer", "{\"amount\": \"5\", \"recipient\": \"42\"}"));
        assertThat(customer.in("model")
                        .say("kindly let wallet 42 have 5 EUR, old chap")
                        .reply())
                .contains(refusal);

        Customer again = customer.in("dollars");
        Http.Response preview = again.say("send $5 to wallet 42");
        assertThat(preview.reply()).startsWith("Send 5.00 USDC to wallet 42?");
        assertThat(again.confirm(preview.confirmationId()).status()).isEqualTo("executed");
        assertThat(rig.platform.seen("/v1/actions/transfer")).hasSize(1);
        assertThat(rig.platform.seen("/v1/"))
                .noneMatch(request -> request.body().contains("asset"));
    }

    /** In front of the sandbox, but told that no tool takes an asset. */
    private static Gateway gatewayWithNoAssets() {
        WebClient client = WebClient.create(rig.vertx);
        int port = rig.vertx
                .createHttpServer()
                .requestHandler(request -> request.body()
                        .compose(body -> client.requestAbs(request.method(), rig.platform.url() + request.uri())
                                .putHeaders(request.headers())
                                .sendBuffer(body))
                        .onSuccess(answer -> request.response()
                                .setStatusCode(answer.statusCode())
                                .end(answer.bodyAsString()
                                        .replace(",\"asset\",", ",")
                                        .replace(",\"asset\"]", "]"))))
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
        return rig.useModel("openai")
                .set("platform_url", "http://127.0.0.1:" + port)
                .replica();
    }
}
