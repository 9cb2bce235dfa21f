package countersign.planning;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Rig;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A question about what became of a request is answered about that request, and no other. */
class StatusAnswersTest {
    @AutoClose
    private static final Rig rig = Rig.start();

    private static void confirm(Customer customer, String request) {
        assertThat(customer.confirm(customer.say(request).confirmationId()).reply())
                .containsAnyOf("Sent", "Deposited");
    }

    @Test
    void anActionIsFoundByItsAccountsName() {
        Customer customer = rig.demoUser();
        confirm(customer, "deposit 12");
        customer.say("switch to Kids");
        confirm(customer, "deposit 13");
        customer.say("back to my account");

        assertThat(customer.say("did the Kids deposit go through?").reply())
                .contains("Deposited 13.00")
                .doesNotContain("12.00");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "did both go through?",
                "did they go through?",
                "did all of them go through?",
                "did the first one work?"
            })
    void aQuestionAboutSeveralGetsEach(String question) {
        Customer customer = rig.customer();
        confirm(customer, "send 27 to wallet 43 and 28 to wallet 44");
        customer.say("no");

        assertThat(customer.say(question).reply()).contains("Sent 27.00", "28.00");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            send 9000 to wallet 44 | did it go through?
            send 5 to Nobody       | did that work?
            withdraw 9000          | did my withdrawal go through?
            send 9000 to wallet 44 | did the payment to wallet 44 go through?
            """)
    void aRefusedRequestIsNotAnsweredWithAnEarlierOne(String refused, String question) {
        Customer customer = rig.customer();
        confirm(customer, "send 10 to wallet 42");
        customer.say(refused);

        assertThat(customer.say(question).reply())
                .contains("was not carried out")
                .doesNotContain("10.00");
        assertThat(customer.say("did the payment to wallet 42 go through?").reply())
                .contains("Sent 10.00")
                .doesNotContain("not carried out");
    }

    @Test
    void aDeviceIsToldAboutItsOwnPreview() {
        Customer phone = rig.customer();
        String seen = phone.say("send 11 to wallet 42").confirmationId();
        confirm(phone.onAnotherDevice(), "send 22 to wallet 43");

        assertThat(phone.seeing(seen).say("did it go through?").reply())
                .contains("11.00")
                .doesNotContain("Sent");
    }
}
