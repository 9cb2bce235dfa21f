package countersign.planning;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.FakeModel;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which messages close an open preview, and what questions about earlier actions are told, with a model and without. */
class AroundAPreviewTest {
    @AutoClose
    private static final Rig plain = Rig.start();

    @AutoClose
    private static final Rig withModel =
            Rig.start(rig -> rig.useModel("openai").model.otherwise(request -> FakeModel.text("Tell me more.")));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "no, to Sam",
                "no sam",
                "Sam",
                "sam",
                "cad",
                "what about household",
                "why not from household?",
                "from household",
                "use my household account",
                "make it 0",
                "actually euros",
                "wrong person",
                "tomorrow instead",
                "what about 40?",
                "could it go to Sam instead?",
                "don't send it to him",
                "melhor 40",
                "it should be going to priya",
                "withdraw 99999",
                "deposit 5 every day",
                "k"
            })
    void aCorrectionClosesThePreview(String message) {
        for (Rig rig : List.of(plain, withModel)) {
            Customer customer = rig.customer();
            String id = customer.say("send 50 to wallet 42").confirmationId();

            customer.say(message);
            customer.confirm(id);

            assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "balance",
                "actually, what's my balance?",
                "balance yesterday",
                "hello",
                "thanks",
                "thanks mate",
                "what about the fee?",
                "help",
                "hmm let me think",
                "nein, lass das lieber sein",
                "what's the fee?",
                "wait, why is the fee 0.13?",
                "who is wallet 42?",
                "will it arrive tomorrow?",
                "can I cancel later?",
                "did the 50 go through?"
            })
    void aReadOrAQuestionLeavesItOpen(String message) {
        for (Rig rig : List.of(plain, withModel)) {
            Customer customer = rig.customer();
            String id = customer.say("send 50 to wallet 42").confirmationId();

            customer.say(message);

            assertThat(customer.confirm(id).status()).isEqualTo("executed");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            não, deixa pra lá | cancelled
            sim, pode enviar  | needs_confirmation
            sí, confirmo      | needs_confirmation
            """)
    void anotherServedLanguageMayDeclineItButNotApproveIt(String message, String status) {
        Customer customer = plain.customer();
        customer.say("send 50 to wallet 42");

        assertThat(customer.say(message).status()).isEqualTo(status);
        assertThat(plain.cash(customer.id())).isEqualTo("1000.00");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            did the payment to Maria go through?          | Sent 16.00 USDC           | 26.00
            did maria get it                              | Sent 16.00 USDC           | 26.00
            has Maria's payment gone through yet mate?    | Sent 16.00 USDC           | 26.00
            I sent 16 to Maria. Did it work?              | Sent 16.00 USDC           | 26.00
            did I pay Maria today?                        | Sent 16.00 USDC           | 26.00
            did it go through                             | Sent 16.00 USDC           | Withdrew
            was the 26 sent?                              | Not yet: Send 26.00 USDC  | 16.00
            is the transfer to wallet 42 done             | Not yet: Send 26.00 USDC  | 16.00
            status of my withdrawal                       | Withdrew 5.00 USDC        | 16.00
            what happened to my transfers?                | More than one             | Withdrew
            """)
    void aQuestionAboutAnActionIsAnsweredFromTheRecord(String question, String told, String notTold) {
        for (Rig rig : List.of(plain, withModel)) {
            Customer customer = rig.customer();
            rig.sql("INSERT INTO sandbox.payees VALUES (?, 'Maria', '43') RETURNING name", customer.id());
            customer.confirm(customer.say("withdraw 5").confirmationId());
            String second = customer.confirm(
                            customer.say("send 16 to Maria and 26 to wallet 42").confirmationId())
                    .confirmationId();

            Http.Response answer = customer.say(question);

            assertThat(answer.reply()).contains(told).doesNotContain(notTold);
            assertThat(answer.status()).isEqualTo("answered");
            assertThat(customer.confirm(second).status()).isEqualTo("executed");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "did my deposit go through?",
                "did the payment to Sam go through?",
                "did yesterday's payment go through?"
            })
    void withNoModelAQuestionThatFitsNoActionIsToldSo(String question) {
        Customer customer = plain.customer();
        customer.confirm(customer.say("send 16 to wallet 42").confirmationId());

        assertThat(customer.say(question).reply()).contains("no record").doesNotContain("USDC");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "did my deposit go through?",
                "did the payment to Sam go through?",
                "Maria says she never got the 40 I sent her!! where is my money",
                "Maria says she never got it. Did the 40 go through?",
                "did the 40 go through? and why was there a fee?",
                "what's APY?",
                "what are sub-accounts?",
                "what is a recurring deposit",
                "put 300 in there",
                "move 300 there",
                "send her 25",
                "send it to Maria",
                "no, take it from Harbor instead",
                "send half of that to wallet 42",
                "send 20 to Maria next Friday or so",
                "send 20 to Maria for the window man",
                "deposit 23 now and every week",
                "withdraw 50 to my bank account"
            })
    void whatTheParserCannotAnswerWellGoesToTheModel(String message) {
        Customer customer = withModel.customer();
        withModel.sql("INSERT INTO sandbox.payees VALUES (?, 'Maria', '43') RETURNING name", customer.id());
        customer.confirm(customer.say("send 40 to Maria").confirmationId());

        assertThat(customer.say(message).reply()).as(message).contains("Tell me more.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            balance of my Household sub-account           | Account: Household        | invested
            how much money do I have in Kids              | Account: Kids             | invested
            Household transactions last week              | Account: Household        | could not use
            my Harbor balance                             | Harbor: 2,028.00 USDC     | Your balance
            balance yesterday                             | show that for "yesterday" | Household
            deposit 50 to my Household account            | switch to Household       | Deposit
            alert me when my Kids balance is below 500    | switch to Kids            | Reply
            """)
    void aNamedAccountPositionOrDateIsHonouredOrRefused(String message, String told, String notTold) {
        for (Rig rig : List.of(plain, withModel)) {
            assertThat(rig.demoUser().say(message).reply()).contains(told).doesNotContain(notTold);
        }
    }
}
