package countersign.edge.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.app.Gateway;
import countersign.infra.crypto.Randomness;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeModel;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Jwts;
import countersign.testing.Operator;
import countersign.testing.Rig;
import java.net.URLEncoder;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The chat page in one tab. */
class ChatPageTest extends PageInBrowser {
    @Test
    void logInBalanceTransferApproveReceiptReloadLogOut() {
        Customer customer = rig.customer();
        page.driver().get(gateway());
        logIn(customer);
        page.sees("#basic", "Basic mode");
        page.click("#suggestions button");
        page.sees(".balance", "1,000.00 USDC");

        page.type("#message", "send 100 to wallet 42", Keys.ENTER);
        page.sees(OPEN, "100.00 USDC", "To wallet 42", "Fee 0.25 USDC", "899.75 USDC", "not sent money", "Expires in ");
        page.sees("#announcer", "Send 100.00 USDC to wallet 42?");
        page.driver().navigate().refresh();
        page.sees(OPEN, "100.00 USDC");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");

        page.type(".approve", Keys.ENTER);
        page.sees("[data-state=succeeded]", "Done", "Reference");
        page.driver().navigate().refresh();
        page.sees("[data-state=succeeded]", "Done", "899.75 USDC");
        page.sees("#conversations", "Sent 100.00 USDC");
        assertThat(page.texts(".approve")).isEmpty();
        assertThat(rig.cash(customer.id())).isEqualTo("899.75");

        page.click("#log-out");
        page.sees("#login-form");
        assertThat(page.script("return JSON.stringify(sessionStorage) + document.body.textContent")
                        .toString())
                .doesNotContain("token", "899.75");
    }

