package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.app.Gateway;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeMeta;
import countersign.testing.FakeProvider;
import countersign.testing.FakeProvider.Kind;
import countersign.testing.FakeProvider.Message;
import countersign.testing.FakeTwilio;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Phone;
import countersign.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Replicas, crashes and the passing of time. The tests that move the clock come after those with other processes. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ChatRecoveryTest {
    private static final String BALANCE = "1,000.00 USDC";

    @AutoClose
    private static ChatRig chats;

    private static Rig rig;

    @BeforeAll
    static void start() {
        chats = new ChatRig(starting -> starting.set("meta_notice_template", FakeMeta.TEMPLATE)
                .set("channel_send_attempts", "3")
                .set("transcription_model", "none")
                .set("chat_sends_per_minute", "12")
                .set("channel_poll_every", "20ms"));
        rig = chats.rig;
    }

    @Test
    @Order(1)
    void theSameWebhookTwentyTimesOnTwoReplicasHasOneEffectAndOneOfThemPolls() {
        chats.telegram.phone().say("hello");
        Gateway other = rig.replica();
        chats.onEach((phone, customer) -> {
            for (String text : List.of("withdraw 50", "yes")) {
                FakeProvider.Delivery hook = phone.compose(Kind.TEXT, text);
                assertThat(Http.together(20, i -> hook.to((i % 2 == 0 ? other : rig.gateway()).port())))
                        .containsOnly(200);
                phone.next();
            }
            chats.settle();
            assertThat(phone.unread()).isEmpty();
            assertThat(rig.cash(customer.id())).isEqualTo("949.50");
        });
        rig.stop(other);
        assertThat(chats.telegram.conflicts).hasValue(0);
    }

    @Test
    @Order(2)
    void killedBetweenReceiptAndReplyAnotherReplicaTakesOver() throws IOException, InterruptedException {
        // Only the process that is killed, and later its successor, have any channel.
        Map<String, String> withChannels = new HashMap<>(rig.settings);
        withChannels.put("COUNTERSIGN_CHANNEL_LEASE", "2s");
        Customer customer = rig.customer();
        Phone phone = chats.telegram.phone().link(customer);
        chats.settle();
        rig.settings.keySet().removeIf(name -> name.matches("(TELEGRAM|META|TWILIO)_.*"));
        rig.restart();
        assertThat(customer.get("/links").at("/channels/0")).isEmpty();
        assertThat(Http.send("POST", rig.gateway().port(), "/hooks/meta", "{}").code())
                .isEqualTo(404);
        assertThat(Http.send("POST", rig.gateway().port(), "/hooks/twilio", "{}")
                        .code())
                .isEqualTo(404);

        int polls = chats.telegram.polls.get();
        Process doomed = serve(withChannels);
        try {
            for (int waits = 0; chats.telegram.polls.get() == polls && waits < 1200; waits++) {
                assertThat(doomed.waitFor(100, TimeUnit.MILLISECONDS))
                        .as("the gateway has exited")
                        .isFalse();
            }
            rig.platform.fail("/v1/dry-runs", FaultyProxy.Fault.HOLD);
            int dryRuns = rig.platform.seen("/v1/dry-runs").size();
            phone.type("withdraw 50");
            Eventually.check(() -> assertThat(rig.platform.seen("/v1/dry-runs")).hasSizeGreaterThan(dryRuns));
            Eventually.check(() -> assertThat(chats.telegram.unconfirmed()).isZero());
        } finally {
            doomed.destroyForcibly().waitFor();
            rig.platform.mend();
            withChannels.remove("COUNTERSIGN_CHANNEL_LEASE");
            rig.settings.putAll(withChannels);
            rig.restart();
        }
        assertThat(phone.next().text()).contains("50.00 USDC");
        assertThat(phone.say("yes")).contains("949.50");
        assertThat(phone.unread()).isEmpty();
    }

    private static Process serve(Map<String, String> environment) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "countersign.app.cli.Main",
                        "serve")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder.start();
    }

    @Test
    @Order(3)
    void aMessageThatIsRunAgainActsOnceAndStillReportsWhatHappened() {
        Runnable mend = chats.breakInbox("UPDATE", "OLD.leased AND NEW.state = 'done' AND NEW.attempts = 1");
        try {
            chats.onEach((phone, customer) -> {
                String confirm = phone.ask("withdraw 50").buttons().get("Confirm");
                if (phone.provider instanceof FakeTwilio) {
                    assertThat(phone.say("no")).contains("Cancelled");
                    return;
                }
                Phone answered = phone.provider instanceof FakeMeta ? phone.press(confirm) : phone.type("yes");
                assertThat(answered.next().text()).containsOnlyOnce("949.50").doesNotContain("already");
                assertThat(rig.cash(customer.id())).isEqualTo("949.50");
            });
        } finally {
            mend.run();
        }
    }

    @Test
    @Order(3)
    void aYesThatIsRunAgainReportsItsReceiptAndLeavesTheNextInLineUnconfirmed() {
        Customer customer = rig.customer();
        Phone phone = chats.telegram.phone().link(customer);
        phone.ask("withdraw 50 and then deposit 7");
        Runnable mend = chats.breakInbox("UPDATE", "OLD.leased AND NEW.state = 'done' AND NEW.attempts = 1");
        Message reply = phone.ask("yes");
        mend.run();
        assertThat(reply.text()).contains("949.50", "7.00 USDC");
        assertThat(reply.buttons()).hasSize(2);
        assertThat(rig.cash(customer.id())).isEqualTo("949.50");
    }

    @Test
    void aSendWaitsAsLongAsItIsToldAndIsGivenUpOnInTheEnd() {
        Customer customer = rig.customer();
        Phone phone = chats.telegram.phone().link(customer);
        chats.telegram.refuseNext(phone.peer, 429, "{\"ok\":false,\"parameters\":{\"retry_after\":600}}");
        phone.type("balance");
        awaitLastSend(customer, "waiting 1 HTTP 429");
        rig.clock.advance(Duration.ofSeconds(500));
        chats.telegram.phone().say("hello");
        assertThat(phone.unread()).isEmpty();
        IntStream.range(0, 2).forEach(i -> chats.telegram.refuseNext(phone.peer, 502, "<html>Bad Gateway"));
        rig.clock.advance(Duration.ofSeconds(100));
        awaitLastSend(customer, "dead 3 HTTP 502");
        assertThat(phone.say("balance")).contains(BALANCE);
    }

    private static void awaitLastSend(Customer customer, String expected) {
        Eventually.check(() -> assertThat(rig.value(
                        "SELECT concat_ws(' ', state, attempts, error) FROM countersign.outbox WHERE user_id = ? ORDER BY id DESC",
                        customer.id()))
                .isEqualTo(expected));
    }

    @Test
    void sendsToOneChatArePacedWithoutBeingLost() {
        Customer customer = rig.customer();
        Phone phone = chats.meta.phone().link(customer);
        IntStream.range(0, 11).forEach(i -> phone.say("/start"));
        phone.type("balance");
        Eventually.check(() -> assertThat(rig.sql(
                        "SELECT id FROM countersign.outbox WHERE user_id = ? AND state = 'waiting' AND attempts = 0 AND due_at > created_at",
                        customer.id()))
                .hasSize(1));
        assertThat(phone.unread()).isEmpty();
        rig.redis("FLUSHDB");
        rig.clock.advance(Duration.ofMinutes(1));
        assertThat(phone.next().text()).contains(BALANCE);
    }

    @Test
    void withTranscriptionOffAVoiceNoteGetsARequestForText() {
        assertThat(chats.telegram
                        .phone()
                        .link(rig.customer())
                        .send(Kind.VOICE, "balance")
                        .next()
                        .text())
                .contains("can't listen to voice notes");
        assertThat(chats.transcriber.calls).hasValue(0);
    }

    @Test
    void codesAndButtonsExpire() {
        Customer customer = rig.customer();
        Message preview = chats.telegram.phone().link(customer).ask("withdraw 50");
        String code = customer.post("/links").at("/code");
        chats.settle();
        rig.clock.advance(Duration.ofMinutes(11));
        assertThat(chats.telegram.phone().say("/start " + code)).contains("wrong, used or expired");
        Eventually.check(() -> assertThat(preview.buttons()).isEmpty());
    }

    @Test
    void outsideTheWindowANoticeUsesTheTemplateOrWaitsForTheCustomer() {
        Customer customer = rig.customer();
        Phone meta = chats.meta.phone().link(customer);
        Phone twilio = chats.twilio.phone().link(customer);
        chats.settle();
        rig.clock.advance(Duration.ofHours(25));
        chats.announce(customer, "Your deposit ran.\nAll is well.");
        assertThat(meta.next())
                .extracting(Message::template, Message::text)
                .containsExactly(true, "Your deposit ran. All is well.");
        chats.settle();
        assertThat(twilio.unread()).isEmpty();
        assertThat(twilio.say("balance")).startsWith("Your deposit ran.");
        assertThat(twilio.next().text()).contains(BALANCE);

        meta.say("balance");
        chats.announce(customer, "Again.");
        Message accepted = meta.next();
        chats.settle();
        chats.meta.deliver(chats.meta.status(accepted.id(), "failed", 131047));
        rig.clock.advance(Duration.ofSeconds(5));
        assertThat(meta.next()).extracting(Message::template, Message::text).containsExactly(true, "Again.");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void idsOutlastRedeliveryThenOldRowsGoAndALapsedLinkSaysHowToRenewIt() {
        Customer customer = rig.customer();
        Phone phone = chats.meta.phone().link(customer);
        FakeProvider.Delivery hook = phone.compose(Kind.TEXT, "balance");
        chats.meta.deliver(hook);
        phone.next();
        chats.settle();
        rig.clock.advance(Duration.ofDays(8));
        Eventually.check(
                () -> assertThat(rig.sql("SELECT id FROM countersign.outbox WHERE state = 'done' AND body IS NOT NULL"))
                        .isEmpty());
        chats.meta.deliver(hook);
        assertThat(phone.say("/start")).contains("linked to account");
        chats.settle();

        rig.clock.advance(Duration.ofDays(30));
        Eventually.check(
                () -> assertThat(rig.sql("SELECT id FROM countersign.inbox UNION SELECT id FROM countersign.outbox"))
                        .isEmpty());
        assertThat(phone.say("balance")).contains("has lapsed", "link CODE");
    }
}
