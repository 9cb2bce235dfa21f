package countersign.edge.http;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FaultyProxy;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The page's cards, account and history stay true across devices and on a bad network. */
class ChatPageStateTest extends PageInBrowser {
    private static final String HOUSEHOLD = "#account option[value='8']";
    private static final String READS = "GET .*/conversations/";

    private static Customer enterAsDemoUser() {
        Customer customer = rig.demoUser();
        enter(customer.token(), "#" + customer.conversation());
        page.sees("#welcome");
        page.sees("#account-picker");
        return customer;
    }

    /** Gives the handle of the first device's window. */
    private static String onSecondDevice(Customer customer) {
        String first = page.openWindow();
        page.screen(1200, 800, "light");
        page.driver().get(gateway() + "/health/live");
        enter(customer.token(), "#" + customer.conversation());
        return first;
    }

    private static Customer enterWithCard() {
        Customer customer = enter();
        say("send 5 to wallet 42");
        page.sees(OPEN + ":has(.approve:enabled)", "5.00");
        return customer;
    }

    private static String openCardOf(Customer customer) {
        return customer.history().at("/turns/0/response/confirmation/id");
    }

    private static void pickerShows(String name) {
        Eventually.check(
                () -> assertThat(page.script("return document.getElementById('account').selectedOptions[0].text"))
                        .isEqualTo(name));
    }

    @Test
    void aSecondDeviceFollowsEachCardAndKeepsItsDraftAndFocus() {
        Customer customer = enterWithCard();
        page.type("#message", "half a thought");
        String first = onSecondDevice(customer);
        page.sees(OPEN, "5.00");
        say("send 30 to wallet 42 and 7 to wallet 42");
        page.sees(OPEN, "30.00");

        String second = page.turnTo(first);
        page.sees("[data-state=superseded]", "5.00");
        page.sees(OPEN, "30.00");
        page.sees(".reply", "1 more");
        page.turnTo(second);
        page.click(".decline");
        page.sees("[data-state=declined]");

        page.turnTo(first);
        page.sees("[data-state=declined]", "30.00");
        page.sees(".reply", "Cancelled");
        assertThat(page.texts(".approve")).isEmpty();
        assertThat(page.texts(".said")).hasSize(3);
        assertThat(page.texts("#turns").get(0)).doesNotContain("Waiting after", "Reply");
        assertThat(page.script("return document.activeElement.value")).isEqualTo("half a thought");
    }

    @Test
    void aYesUnderAStaleCardShowsTheOpenOne() {
        Customer customer = enterWithCard();
        page.loseRequests(READS);
        customer.say("send 300 to wallet 42");
        say("yes");
        page.sees(OPEN, "300.00");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        page.mendNetwork();
        say("yes");
        page.sees("[data-state=succeeded]", "300.00");
    }

