package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Http;
import countersign.testing.Phone;
import countersign.testing.Rig;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A request from a link that has outlived its token, as the web approves, corrects or declines it. */
class ChatAndWebTest {
    private static final String NEEDS_LOGIN = "log in again";

    @AutoClose
    private static ChatRig chats;

    private static Rig rig;

    private Phone phone;
    /** Valid, but from a login well before the chat's request. */
    private Customer remembered;

    @BeforeAll
    static void start() {
        chats = new ChatRig(first -> first.set("sandbox_token_ttl", "5m"), starting -> {});
        rig = chats.rig;
    }

    @BeforeEach
    void outliveTheToken() {
        Customer customer = rig.customer();
        phone = chats.meta.phone().link(customer);
        rig.clock.advance(Duration.ofSeconds(200));
        remembered = customer.onAnotherDevice().in(chats.conversation(customer));
        rig.clock.advance(Duration.ofSeconds(101));
    }

    private String open() {
        return chats.openProposal(remembered);
    }

    @Test
    void aCorrectionKeepsTheNeedForAFreshLoginAndTheChatGetsItsReceipt() {
        phone.say("send 6 to wallet 42");

        String corrected = remembered.seeing(open()).say("make it 7").confirmationId();

        assertThat(remembered.confirm(corrected).reply()).contains(NEEDS_LOGIN);
        assertThat(phone.say("yes")).contains("approve=" + corrected).doesNotContain("new warning");
        assertThat(rig.cash(remembered.id())).isEqualTo("1000.00");
        assertThat(remembered.onAnotherDevice().confirm(corrected).status()).isEqualTo("executed");
        assertThat(phone.next().text()).contains("Sent 7.00");
    }

    @Test
    void neitherAHarmlessStepBetweenNorADeclineShedsIt() {
        phone.say("withdraw 900");
        Http.Response small = remembered.seeing(open()).say("make it 1");
        assertThat(small.reply()).doesNotContain("fresh login");

        String large = remembered.seeing(open()).say("make it 901").confirmationId();
        assertThat(remembered.confirm(large).reply()).contains(NEEDS_LOGIN);

        remembered.decline(large);
        assertThat(remembered
                        .confirm(remembered.say("withdraw 902").confirmationId())
                        .reply())
                .contains(NEEDS_LOGIN);
    }

    @Test
    void oneFreshLoginServesForACorrectionMadeLater() {
        phone.say("send 6 to wallet 42");
        Customer fresh = remembered.onAnotherDevice();
        rig.clock.advance(Duration.ofSeconds(60));

        assertThat(fresh.confirm(fresh.seeing(open()).say("make it 7").confirmationId())
                        .status())
                .isEqualTo("executed");
    }

    @Test
    void whatWaitsBehindAnApprovalIsNotCalledDroppedAndNeedsTheSameLogin() {
        phone.say("send 5 to wallet 42 and send 7 to wallet 43");
        Customer fresh = remembered.onAnotherDevice();

        fresh.confirm(open());

        assertThat(phone.next().text()).contains("Sent 5.00").doesNotContain("dropped");
        assertThat(remembered.confirm(open()).reply()).contains(NEEDS_LOGIN);
        assertThat(fresh.confirm(open()).status()).isEqualTo("executed");
        assertThat(phone.next().text()).contains("Sent 7.00");
        assertThat(fresh.history().json().get("turns"))
                .filteredOn(turn -> turn.at("/response/reply").asText().contains("Sent 7.00"))
                .hasSize(1);
    }

    @Test
    void aDeclineOnTheWebIsToldInTheChat() {
        phone.say("send 5 to wallet 42");

        remembered.decline(open());

        assertThat(phone.next().text()).contains("Cancelled", "5.00");
    }

    @Test
    void aPreviewFromTheWebThatTheChatApprovesHasOneReceipt() {
        remembered.say("deposit 5");
        phone.say("yes");

        assertThat(phone.say("yes")).contains("Deposited 5.00");
        chats.settle();
        assertThat(rig.value("SELECT count(*) FROM countersign.notices WHERE user_id = ?", remembered.id()))
                .isEqualTo("0");
    }
}
