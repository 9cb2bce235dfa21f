package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.app.GatewayConfig;
import countersign.infra.config.Settings;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeMeta;
import countersign.testing.FakeProvider;
import countersign.testing.FakeProvider.Kind;
import countersign.testing.FakeProvider.Message;
import countersign.testing.FakeTwilio;
import countersign.testing.Http;
import countersign.testing.Operator;
import countersign.testing.Phone;
import countersign.testing.Rig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The ways in which Meta and Twilio have tripped other bots. */
class WhatsAppTest {
    private static final String BALANCE = "1,000.00 USDC";

    @AutoClose
    private static ChatRig chats;

    private static Rig rig;
    private static FakeMeta meta;
    private static FakeTwilio twilio;

    @BeforeAll
    static void start() {
        chats = new ChatRig(starting -> starting.set("twilio_notice_template", FakeTwilio.TEMPLATE)
                .settings
                .put("TWILIO_SHARED_KEY_SECRET", FakeTwilio.AUTH_TOKEN));
        rig = chats.rig;
        meta = chats.meta;
        twilio = chats.twilio;
    }

    @Test
    void metasHandshakeAndSignatureAreChecked() {
        int port = rig.gateway().port();
        String handshake = "/hooks/meta?hub.mode=subscribe&hub.challenge=1158&hub.verify_token=";
        assertThat(Http.send("GET", port, handshake + FakeMeta.VERIFY_TOKEN, null)
                        .body())
                .isEqualTo("1158");
        assertThat(Http.send("GET", port, handshake + "wrong", null).code()).isEqualTo(403);

        // Signed by openssl. The space and the escape would not survive being parsed and written again.
        String body = "{\"object\":\"whatsapp_business_account\", \"entry\":[],\"x\":\"caf\\u00e9\"}";
        String signature = "sha256=18224889f4b171600d3fb8a444dcc88f6b68a942ae05a58a4ddd7eb89107b255";
        assertThat(Http.send("POST", port, "/hooks/meta", body, "x-hub-signature-256", signature)
                        .code())
                .isEqualTo(200);
        assertThat(Http.send("POST", port, "/hooks/meta", body + " ", "x-hub-signature-256", signature)
                        .code())
                .isEqualTo(403);
        assertThat(Http.send("POST", port, "/hooks/meta", "not JSON").code()).isEqualTo(403);
        assertThat(Http.send("POST", port, "/hooks/meta", null).code()).isEqualTo(403);
    }

    @Test
    void twiliosSignatureCoversTheConfiguredUrlAndEveryField() {
        // Signed by Twilio's SDK, for https://bot.example.com/hooks/twilio?t=1.
        String body =
                "To=whatsapp%3A%2B15550100001&From=whatsapp%3A%2B15550100002&Body=pay+5+%E2%82%AC&MessageSid=SM01&ButtonText=";
        String sha1 = "QaGBlDq7NyRrxGjImAd7oumSPeM=";
        String sha256 = "odgv2t8vQ95gbIhUF9y1UHqjiayMMdSyaWwZFGaya48=";
        assertThat(twilioHook("?t=1", body, sha1, "").body()).isEqualTo("<Response/>");
        assertThat(twilioHook("?t=1", body, sha256, "key=k,algorithm=HMAC_SHA256")
                        .code())
                .isEqualTo(200);
        assertThat(List.of(
                        twilioHook("?t=2", body, sha1, ""),
                        twilioHook("?t=1", body + "&New=", sha1, ""),
                        twilioHook("?t=1", body, sha256, ""),
                        twilioHook("?t=1", body, sha1, "key=k,algorithm=HMAC_MD5"),
                        twilioHook("?t=1", body, "", "")))
                .extracting(Http.Response::code)
                .containsOnly(403);
    }

    private static Http.Response twilioHook(String query, String body, String signature, String settings) {
        return Http.send(
                "POST",
                rig.gateway().port(),
                "/hooks/twilio" + query,
                body,
                "content-type",
                "application/x-www-form-urlencoded",
                "x-twilio-signature",
                signature,
                "x-twilio-webhooks-signature-settings",
                settings);
    }

