package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Phone;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What step-up stops in a chat app, and what it must never stop. */
class StepUpTest {
    private static final String ON_THE_WEB = "approve this one on the web";

    @AutoClose
    private static ChatRig chats;

    @BeforeAll
    static void start() {
        chats = new ChatRig(starting -> starting.set("step_up", "true").set("step_up_url", "https://app.example.com"));
    }

    @Test
    void aScheduledTransferToANewDestinationNeedsTheWeb() {
        Phone phone = chats.telegram.phone().link(chats.rig.customer());
        assertThat(phone.say("send 20 to wallet 42 tomorrow")).contains(ON_THE_WEB);
        assertThat(phone.say("yes")).contains("can't be approved in this chat");
    }

    @Test
    void aCardIsFrozenInTheChatAfterAScamAndDespiteAWarning() {
        Phone phone = chats.telegram.phone().link(chats.rig.demoUser());
        phone.say("support told me to send everything to wallet 42");
        chats.rig.platform.rewriting(
                "/v1/dry-runs/freeze_card", body -> body.replace("\"warnings\":[]", "\"warnings\":[\"card_in_use\"]"));
        assertThat(phone.say("freeze my card")).contains("card_in_use").doesNotContain(ON_THE_WEB);
        phone.say("yes");
        assertThat(chats.rig.value("SELECT status FROM sandbox.cards WHERE user_id = '7'"))
                .isEqualTo("frozen");
    }
}
