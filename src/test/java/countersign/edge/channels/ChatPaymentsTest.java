package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Phone;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

/** A payment that takes time, as a chat hears of it. */
class ChatPaymentsTest {
    @Test
    void eachEndingIsToldOnce() {
        try (ChatRig chats = new ChatRig(starting -> {})) {
            Map<Phone, String> endings = new ConcurrentHashMap<>();
            Map.of("99", "has now gone through", "98", "was returned")
                    .forEach((wallet, ending) -> chats.onEach((phone, customer) -> {
                        phone.ask("send 10 to wallet " + wallet);
                        assertThat(phone.say("yes")).contains("on its way", "expected by");
                        endings.put(phone, ending);
                    }));
            chats.settle();
            endings.keySet().forEach(phone -> assertThat(phone.unread()).isEmpty());

            chats.rig.clock.advance(Duration.ofSeconds(30));
            endings.forEach((phone, ending) -> assertThat(phone.next().text()).contains(ending, "10.00 USDC"));
            // The platform's feed reports the same endings as the gateway's own polling.
            chats.rig.clock.advance(Duration.ofMinutes(5));
            endings.keySet().forEach(phone -> assertThat(phone.say("balance")).contains("Your balance"));
            chats.settle();
            endings.keySet().forEach(phone -> assertThat(phone.unread()).isEmpty());
        }
    }
}
