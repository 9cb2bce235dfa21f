package countersign.platform.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.SetupException;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
