package countersign.planning;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rule parser as the only assistant, over the chat API. */
class WithoutAModelTest {
    @AutoClose
    private static final Rig rig = Rig.start();

    @Test
    void asksForWhatIsMissingAndTakesACorrection() {
        Customer customer = rig.customer();

        assertThat(customer.say("send money").reply()).isEqualTo("How much?");
        assertThat(customer.say("50").reply()).startsWith("Who should receive it?");
        assertThat(customer.say("Nobody").reply()).contains("can't find that wallet");
        assertThat(customer.say("42").reply()).contains("Send 50.00 USDC to wallet 42?");
        assertThat(customer.say("yes but 40").reply()).contains("Send 40.00 USDC to wallet 42?");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        assertThat(customer.say("yes").status()).isEqualTo("executed");
        assertThat(rig.cash(customer.id())).isEqualTo("959.90");
    }

    @Test
    void moveSomeMoneyNamesTheRealPositionsAndGoesEitherWay() {
        Customer customer = rig.demoUser();

        assertThat(customer.say("Move some money").reply()).contains("Cash", "Harbor", "Meadow");
        assertThat(customer.say("100").reply()).contains("come from");
        assertThat(customer.say("cash").reply()).contains("go to");
        assertThat(customer.say("Harbor").reply()).contains("Move 100.00 USDC from Cash to Harbor?");
        customer.say("no");
        customer.say("Move some money");
        assertThat(customer.say("20 to Maria").reply()).contains("Send 20.00 USDC to wallet 43");
        assertThat(customer.say("transfer 30 from Harbor to Meadow").reply())
                .contains("Move 30.00 USDC from Harbor to Meadow?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            withdraw 0                      | more than zero
            withdraw -5                     | more than zero
            withdraw 9999999999999999999999 | too large
            withdraw 1.0001                 | too many decimal
            withdraw 1.000                  | more than one way
            withdraw 150%                   | at most 100%
            deposit half                    | exact amount
            withdraw 50 euros               | holds USDC
            withdraw 50 tomorrow            | later time
            deposit 5 every day             | that schedule
            send 5 to wallet 42 and Maria   | "Maria"
            do not withdraw 5               | done nothing
            """)
    void saysWhyThereIsNoPreview(String message, String reason) {
        Http.Response reply = rig.customer().say(message);

        assertThat(reply.reply()).contains(reason);
        assertThat(reply.confirmationId()).isEmpty();
    }

    @Test
    void aPartThatItCannotUseIsNeverDropped() {
        Customer customer = rig.customer();

        for (String next : List.of("continue", "yes", "try again", "5")) {
            assertThat(customer.say("send 5 to wallet 42 for Sam").reply())
                    .contains("\"for Sam\"", "ask again in full");
            assertThat(customer.say(next).confirmationId()).as(next).isEmpty();
        }
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void aRefusedAmountCanBeCorrected() {
        Customer customer = rig.customer();

        assertThat(customer.say("send 5k to wallet 42").reply()).contains("not enough");
        assertThat(customer.with("locale", "de").say("make it 1,50").reply()).contains("1,50 USDC to wallet 42");
    }

    @Test
    void moreTurnsThePage() {
        Customer customer = rig.demoUser();
        String first = customer.say("transactions").at("/tools/0/result/transactions/0/id");

        Http.Response next = customer.say("more");

        assertThat(next.at("/tools/0/args/page")).isEqualTo("2");
        assertThat(next.at("/tools/0/result/transactions/0/id")).isNotEmpty().isNotEqualTo(first);
    }

    @Test
    void switchesAmongTheCustomersOwnSubAccountsOnly() {
        Customer customer = rig.demoUser();

        assertThat(customer.say("switch to 42").reply()).contains("can't tell which", "Household");
        assertThat(customer.say("switch to kids").reply()).contains("sub-account Kids");
        assertThat(customer.say("balance").reply()).contains("300.00 USDC");
        customer.say("back to my account");
        assertThat(customer.say("balance").reply()).contains("invested");
    }

    @Test
    void todayIsTheCustomersOwn() {
        for (String zone : List.of("Pacific/Kiritimati", "Pacific/Pago_Pago")) {
            assertThat(rig.customer()
                            .with("timeZone", zone)
                            .say("transactions yesterday")
                            .at("/tools/0/args/from"))
                    .isEqualTo(LocalDate.ofInstant(rig.clock.instant(), ZoneId.of(zone))
                            .minusDays(1)
                            .toString());
        }
    }
}
