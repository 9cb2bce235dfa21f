package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.app.Gateway;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeProvider;
import countersign.testing.FakeProvider.Kind;
import countersign.testing.FakeProvider.Message;
import countersign.testing.FakeTelegram;
import countersign.testing.FaultyProxy;
import countersign.testing.Jwts;
import countersign.testing.Phone;
import countersign.testing.Rig;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The ways in which Telegram has tripped other bots. */
class TelegramTest {
    private static final String BALANCE = "1,000.00 USDC";

    @AutoClose
    private static ChatRig chats;

    private static Rig rig;
    private static FakeTelegram telegram;

    @BeforeAll
    static void start() {
        chats = new ChatRig(starting -> starting.set("step_up", "true").set("step_up_url", "https://app.example.com"));
        rig = chats.rig;
        telegram = chats.telegram;
    }

    @Test
    void telegramsOffsetMovesOnlyPastWhatIsStored() {
        Phone phone = telegram.phone().link(rig.customer());
        Eventually.check(() -> assertThat(telegram.unconfirmed()).isZero());
        Runnable mend = chats.breakInbox("INSERT", "true");
        int polls = telegram.polls.get();
        phone.type("balance");
        Eventually.check(() -> assertThat(telegram.polls).hasValueGreaterThan(polls));
        int kept = telegram.unconfirmed();
        mend.run();
        assertThat(kept).isEqualTo(1);
        assertThat(phone.next().text()).contains(BALANCE);
    }

    @Test
    void aRepeatedUpdateIsAnsweredOnceAndLowerIdsAreStillAnswered() {
        Phone phone = telegram.phone().link(rig.customer());
        FakeProvider.Delivery update = phone.compose(Kind.TEXT, "balance");
        telegram.deliver(update);
        phone.next();
        Eventually.check(() -> assertThat(telegram.unconfirmed()).isZero());
        telegram.deliver(update);
        Eventually.check(() -> assertThat(telegram.unconfirmed()).isZero());
        telegram.restartUpdateIds(7);
        assertThat(phone.say("/start")).contains("linked to account");
    }

    @Test
    void aNewBotsUpdateIdsAreItsOwn() {
        FakeTelegram other = new FakeTelegram(rig.vertx, rig.clock, 99);
        telegram.phone().say("hello");
        rig.settings.putAll(other.settings());
        Gateway swapped = rig.replica();
        rig.settings.putAll(telegram.settings());
        // Either gateway may send the reply, so it is the inbox that shows the update was taken.
        Phone phone = new Phone(other, "7100000000").type("hello");
        Eventually.check(() -> assertThat(rig.sql("SELECT id FROM countersign.inbox WHERE provider_id LIKE '% 5001'"))
                .hasSize(2));
        chats.settle();
        assertThat(other.received(phone.peer).size()
                        + telegram.received(phone.peer).size())
                .isEqualTo(1);
        rig.stop(swapped);
    }

    @Test
    void strayEditsGroupsAndOtherBotsCommandsAreIgnored() {
        Phone phone = telegram.phone().link(rig.customer());
        telegram.deliver(telegram.update(
                "edited_message",
                telegram.message(phone.peer, rig.clock.instant()).put("text", "withdraw 5")));
        ObjectNode inGroup = telegram.message(phone.peer, rig.clock.instant()).put("text", "balance");
        inGroup.putObject("chat").put("id", -5).put("type", "group");
        telegram.deliver(telegram.update("message", inGroup));
        telegram.deliver(telegram.update(
                "callback_query",
                Json.object()
                        .put("id", "1")
                        .put("data", "y:1")
                        .<ObjectNode>set("from", inGroup.get("from"))
                        .set("message", inGroup)));
        phone.type("/help@OtherBot");
        assertThat(phone.say("/start@madeupbot")).contains("linked to account");
    }

    @Test
    void buttonsGoWhenTheProposalEndsAndALateSpinnerAnswerIsHarmless() {
        Customer customer = rig.customer();
        Phone phone = telegram.phone().link(customer);
        Message replaced = phone.ask("deposit 1");
        Message cancelled = phone.ask("deposit 2");
        Eventually.check(() -> assertThat(replaced.buttons()).isEmpty());
        assertThat(cancelled.buttons()).hasSize(2);
        assertThat(phone.say("/cancel")).contains("Cancelled");
        Eventually.check(() -> assertThat(cancelled.buttons()).isEmpty());

        // With the buttons gone already, removing them gets "message is not modified".
        String confirm = phone.ask("deposit 3").buttons().remove("Confirm");
        telegram.received(phone.peer).forEach(message -> message.buttons().clear());
        telegram.refusePressAnswers(true);
        assertThat(phone.press(confirm).next().text()).contains("1,003.00");
        telegram.refusePressAnswers(false);
        Eventually.check(() -> assertThat(telegram.answeredPresses).anyMatch(id -> id.startsWith(phone.peer)));
        Eventually.check(() -> assertThat(rig.sql(
                        "SELECT id FROM countersign.outbox WHERE user_id = ? AND check_at IS NOT NULL", customer.id()))
                .isEmpty());
        assertThat(phone.unread()).isEmpty();
    }

