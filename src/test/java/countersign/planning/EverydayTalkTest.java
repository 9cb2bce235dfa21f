package countersign.planning;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Rig;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Slips, asides and changes of mind, with no model. */
class EverydayTalkTest {
    @AutoClose
    private static final Rig rig = Rig.start();

    /** The messages are parted by slashes, and the last reply must have the text. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            whats my balnce                                          | Your balance is
            I was hoping to make a transfer.                         | How much?
            That is what I wanted. Pay him back.                     | How much?
            withdrw 20                                               | Withdraw 20.00 USDC?
            sned $20.50 to walet 42                                  | Send 20.50 USDC to wallet 42?
            withdrew 20                                              | didn't understand
            send money / how much do I have? / 40 / 42               | Send 40.00 USDC to wallet 42?
            send 20 / my payees / help / wallet 42                   | Send 20.00 USDC to wallet 42?
            send 20 to wallet 42 / hmm no send it to wallet 43 instead | Send 20.00 USDC to wallet 43
            send 20 to wallet 42 / no, withdraw 30 instead           | Withdraw 30.00 USDC?
            withdraw 20 / send 30 to wallet 42 for Sam / yes         | nothing waiting
            withdraw 20 / send money / yes                           | How much?
            send 20 to wallet 42 / yes and also withdraw 10          | was not carried out
            send 20 / balance / thanks / wallet 42                   | Send 20.00 USDC to wallet 42?
            send 20 / do not send 20 / wallet 42                     | didn't understand
            withdraw 20 / I don't want to cancel                     | still waiting for your answer
            withdraw 20 / thanks                                     | still waiting for your answer
            withdraw 20 / someone stole my phone                     | secure it
            my last transfer                                         | no matching transactions
            no withdraw 30                                           | can't act on "no"
            withdraw 20, wait                                        | can't act on "wait"
            withdraw 20 / nvm                                        | Cancelled
            withdraw 20 / no I don't want to do that anymore         | Cancelled
            withdraw 20 / what's the fee?                            | still waiting for your answer
            send 20 to wallet 42 tmrw                                | to wallet 42, once on
            spending this month / what about March 2020?             | From Mar 1, 2020 to Mar 31, 2020
            deposits in May 2020 / and March 2020                    | transactions from Mar 1, 2020
            balance / what about March 2020?                         | didn't understand
            thanks                                                   | Any time
            someone stole my money                                   | secure it
            I sent it to the wrong person                            | can't undo what is already done
            how do I send money?                                     | Just tell me
            pay wallet 42 back 15                                    | Send 15.00 USDC to wallet 42?
            pay Sam back 15                                          | I looked for "Sam"
            send 15 to wallet 42 / actually, double it please        | Send 30.00 USDC to wallet 42?
            withdraw 50 / half of that                               | Withdraw 25.00 USDC?
            withdraw 50 / add $10 more / 5 less                      | Withdraw 55.00 USDC?
            withdraw 5000 / 4990 less                                | Withdraw 10.00 USDC?
            withdraw 50 / 60 less                                    | must be more than zero
            withdraw 50 / 10 euros more                              | closed the earlier preview
            withdraw 0.05 / halve it                                 | I don't round amounts
            double it                                                | Please ask in full
            undo that                                                | can't undo what is already done
            withdraw 20 / can I cancel later?                        | "no" cancels it
            withdraw 20 / nah forget it I changed my mind / yes      | Nothing was done. Ask again
            withdraw 20 / yes but tomorrow                           | later time
            withdraw 20 / did it go through?                         | Not yet: Withdraw 20.00 USDC
            i need to take some money out / ok go on then / blah     | I didn't understand that. How much?
            i need to take some money out / 200 i guess              | Withdraw 200.00 USDC?
            spending this month and my balance / and March 2020?     | From Mar 1, 2020 to Mar 31, 2020
            take 10 out                                              | Withdraw 10.00 USDC?
            withdraw 5000 / half of it                               | Withdraw 500.00 USDC?
            withdraw 20 / yes and tell me my balance                 | that one confirmed nothing
            are you a bot?                                           | automated assistant
            """)
    void answersAsACustomerWouldExpect(String messages, String expected) {
        Customer customer = rig.customer();
        String reply = "";

        for (String message : messages.split(" / ", -1)) {
            reply = customer.say(message).reply();
        }

        assertThat(reply).contains(expected);
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }
}
