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
        rig.sql("INSERT INTO sandbox.payees VALUES (?, 'Mum and Dad', '1003') RETURNING name", demo.id());
        rig.sql("INSERT INTO sandbox.payees VALUES (?, 'Dr. Patel', '1004') RETURNING name", demo.id());
        rig.sql("INSERT INTO sandbox.payees VALUES (?, 'Friday', '1005') RETURNING name", demo.id());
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
            send 20 to Sam / not Cole                              | wallet 1002
            send 20 to Sam / not Sam                               | didn't understand
            send 20 to Sam / not Maria                             | didn't understand
            add a payee / Aunt May / wallet 45                     | as "Aunt May"?
            delete payee Sam / Reed                                | Remove "Sam Reed"
            move 50 to Travel                                      | to your Travel account
            move 50 from Travel to main                            | Move 50.00 EUR to your Main account
            send Maria 20 / from Travel                            | Send 20.00 EUR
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
            dispute the 55 payment to Corner shop / the latest     | Dispute the payment of 55.00 USDC to Corner shop
            dispute the 55 payment to Corner shop / the oldest one | Dispute the payment of 55.00 USDC to Corner shop
            dispute the 55 payment to Corner shop / the latest groceries | Dispute the payment of 55.00 USDC to Corner shop
            dispute my last payment to Maria, I was charged twice  | I was charged twice
            I want my money back for the last payment to Maria     | Dispute the payment of 40.00 USDC to Maria
            what's happening with my dispute                       | no disputes
            send Maria 21 every Friday / no, just this Friday      | (Maria), once on
            send Maria 21 every week from tomorrow / no, just tomorrow | (Maria), once on
            send Maria 21 every week from tomorrow / tomorrow only | (Maria), once on
            send Maria 21 monthly from today / no, only on 20 March | (Maria), once on
            send Maria 21 weekly from tomorrow / no, just send it today | Send 21.00 USDC to wallet 43 (Maria)?
            send Maria 21 weekly from tomorrow / actually send it now | How often?
            send Maria 21 weekly from today / tomorrow / once      | (Maria), once on
            send Maria 21 weekly from today / starting tomorrow    | Send 21.00 USDC to wallet 43 (Maria), every week, starting on
            send Maria 21 weekly from today / only tomorrow, not every week | (Maria), once on
            send Maria 21 monthly from tomorrow / not monthly, weekly | every week, starting on
            send Maria 21 tomorrow / not tomorrow, today           | Send 21.00 USDC to wallet 43 (Maria)?
            send Maria 21 tomorrow / not tomorrow                  | closed the earlier preview
            send Maria 20 for lunch / the note should say Friday   | (Maria), with the note "Friday"?
            send Maria 20 for lunch / the note should say rent     | (Maria), with the note "rent"?
            send Maria 20 for lunch / the note is wrong            | closed the earlier preview
            send Maria 20 euros / no, dollars                      | Send 20.00 USDC to wallet 43 (Maria)?
            send Maria 20 euros / in dollars instead               | Send 20.00 USDC to wallet 43 (Maria)?
            send Maria 26 from Travel / sorry, from main           | Send 26.00 USDC to wallet 43 (Maria)?
            send Maria 15 tomorrow / from travel                   | Send 15.00 EUR to wallet 43 (Maria), once on
            send Maria 15 / 20 euros from main                     | don't convert
            send Maria half of my Travel account                   | Send 200.00 EUR
            send Maria half of what's in Travel                    | Send 200.00 EUR
            send Maria 20 for lunch using Travel                   | Send 20.00 EUR
            move 50 from Cash to Travel                            | Move 50.00 USDC to your Travel account
            transfer 50 from Cash to Harbor                        | from Cash to Harbor
            top Travel up with 200 euros                           | "move 200 to Travel"
            top up my travel account with 50                       | "move 200 to Travel"
            move 50 euros to my travel account                     | should leave
            convert 100 dollars to euros                           | between your own accounts
            change my standing order to Landlord to 120            | can't change, pause or skip
            skip this month's payment to Landlord                  | can't change, pause or skip
            remove Maria                                           | Remove "Maria"
            delete Sam / Reed                                      | Remove "Sam Reed"
            delete everything                                      | didn't understand
            send 20 to mum & dad                                   | wallet 1003
            send doctor patel 20                                   | wallet 1004
            send Maria 20 for lunch / and a half                   | So far I have 20.00 USDC to
            send Maria 41 / did Maria get my 41?                   | still waiting for your answer
            send Maria 20 / 30 no                                  | didn't understand
            send Maria 20 / to Landlord no                         | didn't understand
            send Maria 21 weekly from today / not every week       | How often?
            send Maria 20 for lunch / note: thanks for tomorrow    | where the note ends
            send Maria 20 with a note to say thanks                | with the note "thanks"?
            send Maria 26 from Travel / use main                   | Send 26.00 USDC to wallet 43 (Maria)?
            send Maria 20 euros / make it 25 dollars               | Send 25.00 USDC to wallet 43 (Maria)?
            send Maria half / from Travel                          | Send 200.00 EUR
            send Maria 10% / from Travel                           | Send 40.00 EUR
            send Maria 10% / in euros instead                      | Send 40.00 EUR
            send Maria 10% / no, to Landlord / from Travel         | Send 40.00 EUR
            send Maria 10% / balance / from Travel                 | Send 40.00 EUR
            send Maria 10% / make it 30 / from Travel              | Send 30.00 EUR
            send Maria 10% / double it / from Travel               | worked out for another account
            send Maria 10% / double it / from Travel / 15          | Send 15.00 EUR
            send Maria 5 and alert me if Harbor's rate is below 4% | (rate, below, 4, Harbor)
            send Maria half of my euros                            | Send 200.00 EUR
            send Friday 10                                         | wallet 1005
            rename Maria to Mia                                    | can't rename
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

    @Test
    void aScheduledTransferIsNotPassedOffAsPaid() {
        Customer customer = demo.in(UUID.randomUUID().toString());
        customer.say("send Landlord 17 tomorrow");
        customer.say("yes");
        demo.in(UUID.randomUUID().toString()).say("send Landlord 18");

        assertThat(customer.say("where is my payment to the landlord").reply())
                .contains("only that it was set up")
                .doesNotContain("18.00");
        assertThat(customer.say("cancel the one to Landlord").reply())
                .contains("17.00")
                .contains("Reply \"yes\"");
    }
}
