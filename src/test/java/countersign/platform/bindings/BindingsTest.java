package countersign.platform.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.SetupException;
import countersign.infra.json.Json;
import countersign.platform.PaymentEvent;
import countersign.platform.Refusal;
import countersign.platform.Webhook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Bindings that must stop start-up, and the exactness of their expressions. */
class BindingsTest {
    private static final String DEPOSIT = """
            request:
              method: POST
              path: /accounts/\\(.caller.id)/deposits
              body: "{amount: .args.amount, key: .key}"
            responses:
              - {status: 200, result: "{reference: .body.id}"}
            """;
    private static final String RESOLVE =
            "resolve: {request: {method: GET, path: '/keys/\\(.key)'}, responses: [{status: 404, failed: true}]}";
    private static final String SEARCH =
            "request: {method: POST, path: /search}\nresponses: [{status: 200, result: .body}]";

    private static final String QUOTED = """
            preview:
              request: {method: POST, safe: true, path: /quotes, body: "{sum: .args.amount, in: .args.asset, to: .args.recipient}"}
              responses: [{status: 200, result: "{quoteId: .body.id, asset: .body.currency}"}]
            request: {method: POST, path: /payments, body: "{payer: .caller.id, quote: .preview.quoteId}"}
            responses: [{status: 200, result: "{}"}]
            """;

    @TempDir
    Path conf;

    private Bindings load(String tool, String binding, boolean alone) throws IOException {
        Path file = Files.createDirectories(conf.resolve("bindings")).resolve(tool + ".yaml");
        Files.writeString(file, binding);
        try {
            return Bindings.load(new ConfFiles(conf), alone);
        } finally {
            Files.delete(file);
        }
    }

    private void refuses(String tool, String binding, String cause) {
        assertThatThrownBy(() -> load(tool, binding, false))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll(tool + ".yaml", cause);
    }

    @Test
    void anUnmappedArgumentStopsStartUp() throws IOException {
        assertThat(load("deposit", "\ufeff" + DEPOSIT.replace("\n", "\r\n"), false)
                        .names())
                .containsExactly("deposit");
        refuses("withdraw", DEPOSIT, "\"destination\" is not mapped");
        refuses("deposit", DEPOSIT.replace(".args.amount", ".args.amounts"), "\"amount\" is not mapped");
        refuses("deposit", DEPOSIT.replace(".args.amount", "1 # .args.amount\\n"), "\"amount\" is not mapped");
        refuses("deposit", DEPOSIT + "without: [amount]", "not an optional argument");
        assertThat(load("withdraw", DEPOSIT + "without: [destination]", false)
                        .tools()
                        .get("withdraw")
                        .arguments())
                .containsExactly("amount", "asset");
    }

    @Test
    void whatRunsWithoutAYesMustBeSafe() throws IOException {
        refuses("positions", SEARCH, "safe: true");
        assertThat(load("positions", SEARCH.replace("POST,", "POST, safe: true,"), false)
                        .names())
                .containsExactly("positions");
        refuses("deposit", DEPOSIT + "preview:\n" + SEARCH.indent(2), "safe: true");
    }

    @Test
    void aBindingCannotClaimToKnowWhatItCannot() {
        refuses("deposit", DEPOSIT + "  - {status: 504, failed: true}", "a 5xx may come from a proxy");
        refuses("deposit", DEPOSIT + RESOLVE, "voids: true");
        refuses(
                "deposit",
                DEPOSIT + RESOLVE.replace("404, failed: true", "429, refused: rate_limited"),
                "the question");
        refuses("deposit", DEPOSIT.replace("\\(.caller.id)", "7"), "whose account");
        assertThatThrownBy(() -> load("deposit", DEPOSIT, true)).hasMessageContaining("which currency");
    }

    @Test
    void aSubAccountMustBeNamedInEveryRequest() throws IOException {
        String named = DEPOSIT.replace(".caller.id", ".caller.account") + RESOLVE.replace("404", "410");
        assertThat(load("deposit", named, false).tools().get("deposit").reachesSubAccounts())
                .isFalse();
        assertThat(load("deposit", named.replace("/keys/", "/\\(.caller.account)/keys/"), false)
                        .tools()
                        .get("deposit")
                        .reachesSubAccounts())
                .isTrue();
    }

