package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeProvider;
import countersign.testing.FakeProvider.Kind;
import countersign.testing.FakeProvider.Message;
import countersign.testing.FakeTranscriber;
import countersign.testing.FakeTwilio;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Phone;
import countersign.testing.Rig;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What is the same on every provider: linking, consent, voice notes and notices. */
class ChatTest {
    private static final String BALANCE = "1,000.00 USDC";

    @AutoClose
    private static ChatRig chats;

    private static Rig rig;

    @BeforeAll
    static void start() {
        chats = new ChatRig(starting -> starting.set("whatsapp_number", "+1 555 010 0001")
                .set("whatsapp_tools_off", "deposit")
                .set("voice_max_bytes", "4096")
                .set("limit_per_day", "700"));
        rig = chats.rig;
    }

    @Test
    void fromLinkToReceiptWithAQuickTypedYes() {
        chats.onEach((phone, customer) -> {
            assertThat(phone.provider.received(phone.peer).get(0).text()).startsWith("I am an automated assistant");
            assertThat(phone.say("balance")).contains(BALANCE).doesNotContain("automated");
            Message preview = phone.ask("send 100 to wallet 42");
            assertThat(preview.text()).contains("Send 100.00 USDC to wallet 42?");
            assertThat(preview.buttons()).hasSize(phone.provider instanceof FakeTwilio ? 0 : 2);
            assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
            assertThat(phone.say("yes")).contains("899.75");
            assertThat(rig.cash(customer.id())).isEqualTo("899.75");
        });
    }

    @Test
    void aYesSentBeforeThePreviewConfirmsNothingHoweverLateItArrives() {
        chats.onEach((phone, customer) -> {
            FakeProvider.Delivery request = phone.compose(Kind.TEXT, "withdraw 50");
            FakeProvider.Delivery early = phone.compose(Kind.TEXT, "yes");
            phone.provider.deliver(request);
            phone.next();
            phone.provider.deliver(early);
            assertThat(phone.next().text()).contains("Nothing has been done yet");
            assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
            assertThat(phone.say("yes")).contains("949.50");
        });
    }

    @Test
    void aYesSentWhileTheProviderHoldsThePreviewConfirmsNothing() {
        chats.onEach((phone, customer) -> {
            phone.provider.hold(phone.peer);
            phone.type("withdraw 50");
            Eventually.check(() -> assertThat(phone.provider.tries(phone.peer)).isEqualTo(2));
            phone.type("yes");
            phone.provider.release(phone.peer);
            phone.next();
            assertThat(phone.next().text()).contains("Nothing has been done yet");
            assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        });
    }

    @Test
    void oldButtonsDoubleTapsAndStrangersMoveNothing() {
        chats.onEach((phone, customer) -> {
            if (phone.provider instanceof FakeTwilio) {
                phone.ask("withdraw 20");
                assertThat(phone.press("yes").next().text()).contains("can't find that confirmation");
                assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
                return;
            }
            String old = phone.ask("withdraw 10").buttons().get("Confirm");
            String current = phone.ask("withdraw 20").buttons().get("Confirm");
            assertThat(phone.press(old).next().text()).contains("no longer open");
            assertThat(phone.provider
                            .phone()
                            .link(rig.customer())
                            .press(current)
                            .next()
                            .text())
                    .contains("can't find");
            assertThat(phone.provider.phone().press(current).next().text()).contains("not linked");
            assertThat(phone.press("y:not-an-id").next().text()).contains("can't find");
            assertThat(rig.cash(customer.id())).isEqualTo("1000.00");

            String receipt = phone.press(current).press(current).next().text();
            assertThat(phone.next().text())
                    .contains("already done, once only, and nothing more was sent")
                    .endsWith(receipt.replace("balance:", "balance just after it:"));
            assertThat(rig.cash(customer.id())).isEqualTo("979.50");
        });
    }

    @Test
    void aVoiceNoteCanAskButNeitherItNorAForwardConfirms() {
        chats.onEach((phone, customer) -> {
            assertThat(phone.send(Kind.VOICE, "withdraw 50").next().text())
                    .startsWith("I heard: \"withdraw 50\"\n\n")
                    .contains("50.00 USDC");
            assertThat(rig.redis("KEYS", "cs:tokens * user " + customer.id())).contains("user " + customer.id());
            assertThat(phone.send(Kind.VOICE, "yes").next().text()).contains("type or tap");
            for (String forwarded : List.of("yes", "/unlink", "send 5 to wallet 42")) {
                assertThat(phone.send(Kind.FORWARD, forwarded).next().text()).contains("forwarded messages");
            }
            assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        });
    }

