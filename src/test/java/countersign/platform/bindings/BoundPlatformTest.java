package countersign.platform.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Caller;
import countersign.core.ToolCall;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.infra.config.Settings;
import countersign.infra.json.Json;
import countersign.platform.Outcome;
import countersign.platform.Platform;
import countersign.platform.registry.Platforms;
import countersign.testing.FakeNeobank;
import countersign.testing.NeobankCustomer;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The neobank's bindings with no gateway before them, some with a file written otherwise. */
class BoundPlatformTest {
    private static final Platform.RecentActions NONE = since -> Future.succeededFuture(List.of());
    private static final String UNQUOTED = """
            request: {method: POST, path: /pay, body: "{sum: .args.amount, to: .args.recipient, key: .key, %s}"}
            responses: [{status: 200, result: "{}"}]
            """;

    private final Vertx vertx = Vertx.vertx();
    private final FakeNeobank bank = new FakeNeobank(vertx, Clock.systemUTC());
    private final NeobankCustomer books = bank.open();
    private Platform platform;
    private JsonNode tokens;

    @TempDir
    Path conf;

    @BeforeEach
    void copyTheExample() throws IOException {
        Path example = Path.of("conf/examples/neobank");
        try (Stream<Path> files = Files.walk(example)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, conf.resolve(example.relativize(file)));
            }
        }
    }

    @AfterEach
    void stop() {
        vertx.close().await();
    }

    private void startWith(String tool, String binding) throws IOException {
        Files.writeString(conf.resolve("bindings/" + tool + ".yaml"), binding);
        start();
    }

    private void start() {
        Map<String, String> settings = new HashMap<>(bank.settings());
        settings.put("COUNTERSIGN_CONF_DIR", conf.toString());
        Platforms.Config config = Platforms.read(new Settings(settings));
        assertThat(config.warnings()).isEmpty();
        platform = config.adapter().apply(vertx, Clock.systemUTC());
        tokens = step("login", Map.of("email", books.id + "@example.com", "password", "password"))
                .body();
    }

    private PlatformEndpoints.Relayed step(String name, Object body) {
        return platform.login(new PlatformEndpoints.Login(name, Json.tree(body)))
                .await();
    }

    private Platform.Request request(String tool, Map<String, ?> args) {
        Caller caller = new Caller(books.id, tokens.path("token").asText(), null, null);
        return new Platform.Request(UUID.randomUUID(), caller, new ToolCall(tool, Json.tree(args)), ZoneOffset.UTC);
    }

    private JsonNode expected(String amount, String argument, String value) {
        return platform.dryRun(request("transfer", Map.of("amount", amount, "recipient", "42", argument, value)), NONE)
                .await()
                .expected();
    }

    @Test
    void onlyADeadGrantIsRefused() {
        start();
        bank.clientIsBlocked = true;
        assertThat(step("refresh", tokens).status()).isEqualTo(502);
        bank.clientIsBlocked = false;
        JsonNode renewed = step("refresh", tokens).body();
        assertThat(renewed.fieldNames()).toIterable().containsExactlyInAnyOrder("token", "refreshToken", "expiresIn");
        assertThat(step("refresh", tokens).status()).isEqualTo(401);
        assertThat(step("revoke", renewed).status()).isEqualTo(200);
        assertThat(step("refresh", renewed).status()).isEqualTo(401);
        assertThat(step("exchange", renewed).status()).isEqualTo(404);
    }

    @Test
    void withNoPreviewTheBalanceIsThatOfTheAccountOrCurrencyWhichIsSent() throws IOException {
        startWith("transfer", UNQUOTED.formatted("in: .args.asset, from: .args.fromAccount"));
        assertThat(expected("50", "asset", "USD").path("asset").asText()).isEqualTo("USD");
        assertThatThrownBy(() -> expected("201", "asset", "USD")).hasMessage("insufficient_funds");
        String tokyo = books.accounts.get(2).path("account_id").asText();
        assertThat(expected("5000", "fromAccount", tokyo).path("amount").asText())
                .isEqualTo("5000");

        startWith("transfer", UNQUOTED.formatted("fast: true"));
        assertThat(expected("50", "asset", "USD").path("asset").asText())
                .as("what would really be paid")
                .isEqualTo("EUR");
    }

    @Test
    void aListIsNeverCutShortOrOfferedInVain() throws IOException {
        IntStream.range(0, 60).forEach(i -> books.spent("Shop", 100, Instant.now()));
        start();
        assertThat(platform.read(request("transactions", Map.of("page", 7)))
                        .await()
                        .path("transactions"))
                .isEmpty();
        assertThatThrownBy(() -> platform.read(request("transactions", Map.of("page", 51, "limit", 1)))
                        .await())
                .hasMessage("too_many_pages");

        startWith("positions", """
                request: {method: GET, path: /v2/transactions, query: {limit: 1, cursor: \\(.cursor)}}
                responses: [{status: 200, next: .body.next_cursor, result: "{positions: .body.data}"}]
                """);
        assertThatThrownBy(() -> platform.read(request("positions", Map.of())).await())
                .hasMessage("too_many_pages");

        startWith("transactions", """
                without: [transactionId, type, minAmount, maxAmount, period, days, from, to, page, limit]
                request: {method: GET, path: /v2/transactions}
                responses: [{status: 200, result: "{transactions: [], more: true}"}]
                """);
        assertThat(platform.read(request("transactions", Map.of())).await().has("more"))
                .isFalse();
    }

    @Test
    void aForgottenKeyDoesNotFailAPaymentThatWasAccepted() throws IOException {
        startWith("transfer", UNQUOTED.formatted("fast: true") + """
                resolve:
                  voids: true
                  request: {method: POST, path: /v2/requests/\\(.key)/close}
                  responses: [{status: 410, refused: rejected}]
                """);
        Platform.Request request = request("transfer", Map.of("amount", "1", "recipient", "42"));
        UUID key = UUID.randomUUID();
        Instant now = Instant.now();
        assertThat(platform.investigate(new Platform.Order(key, request, Json.EMPTY, null, now, now, null), NONE)
                        .await())
                .isInstanceOf(Outcome.Failed.class);
        assertThatThrownBy(() -> platform.investigate(
                                new Platform.Order(key, request, Json.EMPTY, null, now, now, "P-1"), NONE)
                        .await())
                .hasMessageContaining("cannot end a payment that was accepted");
    }
}
