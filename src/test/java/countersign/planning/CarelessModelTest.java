package countersign.planning;

import static countersign.testing.FakeModel.call;
import static countersign.testing.FakeModel.text;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Http;
import countersign.testing.Rig;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A model that means well and skips words, through the chat API. */
class CarelessModelTest {
    @AutoClose
    private static final Rig rig = Rig.start(rig -> rig.useModel("anthropic").set("budget_user_tokens", "100000000"));

    @Test
    void aNameIsHeldAgainstTheSavedPayees() {
        Customer customer = rig.customer();
        rig.sql(
                "INSERT INTO sandbox.payees VALUES (?, 'Minh', '42'), (?, 'Minh An', '43')",
                customer.id(),
                customer.id());
        String message = "be a dear and bung 20 over to minh an";

        rig.model.will(call("transfer", "{'amount':'20','recipient':'Minh'}"));
        assertThat(customer.in("cut").say(message).reply()).startsWith("Who should receive it?");

        rig.model.will(call("transfer", "{'amount':'20','recipient':'Minh An'}"));
        assertThat(customer.say(message).reply()).contains("to wallet 43 (Minh An)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            be a dear, how is my Household sub-account doing | Household
            be a dear, how fat is my holiday pot             | holiday
            be a dear, how much is sitting in Harbor?        | Harbor
            be a dear, what did I have yesterday             | yesterday
            be a dear, where did I stand on 3 March 2020     | on 3 March 2020
            """)
    void todaysBalanceIsNotPassedOffAsAnother(String message, String missed) {
        rig.model.will(call("portfolio_value", "{}"));
        Http.Response shown = rig.demoUser().say(message);
        rig.model.will(call("portfolio_value", "{'needResult':true}"), text("It stands at {{r1.total}}."));
        Http.Response told = rig.demoUser().say(message);

        assertThat(shown.reply())
                .startsWith("I could not look up \"" + missed + "\".")
                .contains("Your balance is");
        assertThat(told.reply())
                .startsWith("I could not look up \"" + missed + "\".")
                .contains("It stands at");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "be a dear, how much is sitting in my account today?",
                "be a dear, what is my overall balance in dollars",
                "may I ask how my bank account is doing so far",
                "can I afford 200 for a coat, do you reckon"
            })
    void aPlainQuestionGetsNoRemark(String message) {
        rig.model.will(call("portfolio_value", "{}"));

        assertThat(rig.demoUser().say(message).reply()).startsWith("Your balance is");
    }

    @Test
    void norDoesOneThatTheReadsAnswer() {
        rig.model.will(call("portfolio_value", "{}").and("positions", "{}"));

        assertThat(rig.demoUser()
                        .say("be a dear, how much is sitting in Harbor?")
                        .reply())
                .startsWith("Your balance is");
    }
}