    @Test
    void everyMessageOfABatchIsReadForOurNumberAlone() {
        List<Phone> phones =
                List.of(meta.phone(), meta.phone(), new Phone(meta, "15550100002"), meta.phone(), meta.phone());
        List<ObjectNode> said = phones.stream()
                .map(phone -> meta.message(phone.peer, Kind.TEXT, "hello", rig.clock.instant()))
                .toList();
        ObjectNode reaction = meta.message(phones.get(4).peer, Kind.TEXT, "", rig.clock.instant())
                .put("type", "reaction");
        meta.deliver(meta.hook(List.of(
                FakeMeta.entry(
                        FakeMeta.change(
                                FakeMeta.NUMBER_ID, "messages", said.get(0), said.get(1), said.get(0), reaction),
                        FakeMeta.change(FakeMeta.NUMBER_ID, "statuses", Map.of("id", "wamid.x", "status", "read")),
                        FakeMeta.change(FakeMeta.NUMBER_ID, "messages", said.get(2))),
                FakeMeta.entry(
                        FakeMeta.change(FakeMeta.NUMBER_ID, "messages", said.get(3)),
                        FakeMeta.change("201", "messages", said.get(4))))));
        chats.settle();
        assertThat(phones).extracting(phone -> phone.unread().size()).containsExactly(1, 1, 1, 1, 0);
    }

    @Test
    void aTwilioSenderKeepsTheirLinkWhenTheyHideTheirNumber() {
        String code = rig.customer().post("/links").at("/code");
        Map<Phone, String> said = new LinkedHashMap<>();
        said.put(twilio.phone(), code);
        said.put(new Phone(twilio, "whatsapp:US.00aB"), "balance");
        List<String> replies = new ArrayList<>();
        said.forEach((phone, text) -> {
            Map<String, String> form = twilio.message(phone.peer, Kind.TEXT, text, rig.clock.instant());
            form.put("ExternalUserId", "whatsapp:US.00aB");
            twilio.deliver(twilio.hook(form));
            replies.add(phone.next().text());
        });
        assertThat(replies.get(1)).contains(BALANCE);
        assertThat(twilio.phone().say("余".repeat(1600))).contains("not linked");
    }

    @Test
    void aWebhookIsAcknowledgedOnlyOnceStored() {
        Runnable mend = chats.breakInbox("INSERT", "true");
        List<Phone> phones = List.of(meta.phone(), twilio.phone());
        List<FakeProvider.Delivery> hooks =
                phones.stream().map(phone -> phone.compose(Kind.TEXT, "hello")).toList();
        List<Integer> refused = hooks.stream().map(meta::deliver).toList();
        mend.run();
        assertThat(refused).containsOnly(503);
        assertThat(hooks.stream().map(meta::deliver)).containsOnly(200);
        phones.forEach(phone -> assertThat(phone.next().text()).contains("not linked"));
    }

    @Test
    void aDaysOldRequestIsNotRun() {
        Customer customer = rig.customer();
        Phone phone = meta.phone().link(customer);
        meta.deliver(meta.compose(
                phone.peer, Kind.TEXT, "withdraw 50", rig.clock.instant().minus(Duration.ofDays(3))));
        assertThat(phone.next().text()).contains("too late");
        assertThat(chats.openProposal(customer)).isNull();
    }

