package countersign.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import countersign.core.tools.Catalogue;
import countersign.infra.bus.Deployment;
import countersign.infra.config.Settings;
import countersign.infra.json.Json;
import countersign.platform.registry.Platforms;
import countersign.testing.FakeOidc;
import countersign.testing.MovableClock;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Access tokens in the shapes that providers give them. */
class ProviderTokensTest {
    private static final Vertx VERTX = Vertx.vertx(Deployment.options());

    private final MovableClock clock = new MovableClock();
    private final FakeOidc provider = new FakeOidc(VERTX, clock);
    private final Catalogue catalogue = Catalogue.load(new Settings(Map.of()).files());

    @AfterAll
    static void stop() {
        VERTX.close().await();
    }

    private Tokens tokens(String... settings) {
        Map<String, String> environment = new HashMap<>(provider.settings());
        for (int i = 0; i < settings.length; i += 2) {
            environment.put(Settings.variable(settings[i]), settings[i + 1]);
        }
        Settings read = new Settings(environment);
        Tokens.Config config = Platforms.tokens(read);
        config.scopes().check(catalogue, read);
        read.check();
        return new Tokens(VERTX, config, clock);
    }

    /** Which of three tools the token gets, or why none. */
    private String given(Tokens tokens, String token) {
        return tokens.verify(token)
                .map(caller -> Stream.of("portfolio_value", "transfer", "deposit")
                        .filter(tool -> caller.mayUse(tool, catalogue.get(tool).scope()))
                        .collect(Collectors.joining(" ")))
                .otherwise(fault -> fault instanceof ProviderDown ? "down" : "refused")
                .await();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            login scopes       | {}                                                     | portfolio_value transfer deposit
            one of ours too    | {"scope": "openid email read"}                         | portfolio_value
            an unknown scope   | {"scope": "openid billing"}                            | ''
            no scope listed    | {"scope": []}                                          | ''
            mapped to a group  | {"scope": "openid wallet.read"}                        | portfolio_value
            mapped to a tool   | {"scope": "balance pay"}                               | portfolio_value transfer
            mapped to all      | {"scope": "read app"}                                  | portfolio_value transfer deposit
            Entra              | {"scope": "", "scp": "wallet.read"}                    | portfolio_value
            Okta               | {"scope": "", "scp": ["openid", "pay"]}                | transfer
            Cognito            | {"aud": "", "client_id": "gateway", "token_use": "access", "scope": "aws.cognito.signin.user.admin"} | portfolio_value transfer deposit
            another's client   | {"aud": "", "client_id": "other"}                      | refused
            another's API      | {"aud": "other", "client_id": "gateway"}               | refused
            no audience at all | {"aud": ""}                                            | refused
            Keycloak           | {"aud": "account", "azp": "gateway", "typ": "Bearer", "nonce": "n"} | portfolio_value transfer deposit
            ours, for another API | {"aud": "https://other-api", "azp": "gateway"}      | refused
            Auth0's machine    | {"gty": "client-credentials", "sub": "gateway@clients"} | refused
            Cognito's machine  | {"aud": "", "client_id": "gateway", "sub": "gateway"}  | refused
            Entra's machine    | {"idtyp": "app"}                                       | refused
            Keycloak's machine | {"clientHost": "127.0.0.1"}                            | refused
            rights in scp      | {"scp": "read"}                                        | portfolio_value
            Auth0's roles      | {"permissions": ["read"]}                              | portfolio_value
            Auth0, no role     | {"permissions": []}                                    | ''
            roles widen nothing | {"scope": "read", "permissions": ["read", "transfer"]} | portfolio_value
            Keycloak's ID      | {"typ": "ID"}                                          | refused
            Keycloak's refresh | {"typ": "Offline"}                                     | refused
            Cognito's ID       | {"token_use": "id"}                                    | refused
            a bare ID token    | {"scope": ""}                                          | refused
            one with a hash    | {"at_hash": "h"}                                       | refused
            not yet valid      | {"nbf": 9999999999}                                    | refused
            with no end        | {"exp": ""}                                            | refused
            another's issuer   | {"iss": "other"}                                       | refused
            """)
    void aSignedToken(String shape, String claims, String tools) {
        Map<String, Object> changes = new HashMap<>();
        Json.parse(claims).forEachEntry((name, value) -> changes.put(name, value.isTextual() ? value.asText() : value));
        Tokens tokens =
                tokens("scope_tools", "wallet.read=read, balance=portfolio_value, pay=transfer withdraw, app=*");

        assertThat(given(tokens, provider.token(changes))).isEqualTo(tools);
    }

    @Test
    void anOperatorCanKeepLoginScopesFromGrantingAnythingAndIsToldOfAMisspeltTool() {
        assertThat(given(tokens("login_scopes", "none"), provider.token(Map.of())))
                .isEmpty();
        assertThatThrownBy(() -> tokens("scope_tools", "pay=tranfer")).hasMessageContaining("tranfer");
    }

    @Test
    void anOpaqueTokenIsIntrospectedOnceAMinute() {
        Map<String, Object> answer = Map.of("active", true, "sub", "7", "client_id", "gateway", "scope", "read");
        provider.opaque.put("opaque-one", answer);
        provider.opaque.put("opaque-other", Map.of("active", true, "sub", "7", "client_id", "other"));
        provider.opaque.put(
                "opaque-refresh",
                Map.of("active", true, "sub", "7", "client_id", "gateway", "token_type", "refresh_token"));
        Tokens tokens = tokens();

        assertThat(Stream.of("opaque-one", "opaque-one", "opaque-other", "opaque-refresh", "opaque-unknown")
                        .map(token -> given(tokens, token)))
                .containsExactly("portfolio_value", "portfolio_value", "refused", "refused", "refused");
        assertThat(provider.calls).filteredOn("/introspect"::equals).hasSize(4);
        assertThat(Claims.of(tokens.verify("opaque-one").await())).isEqualTo(Json.tree(answer));

        provider.opaque.clear();
        clock.advance(Duration.ofSeconds(61));
        assertThat(given(tokens, "opaque-one")).isEqualTo("refused");
    }

    @Test
    void anOpaqueTokenWithOfflineAccessMustBeCalledAnAccessToken() {
        Map<String, Object> answer = new HashMap<>(
                Map.of("active", true, "sub", "7", "client_id", "gateway", "scope", "read offline_access"));
        provider.opaque.put("opaque-unstated", Map.copyOf(answer));
        answer.put("token_type", "Bearer");
        provider.opaque.put("opaque-bearer", answer);
        Tokens tokens = tokens();

        assertThat(given(tokens, "opaque-unstated")).isEqualTo("refused");
        assertThat(tokens.verifyIssued("opaque-unstated").await().userId()).isEqualTo("7");
        assertThat(given(tokens, "opaque-bearer")).isEqualTo("portfolio_value");
    }

    @Test
    void keysThatCannotBeReadAreAnOutage() {
        Tokens tokens = tokens("jwt_jwks_url", provider.issuer + "keys");
        provider.down = true;
        for (int i = 0; i < 4; i++) {
            assertThat(given(tokens, provider.token(Map.of()))).isEqualTo("down");
        }

        provider.down = false;
        clock.advance(Duration.ofSeconds(6));
        assertThat(given(tokens, provider.token(Map.of("scope", "read")))).isEqualTo("portfolio_value");
    }
}
