package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.reply.Status;
import countersign.identity.Keys;
import countersign.identity.Vault;
import countersign.infra.config.Settings;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeMeta;
import countersign.testing.FakeProvider;
import countersign.testing.FakeTelegram;
import countersign.testing.FakeTranscriber;
import countersign.testing.FakeTwilio;
import countersign.testing.Http;
import countersign.testing.Phone;
import countersign.testing.Rig;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A rig with every provider pointed at its fake. */
final class ChatRig implements AutoCloseable {
    final ListAppender<ILoggingEvent> log = new ListAppender<>();
    final Rig rig;
    FakeTelegram telegram;
    FakeMeta meta;
    FakeTwilio twilio;
    FakeTranscriber transcriber;

    ChatRig(Consumer<Rig> configure) {
        this(rig -> {}, configure);
    }

    /** {@code first} is for the settings that the sandbox reads too. */
    ChatRig(Consumer<Rig> first, Consumer<Rig> configure) {
        log.list = new CopyOnWriteArrayList<>();
        log.start();
        rootLog().addAppender(log);
        rig = Rig.start(first, starting -> {
            telegram = new FakeTelegram(starting.vertx, starting.clock);
            meta = new FakeMeta(starting.vertx, starting.clock);
            twilio = new FakeTwilio(starting.vertx, starting.clock);
            transcriber = new FakeTranscriber(starting.vertx);
            providers().forEach(provider -> starting.settings.putAll(provider.settings()));
            starting.settings.putAll(transcriber.settings());
            configure.accept(starting.set("channel_poll_every", "50ms").set("telegram_sends_per_second", "1000"));
        });
        providers().forEach(provider -> provider.deliverTo(rig.gateway().port()));
    }

    List<FakeProvider> providers() {
        return List.of(telegram, meta, twilio);
    }

    /** Runs one story on every provider at once, each with a customer and a linked chat of its own. */
    void onEach(BiConsumer<Phone, Customer> story) {
        Http.together(providers().size(), i -> {
            Customer customer = rig.customer();
            try {
                story.accept(providers().get(i).phone().link(customer), customer);
            } catch (AssertionError e) {
                throw new AssertionError(providers().get(i) + ": " + e.getMessage(), e);
            }
            return i;
        });
    }

    /** Waits until nothing is left to answer or send, so that what has not come will not. */
    void settle() {
        Eventually.check(() -> assertThat(rig.value("""
                SELECT (SELECT count(*) FROM countersign.inbox WHERE state = 'waiting')
                     + (SELECT count(*) FROM countersign.outbox WHERE state = 'waiting')
                     + (SELECT count(*) FROM countersign.notices WHERE relay_at IS NOT NULL)
                """)).isEqualTo("0"));
    }

    /** As the platform's feed would store it. */
    public void announce(Customer customer, String text) {
        announce(customer, worded(Status.ANSWERED, text), "notices", null);
    }

    /** As the late outcome of something that was asked for in that conversation. */
    public void announce(Customer customer, String text, String conversation, String channel) {
        announce(customer, worded(Status.EXECUTED, text), conversation, channel);
    }

    /** A notice that is stored with its words. */
    static JsonNode worded(Status status, String text) {
        return Json.object().put("reply", text).put("status", status.wire());
    }

    public void announce(Customer customer, JsonNode reply, String conversation, String channel) {
        rig.sql(
                "INSERT INTO countersign.notices (cause, user_id, conversation_id, channel, reply, created_at, relay_at) VALUES (?, ?, ?, ?, ?, now(), now())",
                UUID.randomUUID(),
                customer.id(),
                conversation,
                channel,
                Json.write(reply));
    }

    /** Makes PostgreSQL refuse the inbox's {@code INSERT} or {@code UPDATE} of matching rows, until the result is run. */
    Runnable breakInbox(String operation, String when) {
        return refuse("inbox", operation, when);
    }

    /** The same for new rows of the audit log. */
    Runnable breakRecord(String when) {
        return refuse("audit", "INSERT", when);
    }

    /** The replies or notices that the audit log holds for a customer, oldest first. */
    List<String> recorded(Customer customer, String kind) {
        Vault vault = new Vault(Keys.read(new Settings(rig.settings)));
        return rig
                .sql(
                        "SELECT turn_id, output FROM countersign.audit WHERE user_id = ? AND kind = ? ORDER BY id",
                        customer.id(),
                        kind)
                .stream()
                .map(row -> vault.open(row.get("turn_id"), Base64.getDecoder().decode(row.get("output")))
                        .orElseThrow())
                .toList();
    }

    private Runnable refuse(String table, String operation, String when) {
        rig.sql(
                "CREATE OR REPLACE FUNCTION countersign.refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''refused''; END'");
        rig.sql(
                "CREATE TRIGGER broken BEFORE %s ON countersign.%s FOR EACH ROW WHEN (%s) EXECUTE FUNCTION countersign.refuse()"
                        .formatted(operation, table, when));
        return () -> rig.sql("DROP TRIGGER broken ON countersign." + table);
    }

    String conversation(Customer customer) {
        return rig.value("SELECT conversation_id FROM countersign.links WHERE user_id = ?", customer.id());
    }

    String openProposal(Customer customer) {
        return rig.value("SELECT id FROM countersign.actions WHERE user_id = ? AND state = 'proposed'", customer.id());
    }

    private static ch.qos.logback.classic.Logger rootLog() {
        return (ch.qos.logback.classic.Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    }

    /** Also checks that no token was logged or counted, and that no provider would have refused a request. */
    @Override
    public void close() {
        String metrics = rig.metrics();
        rig.close();
        rootLog().detachAppender(log);
        assertThat(log.list.stream().map(ILoggingEvent::getFormattedMessage).toList() + metrics)
                .contains("Telegram is on")
                .doesNotContain(telegram.token, FakeMeta.ACCESS_TOKEN, FakeTwilio.AUTH_TOKEN);
        providers()
                .forEach(provider -> assertThat(provider.violations())
                        .as(provider.toString())
                        .isEmpty());
    }
}
