package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.app.Gateway;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Phone;
import countersign.testing.Rig;
import countersign.testing.Visitor;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Links, unsettled actions and logouts, on two replicas in front of a sandbox whose tokens last five minutes. */
class LastingLinksTest {
    private static final Duration PAST_A_TOKEN = Duration.ofSeconds(301);
    private static final String REFRESH = "/v1/tokens/refresh";
    private static ChatRig chats;
    private static Rig rig;
    private static Gateway second;

    @BeforeAll
    static void start() {
        chats = new ChatRig(
                first -> first.set("sandbox_token_ttl", "5m"),
                starting -> starting.set("support_contact", "help@example.com"));
        rig = chats.rig;
        second = rig.replica();
    }

    @AfterAll
    static void stop() {
        chats.close();
    }

    @AfterEach
    void mend() {
        rig.platform.mend();
    }

    private static String state(Customer customer) {
        return customer.onAnotherDevice().get("/links").at("/links/0/state");
    }

    private static String grants(Customer customer) {
        return rig.value("SELECT count(*) FROM sandbox.grants WHERE user_id = ?", customer.id());
    }

    private static String action(Customer customer) {
        return rig.value("SELECT state FROM countersign.actions WHERE user_id = ?", customer.id());
    }

    private static int logOut(Customer customer) {
        return Http.send(
                        "POST",
                        customer.port(),
                        "/api/auth/logout",
                        null,
                        "authorization",
                        "Bearer " + customer.token())
                .code();
    }

    @Test
    void replicasThatNeedATokenAtOnceRefreshItOnce() {
        Customer customer = rig.customer();
        Phone phone = chats.meta.phone().link(customer);
        for (int round = 0; round < 3; round++) {
            rig.clock.advance(PAST_A_TOKEN);
            Customer now = customer.onAnotherDevice();
            int before = rig.platform.seen(REFRESH).size();

            assertThat(Http.together(
                            9,
                            i -> i == 0
                                    ? phone.say("balance")
                                    : now.on(i % 2 == 0 ? now.port() : second.port())
                                            .get("/links")
                                            .body()))
                    .allSatisfy(answer -> assertThat(answer).containsAnyOf("1,000.00", "\"active\""));
            assertThat(rig.platform.seen(REFRESH)).hasSize(before + 1);
        }
        assertThat(rig.sql(
                                "SELECT encode(access, 'escape'), encode(refresh, 'escape') AS r FROM countersign.credentials")
                        .toString())
                .doesNotContain(
                        "eyJhbGci", rig.value("SELECT id FROM sandbox.grants WHERE user_id = ?", customer.id()));
    }

    @Test
    void aReplicaThatDiedWithTheLeaseIsTakenOverWhenThatRunsOut() {
        Customer customer = rig.customer();
        Phone phone = chats.meta.phone().link(customer);
        rig.sql(
                "UPDATE countersign.credentials SET lease_until = now() + interval '1 second' WHERE user_id = ?",
                customer.id());
        rig.clock.advance(PAST_A_TOKEN);

        assertThat(phone.say("balance")).contains("1,000.00");
    }

    @Test
    void aChatSignsInWithThePlatformsPassword() {
        Customer customer = rig.customer();
        Phone phone = chats.telegram.phone();
        Visitor browser = new Visitor();
        Visitor.Page form = browser.open(
                "http://127.0.0.1:" + second.port() + Visitor.find("(/auth/link/\\w+)", phone.say("hello")));
        String email = rig.value("SELECT email FROM sandbox.users WHERE id = ?", customer.id());

        assertThat(browser.submit(form, Map.of("email", email, "password", "wrong"))
                        .body())
                .contains("not right")
                .doesNotContain("<code>");
        assertThat(browser.submit(form, Map.of("email", email)).code()).isEqualTo(400);
        String code = browser.submit(form, Map.of("email", email, "password", "password"))
                .find("<code>(link \\w+)</code>");
        assertThat(phone.say(code)).contains("linked to account " + customer.id());
        rig.clock.advance(PAST_A_TOKEN);
        assertThat(phone.say("balance")).contains("1,000.00");
    }

    @Test
    void withNoExchangeALinkTakesOverItsLoginsRefreshToken() {
        Customer customer = rig.customer();
        rig.platform.fail("/v1/tokens/exchange", FaultyProxy.Fault.UNAVAILABLE);
        customer.post("/links");
        Phone first = chats.meta.phone().link(customer);
        Phone next = chats.meta.phone().link(customer);
        rig.clock.advance(PAST_A_TOKEN);

        assertThat(first.say("balance")).contains("1,000.00");
        assertThat(next.say("balance")).contains("expired");
    }

    @Test
    void codesAreRationedSinceEachMayTakeAGrant() {
        Customer customer = rig.customer();
        assertThat(IntStream.range(0, 61).map(i -> customer.post("/links").code()))
                .startsWith(200)
                .contains(429);
    }

    @Test
    void aNewPasswordEndsTheLinkAtItsNextRefreshButAPersonCanStillBeReached() {
        Customer customer = rig.customer();
        Phone phone = chats.meta.phone().link(customer);
        rig.sql("UPDATE sandbox.users SET password_hash = '00$changed' WHERE id = ?", customer.id());
        rig.clock.advance(PAST_A_TOKEN);

        chats.announce(customer, "An alert with figures.");
        chats.settle();
        assertThat(phone.say("balance")).contains("expired", "link CODE");
        assertThat(phone.say("I want to talk to a human")).contains("help@example.com");
    }

