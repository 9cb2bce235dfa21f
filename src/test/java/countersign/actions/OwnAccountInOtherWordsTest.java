package countersign.actions;

import static countersign.testing.FakeModel.call;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Http;
import countersign.testing.Rig;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A model passes a recipient as the customer wrote it, in any language. */
class OwnAccountInOtherWordsTest {
    @AutoClose
    private static final Rig rig = Rig.start(setup -> setup.useModel("anthropic"));

    @Test
    void aRecipientInSpanishCanBeAnOwnAccount() {
        rig.model.will(call("transfer", "{'amount':'20','recipient':'mi cuenta Travel'}"));

        Http.Response reply = rig.demoUser().say("anda, chuta 20 a mi cuenta Travel");

        assertThat(reply.status()).as(reply.reply()).isEqualTo("needs_confirmation");
        assertThat(reply.reply()).contains("Travel", "EUR");
    }
}
