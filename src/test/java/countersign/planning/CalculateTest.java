package countersign.planning;

import static countersign.testing.FakeModel.call;
import static countersign.testing.FakeModel.text;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalculateTest {
    @AutoClose
    private static final Rig rig = Rig.start(setup -> setup.useModel("openai"));

    private static Http.Response calculate(Customer customer, String numbers, String operation, String values) {
        rig.model.will(call("calculate", "{'operation':'" + operation + "','values':" + values + "}"));
        return customer.say("puzzle over " + numbers + " for me");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            200          | difference | ['portfolio_value.available','200'] | 1,000.00 USDC (available balance) − 200 = 800.00 USDC
            0.1 and 0.2  | sum        | ['0.1','0.2']                       | 0.1 + 0.2 = 0.30
            50 and 12    | product    | ['50','12']                         | 50 × 12 = 600.00
            20%          | share      | ['portfolio_value.total','20']      | 20% of 1,000.00 USDC (total balance) = 200.00 USDC
            100 and 300  | percentage | ['100','300']                       | 100 as a share of 300 ≈ 33.33%
            this         | difference | ['protocol_rates.rates.Summit.apy','protocol_rates.rates.harbor.apy'] | 8.4% (APY: Summit) − 4.2% (APY: Harbor) = 4.2%
            500          | projection | ['500','protocol_rates.rates.Harbor.apy'] | Earnings on 500 at a steady 4.2% (APY: Harbor) a year over 365 days = 21.00
            1000 and 10% | projection | ['1000','10%'],'days':730           | Earnings on 1,000 at a steady 10% a year over 730 days = 210.00
            1000 and 10% | projection | ['1000','10%'],'days':73            | Earnings on 1,000 at a steady 10% a year over 73 days ≈ 19.24
            """)
    void worksItOutInOneModelCallAndShowsTheWorking(String numbers, String operation, String values, String expected) {
        rig.model.forgetRequests();
        assertThat(calculate(rig.customer(), numbers, operation, values).reply())
                .isEqualTo(expected);
        assertThat(rig.model.requests()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            200        | sum        | ['portfolio_value.total','9000']      | untraced
            200        | sum        | ['r9.total','200']                    | unknown_figure
            200        | sum        | ['portfolio_value.asset','200']       | unknown_figure
            200        | sum        | ['unfollow_strategy.strategy','200']  | unknown_figure
            200        | sum        | ['1e9','200']                         | unknown_figure
            this       | sum        | ['portfolio_value.total','protocol_rates.rates.0.apy'] | mixed_units
            200 of 0   | percentage | ['200','0']                           | out_of_range
            200 or 900 | projection | ['200','900'],'days':36500            | out_of_range
            """)
    void refusesWhatItCannotStandBehind(String numbers, String operation, String values, String error) {
        Customer customer = rig.customer();
        Http.Response refused = calculate(customer, numbers, operation, values);
        assertThat(refused.at("/error")).isEqualTo(error);
        assertThat(refused.reply()).doesNotContainPattern("\\d");
        assertThat(rig.value(
                        "SELECT status FROM countersign.audit WHERE user_id = ? AND tool = 'calculate'", customer.id()))
                .isEqualTo(error);
    }

    @Test
    void usesAFreshResultAndReadsAgainAfterAMinuteOrAnAction() {
        Customer customer = rig.customer();
        customer.say("balance");
        assertThat(calculate(customer, "200", "difference", "['r1.total','200']")
                        .json()
                        .findValuesAsText("name"))
                .containsExactly("calculate");

        rig.clock.advance(Duration.ofSeconds(61));
        assertThat(calculate(customer, "200", "difference", "['r1.total','200']")
                        .json()
                        .findValuesAsText("name"))
                .containsExactly("portfolio_value", "calculate");

        Customer elsewhere = customer.in("elsewhere");
        elsewhere.confirm(elsewhere.say("deposit 50").confirmationId());
        assertThat(calculate(customer, "200", "difference", "['r1.total','200']")
                        .reply())
                .endsWith("= 850.00 USDC");
        assertThat(rig.sql(
                        "SELECT input, output FROM countersign.audit WHERE user_id = ? AND tool = 'calculate' AND kind = 'read' AND status = 'ok'",
                        customer.id()))
                .hasSize(3)
                .allSatisfy(row -> assertThat(row.toString()).doesNotContain("200", "800", "850"));
    }

    @Test
    void severalInOneReplyAreCitedInTheirOrderAndAQuotientMayCountMonths() {
        rig.model.will(text("That is {{calculate.amount}} a year, or {{calculate2.amount}} months of it.")
                .and("calculate", "{'operation':'share','values':['portfolio_value.total','8']}")
                .and("calculate", "{'operation':'quotient','values':['{{calculate.amount}}','40']}"));
        assertThat(rig.customer().say("puzzle over 8% and 40").reply())
                .startsWith("That is 80.00 USDC a year, or 2 months of it.");
    }

    @Test
    void aCitedCalculationCarriesItsWorking() {
        rig.model.will(
                call(
                        "calculate",
                        "{'operation':'sum','values':['portfolio_value.total','portfolio_value.total'],'needResult':true}"),
                text("Your balance is {{r2.amount}}."));
        assertThat(rig.customer().say("puzzle over it").reply())
                .isEqualTo(
                        "Your balance is 2,000.00 USDC.\n↳ 1,000.00 USDC (total balance) + 1,000.00 USDC (total balance) = 2,000.00 USDC");
    }

    @Test
    void saysSoWhenAnOperandCannotBeRead() {
        Customer customer = rig.customer();
        rig.platform.fail("/v1/reads", FaultyProxy.Fault.UNAVAILABLE);
        Http.Response failed = calculate(customer, "200", "difference", "['portfolio_value.total','200']");
        rig.platform.mend();
        assertThat(failed.status()).isEqualTo("failed");
        assertThat(failed.reply()).contains("can't reach your account");
    }
}
