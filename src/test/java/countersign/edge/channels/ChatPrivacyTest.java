package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ActionState;
import countersign.core.ToolCall;
import countersign.core.reply.Receipt;
import countersign.core.reply.Status;
import countersign.core.reply.StoredNotice;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeMeta;
import countersign.testing.FakeProvider.Kind;
import countersign.testing.FakeProvider.Message;
import countersign.testing.Fixtures;
import countersign.testing.Http;
import countersign.testing.Phone;
import countersign.testing.Rig;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Who a chat is, what it may be told, and what is kept of it. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ChatPrivacyTest {
    private static final String BALANCE = "1,000.00 USDC";

    @AutoClose
    private static ChatRig chats;

    private static Rig rig;

    @BeforeAll
    static void start() {
        chats = new ChatRig(starting -> {});
        rig = chats.rig;
    }

    private static void viaMeta(Phone phone, Kind kind, String content, Consumer<ObjectNode> change) {
        ObjectNode message = chats.meta.message(phone.peer, kind, content, rig.clock.instant());
        change.accept(message);
        assertThat(chats.meta.deliver(chats.meta.hook(message))).isEqualTo(200);
    }

    private static void viaTwilio(Phone phone, String text, String field, String value) {
        Map<String, String> form = chats.twilio.message(phone.peer, Kind.TEXT, text, rig.clock.instant());
        form.put(field, value);
        assertThat(chats.twilio.deliver(chats.twilio.hook(form))).isEqualTo(200);
    }

    @Test
    void nothingSaidOrPressedOutsideThePrivateChatCounts() {
        chats.onEach((phone, customer) -> {
            String confirm = phone.ask("withdraw 50").buttons().get("Confirm");
            for (String text : List.of("ok", "balance")) {
                if (phone.provider == chats.meta) {
                    viaMeta(phone, Kind.TEXT, text, message -> message.put("group_id", "G1"));
                    viaMeta(phone, Kind.BUTTON, confirm, message -> message.put("group_id", "G1"));
                } else if (phone.provider == chats.twilio) {
                    viaTwilio(phone, text, "GroupId", "G1");
                } else {
                    elsewhereOnTelegram(phone, text, confirm);
                }
            }
            assertThat(phone.say("no")).contains("Cancelled");
            assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        });
    }

    private static void elsewhereOnTelegram(Phone phone, String text, String confirm) {
        List<Consumer<ObjectNode>> places = List.of(
                message -> message.withObject("chat").put("id", -5).put("type", "supergroup"),
                message -> message.withObject("chat").put("id", -6).put("type", "channel"),
                message -> message.put("business_connection_id", "B1"));
        for (Consumer<ObjectNode> place : places) {
            ObjectNode message =
                    chats.telegram.message(phone.peer, rig.clock.instant()).put("text", text);
            place.accept(message);
            List.of("message", "channel_post", "business_message")
                    .forEach(type -> chats.telegram.deliver(chats.telegram.update(type, message)));
            ObjectNode press = Json.object().put("id", "1").put("data", confirm).set("from", message.get("from"));
            chats.telegram.deliver(
                    chats.telegram.update("callback_query", press.deepCopy().set("message", message)));
            chats.telegram.deliver(chats.telegram.update("callback_query", press.put("inline_message_id", "I1")));
        }
    }

    @Test
    void aLinkKeepsItsLocaleAndTimeZone() {
        Customer customer = rig.customer();
        Phone phone = chats.telegram.phone().link(customer);
        assertThat(phone.say("balance")).contains(BALANCE);
        phone.link(customer.with("locale", "pt-BR").with("timeZone", "America/Sao_Paulo"));
        assertThat(phone.link(customer).say("balance")).contains("1.000,00");
        assertThat(rig.value("SELECT time_zone FROM countersign.links WHERE user_id = ?", customer.id()))
                .isEqualTo("America/Sao_Paulo");
        assertThat(customer.with("timeZone", "Mars/Olympus").post("/links").code())
                .isEqualTo(400);
        assertThat(Http.send(
                                "POST",
                                customer.port(),
                                Customer.API + "/links",
                                null,
                                "authorization",
                                "Bearer " + customer.token())
                        .code())
                .isEqualTo(200);
    }

    @Test
    void aSecretNeverReachesTheInboxOrComesBack() {
        String secret = "my password is Qq77new";
        Runnable mend = chats.breakInbox("INSERT", "NEW.body LIKE '%Qq77new%'");
        try {
            chats.onEach((phone, customer) -> {
                for (Kind kind : List.of(Kind.TEXT, Kind.FORWARD, Kind.PICTURE, Kind.VOICE)) {
                    assertThat(phone.send(kind, secret).next().text()).doesNotContain("Qq77new");
                }
                assertThat(phone.provider.phone().say(secret)).contains("not linked", "never send");
                assertThat(customer.in(chats.conversation(customer))
                                .history()
                                .json()
                                .toString())
                        .contains("password")
                        .doesNotContain("Qq77new");
            });
        } finally {
            mend.run();
        }
    }

    @Test
    void everyReplyIsOnRecordAsItWasSent() {
        chats.onEach((phone, customer) -> {
            phone.send(Kind.VOICE, "*balance*").next();
            phone.send(Kind.PICTURE, "").next();
            phone.ask("withdraw 5");
            phone.ask("yes");
            phone.ask("unlink");
            assertThat(chats.recorded(customer, "reply"))
                    .isEqualTo(phone.provider.received(phone.peer).stream()
                            .map(Message::text)
                            .toList());
        });
    }

    @Test
    void aReplyWaitsUntilItIsOnRecord() {
        Customer customer = rig.customer();
        Phone phone = chats.telegram.phone().link(customer);
        Runnable mend = chats.breakRecord("NEW.kind = 'reply'");
        phone.type("balance");
        Eventually.check(() -> assertThat(
                        rig.sql("SELECT id FROM countersign.inbox WHERE state = 'waiting' AND error IS NOT NULL"))
                .isNotEmpty());
        assertThat(phone.unread()).isEmpty();
        mend.run();
        assertThat(phone.next().text()).contains(BALANCE);
    }

    @Test
    void stopEndsAlertsButNotOutcomesOrWordOfASwitch() {
        chats.onEach((phone, customer) -> {
            String conversation = chats.conversation(customer);
            String channel = customer.get("/links").at("/links/0/channel");
            assertThat(phone.say("STOP")).contains("now off", "START");
            chats.announce(customer, "An alert.");
            chats.announce(customer, "It went through.", conversation, channel);
            assertThat(phone.next().text()).isEqualTo("It went through.");
            chats.announce(customer, ChatRig.worded(Status.ANSWERED, "Switched."), conversation, channel);
            assertThat(phone.next().text()).isEqualTo("Switched.");
            chats.announce(customer, ChatRig.worded(Status.ANSWERED, "Another chat switched."), "gone", channel);
            chats.settle();
            assertThat(phone.say("Start!")).contains("on again");
            chats.announce(customer, "Another alert.");
            assertThat(phone.next().text()).isEqualTo("Another alert.");
        });
    }

    @Test
    void aSwitchOnThePageReachesAChatThatSaidStop() {
        Customer parent = rig.demoUser();
        Phone phone = chats.telegram.phone().link(parent);
        phone.ask("STOP");
        Message preview = phone.ask("withdraw 23");
        parent.with("accountId", "8").post("/conversations/" + chats.conversation(parent) + "/account");
        assertThat(phone.next().text()).contains("Household");
        Eventually.check(() -> assertThat(preview.buttons()).isEmpty());
    }

    @Test
    void stopHasVariantsAndStillDeclinesWhatIsOpen() {
        Customer customer = rig.customer();
        Phone phone = chats.telegram.phone().link(customer);
        for (String variant : List.of("/stop", "STOP ALL", "Unsubscribe.", "opt-out", "Please stop messaging me!!")) {
            assertThat(phone.say(variant)).as(variant).contains("now off");
            assertThat(phone.say("/start")).contains("on again");
        }
        phone.ask("withdraw 50");
        assertThat(phone.say("stop")).contains("Cancelled").doesNotContain("now off");
        phone.ask("send 90");
        assertThat(phone.say("Stop.")).contains("dropped that").doesNotContain("now off");
        assertThat(phone.say("stop my recurring deposit")).doesNotContain("now off");
        assertThat(phone.send(Kind.FORWARD, "STOP").next().text()).doesNotContain("now off");
        phone.ask("withdraw 50");
        assertThat(phone.say("unsubscribe")).contains("Cancelled", "now off");
        phone.ask("ok");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void stopAlsoEndsTheNewsThatWasHeld() {
        Customer customer = rig.customer();
        Phone phone = chats.meta.phone().link(customer);
        chats.meta.refuseNext(phone.peer, 400, FakeMeta.error(131047));
        chats.announce(customer, "An alert.");
        Eventually.check(() -> assertThat(rig.sql("SELECT id FROM countersign.outbox WHERE state = 'held'"))
                .isNotEmpty());
        assertThat(phone.say("STOP")).contains("now off");
        chats.settle();
        assertThat(phone.unread()).isEmpty();
    }

    @Test
    void aChangedNumberOrIdentityEndsTheLink() {
        for (String type : List.of("user_changed_number", "user_changed_user_id", "customer_identity_changed")) {
            Customer customer = rig.customer();
            Phone scoped = chats.meta.phone().link(customer);
            Phone byNumber = new Phone(chats.meta, "1555" + customer.id()).link(customer);
            Phone both = chats.meta.phone().link(customer);
            viaMeta(both, Kind.TEXT, "balance", message -> message.put("from", "1666" + customer.id()));
            both.next();
            Consumer<ObjectNode> system =
                    message -> message.put("type", "system").putObject("system").put("type", type);

            viaMeta(byNumber, Kind.TEXT, "", system);
            viaMeta(new Phone(chats.meta, "1666" + customer.id()), Kind.TEXT, "", system);
            viaMeta(
                    chats.meta.phone(),
                    Kind.TEXT,
                    "",
                    system.andThen(message -> message.withObject("system").put("previous_user_id", scoped.peer)));

            List.of(scoped, byNumber, both)
                    .forEach(phone -> assertThat(phone.say("balance")).contains("not linked"));
        }
    }

    @Test
    void aChatLinkedByNumberSurvivesAScopedIdButIsNotPassedToTheNumbersNextOwner() {
        Customer customer = rig.customer();
        Phone byNumber = new Phone(chats.meta, "1777" + customer.id()).link(customer);
        Phone scoped = chats.meta.phone();
        // The scoped id may already have a chat of its own, which is not linked.
        assertThat(scoped.say("balance")).contains("not linked");
        viaMeta(scoped, Kind.TEXT, "balance", message -> message.put("from", byNumber.peer));
        assertThat(scoped.next().text()).contains(BALANCE);
        assertThat(scoped.say("balance")).contains(BALANCE);
        assertThat(byNumber.say("balance")).contains(BALANCE);

        Phone stranger = chats.meta.phone();
        viaMeta(stranger, Kind.TEXT, "balance", message -> message.put("from", byNumber.peer));
        assertThat(stranger.next().text()).contains("not linked");

        Phone twilio = chats.twilio.phone().link(customer);
        viaTwilio(twilio, "balance", "ExternalUserId", "whatsapp:US.1" + customer.id());
        assertThat(twilio.next().text()).contains(BALANCE);
    }

    @Test
    void buttonsGoWithinSecondsOfAnAnswerOnTheWeb() {
        Customer customer = rig.customer();
        Phone phone = chats.telegram.phone().link(customer);
        Customer web = customer.in(chats.conversation(customer));
        List<Runnable> answers = List.of(
                () -> web.confirm(chats.openProposal(customer)), () -> web.answer(false), () -> web.say("deposit 9"));
        for (int i = 0; i < answers.size(); i++) {
            Message preview = phone.ask("withdraw " + (10 + i));
            chats.settle();
            answers.get(i).run();
            long answered = System.nanoTime();
            Eventually.check(() -> assertThat(preview.buttons()).isEmpty());
            assertThat(Duration.ofNanos(System.nanoTime() - answered)).isLessThan(Duration.ofSeconds(10));
        }
    }

    @Test
    @Order(Integer.MAX_VALUE - 1)
    void aClockThatRunsFastTakesNoMessageFromAnotherReplica() {
        Phone held = chats.telegram.phone().link(rig.customer());
        chats.settle();
        rig.sql("""
                INSERT INTO countersign.outbox (chat_id, provider, body, leased, attempts, created_at, due_at)
                SELECT id, provider, '"In hand."', true, 1, now(), now() + interval '30 seconds'
                FROM countersign.chats WHERE peer = ?
                """, held.peer);
        rig.clock.advance(Duration.ofSeconds(40));
        assertThat(chats.telegram.phone().say("hello")).contains("not linked");
        assertThat(rig.value("SELECT attempts FROM countersign.outbox WHERE body = '\"In hand.\"'"))
                .isEqualTo("1");
        rig.sql("UPDATE countersign.outbox SET due_at = now() WHERE leased");
        assertThat(held.next().text()).isEqualTo("In hand.");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void anExpiredLinkGetsNoAlertsAndAnOutcomeWithoutTheBalance() {
        Customer customer = rig.customer();
        Phone phone = chats.telegram.phone().link(customer);
        phone.ask("send 100 to wallet 42");
        assertThat(phone.say("yes")).contains("899.75");
        Receipt sent = new Receipt(
                UUID.randomUUID(),
                ActionState.SUCCEEDED,
                Receipt.Occasion.NEW,
                new ToolCall("transfer", Json.EMPTY),
                Json.parse("{\"amount\":\"100.00\",\"asset\":\"USDC\",\"recipient\":\"42\"}"),
                Json.parse(
                        "{\"amount\":\"100.00\",\"asset\":\"USDC\",\"recipient\":\"42\",\"balanceAfter\":\"899.75\"}"),
                false,
                null,
                Fixtures.NOW,
                0,
                null,
                Fixtures.AUDIENCE);
        JsonNode receipt = Json.tree(new StoredNotice(sent, null));
        chats.settle();
        phone.unread().forEach(message -> phone.next());
        rig.clock.advance(Duration.ofDays(60));

        chats.announce(customer, "Your balance is below 900.00 USDC.");
        chats.announce(customer, receipt, chats.conversation(customer), "telegram");

        String outcome = phone.next().text();
        assertThat(outcome).startsWith("Done: Send 100.00 USDC to wallet 42").doesNotContain("899.75");
        chats.settle();
        assertThat(phone.unread()).isEmpty();
        assertThat(chats.recorded(customer, "notice")).contains(outcome);
    }
}
