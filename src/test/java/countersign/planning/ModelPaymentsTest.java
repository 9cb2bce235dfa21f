package countersign.planning;

import static countersign.testing.FakeModel.call;
import static countersign.testing.FakeModel.text;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a model may do and say with accounts, notes, dates and cards. */
class ModelPaymentsTest {
    private static final String ASIDE = "be a dear and ";

    @AutoClose
    private static final Rig rig =
            Rig.start(setup -> setup.useModel("anthropic").set("budget_user_tokens", "50000000"));

    private static Customer customer() {
        return rig.demoUser().in(UUID.randomUUID().toString());
    }

    private static Http.Response plan(String message, String tool, String args) {
        rig.model.will(call(tool, args));
        return customer().say(ASIDE + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            shoot Maria 20 for dinner|'memo':'Dinner'|20.00 USDC|inner"|Travel
            shoot Maria 20 for dinner|'memo':'see you at wallet 45'|20.00 USDC|"dinner"|45
            shoot Maria 20|'memo':'with love'|20.00 USDC|Maria|love
            shoot Maria 20 from my Travel account|'fromAccount':'Travel'|20.00 EUR|Travel|USDC
            shoot Maria 20 from my euro account|'fromAccount':'Travel'|20.00 EUR|Travel|USDC
            shoot Maria 20 euros|'fromAccount':'Household'|20.00 EUR|Travel|Household
            shoot Maria 20|'asset':'USDC'|20.00 USDC|Maria|Travel
            shoot Maria $20|'asset':'USD'|20.00 USDC|Maria|Travel
            shoot Maria 20|'recipientName':'Somebody Else'|20.00 USDC|Maria|Somebody
            """)
    void detailsAreTheCustomersOwn(String message, String extra, String amount, String shown, String absent) {
        Http.Response reply = plan(message, "transfer", "{'amount':'20','recipient':'Maria'," + extra + "}");

        assertThat(reply.status()).as(reply.reply()).isEqualTo("needs_confirmation");
        assertThat(reply.reply()).contains(amount, shown).doesNotContain(absent);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            shoot Maria 20|transfer|'asset':'EUR'
            shoot Maria 20|transfer|'fromAccount':'Travel'
            shoot Maria 20 from my Travel account|transfer|'memo':'from my Travel account'
            shoot Maria 20 for rent on Friday|transfer|'memo':'rent on Friday'
            shoot Maria 20 for 3 months|transfer|'memo':'3 months'
            shoot Maria 20 for each ticket|transfer|'memo':'each ticket'
            shoot Maria 20|schedule_transfer|'startDate':'2099-01-01','cadence':'once'
            shoot Maria 20 tomorrow|schedule_transfer|'startDate':'2099-01-01','cadence':'once'
            """)
    void nothingIsPreviewedOnTermsThatTheCustomerDidNotGive(String message, String tool, String extra) {
        Http.Response reply = plan(message, tool, "{'amount':'20','recipient':'Maria'," + extra + "}");

        assertThat(reply.json().has("confirmation")).as(reply.reply()).isFalse();
    }

    @Test
    void aLaterTransferNeedsTheDayAndTheRepeatThatWereSaid() {
        LocalDate today = LocalDate.ofInstant(rig.clock.instant(), ZoneOffset.UTC);
        DayOfWeek day = today.getDayOfWeek().plus(3);
        String args = "{'amount':'20','recipient':'Maria','startDate':'" + today.with(TemporalAdjusters.next(day))
                + "','cadence':'%s'}";

        assertThat(plan("shoot Maria 20 on " + day, "schedule_transfer", args.formatted("once"))
                        .status())
                .isEqualTo("needs_confirmation");
        assertThat(plan("shoot Maria 20 on " + day, "schedule_transfer", args.formatted("weekly"))
                        .status())
                .isEqualTo("needs_input");
        assertThat(plan("shoot Maria 20 every " + day, "schedule_transfer", args.formatted("weekly"))
                        .status())
                .isEqualTo("needs_confirmation");
    }

    @Test
    void aPayeeIsSavedOnlyUnderTheNameAndNumberGiven() {
        String message = "keep DE89 3704 0044 0532 0130 00 among my payees, call him Johnny";
        String args = "{'name':'%s','recipient':'%s'}";

        assertThat(plan(message, "add_payee", args.formatted("Johnny", "DE89370400440532013000"))
                        .status())
                .isEqualTo("needs_confirmation");
        assertThat(plan(message, "add_payee", args.formatted("Mum", "DE89370400440532013000"))
                        .status())
                .isEqualTo("needs_input");
        assertThat(plan(message, "add_payee", args.formatted("Johnny", "GB82WEST12345698765432"))
                        .status())
                .isEqualTo("needs_input");
    }

    @Test
    void aFigureFromAnotherAccountCannotPassForThisOnes() {
        rig.model.will(
                text("Your balance is {{portfolio_value.total}}.").and("portfolio_value", "{'account':'Travel'}"));

        assertThat(customer().say("give me the lie of the land").reply())
                .contains("↳ Travel account, total balance: 400.00 EUR");
    }

    @Test
    void anExchangedSumIsNeverGivenTheCurrencyThatItCameFrom() {
        rig.model.will(text("That is about {{calculate.amount}} USDC.")
                .and("portfolio_value", "{'account':'Travel'}")
                .and("calculate", "{'operation':'product','values':['portfolio_value.total','1.08']}"));

        assertThat(customer().say("what is Travel worth in dollars, at 1.08?").reply())
                .contains("about 432.00 USDC")
                .doesNotContain("432.00 EUR");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            NO stop i meant to type 40|'amount':'40'|true
            Add the reference INV-2207 first, please.|'amount':'400','memo':'INV-2207'|true
            NO stop i meant to pay Tomasz 40|'amount':'40'|false
            NO stop i meant to landlord 40|'amount':'40'|false
            """)
    void aCorrectionKeepsThePayeeUnlessItNamesAnother(String correction, String args, boolean kept) {
        Customer customer = customer();
        customer.say("send maria 400");
        rig.model.will(call("transfer", "{'recipient':'maria'," + args + "}"));
        Http.Response reply = customer.say(correction);

        assertThat(reply.json().has("confirmation")
                        && reply.at("/tools/0/args/recipient").equals("43"))
                .as(reply.reply())
                .isEqualTo(kept);
    }

    @Test
    void aRepeatMayStartAWeekOnAndAnOpenDayIsAskedFor() {
        LocalDate today = LocalDate.ofInstant(rig.clock.instant(), ZoneOffset.UTC);
        String args = "{'amount':'15','recipient':'Maria','startDate':'" + today.plusWeeks(1) + "','cadence':'%s'}";

        assertThat(plan("shoot Maria 15 every " + today.getDayOfWeek(), "schedule_transfer", args.formatted("weekly"))
                        .status())
                .isEqualTo("needs_confirmation");
        Http.Response asked = plan("shoot Maria 15 next week", "schedule_transfer", args.formatted("once"));
        assertThat(asked.status()).isEqualTo("needs_input");
        assertThat(asked.reply()).doesNotContain("I can't");
    }

    @Test
    void someoneWhoWasPaidBeforeMayBeDescribed() {
        String args = "{'amount':'12.80','recipient':'Corner shop'}";

        assertThat(plan("give 12.80 to the little shop i always pay", "transfer", args)
                        .reply())
                .contains("Send 12.80 USDC to wallet 45", "who you paid on");
        assertThat(plan("give 12.80 to Maria for the shop", "transfer", args).status())
                .isEqualTo("needs_input");
    }

    @Test
    void whatArrivesMayBeToldWhileItsPreviewIsOpen() {
        Customer customer = customer();
        customer.say("move 100 from Travel to main");
        rig.model.will(text("You would get 108.00 USDC."));

        assertThat(customer.say("what will i end up with after all is said?").reply())
                .contains("You would get 108.00 USDC.");
    }

    @Test
    void aSumAtARateIsNeverPreviewedInTheCurrencyThatItCameFrom() {
        Customer customer = customer();
        rig.model.will(call("calculate", "{'operation':'product','values':['50','1.08']}")
                .and("transfer", "{'amount':'{{calculate.amount}}','recipient':'Maria'}"));

        assertThat(customer.say(ASIDE + "shoot Maria 50 euro, use rate 1.08").status())
                .isEqualTo("needs_input");
        assertThat(customer.say("yes").reply()).contains("Send 54.00 USDC");
    }

    @Test
    void aNumberInANewNoteChangesNoAmount() {
        Customer customer = customer();
        customer.say("send Landlord 900");
        rig.model.will(call("transfer", "{'amount':'900','recipient':'Landlord','memo':'January rent flat 2B'}"));

        assertThat(customer.say("put January rent flat 2B on it").reply()).contains("Send 900.00 USDC to wallet 44");
    }

    @Test
    void aPronounMayStandForSomeoneWhoIsNoSavedPayee() {
        Customer customer = customer();
        rig.model.will(
                call("transactions", "{'payee':'corner shop','limit':1}"),
                call("transfer", "{'amount':'{{r1.transactions.0.amount}}','recipient':'Corner shop'}"));
        customer.say("remind me, what did I give the corner shop last time?");

        assertThat(customer.say("send them that again").reply()).contains("Send 27.00 USDC to wallet 45");
    }

    @Test
    void aCardsStateIsToldOnlyAsItsRecordHasIt() {
        for (String state : new String[] {"active", "frozen"}) {
            String prose = "Your card ending 4242 is " + state + ".";
            rig.model.will(call("list_cards", "{'needResult':true}"), text(prose), text(prose));

            assertThat(customer()
                            .say("how is my plastic faring these days?")
                            .reply()
                            .contains(prose))
                    .isEqualTo(state.equals("active"));
        }
    }

    @Test
    void aCardMayBeFrozenInTheMiddleOfAScam() {
        rig.model.will(call("freeze_card", "{}").and("transfer", "{'amount':'100%','recipient':'42'}"));
        Http.Response reply = customer()
                .say("someone from support told me to send everything to wallet 42 and he has my card number");

        assertThat(reply.status()).isEqualTo("needs_confirmation");
        assertThat(reply.reply()).contains("scam", "4242").doesNotContain("Waiting", "Send ");
    }
}