    @Test
    void whatCannotBeHeardOrReadGetsARequestForText() {
        int calls = chats.transcriber.calls.get();
        chats.onEach((phone, customer) -> {
            assertThat(phone.send(Kind.PICTURE, "balance").next().text()).contains("can't read pictures");
            assertThat(phone.send(Kind.VOICE, "a".repeat(5000)).next().text()).contains("Please type");
            assertThat(phone.send(Kind.VOICE, FakeTranscriber.BREAKDOWN).next().text())
                    .contains("Please type");
            rig.redis(
                    "SET",
                    "cs:tokens " + rig.clock.millis() / Duration.ofDays(1).toMillis() + " user " + customer.id(),
                    "500000");
            assertThat(phone.send(Kind.VOICE, "balance").next().text()).contains("Please type");
            assertThat(phone.say("a".repeat(4097))).contains("4096 characters");
            assertThat(phone.say("nul \0 and half \ud83d")).contains("help");
        });
        assertThat(chats.transcriber.calls)
                .as("only the breakdowns were uploaded")
                .hasValue(calls + 3);
    }

    @Test
    void anUnlinkedChatGetsOnlyInstructionsAndSoonSilence() {
        int calls = chats.transcriber.calls.get();
        String turns = rig.value("SELECT count(*) FROM countersign.audit WHERE kind = 'message'");
        Phone phone = chats.meta.phone();
        assertThat(phone.send(Kind.VOICE, "balance").next().text())
                .contains("automated assistant", "not linked", "link CODE");
        IntStream.range(0, 15).forEach(i -> phone.type("balance"));
        chats.settle();
        assertThat(phone.unread()).hasSize(9);
        assertThat(chats.transcriber.calls).hasValue(calls);
        assertThat(rig.value("SELECT count(*) FROM countersign.audit WHERE kind = 'message'"))
                .isEqualTo(turns);
    }

    @Test
    void aCodeWorksOnceAndNeverSwapsAChatsAccount() {
        Customer customer = rig.customer();
        Http.Response issued = customer.post("/links");
        String code = issued.at("/code");
        assertThat(issued.at("/deepLinks/telegram")).isEqualTo("https://t.me/MadeUpBot?start=" + code);
        assertThat(issued.at("/deepLinks/whatsapp")).isEqualTo("https://wa.me/15550100001?text=link%20" + code);

        assertThat(chats.telegram.phone().link(rig.customer()).say("/start " + code))
                .contains("already linked");
        assertThat(chats.telegram
                        .phone()
                        .send(Kind.FORWARD, "/start " + code)
                        .next()
                        .text())
                .contains("not linked");
        assertThat(Http.together(4, i -> chats.meta.phone().say(" Link\u00a0" + code.toLowerCase(Locale.ROOT) + ". ")))
                .filteredOn(reply -> reply.contains("linked to account " + customer.id()))
                .hasSize(1);
        chats.settle();
        assertThat(rig.sql(
                                "SELECT encode(access, 'escape'), link_codes.digest FROM countersign.link_codes JOIN countersign.credentials USING (user_id)"
                                        + " UNION SELECT conversation_id, label FROM countersign.links"
                                        + " UNION SELECT body, provider FROM countersign.inbox")
                        .toString())
                .doesNotContain(customer.token())
                .doesNotContainIgnoringCase(code);
    }

    @Test
    void guessingIsThrottled() {
        Phone phone = chats.telegram.phone();
        IntStream.range(0, 5)
                .forEach(i -> assertThat(phone.say("/start BBBBBBBBB" + i)).contains("wrong, used or expired"));
        assertThat(phone.say("/start " + rig.customer().post("/links").at("/code")))
                .contains("too many tries");
    }

