package countersign.identity;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.FakeMeta;
import countersign.testing.FakeNeobank;
import countersign.testing.Phone;
import countersign.testing.Rig;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** A link in front of an API that only bindings describe, which has a refresh but no exchange. */
class BoundRefreshTest {
    private FakeNeobank bank;
    private FakeMeta meta;

    @Test
    void aLinkIsKeptAliveByTheRefreshBindingAndOutlastsABlockedClient() {
        try (Rig rig = Rig.start(starting -> {
            bank = new FakeNeobank(starting.vertx, starting.clock);
            bank.tokenLife = Duration.ofMinutes(5);
            meta = new FakeMeta(starting.vertx, starting.clock);
            starting.settings.putAll(bank.settings());
            starting.settings.putAll(meta.settings());
            starting.set("channel_poll_every", "50ms");
        })) {
            meta.deliverTo(rig.gateway().port());
            String id = bank.open().id;
            Phone phone = meta.phone().link(Customer.login(rig.gateway().port(), id, id + "@example.com"));
            String balance = phone.say("balance");
            assertThat(balance).contains("EUR");

            rig.clock.advance(Duration.ofMinutes(6));
            assertThat(phone.say("balance")).isEqualTo(balance);

            rig.clock.advance(Duration.ofMinutes(6));
            bank.clientIsBlocked = true;
            assertThat(phone.say("balance")).contains("can't check your login");
            bank.clientIsBlocked = false;
            assertThat(phone.say("balance")).isEqualTo(balance);
        }
    }
}
