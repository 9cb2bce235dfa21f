package countersign.actions;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Http;
import countersign.testing.Rig;
import io.vertx.core.http.HttpServerRequest;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A platform that takes an asset but lists no accounts, so that only its dry run can say what is held. */
class UnlistedCurrenciesTest {
    private static final List<String> ASKED_FOR = new CopyOnWriteArrayList<>();

    private static volatile List<String> held = List.of();

    @AutoClose
    private static Rig rig;

    private static String token;

    @BeforeAll
    static void start() {
        rig = Rig.start(starting -> {
            int port = starting.vertx
                    .createHttpServer()
                    .requestHandler(request -> request.body().onSuccess(body -> answer(request, body.toString())))
                    .listen(0, "127.0.0.1")
                    .await()
                    .actualPort();
            starting.set("platform_url", "http://127.0.0.1:" + port);
        });
        token = Http.send(
                        "POST",
                        rig.sandboxPort,
                        "/v1/login",
                        Map.of("email", "user@example.com", "password", "password"))
                .at("/token");
    }

    private static void answer(HttpServerRequest request, String body) {
        if (request.path().equals("/v1/capabilities")) {
            request.response().end("{\"tools\": {\"transfer\": [\"amount\", \"asset\", \"recipient\"]}}");
        } else if (request.path().startsWith("/v1/dry-runs")) {
            JsonNode named = Json.parse(body).findPath("asset");
            ASKED_FOR.add(named.asText("none"));
            String asset = named.asText(held.get(0));
            request.response()
                    .setStatusCode(held.contains(asset) ? 200 : 422)
                    .end(
                            held.contains(asset)
                                    ? "{\"result\": {\"amount\": \"50\", \"asset\": \"%s\", \"recipient\": \"42\"}}"
                                            .formatted(asset)
                                    : "{\"code\": \"unsupported_asset\"}");
        } else {
            request.response().setStatusCode(404).end();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            50 USD   | BRL USD | USD      | Send 50.00 USD
            $50      | BRL USD | none USD | Send 50.00 USD
            50 USD   | USDC    | USD none | Send 50.00 USDC
            $50      | CAD     | none     | Send 50.00 CAD
            50 pesos | COP     | none     | Send 50.00 COP
            50 USD   | CAD     | USD none | This account holds CAD
            50 pesos | EUR     | none MXN | This account holds EUR
            """)
    void theNamedCurrencyReachesThePlatformAndIsNeverConverted(
            String amount, String holds, String asked, String reply) {
        held = List.of(holds.split(" "));
        ASKED_FOR.clear();
        Customer customer =
                new Customer(rig.gateway().port(), "7", token, UUID.randomUUID().toString(), Map.of());
        assertThat(customer.say("send " + amount + " to wallet 42").reply()).contains(reply);
        assertThat(ASKED_FOR).containsExactly(asked.split(" "));
    }
}