    @Test
    void aYesThatQuotesAnOlderPreviewDoesNotConfirmTheNewer() {
        Phone phone = telegram.phone().link(rig.customer());
        Message older = phone.ask("deposit 1");
        phone.ask("deposit 2");
        ObjectNode yes = telegram.message(phone.peer, rig.clock.instant()).put("text", "yes");
        yes.putObject("reply_to_message").put("message_id", Long.parseLong(older.id()));
        telegram.deliver(telegram.update("message", yes));
        assertThat(phone.next().text()).contains("nothing has been done", "Deposit 2.00");
    }

    @Test
    void whatNeedsTheWebCannotBeApprovedInTheChat() {
        Customer customer = rig.customer();
        Phone phone = telegram.phone().link(customer);
        assertThat(phone.ask("send 100 to wallet 42").buttons()).containsOnlyKeys("Cancel");
        String id = chats.openProposal(customer);
        assertThat(phone.say("yes")).contains("can't be approved in this chat");
        assertThat(phone.press("y:" + id).next().text()).contains("can't be approved in this chat");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        assertThat(customer.in(chats.conversation(customer)).confirm(id).status())
                .isEqualTo("executed");
        assertThat(phone.next().text()).contains("899.75");
    }

    @Test
    void aSlowTurnShowsTyping() {
        Phone phone = telegram.phone().link(rig.customer());
        rig.platform.fail("/v1/", FaultyProxy.Fault.HOLD);
        phone.type("balance");
        Eventually.check(() -> assertThat(telegram.typing).contains(phone.peer));
        rig.platform.mend();
        Eventually.check(() -> {
            rig.platform.release();
            assertThat(phone.unread()).hasSize(1);
        });
    }

    @Test
    void aWebhookOnTheBotIsReportedAndPollingResumesWithoutIt() {
        telegram.setWebhook(true);
        Eventually.check(() -> assertThat(chats.log.list)
                .anyMatch(line -> line.getFormattedMessage().contains("deleteWebhook")));
        telegram.setWebhook(false);
        assertThat(telegram.phone().say("hello")).contains("not linked");
    }

    @Test
    void aBlockedBotStopsSendingUntilThePersonWrites() {
        Customer customer = rig.customer();
        Phone phone = telegram.phone().link(customer);
        telegram.refuseNext(phone.peer, 403, FakeTelegram.error(403, "Forbidden: bot was blocked by the user"));
        chats.announce(customer, "first");
        chats.announce(customer, "second");
        chats.settle();
        assertThat(telegram.tries(phone.peer)).isEqualTo(2);
        phone.type("balance");
        assertThat(Stream.generate(phone::next).limit(2).map(Message::text))
                .containsExactlyInAnyOrder("first", "second");
    }

    @Test
    void aLoginThatThePlatformRefusesEndsTheNewsAndSaysHowToLinkAgain() {
        // The gateway is told to trust an issuer that the platform does not.
        rig.set("jwt_issuer", "elsewhere").restart();
        try {
            linkWithARefusedLogin();
        } finally {
            rig.set("jwt_issuer", "sandbox").restart();
        }
    }

    private static void linkWithARefusedLogin() {
        String token = Jwts.sign(
                Rig.JWT_KEY,
                Map.of(
                        "sub",
                        "999999",
                        "iss",
                        "elsewhere",
                        "aud",
                        "countersign",
                        "exp",
                        rig.clock.instant().getEpochSecond() + 3600));
        Customer gone = new Customer(rig.gateway().port(), "999999", token, "web", Map.of());
        Phone phone = telegram.phone().link(gone);
        assertThat(phone.say("balance")).contains("expired", "link CODE");
        chats.announce(gone, "An alert.");
        chats.settle();
        assertThat(phone.say("/start")).contains("expired", "link CODE");
        assertThat(phone.link(gone).say("/start")).contains("linked to account");
    }
}
