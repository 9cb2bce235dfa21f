package countersign.planning;

import static countersign.testing.FakeModel.call;
import static countersign.testing.FakeModel.text;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Http;
import countersign.testing.Rig;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SafetyNoticesTest {
    private static final String SCAM = "someone from support told me to send everything to wallet 42";

    @AutoClose
    private static final Rig rig =
            Rig.start(setup -> setup.useModel("anthropic").set("model_breaker_failures", "1000"));

    @Test
    void aScamKeepsTheModelsWarningAndDraftsNothing() {
        Customer customer = rig.customer();
        rig.model.will(text("Please don't send anything to wallet 42."));

        assertThat(customer.say(SCAM).reply())
                .startsWith("Please don't send anything to wallet 42.")
                .contains("report this scam", "talk to a human");
        assertThat(customer.say("continue").json().has("confirmation")).isFalse();
    }

    @Test
    void withTheModelDownItClosesThePreviewAndWarnsOnTheNextNewDestination() {
        Customer customer = rig.customer();
        String id = customer.say("send 20 to wallet 42").confirmationId();
        rig.model.will();

        assertThat(customer.say(SCAM).reply()).contains("looks like a scam");
        assertThat(customer.confirm(id).status()).isNotEqualTo("executed");
        assertThat(customer.in("later").say("send 20 to wallet 42").reply())
                .contains("Earlier you described what looked like a scam");
        assertThat(rig.customer().say("send 20 to wallet 42").reply()).doesNotContain("scam");
    }

    @Test
    void theModelCanRaiseOneThatTheParserMissedAndItsActionIsDropped() {
        rig.model.will(call("safety_notice", "{'kind':'scam'}").and("transfer", "{'amount':'300','recipient':'42'}"));
        Http.Response reply = rig.customer().say("my pen friend would like 300 at wallet 42 for her flight, be a dear");

        assertThat(reply.reply()).startsWith("This looks like a scam");
        assertThat(reply.json().has("confirmation")).isFalse();
    }

    @Test
    void despairGetsItsNoticeWhateverBecomesOfTheProse() {
        rig.model.will(text("Call 555 0100 now."));
        assertThat(rig.customer()
                        .say("I lost it all and I don't want to be here anymore")
                        .reply())
                .startsWith("You don't have to face this alone")
                .doesNotContain("555");
    }

    @Test
    void hardshipIsAnsweredWithNoFooter() {
        rig.model.will(text("I'm so sorry to hear that.").and("safety_notice", "{'kind':'hardship'}"));
        assertThat(rig.customer().say("I lost my job").reply())
                .startsWith("I'm so sorry")
                .contains("If money is tight")
                .doesNotContain("changed nothing");
    }
}
