package countersign.edge.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.app.Gateway;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.config.ConfFiles;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Http;
import countersign.testing.OpenApi;
import countersign.testing.Rig;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The API as docs/openapi.yaml describes it, and what it does with bad input. */
class PublicApiTest {
    private static final String CHAT = Customer.API + "/chat";
    private static final String CONFIRM = Customer.API + "/confirm";
    private static final OpenApi API = OpenApi.load("docs/openapi.yaml");

    @AutoClose
    private static Rig rig;

    private static Customer anyone;

    @BeforeAll
    static void start() {
        rig = Rig.start(starting -> starting.set("cors_origins", "https://app.example.com")
                .set("memory_turns", "5")
                .set("demo_articles", "true"));
        anyone = rig.customer();
    }

    @Test
    void everyToolAndRouteAnswersAsDocumented() {
        Customer customer = rig.demoUser();
        // These examples undo something that the demo does not start with.
        Map<String, String> before = Map.of(
                "cancel_dispute", "dispute my last payment to Maria",
                "cancel_scheduled_transfer", "send Maria 5 tomorrow",
                "unfreeze_card", "freeze my card");
        Customer earlier = customer.in("earlier");
        for (Tool tool : Catalogue.load(new ConfFiles(Path.of("conf"))).all()) {
            if (before.containsKey(tool.name())) {
                Http.Response done =
                        earlier.confirm(earlier.say(before.get(tool.name())).confirmationId());
                assertThat(done.status()).as(done.body()).isEqualTo("executed");
            }
            Http.Response reply = API.check("POST", CHAT, customer.say(tool.example()));
            assertThat(reply.status()).as(reply.body()).isEqualTo(tool.isAction() ? "needs_confirmation" : "answered");
            assertThat(reply.json().get("tools").findValuesAsText("name")).contains(tool.name());
        }
        Http.Response receipt = API.check("POST", CONFIRM, customer.answer(true));
        String conversation = "/conversations/" + customer.conversation();
        Map.of(
                        "/capabilities",
                        "/capabilities",
                        "/sub-accounts",
                        "/sub-accounts",
                        "/conversations/{id}/account",
                        conversation + "/account",
                        "/conversations/{id}/actions/{actionId}",
                        conversation + "/actions/" + receipt.at("/action/id"))
                .forEach((template, path) -> assertThat(API.check("GET", Customer.API + template, customer.get(path))
                                .code())
                        .as(path)
                        .isEqualTo(200));
        API.check("GET", "/api/page", Http.send("GET", customer.port(), "/api/page", null));
        API.check("POST", CONFIRM, customer.confirm("nonsense"));
        API.check("GET", Customer.API + "/conversations", customer.get("/conversations"));
        API.check("GET", Customer.API + "/conversations/{id}/history", customer.history());
        for (String password : List.of("password", "wrong")) {
            API.check(
                    "POST",
                    "/api/auth/login",
                    Http.send(
                            "POST",
                            customer.port(),
                            "/api/auth/login",
                            Map.of("email", "User@Example.com", "password", password)));
        }
        Stream.of("/health/live", "/health/ready")
                .forEach(path -> assertThat(API.check("GET", path, Http.send("GET", customer.port(), path, null))
                                .code())
                        .isEqualTo(200));
    }

    @Test
    void aLoginWhoseTokenWouldBeRefusedIsOurFaultAndNotTheCustomers() {
        String audience = rig.settings.get("COUNTERSIGN_JWT_AUDIENCE");
        Gateway misled = rig.set("jwt_audience", "another").replica();
        rig.set("jwt_audience", audience);

        Http.Response login = Http.send(
                "POST", misled.port(), "/api/auth/login", Map.of("email", "user@example.com", "password", "password"));

        assertThat(login.code()).isEqualTo(502);
        assertThat(login.body()).contains("not set up").doesNotContain("eyJ");
        rig.stop(misled);
    }

    @Test
    void theOtherPrefixAndQuestionAreAccepted() {
        Http.Response reply = Http.send(
                "POST",
                anyone.port(),
                "/api/agent/chat",
                Map.of("conversationId", 7, "question", "balance"),
                "authorization",
                "bearer " + anyone.token());

        assertThat(reply.at("/tools/0/result/total")).isEqualTo("1000.00");
    }

