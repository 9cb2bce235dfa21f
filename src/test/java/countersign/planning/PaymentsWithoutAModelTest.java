package countersign.planning;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.Rig;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Conversations about payments, over the chat API and with no model. */
class PaymentsWithoutAModelTest {
    @AutoClose
    private static final Rig rig = Rig.start();

    private static final Customer demo = rig.demoUser();

    @BeforeAll
    static void savePayees() {
        rig.sql("INSERT INTO sandbox.payees VALUES (?, 'Sam Cole', '1001') RETURNING name", demo.id());
        rig.sql("INSERT INTO sandbox.payees VALUES (?, 'Sam Reed', '1002') RETURNING name", demo.id());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            send Maria 20 / for dinner / make it 30                | Send 30.00 USDC to wallet 43 (Maria), with the note "dinner"?
            send Maria 20 for dinner / tomorrow                    | (Maria), once on
            send Maria 20 tomorrow / make it 30                    | Send 30.00 USDC to wallet 43 (Maria), once on
            send Maria 20 tomorrow / no, send 30                   | Send 30.00 USDC to wallet 43 (Maria), once on
            send Maria 20 tomorrow / now                           | Send 20.00 USDC to wallet 43 (Maria)?
            send Maria 20 every month / 15                         | can't be sure which day
            send Maria 20 every month / tomorrow / to Landlord     | (Landlord), every month, starting on
            send Maria 20 by tomorrow / yes                        | (Maria), once on
            send Maria 20 next week / tomorrow                     | didn't understand
            send Maria 20 every month for 3 months / tomorrow      | didn't understand
            send Maria 20 for dinner tomorrow / today              | (Maria), with the note "dinner"?
            send Maria 20 for dinner tomorrow / tomorrow           | (Maria), once on
            send Maria 20 for dinner / no note                     | Send 20.00 USDC to wallet 43 (Maria)?
            send Maria 20 every month / from today                 | every month, starting on
            send Maria 20 weekly from tomorrow / for 3 months      | can't give a repeating payment an end
            send Maria 20 tomorrow / in 3 days too                 | closed the earlier preview
            send Maria 20 / is that monthly?                       | still waiting for your answer
            send 20 / John Smith, IBAN DE89 3704 0044 0532 0130 00 | DE89370400440532013000 (John Smith)
            send 90000 to Maria / balance / fine, send 400         | Send 400.00 USDC to wallet 43
            send 20 to Sam / Cole                                  | wallet 1001
            send 20 to Sam / the second one                        | wallet 1002
            send 20 to Sam / 2                                     | Send 20.00 USDC to wallet 1002
            send 20 to Sam for lunch / Sam Reed                    | with the note "lunch"?
            send 20 to Sam / Maria                                 | wallet 43
            send 20 to Sam / not Cole                              | didn't understand
            add a payee / Aunt May / wallet 45                     | as "Aunt May"?
            delete payee Sam / Reed                                | Remove "Sam Reed"
            move 50 to Travel                                      | to your Travel account
            move 50 from Travel to main                            | Move 50.00 EUR to your Main account
            send Maria 20 / from Travel / 20 euros                 | Send 20.00 EUR
            send Maria 20 from my savings account / Travel         | Send 20.00 EUR
            what's in Travel                                       | Your balance is 400.00 EUR
            my euro balance                                        | Your balance is 400.00 EUR
            what's in Travel / send half of it to Maria            | can't tell what that is a share of
            deposit 20 to Travel                                   | can't do that with the account Travel
            switch to Travel                                       | no need to switch
            my card was stolen!                                    | Freeze your card ending 4242?
            dispute my last payment to Maria                       | Dispute the payment of 40.00 USDC to Maria
            send 90000 to Maria for rent / ok send 400             | Send 400.00 USDC to wallet 43 (Maria), with the note "rent"?
            send 90000 to Maria / why did it fail?                 | not enough money
            alert me when my cash drops below 500                  | but not your cash
            alert me when Harbor drops below 1000 / yes            | your balance is below 1,000
            alert me when Harbor drops below 4 / yes               | the Harbor rate is below 4%
            help with cards                                        | Unfreeze a card
            help / more                                            | Unfreeze a card
            """)
    void answersAsACustomerWouldExpect(String messages, String expected) {
        Customer customer = demo.in(UUID.randomUUID().toString());
        String reply = "";
        for (String message : messages.split(" / ", -1)) {
            reply = customer.say(message).reply();
        }

        assertThat(reply).contains(expected);
    }

    @Test
    void aQuestionAboutOnePositionShowsThatOne() {
        assertThat(demo.say("How much is in Meadow?").reply())
                .contains("Meadow")
                .doesNotContain("Harbor");
    }

    @Test
    void helpHasALineForEachTopic() {
        assertThat(demo.say("help").reply()).contains("• Payments:", "• Cards:").hasLineCount(10);
    }

    @Test
    void aScheduledTransferIsListedAndCancelled() {
        Customer customer = rig.customer();
        customer.confirm(customer.say("send 21 to wallet 42 every week starting tomorrow")
                .confirmationId());
        customer.confirm(customer.say("send 22 to wallet 43 tomorrow").confirmationId());

        assertThat(customer.say("my scheduled transfers").reply()).contains("21.00", "22.00");
        customer.confirm(customer.say("stop the weekly payment").confirmationId());
        assertThat(customer.say("my scheduled transfers").reply())
                .contains("22.00")
                .doesNotContain("21.00");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void aPaymentOnItsWayIsFoundFromAnyConversation() {
        Customer customer = rig.customer();
        customer.confirm(customer.say("send 20 to wallet 98").confirmationId());
        customer.confirm(customer.say("deposit 5").confirmationId());
        Customer elsewhere = customer.in(UUID.randomUUID().toString());

        for (String question :
                List.of("where is my payment?", "where's my money", "when will it arrive?", "is it still pending?")) {
            assertThat(elsewhere.say(question).reply())
                    .as(question)
                    .contains("on its way", "wallet 98")
                    .doesNotContain("Deposit");
        }
        rig.clock.advance(Duration.ofSeconds(11));
        Eventually.check(
                () -> assertThat(elsewhere.say("why did it fail?").reply()).contains("was returned", "wallet 98"));
        assertThat(elsewhere.say("where's my money").reply()).contains("Your positions");
    }
}