    @Test
    void aYesAfterALostCorrectionShowsTheCorrection() {
        Customer customer = enterWithCard();
        page.loseAnswers("/chat|" + READS);
        say("make it 50");
        page.sees(".problem");
        page.loseAnswers(READS);
        say("yes");
        page.sees(OPEN, "50.00");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void aCardThatArrivesWhileTheYesIsBeingTypedIsNotApproved() {
        Customer customer = enterWithCard();
        page.type("#message", "yes");
        page.script("""
                new MutationObserver((changes, observer) => {
                  if (!document.querySelector('[data-state=proposed]')?.textContent.includes('300.00')) return;
                  observer.disconnect();
                  document.getElementById('composer').requestSubmit();
                }).observe(document.getElementById('turns'), {childList: true, subtree: true});
                """);
        customer.say("send 300 to wallet 42");
        page.sees("#turns > li:last-child", "yes", "nothing has been done", "300.00");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void aCardThatArrivesOutOfViewIsNotApproved() {
        Customer customer = enter();
        for (String question : List.of("help", "balance", "help")) {
            customer.say(question);
        }
        page.driver().navigate().refresh();
        page.sees(".balance");
        page.script("document.getElementById('scroller').scrollTop = 0");
        customer.say("send 300 to wallet 42");
        page.sees(OPEN, "300.00");
        say("yes");
        page.sees("#turns > li:last-child", "yes", "nothing has been done", "300.00");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void aCorrectionThatEndsInAQuestionClosesTheCard() {
        enterWithCard();
        say("no, to Zebedee");
        page.sees("[data-state=superseded]", "5.00");
        assertThat(page.texts(".approve")).isEmpty();
    }

    @Test
    void aDeclineThatComesTooLateSaysSo() {
        Customer customer = enterWithCard();
        page.loseRequests(READS);
        customer.confirm(openCardOf(customer));
        page.click(".decline");
        page.sees("#turns > li:last-child", "Decline", "Too late to decline", "it is done");
        page.sees("[data-state=succeeded]");
        page.mendNetwork();
        page.sees(".reply", "Sent 5.00");
        page.sees("#turns > li:last-child", "Decline", "Too late to decline");
        page.picture("too-late");
    }

    @Test
    void anUnansweredApprovalIsNotOfferedAgainUnderItsReceipt() {
        Customer customer = enterWithCard();
        page.loseRequests("/confirm");
        page.click(".approve");
        page.sees(".problem", "No answer came back");
        page.loseRequests(READS);
        customer.say("yes");
        page.driver().navigate().refresh();
        page.sees("#turns > li:last-child", "Sent 5.00");
        assertThat(page.texts(".problem")).isEmpty();
    }

    @Test
    void anUnansweredYesGivesWayToALateReceipt() {
        Customer customer = enterWithCard();
        page.loseRequests("/chat");
        say("yes");
        page.sees(".problem", "No answer came back");
        rig.platform.fail("/v1/actions", FaultyProxy.Fault.DROP_REPLY);
        customer.confirm(openCardOf(customer));
        rig.platform.mend();
        rig.clock.advance(Duration.ofMinutes(1));
        page.sees("#turns > li:last-child", "Sent 5.00");
        page.sees(".remark", "No reply to this message");
        assertThat(page.texts(".problem")).isEmpty();
    }

    @Test
    void aSwitchClosesTheCardOnEveryDeviceAndCardsNameTheirAccount() {
        Customer customer = enterAsDemoUser();
        say("withdraw 23");
        page.sees(OPEN + " .card-account");
        String first = onSecondDevice(customer);
        page.sees(OPEN);
        page.click(HOUSEHOLD);
        page.sees("[data-state=superseded]", "23.00");

        page.turnTo(first);
        page.sees("[data-state=superseded]", "23.00");
        pickerShows("Household");
        say("balance");
        page.sees(".balance", "Household", "300.00");
        page.sees("#announcer", "300.00", "Household");
        say("withdraw 4");
        page.sees(OPEN + " .card-account", "Household");
        page.picture("accounts");
    }

    @Test
    void nothingGoesOutDuringASwitchAndThePickerWaitsForTheGateway() {
        Customer customer = enterAsDemoUser();
        say("withdraw 23");
        page.sees(".approve:enabled");
        page.holdRequests("POST .*/account");
        page.click(HOUSEHOLD);
        page.sees("#switching");
        pickerShows("Main account");
        page.sees(".approve:disabled");
        page.type("#message", "balance", Keys.ENTER);
        page.sees("#message", "balance");
        assertThat(customer.history().json().get("turns")).hasSize(1);
        page.script("release()");
        pickerShows("Household");
        page.click("#send");
        page.sees(".balance", "300.00");
    }

    @Test
    void afterAFailedSwitchThePickerShowsOnlyWhatTheGatewaySays() {
        enterAsDemoUser();
        page.loseRequests("POST .*/account");
        page.click(HOUSEHOLD);
        page.sees("#toast", "connection dropped");
        pickerShows("Main account");

        page.loseAnswers("/account");
        page.click(HOUSEHOLD);
        pickerShows("Checking account…");
        page.mendNetwork();
        pickerShows("Household");
    }

    @Test
    void afterAMissedSwitchTheAnswerAndThePickerNameTheSameAccount() {
        Customer customer = enterAsDemoUser();
        page.holdRequests("GET .*/account");
        customer.say("switch to Household");
        pickerShows("Main account");
        page.mendNetwork();
        say("balance");
        page.sees(".balance .card-account", "Household");
        pickerShows("Household");
        assertThat(page.texts("#turns > li:last-child .reply")).isEmpty();
    }

    @Test
    void aLimitedHistoryIsWaitedForWhileTheCardEndsAtOnce() {
        Customer customer = enterWithCard();
        page.script("window.refusals = 0");
        page.intercept(
                "/history",
                "Promise.resolve(new Response('{}', {status: (refusals++, 429), headers: {'retry-after': '5'}}))");
        customer.confirm(openCardOf(customer));
        page.sees("[data-state=succeeded]");
        Eventually.check(() -> assertThat(page.script("return refusals")).isEqualTo(1L));
        page.mendNetwork();
        page.sees(".reply", "Sent 5.00");
        assertThat(page.texts(".said")).hasSize(2);
    }

    @Test
    void earlierMessagesAreShownOnRequestAndOutlastAReload() {
        Customer customer = rig.customer();
        int turns = 40;
        for (int turn = 0; turn < turns; turn++) {
            customer.say("n" + turn + " " + "語".repeat(4000));
        }
        enter(customer.token(), "#" + customer.conversation());
        page.sees("#earlier", "Show earlier messages");
        assertThat(page.texts(".said")).hasSizeLessThan(turns);
        Eventually.check(() -> {
            page.script("document.querySelector('#earlier:not([hidden])')?.click()");
            assertThat(page.texts("#earlier")).isEmpty();
        });
        customer.say("send 5 to wallet 42");
        page.sees(OPEN);
        assertThat(page.texts(".said")).hasSize(turns + 1).doesNotHaveDuplicates();
        assertThat(page.texts(".said").get(0)).contains("n0 ");
    }

    @Test
    void aSecretIsShownMaskedAndOnce() {
        Customer customer = enter();
        say("change my password to Qq77new");
        page.sees("#turns .said", "change my password");
        assertThat(page.script("return JSON.stringify(sessionStorage) + document.body.textContent")
                        .toString())
                .doesNotContain("Qq77new");
        customer.say("send 5 to wallet 42");
        page.sees(OPEN);
        assertThat(page.texts(".said")).hasSize(2);
    }
}