    @Test
    void mistakesAreNamed() throws IOException {
        refuses("depsoit", DEPOSIT, "no tool of this name");
        refuses("deposit", DEPOSIT.replace("key: .key}", "key: .key"), "request.body is not valid jq");
        refuses("deposit", DEPOSIT.replace("responses", "response"), "responses");
        refuses("deposit", DEPOSIT + "  - {status: 400}", "exactly one of");
        refuses("deposit", "", "request");
        refuses("deposit", DEPOSIT.replace("key: .key", "by: .caller.tokn"), "there is no .caller.tokn");
        refuses("deposit", DEPOSIT.replace("key: .key", "in: .args.aset"), "there is no .args.aset");
        assertThat(load("deposit", DEPOSIT.replace(".key", ".caller.claims.args.x"), false)
                        .names())
                .hasSize(1);
        Files.writeString(conf.resolve("bindings/deposit.yml"), DEPOSIT);
        assertThatThrownBy(() -> load("deposit", DEPOSIT, false)).hasMessageContaining("also binds deposit");
    }

    @Test
    void anUnknownFunctionIsNamedWhereverItStands() throws IOException {
        refuses(
                "deposit",
                DEPOSIT.replace("key: .key", "key: (if false then tonumbr else 1 end)"),
                "request.body: there is no jq function tonumbr/0");
        refuses(
                "deposit",
                DEPOSIT.replace(".body.id", "(.body.id | shift)"),
                "responses[0].result: there is no jq function shift/0");
        refuses(
                "deposit",
                DEPOSIT.replace("(.caller.id)", "(.caller.id | @urii)"),
                "request.path: there is no jq function @urii");
        assertThat(load(
                                "deposit",
                                DEPOSIT.replace(".body.id", "(def twice(f; $n): f | f | . + $n; 1 | twice(abs; 2))"),
                                false)
                        .names())
                .hasSize(1);
    }

    @Test
    void aRefusalCodeWithNoWordingIsNamedAndStillLoads() throws IOException {
        String refusal = DEPOSIT + "  - {status: 422, refused: insufficent_funds}";
        assertThat(load("deposit", refusal, false).warnings())
                .singleElement()
                .asString()
                .contains("deposit.yaml", "responses[1]", "insufficent_funds");
        assertThat(load("deposit", refusal.replace("insufficent", "insufficient"), false)
                        .warnings())
                .isEmpty();
        Files.writeString(
                Files.createDirectories(conf.resolve("messages")).resolve("own.yaml"),
                "refusals: {insufficent_funds: Too little.}");
        assertThat(load("deposit", refusal, false).warnings()).isEmpty();
    }

    @Test
    void anArgumentMayTravelInTheQuoteButNoPreviewFieldIsLostInSilence() throws IOException {
        assertThat(load("transfer", QUOTED, false).tools().get("transfer").arguments())
                .containsExactly("amount", "asset", "recipient");
        refuses(
                "transfer",
                QUOTED.replace(".preview.quoteId", ".preview.quoteId, r: .preview.quote_id"),
                "there is no .preview.quote_id");
        refuses("transfer", QUOTED.replace(".preview.quoteId", ".preview.quote_id"), "there is no .preview.quote_id");
        refuses("transfer", QUOTED.replace(".preview.quoteId", ".preview.fee"), "\"amount\" is not mapped");
        refuses(
                "transfer",
                QUOTED.replace("to: .args.recipient", "to: .args.recipient, q: .preview.quoteId"),
                "there is no .preview.quoteId here");
        refuses("deposit", DEPOSIT.replace(".key", ".preview.quoteId"), "no preview to give one");
    }

    @Test
    void aPendingPaymentNeedsAWayToEndThatCannotMisleadAnyone() throws IOException {
        String pending = DEPOSIT.replace("result:", "pending:");
        String poll =
                "poll: {request: {method: GET, path: '/p/\\(.reference)'}, responses: [{status: 200, result: '{}'}]}";
        refuses("deposit", pending, "nothing would end a pending payment");
        assertThat(load("deposit", pending + poll, false).names()).hasSize(1);
        refuses(
                "deposit",
                pending + poll.replace("200, result: '{}'", "404, failed: true"),
                "says nothing of the payment");
        refuses("deposit", pending + poll.replace("GET", "POST"), "safe: true");
        refuses("deposit", pending + poll.replace(".reference", ".caller.id"), "must send .reference");
        refuses("positions", SEARCH.replace("POST", "GET").replace("result", "pending"), "are for an action");
        refuses(
                "events",
                "{event: .body, signature: {algorithm: hmac-sha256, encoding: hex, given: .headers.s, signed: .headers.t}}",
                "must hold .text");
    }

