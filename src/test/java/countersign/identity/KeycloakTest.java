package countersign.identity;

import static countersign.identity.ProviderRig.approve;
import static countersign.identity.ProviderRig.code;
import static countersign.identity.ProviderRig.signInLink;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.app.Gateway;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeProvider;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Phone;
import countersign.testing.Rig;
import countersign.testing.Visitor;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** One link's life at a real Keycloak, with 20-second tokens and strict rotation. {@code mvn verify -Pkeycloak} runs it. */
@EnabledIfSystemProperty(named = Keycloak.HOME, matches = ".+")
class KeycloakTest {
    private static final Duration FIVE_TOKENS = Duration.ofSeconds(100);
    private static final Map<String, String> LOGIN = Map.of("username", "user1", "password", "password");

    private Keycloak keycloak;
    private ProviderRig site;

    @Test
    void aLinkOutlivesItsTokensSettlesAPaymentAndEndsWithItsLogin() throws IOException, InterruptedException {
        int port = ProviderRig.freePort();
        try (Keycloak server = new Keycloak(port);
                ProviderRig replicas = new ProviderRig(port, first -> server.settings())) {
            keycloak = server;
            site = replicas;
            keycloak.awaitStart();
            takesAccessTokensOnly();
            Phone phone = link();

            site.rig.platform.fail("/v1/keys", FaultyProxy.Fault.UNAVAILABLE);
            site.rig.platform.fail("/v1/notices", FaultyProxy.Fault.UNAVAILABLE);
            assertThat(phone.say("send 5 to wallet 99")).doesNotContain("approve=");
            phone.say("yes");
            assertThat(paymentState()).isEqualTo("pending");
            keepBothReplicasBusy(phone);

            // The link's grant is left as the only way to ask.
            site.rig.sql("DELETE FROM countersign.credentials WHERE purpose <> 'link'");
            site.rig.sql("UPDATE countersign.actions SET check_at = now()");
            site.rig.platform.mend();
            site.rig.platform.fail("/v1/notices", FaultyProxy.Fault.UNAVAILABLE);
            assertThat(phone.next().text()).contains("5.00 USDC");
            assertThat(paymentState()).isEqualTo("succeeded");

            approveOnTheWeb(phone);
            assertThat(keycloak.administer("DELETE", "/users/1001/consents/countersign")
                            .code())
                    .isEqualTo(204);
            Eventually.check(
                    () -> assertThat(onWeb().get("/links").at("/links/0/state")).isEqualTo("expired"));
            assertThat(phone.say("balance")).contains("expired");
            unlinkingRevokes();
        }
    }

    private void takesAccessTokensOnly() {
        JsonNode tokens = keycloak.tokens();
        assertThat(Stream.of("access_token", "id_token", "refresh_token")
                        .map(kind -> site.customer("1001", tokens.get(kind).asText())
                                .say("balance")
                                .code()))
                .containsExactly(200, 401, 401);
    }

    private Phone link() {
        Phone phone = site.meta.phone();
        Visitor browser = new Visitor();
        assertThat(phone.say(code(browser.submit(browser.open(signInLink(phone)), LOGIN))))
                .contains("linked to account 1001");
        return phone;
    }

    private Customer onWeb() {
        return site.customer("1001", keycloak.tokens().get("access_token").asText());
    }

    private String paymentState() {
        return site.rig.value("SELECT state FROM countersign.actions WHERE consent IS NOT NULL");
    }

    /** A chat's messages are answered in turn, so listing the links is what makes both replicas want its token at once. */
    private void keepBothReplicasBusy(Phone phone) throws InterruptedException {
        List<Gateway> gateways = List.of(site.rig.gateway(), site.second);
        Instant end = Instant.now().plus(FIVE_TOKENS);
        for (int round = 0; Instant.now().isBefore(end); round++) {
            Customer customer = onWeb();
            site.meta.deliverTo(gateways.get(round % 2).port());
            Http.together(
                    6,
                    i -> i < 2
                            ? assertThat(phone.provider.deliver(phone.compose(FakeProvider.Kind.TEXT, "balance")))
                                    .isEqualTo(200)
                            : assertThat(customer.on(gateways.get(i % 2).port())
                                            .get("/links")
                                            .at("/links/0/state"))
                                    .isEqualTo("active"));
            assertThat(List.of(phone.next().text(), phone.next().text())).allMatch(text -> text.contains("994.99"));
            Thread.sleep(2500);
        }
        assertThat(gateways.stream()
                        .mapToDouble(gateway -> Rig.metric(gateway, "token_refreshes_total{result=\"ok\"}"))
                        .sum())
                .isBetween(5.0, 10.0);
    }

    private void approveOnTheWeb(Phone phone) {
        String preview = phone.say("send 6 to wallet 42");
        Visitor browser = new Visitor();
        browser.submit(browser.open(site.address + "/auth/sign-in?fresh"), LOGIN);

        assertThat(approve(
                                site.customer(
                                        "1001",
                                        site.session(browser).get("token").asText()),
                                preview)
                        .status())
                .isEqualTo("executed");
        assertThat(phone.next().text()).contains("Sent 6.00");
    }

    private void unlinkingRevokes() {
        Phone phone = link();
        String offline = "/users/1001/offline-sessions/"
                + keycloak.administer("GET", "/clients?clientId=countersign").at("/0/id");
        assertThat(keycloak.administer("GET", offline).json()).hasSize(1);
        phone.say("unlink");
        Eventually.check(
                () -> assertThat(keycloak.administer("GET", offline).json()).isEmpty());
    }
}