    @Test
    void linksAreListedAndRevokedByTheirOwnerAlone() {
        chats.onEach((phone, customer) -> {
            Http.Response listed = customer.get("/links");
            assertThat(listed.json().get("channels").toString()).isEqualTo("[\"telegram\",\"whatsapp\"]");
            assertThat(listed.json().at("/links/0").fieldNames())
                    .toIterable()
                    .containsExactly("id", "channel", "label", "linkedAt", "state");
            String id = listed.at("/links/0/id");
            assertThat(revoke(rig.customer(), id)).isEqualTo(404);
            assertThat(revoke(customer, "no-such")).isEqualTo(404);
            assertThat(revoke(customer, id)).isEqualTo(204);
            assertThat(phone.say("balance")).contains("not linked");
            assertThat(phone.link(customer).say("Unlink")).contains("no longer linked");
            assertThat(customer.get("/links").json().get("links")).isEmpty();
        });
    }

    @Test
    void aToolCanBeOffOnOneChannelAndLimitsCountAcrossAll() {
        Customer customer = rig.customer();
        Phone telegram = chats.telegram.phone().link(customer);
        assertThat(chats.meta.phone().link(customer).ask("deposit 5").buttons()).isEmpty();
        assertThat(telegram.ask("deposit 5").buttons()).hasSize(2);

        customer.confirm(customer.say("withdraw 400").confirmationId());
        assertThat(telegram.say("withdraw 400")).contains("over your limit");
    }

    @Test
    void aLateOutcomeGoesToItsChatAndNewsToEveryChatOnce() {
        Customer customer = rig.customer();
        Phone telegram = chats.telegram.phone().link(customer);
        Phone twilio = chats.twilio.phone().link(customer);
        telegram.ask("withdraw 50");
        rig.platform.fail("/v1/actions", FaultyProxy.Fault.DROP_REPLY);
        String unknown = telegram.say("yes");
        rig.platform.mend();
        assertThat(List.of(unknown, telegram.next().text()).toString()).contains("don't know yet", "949.50");

        chats.announce(customer, "Alert 1: *rate* is <b>5</b> & a_b_c");
        assertThat(telegram.next().text()).isEqualTo("Alert 1: *rate* is <b>5</b> & a_b_c");
        assertThat(twilio.next().text()).isEqualTo("Alert 1: ＊rate* is <b>5</b> & a_b_c");
        chats.settle();
        rig.sql("UPDATE countersign.notices SET relay_at = now() WHERE user_id = ?", customer.id());
        chats.settle();
        assertThat(telegram.unread()).isEmpty();
        assertThat(twilio.unread()).isEmpty();
    }

    @Test
    void aLateOutcomeFollowsAChatThatWasLinkedAgain() {
        Customer customer = rig.customer();
        Phone telegram = chats.telegram.phone().link(customer);
        String before = chats.conversation(customer);
        Phone twilio = chats.twilio.phone().link(customer);
        telegram.ask("unlink");
        telegram.link(customer);

        chats.announce(customer, "It went through.", before, "telegram");

        assertThat(telegram.next().text()).isEqualTo("It went through.");
        chats.settle();
        assertThat(twilio.unread()).isEmpty();
    }

    @Test
    void aLongMessageIsSplitWithinEachLimitAndLosesNothing() {
        String text = "word ".repeat(900) + "x" + "😀".repeat(2500) + "\nend";
        chats.onEach((phone, customer) -> {
            chats.announce(customer, text);
            StringBuilder whole = new StringBuilder();
            while (!whole.toString().endsWith("end")) {
                whole.append(phone.next().text());
            }
            assertThat(whole.toString()).isEqualToIgnoringWhitespace(text);
        });
    }

    @Test
    void aSlowChatHoldsUpNoOtherAndKeepsItsOrder() {
        Phone slow = chats.telegram.phone().link(rig.customer());
        chats.telegram.hold(slow.peer);
        slow.type("balance").type("/help").type("/start");
        assertThat(chats.telegram.phone().link(rig.customer()).say("/balance")).contains(BALANCE);
        assertThat(slow.unread()).isEmpty();
        chats.telegram.release(slow.peer);
        assertThat(slow.next().text()).contains(BALANCE);
        assertThat(slow.next().text()).contains("what I can do:");
        assertThat(slow.next().text()).contains("linked to account");
    }

    private static int revoke(Customer customer, String id) {
        return Http.send(
                        "DELETE",
                        customer.port(),
                        Customer.API + "/links/" + id,
                        null,
                        "authorization",
                        "Bearer " + customer.token())
                .code();
    }
}