    @Test
    void memoryIsBoundedExpiresAndListsNewestFirst() {
        Customer customer = rig.customer();
        customer.in("older").say("positions");
        IntStream.range(0, 7).forEach(i -> customer.say("balance"));

        assertThat(customer.history().json().get("turns")).hasSize(5);
        assertThat(customer.history().at("/turns/4/response/tools/0/result/total"))
                .isEqualTo("1000.00");
        assertThat(customer.get("/conversations").json().findValuesAsText("preview"))
                .containsExactly("balance", "positions");
        assertThat(rig.redis(
                        "EVAL",
                        "for _, key in ipairs(redis.call('KEYS', '*')) do if redis.call('PTTL', key) == -1 then return key end end return 'all expire'",
                        "0"))
                .isEqualTo("all expire");
    }

    @Test
    void theRecordHoldsTheTurnAndItsCallButNoContactDetailsOrReadAmounts() {
        Customer customer = rig.customer();
        customer.say("I am ana@example.org, +351 912 345 678, my password is hunter2");
        customer.say("balance");

        List<Map<String, String>> rows = rig.sql(
                "SELECT * FROM countersign.audit WHERE user_id = ? AND kind <> 'reply' ORDER BY id", customer.id());
        assertThat(rows.get(0).get("input")).isEqualTo("I am [email], [number], my password is [hidden]");
        assertThat(rows.get(rows.size() - 1))
                .containsEntry("tool", "portfolio_value")
                .containsEntry("status", "ok")
                .containsEntry("channel", "web")
                .containsEntry("turn_id", rows.get(rows.size() - 2).get("turn_id"))
                .containsEntry("output", "{\"total\":\"***\",\"available\":\"***\",\"asset\":\"USDC\"}");
        assertThat(rig.metrics())
                .contains(
                        "countersign_turns_total{channel=\"web\",planner=\"parser\",status=\"answered\"}",
                        "countersign_tool_seconds_count{step=\"read\",tool=\"portfolio_value\"}");
    }

    @Test
    void aResultThatCannotBeAuditedIsNotShown() {
        Customer customer = rig.customer();
        rig.sql("ALTER TABLE countersign.audit ADD CONSTRAINT broken CHECK (kind <> 'read') NOT VALID");
        Http.Response reply = customer.say("balance");
        rig.sql("ALTER TABLE countersign.audit DROP CONSTRAINT broken");

        assertThat(reply.status()).isEqualTo("failed");
        assertThat(reply.body()).doesNotContain("000.00");
    }