    @Test
    void aPreviewThatFailedAfterItWasAcceptedCannotBeConfirmedByABareYes() {
        Customer customer = rig.customer();
        Phone phone = twilio.phone().link(customer);
        Message preview = phone.ask("deposit 5");
        chats.settle();
        twilio.deliver(twilio.status(phone.peer, preview.id(), "sent", 0));
        twilio.deliver(twilio.status(phone.peer, preview.id(), "undelivered", 63024));
        assertThat(phone.say("yes")).contains("Nothing has been done yet");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void aFailureReportedBeforeItsMessageHasAnIdIsNotLost() {
        Customer customer = rig.customer();
        Phone phone = twilio.phone().link(customer);
        phone.ask("balance");
        chats.settle();
        String reply = rig.value("SELECT max(id) FROM countersign.outbox WHERE user_id = ?", customer.id());

        twilio.deliver(twilio.status(phone.peer, "SMearly", "undelivered", 63024));
        rig.sql("UPDATE countersign.outbox SET provider_id = 'SMearly' WHERE id = ?", reply);

        Eventually.check(() -> assertThat(rig.value("SELECT state FROM countersign.outbox WHERE id = ?", reply))
                .isEqualTo("dead"));
    }

    @Test
    void aMessageThatComesBackAfterItsLinkWasRevokedIsNotSentAgain() {
        Customer customer = rig.customer();
        Phone phone = twilio.phone().link(customer);
        Message balance = phone.ask("balance");
        chats.settle();
        new Operator(rig).use("revoke_link", customer.get("/links").at("/links/0/id"));
        twilio.deliver(twilio.status(phone.peer, balance.id(), "undelivered", 63016));
        assertThat(phone.say("hello")).contains("not linked");
        chats.settle();
        assertThat(phone.unread()).isEmpty();
    }

    @Test
    void twiliosMediaIsAwaitedAndItsCredentialsStayOnItsOrigin() {
        Phone phone = twilio.phone().link(rig.customer());
        twilio.hideMedia(1);
        assertThat(phone.send(Kind.VOICE, "balance").next().text()).contains(BALANCE);
        assertThat(twilio.mediaHostRequests).hasValue(2);

        Map<String, String> elsewhere = twilio.message(phone.peer, Kind.VOICE, "balance", rig.clock.instant());
        elsewhere.compute("MediaUrl0", (name, url) -> url.replace(twilio.url(), twilio.mediaHost()));
        twilio.deliver(twilio.hook(elsewhere));
        assertThat(phone.next().text()).contains("Please type");
        assertThat(twilio.mediaHostRequests).hasValue(2);
    }

    @Test
    void aWindowThatTwilioSaysIsClosedSendsTheTemplate() {
        Customer customer = rig.customer();
        Phone phone = twilio.phone().link(customer);
        twilio.refuseNext(phone.peer, 400, "{\"code\":63016}");
        chats.announce(customer, "Your deposit ran.");
        assertThat(phone.next())
                .extracting(Message::template, Message::text)
                .containsExactly(true, "Your deposit ran.");
    }

    @Test
    void halfSetCredentialsStopStartUp() {
        Map<String, String> environment = new HashMap<>(rig.settings);
        environment.keySet().removeAll(Set.of("META_APP_SECRET", "COUNTERSIGN_PUBLIC_URL"));
        environment.put("TELEGRAM_BOT_TOKEN", "made up/token");
        assertThatThrownBy(() -> GatewayConfig.read(new Settings(environment)))
                .hasMessageContainingAll(
                        "META_APP_SECRET is not set", "COUNTERSIGN_PUBLIC_URL", "TELEGRAM_BOT_TOKEN must be")
                .hasMessageNotContaining("made up/token");
    }

    @Test
    void aDeadMessageIsListedCountedAndRetried() {
        Customer customer = rig.customer();
        Phone phone = meta.phone().link(customer);
        meta.refuseNext(phone.peer, 401, FakeMeta.error(190));
        assertThat(phone.type("balance").say("/start")).contains("linked to account");
        Operator operator = new Operator(rig);
        Http.Response dead = operator.use("list_dead", null);
        assertThat(dead.at("/0/error")).isEqualTo("HTTP 401, code 190");
        assertThat(dead.body()).doesNotContain(BALANCE);
        Eventually.check(() -> assertThat(rig.metrics())
                .containsPattern("countersign_channel_queue\\{queue=\"outbox\",state=\"dead\"} [1-9]"));
        assertThat(operator.use("retry_message", dead.at("/0/id")).code()).isEqualTo(200);
        assertThat(phone.next().text()).contains(BALANCE);
        assertThat(operator.use("retry_message", dead.at("/0/id")).code()).isEqualTo(404);

        assertThat(operator.use(
                                "revoke_link",
                                operator.use("list_links", customer.id()).at("/0/id"))
                        .code())
                .isEqualTo(200);
        assertThat(phone.say("balance")).contains("not linked");
        phone.link(customer);
        chats.settle();
        assertThat(operator.use("erase", customer.id()).code()).isEqualTo(200);
        assertThat(rig.sql("SELECT id FROM countersign.chats WHERE peer = ?", phone.peer))
                .isEmpty();
        assertThat(rig.sql("SELECT id FROM countersign.outbox WHERE user_id = ?", customer.id()))
                .isEmpty();
    }
}