    @Test
    void unlinkingRevokesTheGrantAndSoDoesIdleness() {
        Customer customer = rig.customer();
        Phone unlinked = chats.meta.phone().link(customer);
        Phone quiet = chats.meta.phone().link(customer);
        assertThat(grants(customer)).isEqualTo("3");
        unlinked.say("unlink");
        Eventually.check(() -> assertThat(grants(customer)).isEqualTo("2"));

        for (int i = 0; i < 2; i++) {
            rig.clock.advance(Duration.ofDays(20));
            assertThat(quiet.say("balance")).contains("1,000.00");
        }
        rig.clock.advance(Duration.ofDays(31));
        assertThat(quiet.say("balance")).contains("not used for a long time");
        Eventually.check(() -> assertThat(grants(customer)).isEqualTo("1"));
        assertThat(state(customer)).isEqualTo("idle");
        assertThat(quiet.link(customer.onAnotherDevice()).say("balance")).contains("1,000.00");
        assertThat(state(customer)).isEqualTo("active");
    }

    @Test
    void anOkToOurWordOfAnOutageApprovesNothing() {
        Customer customer = rig.customer();
        Phone phone = chats.meta.phone().link(customer);
        rig.clock.advance(Duration.ofSeconds(200));
        phone.say("deposit 5");
        rig.clock.advance(Duration.ofSeconds(101));
        rig.platform.fail(REFRESH, FaultyProxy.Fault.UNAVAILABLE);
        assertThat(phone.say("no")).contains("can't check your login", "Deposit 5.00");
        rig.platform.mend();

        phone.say("ok");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void aLinkThatOutlivedItsTokenNeedsAFreshLoginForWhatAThiefWouldAsk() {
        Customer customer = rig.customer();
        Phone phone = chats.meta.phone().link(customer);
        phone.say("send 5 to wallet 42");
        assertThat(phone.say("yes")).contains("Sent 5.00");
        rig.clock.advance(Duration.ofSeconds(200));
        Customer earlier = customer.onAnotherDevice().in(chats.conversation(customer));
        assertThat(phone.say("send 6 to wallet 43")).doesNotContain("approve=");

        rig.clock.advance(Duration.ofSeconds(101));
        String preview = phone.say("yes");
        String id = chats.openProposal(customer);
        assertThat(preview).contains("/?approve=" + id);
        assertThat(phone.say("yes")).contains("can't be approved in this chat");
        assertThat(earlier.confirm(id).reply()).contains("log in again");
        assertThat(rig.cash(customer.id())).isEqualTo("994.99");

        assertThat(earlier.onAnotherDevice().confirm(id).status()).isEqualTo("executed");
        assertThat(phone.next().text()).contains("Sent 6.00");
        assertThat(phone.say("send 900 to wallet 42")).contains("approve=");
        assertThat(phone.say("add wallet 43 as a payee called Sam")).contains("approve=");
        phone.say("no");
        assertThat(phone.say("send 7 to wallet 42")).doesNotContain("approve=");
        assertThat(phone.say("yes")).contains("Sent 7.00");
    }

    @Test
    void anUnknownOutcomeIsSettledAfterItsTokenHasExpired() {
        Customer customer = rig.customer();
        leaveUnknown(customer);
        rig.clock.advance(PAST_A_TOKEN);
        rig.platform.mend();

        Eventually.check(() -> {
            rig.clock.advance(Duration.ofSeconds(5));
            assertThat(action(customer)).isEqualTo("succeeded");
        });
    }

    @Test
    void aCustomerWhoComesBackUnblocksTheirUnsettledAction() {
        Customer customer = rig.customer();
        leaveUnknown(customer);
        logOut(customer);
        rig.sql("UPDATE countersign.actions SET check_at = 'infinity' WHERE user_id = ?", customer.id());
        rig.platform.mend();
        assertThat(action(customer)).isEqualTo("unknown");

        // A token from the company's own app, which the gateway has not seen issued.
        String token = Http.send(
                        "POST",
                        rig.sandboxPort,
                        "/v1/login",
                        Map.of(
                                "email",
                                rig.value("SELECT email FROM sandbox.users WHERE id = ?", customer.id()),
                                "password",
                                "password"))
                .at("/token");
        new Customer(second.port(), customer.id(), token, "other", Map.of()).get("/capabilities");
        Eventually.check(() -> assertThat(action(customer)).isEqualTo("succeeded"));
    }

    private static void leaveUnknown(Customer customer) {
        String id = customer.say("withdraw 5").confirmationId();
        rig.platform.fail("/v1/actions", FaultyProxy.Fault.DROP_REPLY);
        rig.platform.fail("/v1/keys", FaultyProxy.Fault.UNAVAILABLE);
        assertThat(customer.confirm(id).status()).isEqualTo("unknown");
    }

    @Test
    void aLogoutEndsThatTokenAtEveryReplicaAndNoOther() {
        Customer customer = rig.customer();
        Customer other = customer.onAnotherDevice();
        Phone phone = chats.meta.phone().link(customer);
        assertThat(customer.on(second.port()).say("balance").code()).isEqualTo(200);

        assertThat(logOut(customer)).isEqualTo(204);

        assertThat(customer.on(second.port()).say("balance").code()).isEqualTo(401);
        Gateway later = rig.replica();
        assertThat(customer.on(later.port()).say("balance").code()).isEqualTo(401);
        rig.stop(later);
        assertThat(other.say("balance").code()).isEqualTo(200);
        assertThat(phone.say("balance")).contains("1,000.00");
    }
}