    static Stream<Object[]> badBodies() {
        String start = "{\"conversationId\":\"c\",\"message\":";
        return Stream.of(
                new Object[] {400, "not valid JSON", start},
                new Object[] {400, "not valid JSON", start + "\"a\",\"message\":\"b\"}"},
                new Object[] {400, "not valid JSON", (start + "\"\u00ff\"}").getBytes(StandardCharsets.ISO_8859_1)},
                new Object[] {400, "JSON object", "[]"},
                new Object[] {400, "JSON object", ""},
                new Object[] {400, "nested", start + "[".repeat(5000)},
                new Object[] {400, "conversationId is required", "{\"message\":\"hi\"}"},
                new Object[] {400, "message must be a string", start + "5}"},
                new Object[] {400, "message must be a string", start + "\" \"}"},
                new Object[] {400, "over 4096", start + "\"" + "a".repeat(4097) + "\"}"},
                new Object[] {400, "NUL", start + "\"a\\u0000\"}"},
                new Object[] {400, "broken Unicode", start + "\"a\\ud800\"}"},
                new Object[] {400, "timeZone", start + "\"hi\",\"timeZone\":\"Mars\"}"},
                new Object[] {400, "locale", start + "\"hi\",\"locale\":\"!\"}"},
                new Object[] {413, "64 KB", start + "\"" + "a".repeat(66_000) + "\"}"});
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("badBodies")
    void aBadBodyGetsAProblemThatNamesTheCause(int status, String cause, Object body) {
        Http.Response reply = API.check(
                "POST",
                CHAT,
                Http.send("POST", anyone.port(), CHAT, body, "authorization", "Bearer " + anyone.token()));

        assertThat(reply.code()).isEqualTo(status);
        assertThat(reply.at("/detail")).contains(cause);
    }

    @Test
    void approvedMustBeABoolean() {
        assertThat(anyone.with("approved", "false").post("/confirm").at("/detail"))
                .contains("true or false");
    }

    @ParameterizedTest
    @CsvSource({
        "withdraw 0, more than zero",
        "withdraw -5, more than zero",
        "withdraw 99999999999999999999, too large",
        "deposit 5000000, too large",
        "withdraw 10.005001, decimal places",
        "withdraw 5000, not enough money",
        "withdraw 5000 EUR, holds USDC",
        "send 5 to wallet 1001, your own wallet",
        "send 5 to wallet 999999, can't find that wallet"
    })
    void aBadRequestIsExplainedAndProposesNothing(String message, String reason) {
        Http.Response reply =
                API.check("POST", CHAT, anyone.in(UUID.randomUUID().toString()).say(message));

        assertThat(reply.reply()).contains(reason);
        assertThat(rig.sql("SELECT FROM countersign.actions WHERE user_id = ?", anyone.id()))
                .isEmpty();
    }

    @Test
    void onlyAWholeTokenIsAccepted() {
        assertThat(chatWith(token("HS256", Rig.JWT_KEY, claims -> {})).code()).isEqualTo(200);
        Map<String, String> bad = new LinkedHashMap<>();
        bad.put("garbage", "a.b.c");
        bad.put("foreign", token("HS256", "another-made-up-key-that-is-long-enough", claims -> {}));
        bad.put("unsigned", token("none", Rig.JWT_KEY, claims -> {}).replaceAll("[^.]*$", ""));
        bad.put("other algorithm", token("RS256", Rig.JWT_KEY, claims -> {}));
        bad.put(
                "expired",
                token(
                        "HS256",
                        Rig.JWT_KEY,
                        claims -> claims.put("exp", Instant.now().getEpochSecond() - 5)));
        for (String claim : List.of("exp", "sub", "iss", "aud")) {
            bad.put("no " + claim, token("HS256", Rig.JWT_KEY, claims -> claims.remove(claim)));
            bad.put("wrong " + claim, token("HS256", Rig.JWT_KEY, claims -> claims.put(claim, "")));
        }
        bad.forEach((what, token) -> assertThat(
                        API.check("POST", CHAT, chatWith(token)).code())
                .as(what)
                .isEqualTo(401));
        assertThat(Http.send("POST", anyone.port(), CHAT, "{}").code()).isEqualTo(401);
    }

    @Test
    void aTokensScopesLimitItsTools() {
        Customer reader = new Customer(
                anyone.port(),
                anyone.id(),
                token("HS256", Rig.JWT_KEY, claims -> claims.put("scope", "read deposit")),
                "scoped",
                Map.of());

        assertThat(reader.say("balance").status()).isEqualTo("answered");
        assertThat(reader.say("withdraw 5").at("/error")).isEqualTo("not_permitted");
    }

    @Test
    void onlyListedOriginsMayReadAnswers() {
        Function<String, Http.Response> preflight = origin -> Http.send(
                "OPTIONS", anyone.port(), CHAT, null, "origin", origin, "access-control-request-method", "POST");

        assertThat(preflight.apply("https://app.example.com").header("access-control-allow-origin"))
                .isEqualTo("https://app.example.com");
        assertThat(preflight.apply("https://app.example.com.example.org").code())
                .isEqualTo(403);
        assertThat(Http.send("GET", anyone.port(), "/health/live", null, "origin", "https://example.org")
                        .header("access-control-allow-origin"))
                .isNull();
    }

    private static Http.Response chatWith(String token) {
        return new Customer(anyone.port(), anyone.id(), token, "tokens", Map.of()).say("help");
    }

    private static String token(String algorithm, String key, Consumer<ObjectNode> change) {
        ObjectNode claims = Json.object()
                .put("sub", anyone.id())
                .put("iss", "sandbox")
                .put("aud", "countersign")
                .put("exp", Instant.now().getEpochSecond() + 600);
        change.accept(claims);
        Base64.Encoder base64 = Base64.getUrlEncoder().withoutPadding();
        String signed = base64.encodeToString(("{\"alg\":\"" + algorithm + "\"}").getBytes(UTF_8)) + "."
                + base64.encodeToString(Json.buffer(claims).getBytes());
        return signed + "."
                + base64.encodeToString(Digests.hmac(key.getBytes(UTF_8)).doFinal(signed.getBytes(UTF_8)));
    }
}
