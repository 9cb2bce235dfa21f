package countersign.identity;

import static countersign.identity.ProviderRig.approve;
import static countersign.identity.ProviderRig.code;
import static countersign.identity.ProviderRig.signInLink;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.app.Gateway;
import countersign.testing.Browser;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeOidc;
import countersign.testing.Http;
import countersign.testing.Phone;
import countersign.testing.Rig;
import countersign.testing.Visitor;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Signing in through an OpenID Connect provider, for the page and for a chat. */
class OidcTest {
    private static final Duration PAST_A_TOKEN = Duration.ofSeconds(FakeOidc.TOKEN_SECONDS + 1);
    private static final AtomicInteger USERS = new AtomicInteger(1000);
    private static FakeOidc provider;
    private static ProviderRig site;
    private static Rig rig;

    @BeforeAll
    static void start() {
        site = new ProviderRig(ProviderRig.freePort(), first -> {
            provider = new FakeOidc(first.vertx, first.clock);
            return provider.settings();
        });
        rig = site.rig;
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @BeforeEach
    void nextUser() {
        provider.user = Integer.toString(USERS.incrementAndGet());
        provider.scope = "openid profile email";
        provider.down = false;
        provider.exchanges = false;
        provider.refusal = null;
        provider.idTokenChanges = Map.of();
    }

    private static Customer customer() {
        return site.customer(provider.user, provider.token(Map.of()));
    }

    private static Phone linkedBySignIn() {
        Phone phone = site.meta.phone();
        assertThat(phone.say(code(new Visitor().open(signInLink(phone)))))
                .contains("linked to account " + provider.user);
        return phone;
    }

    private static JsonNode signIn(String query) {
        Visitor browser = new Visitor();
        browser.open(site.address + "/auth/sign-in" + query);
        return site.session(browser);
    }

    @Test
    void aStrangersLinkBindsNothingAndItsCodeWorksOnlyFromTheChatThatItNames() {
        Phone stranger = site.meta.phone();
        Visitor.Page page = new Visitor().open(signInLink(stranger));

        assertThat(page.body()).contains("WhatsApp chat", "scam");
        assertThat(stranger.say("balance")).contains("not linked");
        assertThat(site.meta.phone().say(code(page))).contains("wrong, used or expired");
        assertThat(customer().get("/links").json().get("links")).isEmpty();

        rig.clock.advance(Duration.ofMinutes(12));
        assertThat(stranger.say(code(page))).contains("wrong, used or expired");
        Eventually.check(() -> assertThat(provider.revoked).contains(provider.user));
    }

    @Test
    void aReturnFromTheProviderCountsOnceAndOnlyInTheBrowserThatLeft() {
        Visitor browser = new Visitor();
        String link = signInLink(site.meta.phone());
        String request = browser.step(link).body();
        String callback = browser.step(request).body();

        assertThat(request).contains("code_challenge_method=S256", "offline_access", "prompt=login", "nonce=");
        assertThat(new Visitor().open(callback).code()).isEqualTo(400);
        assertThat(browser.open(callback).body()).contains("<code>");
        assertThat(browser.open(callback).code()).isEqualTo(400);
        assertThat(browser.open(browser.step(browser.step(link).body()).body() + "0")
                        .code())
                .isEqualTo(400);
        for (String other : List.of(link + "00", link.replaceFirst("\\w+$", "zz"), link.replaceFirst("\\w+$", "00"))) {
            assertThat(browser.open(other).code()).isEqualTo(404);
        }
    }

    @Test
    void anIdTokenThatIsNotForThisSignInIsRefused() {
        String link = signInLink(site.meta.phone());
        for (Map<String, Object> change : List.<Map<String, Object>>of(
                Map.of("nonce", "another"),
                Map.of("aud", "another"),
                Map.of("iss", "http://127.0.0.1/another"),
                Map.of("exp", 1),
                Map.of("auth_time", 1))) {
            provider.idTokenChanges = change;
            assertThat(new Visitor().open(link).code()).as(change.toString()).isEqualTo(400);
        }
    }

    @Test
    void onlyTheProvidersOwnVerdictEndsALinkAndUnlinkingRevokesIt() {
        Phone phone = linkedBySignIn();
        rig.clock.advance(PAST_A_TOKEN);
        provider.down = true;
        assertThat(phone.say("balance")).contains("can't check your login");
        provider.down = false;
        provider.refusal = "invalid_client";
        assertThat(phone.say("balance")).contains("can't check your login");
        provider.refusal = null;
        assertThat(phone.say("balance")).contains("1,000.00");

        assertThat(phone.say("unlink")).contains("no longer linked");
        Eventually.check(() -> assertThat(provider.revoked).contains(provider.user));

        Phone again = linkedBySignIn();
        rig.clock.advance(PAST_A_TOKEN);
        provider.refusal = "invalid_grant";
        assertThat(again.say("balance")).contains("expired", "/auth/link/");
    }

    @Test
    void aCodeFromThePageLastsIfTheProviderExchangesItsTokenAndOtherwiseAsLongAsTheToken() {
        Phone brief = site.meta.phone().link(customer());
        provider.exchanges = true;
        Phone lasting = site.meta.phone().link(customer());
        Phone readOnly =
                site.meta.phone().link(site.customer(provider.user, provider.token(Map.of("scope", "openid read"))));
        assertThat(readOnly.say("help")).containsIgnoringCase("balance").doesNotContainIgnoringCase("withdraw");
        assertThat(readOnly.say("deposit 5")).doesNotContain("Reply \"yes");
        assertThat(customer().get("/links").json().findValues("expiresAt")).hasSize(2);

        rig.clock.advance(PAST_A_TOKEN);
        assertThat(brief.say("balance")).contains("expired");
        assertThat(lasting.say("balance")).contains("1,000.00");
        assertThat(customer().get("/links").json().findValuesAsText("state"))
                .containsExactly("expired", "active", "expired");
    }

    @Test
    void thePageSignsInRenewsItsTokenAndLogsOut() {
        JsonNode first = signIn("");
        Map<String, String> session = Map.of("session", first.get("session").asText());
        rig.clock.advance(PAST_A_TOKEN);
        assertThat(site.customer("", first.get("token").asText()).say("balance").code())
                .isEqualTo(401);

        String token = Http.send("POST", site.second.port(), "/api/auth/session", session)
                .at("/token");
        assertThat(site.customer("", token).say("balance").reply()).contains("1,000.00");

        Http.send("POST", site.second.port(), "/api/auth/logout", session, "authorization", "Bearer " + token);
        assertThat(site.customer("", token).say("balance").code()).isEqualTo(401);
        assertThat(Http.send("POST", site.second.port(), "/api/auth/session", session)
                        .code())
                .isEqualTo(401);
        assertThat(provider.revoked).contains(provider.user);
    }

    @Test
    void aNewTokenIsNoFreshLoginUnlessTheProviderAskedWhoTheCustomerIs() {
        Phone phone = linkedBySignIn();
        rig.clock.advance(PAST_A_TOKEN);
        String preview = phone.say("send 5 to wallet 42");

        for (Customer remembered :
                List.of(customer(), site.customer("", signIn("").get("token").asText()))) {
            assertThat(approve(remembered, preview).status()).isEqualTo("needs_confirmation");
        }
        assertThat(approve(site.customer("", signIn("?fresh").get("token").asText()), preview)
                        .status())
                .isEqualTo("executed");
        assertThat(phone.next().text()).contains("Sent 5.00");
    }

    private static Customer withScope(String scope) {
        return site.customer(provider.user, provider.token(Map.of("scope", scope)));
    }

    private static int delete(Customer customer, String path) {
        return Http.send(
                        "DELETE",
                        customer.port(),
                        Customer.API + path,
                        null,
                        "authorization",
                        "Bearer " + customer.token())
                .code();
    }

    @Test
    void whatTheGatewayHoldsIsOnlyForATokenThatMayRead() {
        linkedBySignIn().say("balance");
        Http.Response links = withScope("read").get("/links");
        String chat = "/conversations/whatsapp-" + links.at("/links/0/id");

        for (Customer limited : List.of(withScope("openid billing"), withScope("transfer"))) {
            for (String path : List.of("/conversations", chat + "/history", "/links", "/events")) {
                assertThat(limited.get(path).code()).as(path).isEqualTo(403);
            }
            assertThat(delete(limited, chat)).isEqualTo(403);
            assertThat(delete(limited, "/links/" + links.at("/links/0/id"))).isEqualTo(403);
        }
        assertThat(withScope("read").get(chat + "/history").body()).contains("1,000.00");
    }

    @Test
    void onlyATokenThatCouldRunAPreviewCanUseItUp() {
        String id = customer().say("deposit 5").confirmationId();
        Customer nothing = withScope("openid billing");

        assertThat(List.of(
                        nothing.decline(id),
                        nothing.say("no"),
                        nothing.post("/links"),
                        nothing.get("/conversations/web/actions/" + id)))
                .allMatch(response -> response.code() == 403);
        assertThat(nothing.get("/capabilities").json().get("tools")).isEmpty();
        assertThat(withScope("read").confirm(id).at("/error")).isEqualTo("not_permitted");
        assertThat(withScope("transfer").decline(id).at("/error")).isEqualTo("not_permitted");
        assertThat(withScope("deposit").confirm(id).status()).isEqualTo("executed");
        assertThat(withScope("transfer").confirm(id).body()).doesNotContain("995");
    }

    @Test
    void aSignInThatCannotLinkSaysWhyAndLeavesNoGrant() {
        String link = signInLink(site.meta.phone());

        provider.idTokenChanges = Map.of("auth_time", "");
        assertThat(new Visitor().open(link).body()).contains("did not confirm");
        assertThat(provider.revoked).contains(provider.user);

        provider.idTokenChanges = Map.of();
        provider.scope = "openid billing";
        assertThat(new Visitor().open(link).body()).contains("no access").doesNotContain("<code>");
    }

    @Test
    void aCodeEndsWithItsLoginAndALapsedChatTakesANewOneAlone() {
        Phone phone = site.meta.phone().link(customer());
        String outlived = customer().post("/links").at("/code");
        rig.clock.advance(PAST_A_TOKEN);
        assertThat(phone.say("link " + outlived)).contains("wrong, used or expired");

        provider.exchanges = true;
        Customer leaving = customer();
        String loggedOut = leaving.post("/links").at("/code");
        Http.send("POST", leaving.port(), "/api/auth/logout", null, "authorization", "Bearer " + leaving.token());
        assertThat(phone.say("link " + loggedOut)).contains("wrong, used or expired");
        Eventually.check(() -> assertThat(provider.revoked).contains(provider.user));

        assertThat(phone.say(customer().post("/links").at("/code"))).contains("linked to account");
    }

    @Test
    void aProviderThatIsDownIsA503AndNoExpiredLogin() {
        provider.down = true;
        Gateway started = rig.replica();
        Customer customer = customer().on(started.port());

        assertThat(customer.say("balance").code()).isEqualTo(503);
        assertThat(site.customer("", "an-opaque-token").say("balance").code()).isEqualTo(503);
        provider.down = false;
        Eventually.check(() -> assertThat(customer.say("balance").code()).isEqualTo(200));
        rig.stop(started);
    }

    @Test
    void thePageInABrowserSignsInOutlastsItsTokenAndApprovesForAChat() {
        Optional<Browser> browser = Browser.start();
        assumeTrue(browser.isPresent(), "chromium and chromedriver are not both on PATH");
        try (Browser page = browser.get()) {
            Phone phone = site.meta.phone();
            page.screen(1200, 800, "light");
            page.driver().get(signInLink(phone));
            page.picture("sign-in-code");
            assertThat(phone.say(page.texts("code").get(0))).contains("linked to account");

            page.driver().get(site.address);
            page.click("#sign-in");
            page.sees("#message");
            rig.clock.advance(PAST_A_TOKEN);
            page.type("#message", "balance");
            page.click("#send");
            page.sees(".balance", "1,000.00 USDC");

            page.driver().get(Visitor.find("(http\\S+approve=\\S+)", phone.say("send 5 to wallet 42")));
            page.sees("#login-lead", "approve");
            page.click("#sign-in");
            page.sees(".action[data-state=proposed]", "5.00 USDC");
            page.picture("sign-in-approval");
            page.click(".approve");
            page.sees("[data-state=succeeded]", "994.99 USDC");
            assertThat(phone.next().text()).contains("Sent 5.00");

            String approval = Visitor.find("(http\\S+approve=\\S+)", phone.say("send 6 to wallet 43"));
            page.driver().get(approval);
            page.sees("#login-lead", "approve");
            provider.user = Integer.toString(USERS.incrementAndGet());
            page.click("#sign-in");
            page.sees("body", "This account has no such request");

            String token = page.script("return sessionStorage.getItem('countersign.token')")
                    .toString();
            page.click("#log-out");
            page.sees("#sign-in", "Sign in");
            assertThat(site.customer("", token).say("balance").code()).isEqualTo(401);
            assertThat(page.errors()).isEmpty();
        }
    }
}