    @Test
    void cursorsLookUpsAndSharedPartsMustFitTogether() throws IOException {
        String list = SEARCH.replace("POST", "GET");
        refuses("positions", list.replace("result: .body", "result: .body, next: .body.next"), "must send .cursor");
        refuses("positions", list.replace("/search", "'/search/\\(.cursor)'"), "needs next");
        refuses("positions", list.replace(".body", ".lookups.acounts"), "there is no .lookups.acounts");
        refuses("positions", list + "\nlookups:\n  first:\n" + SEARCH.indent(4), "lookups.first.request is not a GET");
        refuses("deposit", DEPOSIT + "lookups:\n  first:\n" + list.indent(4), "into its preview");
        refuses("deposit", DEPOSIT + "  - use: errors", "no responses named errors");
        refuses("deposit", DEPOSIT + "resolve: {use: close}", "no request named close");
        refuses(
                "_shared",
                "functions: {first_one: second_one, second_one: '1'}",
                "there is no jq function second_one/0");
        refuses("_shared", "responses: {errors: [{status: 400, refuse: rejected}]}", "refuse");
    }

    @Test
    void minorUnitsFollowTheCurrency() {
        Jq toMinor = new Jq("x", "to_minor(.[0]; .[1])");
        Jq fromMinor = new Jq("x", "from_minor(.[0]; .[1])");
        for (List<String> row : List.of(
                List.of("19.99", "EUR", "1999"),
                List.of("500", "JPY", "500"),
                List.of("1.500", "kwd", "1500"),
                List.of("-0.05", "USD", "-5"))) {
            assertThat(Json.write(toMinor.run(Json.tree(row)))).isEqualTo(row.get(2));
            assertThat(Json.write(fromMinor.run(Json.tree(List.of(row.get(2), row.get(1))))))
                    .isEqualTo(row.get(0));
        }
        assertThatThrownBy(() -> toMinor.run(Json.tree(List.of("10.50", "JPY"))))
                .hasMessage("too_many_decimals");
        assertThatThrownBy(() -> toMinor.run(Json.tree(List.of("1", "USDC")))).hasMessageContaining("ISO currency");
        assertThatThrownBy(() -> fromMinor.run(Json.tree(List.of("19.99", "EUR"))))
                .hasMessageContaining("does not fit");
    }

    @Test
    void anEventMayBeSignedWithAPrivateKey() throws IOException, GeneralSecurityException {
        Events events = load("events", """
                signature: {algorithm: rsa-sha256, encoding: base64, given: '.headers["x-signature"]', signed: .text}
                event: '[.body.ids[] | {reference: .}]'
                """, false).events();
        KeyPair keys = KeyPairGenerator.getInstance("RSA").generateKeyPair();
        String pem = "-----BEGIN PUBLIC KEY-----\n"
                + Base64.getMimeEncoder().encodeToString(keys.getPublic().getEncoded()) + "\n-----END PUBLIC KEY-----";
        String body = "{\"ids\": [7, 8]}";
        Signature signer = Signature.getInstance("SHA256withRSA");
        signer.initSign(keys.getPrivate());
        signer.update(body.getBytes(UTF_8));
        Map<String, String> headers = Map.of("x-signature", Base64.getEncoder().encodeToString(signer.sign()));

        assertThat(events.in(new Webhook(headers, body, pem, Instant.EPOCH)))
                .map(PaymentEvent::reference)
                .containsExactly("7", "8");
        for (Webhook forged : List.of(
                new Webhook(headers, body + " ", pem, Instant.EPOCH),
                new Webhook(Map.of(), body, pem, Instant.EPOCH))) {
            assertThatThrownBy(() -> events.in(forged)).isInstanceOf(Webhook.BadSignature.class);
        }
    }

    @Test
    void numbersAreExactOrRefused() {
        JsonNode amount = TextNode.valueOf("123456789012345.67");
        assertThat(Json.write(new Jq("x", "[tonumber, shift(2), (shift(2) | shift(-2))]").run(amount)))
                .isEqualTo("[123456789012345.67,12345678901234567,123456789012345.67]");
        assertThatThrownBy(() -> new Jq("x", "{cents: (tonumber * 100)}").run(TextNode.valueOf("19.99")))
                .hasMessageContaining("floating point");
        assertThatThrownBy(() -> new Jq("x", ". + 1").run(TextNode.valueOf("private")))
                .message()
                .doesNotContain("private");
    }

    @Test
    void textThatWouldLeaveItsPlaceIsRefused() {
        Jq path = Jq.text("x", "/a/\\(.)/b", Jq.Place.PATH, List.of());
        for (String value : List.of("", ".", "..", "../x", "x\\..")) {
            assertThatThrownBy(() -> path.run(TextNode.valueOf(value))).isInstanceOf(Refusal.class);
        }
        assertThat(path.run(TextNode.valueOf("J. Doe Ltd.")).asText()).isEqualTo("/a/J.%20Doe%20Ltd./b");
        assertThatThrownBy(
                        () -> Jq.text("x", "\\(.)", Jq.Place.HEADER, List.of()).run(TextNode.valueOf("a\r\nb: c")))
                .isInstanceOf(Refusal.class);
    }
}