    @Test
    void aCardEndsAsReplacedDeclinedOrExpiredAndNothingMoves() {
        Customer customer = enter();
        say("send 10 to wallet 42");
        page.sees(OPEN, "10.00");
        say("send 11 to wallet 42");
        page.sees("[data-state=superseded]", "Replaced", "10.00");
        page.click(".decline");
        page.sees("[data-state=declined]", "Declined", "11.00");

        // Or the page might learn of the expiry before the button is pressed.
        page.loseRequests("/actions/");
        say("send 12 to wallet 42");
        page.sees(OPEN, "12.00");
        rig.clock.advance(Duration.ofMinutes(6));
        page.click(".approve");
        page.sees("[data-state=expired]", "Expired", "12.00");

        // The countdown follows the gateway's clock, which is now minutes ahead of the browser's.
        say("send 13 to wallet 42");
        page.sees(OPEN, "13.00");
        rig.clock.advance(Duration.ofSeconds(297));
        page.driver().navigate().refresh();
        page.sees("[data-state=expired]", "13.00");
        page.picture("endings");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void driftShowsOldBesideNewAndNeedsAnotherApproval() {
        Customer customer = enter();
        say("withdraw 50");
        page.sees(OPEN, "Fee 0.50 USDC");
        rig.sql("UPDATE sandbox.fees SET flat = 2 WHERE tool = 'withdraw'");
        page.click(".approve");
        page.sees(OPEN + " [data-field=fee]", "was 0.50 USDC now 2.00 USDC");
        page.sees("[data-state=superseded]", "Replaced");
        page.sees(".reply", "Reply \"yes " + customer.history().at("/turns/1/response/confirmation/code"));
        page.picture("drift");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        page.click(".approve");
        page.sees("[data-state=succeeded]", "948.00 USDC");
    }

    @Test
    void aLateOutcomeArrivesWithoutAReload() {
        Customer customer = enter();
        say("send 10 to wallet 42");
        page.sees(OPEN);
        rig.platform.fail("/v1/actions", FaultyProxy.Fault.DROP_REPLY);
        page.click(".approve");
        page.sees("[data-state=unknown]", "Being checked");
        page.picture("being-checked");
        rig.platform.mend();
        rig.clock.advance(Duration.ofMinutes(1));
        page.sees("[data-state=succeeded]", "Done");
        page.sees(".reply", "Sent 10.00 USDC");
        assertThat(rig.cash(customer.id())).isEqualTo("989.97");
    }

    @Test
    void markupStaysTextAndAmountsKeepEveryDigit() {
        Customer customer = enter();
        String markup = "<img src=x onerror=alert(1)><b>hi</b>";
        rig.sql("SET search_path = sandbox");
        rig.sql(
                "SELECT post('deposit', NULL, NULL, ?, 'Cash', 9007199254740993.01, 0, NULL, ?, now())",
                customer.id(),
                markup);
        say("transactions");
        page.sees(".transactions", markup, "+9,007,199,254,740,993.01 USDC");
        say("transactions about zebras");
        page.sees("#turns > li > .reply", "could not use", "zebras");
        say(markup);
        page.sees("#turns .said", markup);
        page.sees("#conversations", markup);
        assertThat(page.texts("#chat img, #conversations img, b")).isEmpty();
    }

    @Test
    void aLostReplyIsRetriedWithoutASecondTurn() {
        Customer customer = enter();
        page.loseAnswers("/chat|/history");
        page.sees("#welcome");
        say("send 10 to wallet 42");
        page.sees(".working", "Working");
        page.sees(".problem", "No answer came back");
        page.picture("dropped");
        page.loseAnswers("/history");
        page.click("#retry");
        page.sees(OPEN, "10.00");
        assertThat(customer.history().json().get("turns")).hasSize(1);
        assertThat(page.texts(".said")).hasSize(1);
    }

    @Test
    void anExpiredTokenReturnsToTheLoginAndKeepsTheDraft() {
        Customer customer = rig.customer();
        String shortLived = Jwts.sign(
                Rig.JWT_KEY,
                Map.of(
                        "sub",
                        customer.id(),
                        "iss",
                        "sandbox",
                        "aud",
                        "countersign",
                        "exp",
                        rig.clock.instant().getEpochSecond() + 60));
        enter(shortLived, "");
        say("balance");
        page.sees("#conversations", "balance");
        page.type("#message", "send 5 to wallet 42");
        rig.clock.advance(Duration.ofSeconds(61));
        page.script("document.getElementById('send').click()");
        page.sees("#login-error", "expired");
        logIn(customer);
        page.sees("#message", "send 5 to wallet 42");
        page.sees(".balance", "1,000.00");
    }

    @Test
    void aConversationFromElsewhereCanBeOpenedAndDeleted() {
        Customer customer = enter();
        Customer elsewhere = customer.in("a/b #é");
        String id = elsewhere.say("send 10 to wallet 42").confirmationId();
        page.driver().navigate().refresh();
        page.click("#conversations a");
        page.sees(OPEN, "10.00");
        page.click("#conversations button");
        page.click("#delete-yes");
        page.sees("#welcome");
        page.sees("#conversations", "will appear here");
        assertThat(elsewhere.confirm(id).at("/action/state")).isEqualTo("declined");
    }

    @Test
    void theDemoAccountShowsEachKindOfResultAtBothWidths() {
        page.driver().get(gateway());
        page.sees("#demo");
        looksRight("login");
        page.click("#demo-login");
        page.sees("#account-picker");
        looksRight("welcome");
        say("transactions");
        page.sees(".transactions", "Groceries", "Show more");
        looksRight("transactions");
        page.click(".more");
        Eventually.check(
                () -> assertThat(Set.copyOf(page.texts(".transactions tbody"))).hasSize(2));
        page.click("#new");
        say("spending");
        page.sees(".flows .bars");
        say("my goal");
        page.sees(".goal", "House deposit", "of 20,000.00 USDC");
        looksRight("charts");
        page.click("#new");
        say("positions");
        page.sees(".positions:has(.ring)", "Harbor", "Meadow");
        say("send 120 to wallet 42");
        page.sees(OPEN + ":has(.approve:enabled)");
        looksRight("card");
        page.screen(1120, 940, "light");
        page.picture("chat-page");

        page.click("#new");
        page.click("#account option[value='8']");
        page.sees("#toast", "Household");
        say("balance");
        page.sees(".balance", "300.00");
        page.driver().navigate().refresh();
        page.sees("#account-picker.other");
        page.screen(375, 760, "light");
        page.picture("sub-account");
        say("switch to my account");
        page.sees("#account-picker:not(.other)");
        page.click("#menu");
        page.picture("drawer");
        page.type("#close-menu", Keys.ESCAPE);
        assertThat(page.script("return document.activeElement.id")).isEqualTo("menu");
    }

    @Test
    void theBasicModeNoteShowsOnlyWhileTheModelIsFailing() {
        Gateway withModel = rig.useModel("anthropic").replica();
        page.driver().get("http://127.0.0.1:" + withModel.port());
        logIn(rig.customer());
        say("balance");
        page.sees(".balance");
        assertThat(page.texts("#basic")).isEmpty();
        rig.model.otherwise(request -> FakeModel.raw(500, "{}"));
        say("could you muse about my finances");
        page.sees("#basic");
        rig.model.otherwise(request -> FakeModel.call("positions", "{}"));
        say("could you muse about them again");
        page.sees(".positions");
        page.sees("#assurance");
        page.driver().get("about:blank");
        rig.stop(withModel);
    }

    @Test
    void aChatIsLinkedWithItsCodeAndUnlinked() throws GeneralSecurityException {
        Customer customer = enter();
        page.click("#open-links");
        page.click("#new-link");
        page.sees("#link-code", "link ", "Open WhatsApp");
        page.picture("link-code");
        sendOnWhatsApp("+15550100002", page.texts("#link-code code").get(0));
        page.sees("#linked", "WhatsApp", "Unlink");
        page.sees("#link-code", "is now linked");
        page.picture("linked");

        rig.sql("UPDATE countersign.links SET credential_id = NULL WHERE user_id = ?", customer.id());
        page.driver().navigate().refresh();
        page.click("#open-links");
        page.sees("#linked", "Its login has ended");
        page.click("#new-link");
        page.sees("#link-code", "link ");
        String replaced = page.texts("#link-code code").get(0);
        page.click("#new-link");
        page.sees("#link-code", "earlier code no longer works");
        sendOnWhatsApp("+15550100004", replaced);
        sendOnWhatsApp("+15550100002", page.texts("#link-code code").get(0));
        page.sees("#link-code", "is now linked");
        page.sees("#linked", "Linked ");
        assertThat(customer.get("/links").json().get("links")).hasSize(1);

        page.click("#linked button");
        page.sees("#linked", "No chats are linked");
        assertThat(customer.get("/links").json().get("links")).isEmpty();
    }

    @Test
    void whatAChatAppAskedForIsApprovedHere() throws GeneralSecurityException {
        Customer customer = rig.customer();
        sendOnWhatsApp("+15550100003", "link " + customer.post("/links").at("/code"));
        sendOnWhatsApp("+15550100003", "send 100 to wallet 42");
        Eventually.check(() -> assertThat(customer.get("/conversations").body()).contains("100.00"));

        enter(customer.token(), "");
        page.click("#conversations a");
        page.sees(OPEN, "100.00 USDC", "To wallet 42", "not sent money");
        assertThat(page.texts("#turns").get(0)).doesNotContain("on the web", "Reply");
        page.click(".approve");
        page.sees("[data-state=succeeded]", "899.75 USDC");
        assertThat(rig.cash(customer.id())).isEqualTo("899.75");
    }

    @Test
    void aCardShowsNoFigureAsSurerThanItIs() {
        Customer customer = enter();
        String id = customer.say("withdraw 5").confirmationId();
        rig.platform.fail("/v1/actions", FaultyProxy.Fault.DROP_REPLY);
        rig.platform.fail("/v1/keys", FaultyProxy.Fault.UNAVAILABLE);
        customer.confirm(id);
        new Operator(rig).use("resolve", id, "outcome", "succeeded");
        page.driver().navigate().refresh();
        page.sees("[data-state=succeeded]", "5.00 USDC");
        assertThat(page.texts("[data-field=balanceAfter], [data-field=fee]")).isEmpty();

        assertThat(page.driver().executeAsyncScript("""
                import('/results.js').then(({resultCard}) => arguments[0](
                    [{}, {lagging: true}, {otherAssets: [{value: '2', asset: 'XLM'}]}].map(more =>
                        Boolean(resultCard({tool: 'portfolio_value', result: {total: '1', asset: 'USDC', ...more}})))));
                """))
                .as("a balance with a caveat is left in words")
                .isEqualTo(List.of(true, false, false));
    }

    private static void sendOnWhatsApp(String from, String text) throws GeneralSecurityException {
        Map<String, String> form = new TreeMap<>(Map.of(
                "AccountSid",
                TWILIO_SID,
                "MessageSid",
                "SM" + Randomness.hex(16),
                "From",
                "whatsapp:" + from,
                "To",
                "whatsapp:+15550100001",
                "Body",
                text));
        Mac mac = Mac.getInstance("HmacSHA1");
        mac.init(new SecretKeySpec(TWILIO_TOKEN.getBytes(UTF_8), "HmacSHA1"));
        mac.update((site + "/hooks/twilio").getBytes(UTF_8));
        form.forEach((name, value) -> mac.update((name + value).getBytes(UTF_8)));
        String body = form.entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
        Http.Response taken = Http.send(
                "POST",
                rig.gateway().port(),
                "/hooks/twilio",
                body,
                "content-type",
                "application/x-www-form-urlencoded",
                "x-twilio-signature",
                Base64.getEncoder().encodeToString(mac.doFinal()));
        assertThat(taken.code()).as(taken.body()).isLessThan(300);
    }

    @Test
    void aCopyOnAnAllowedOriginWorks() {
        Customer customer = rig.customer();
        page.driver().get(site + "/copy/index.html");
        logIn(customer);
        say("balance");
        page.sees(".balance", "1,000.00");
    }

    @Test
    void onlyAnAllowedOpenerCanHandOverAToken() {
        Customer intruder = rig.customer();
        String home = page.driver().getWindowHandle();
        openFrom(stranger, """
                const chat = open(gateway);
                let tries = 0;
                const timer = setInterval(() => {
                  chat.postMessage({type: 'countersign:token', token}, gateway);
                  if (++tries == 400) clearInterval(timer);
                }, 50);
                """, intruder);
        page.sees("#login-form");
        page.driver().executeAsyncScript("addEventListener('message', () => arguments[0](), {once: true})");
        assertThat(page.script("return sessionStorage.getItem('countersign.token')"))
                .isNull();
        page.driver().close();
        page.driver().switchTo().window(home);

        openFrom(site, """
                const chat = open(gateway);
                addEventListener('message', ({source, origin, data}) => {
                  if (source === chat && origin === gateway && data.type === 'countersign:ready') {
                    chat.postMessage({type: 'countersign:token', token}, gateway);
                  }
                });
                """, rig.customer());
        page.sees("#welcome");
        page.driver().close();
        page.driver().switchTo().window(home);
    }

    private static void openFrom(String origin, String script, Customer customer) {
        page.driver().get(origin);
        String opener = page.driver().getWindowHandle();
        page.script("const [gateway, token] = arguments;" + script, gateway(), customer.token());
        Eventually.check(() -> assertThat(page.driver().getWindowHandles()).hasSize(2));
        page.driver().getWindowHandles().stream()
                .filter(handle -> !handle.equals(opener))
                .forEach(page.driver().switchTo()::window);
    }
}
