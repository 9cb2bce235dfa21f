package countersign.planning;

import static countersign.testing.FakeModel.call;
import static countersign.testing.FakeModel.text;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Rig;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpAnswersTest {
    @AutoClose
    private static final Rig rig = Rig.start(setup -> setup.useModel("anthropic")
            .set("demo_articles", "true")
            .set("model_breaker_failures", "1000")
            .set("assistant_name", "Penny"));

    @Test
    void anArticlesFigureIsTrustedAndTheReplyNamesItAfterOneCall() {
        rig.model.forgetRequests();
        rig.model.will(text("A transfer costs 0.25% of the amount."));

        assertThat(rig.customer().say("what are your fees?").reply())
                .isEqualTo("A transfer costs 0.25% of the amount.\n↳ From the help article \"Fees\"");
        assertThat(rig.model.requests()).singleElement().asString().contains("Your name is Penny");
    }

    @Test
    void theModelCanSearch() {
        rig.model.will(call("search_help", "{'query':'withdrawal fee'}"), text("It costs 0.50 USDC."));
        assertThat(rig.customer().say("puzzle over it").reply())
                .startsWith("It costs 0.50 USDC.")
                .contains("From the help article");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A transfer costs 0.35% of the amount.", "Your balance is 0.50 USDC."})
    void proseThatFailsGivesWayToTheArticleAsWritten(String prose) {
        rig.model.will(text(prose));
        assertThat(rig.customer().say("what are your fees?").reply())
                .startsWith("Sending money to someone costs 0.25%");
    }

    @Test
    void withNoModelAConfidentMatchIsShownAsWritten() {
        rig.model.will();
        assertThat(rig.customer().say("what are your fees?").reply())
                .startsWith("Sending money to someone costs 0.25%")
                .endsWith("\"Fees\"");
    }
}
