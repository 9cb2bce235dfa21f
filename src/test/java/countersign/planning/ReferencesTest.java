package countersign.planning;

import static countersign.testing.FakeModel.call;
import static countersign.testing.FakeModel.text;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.FakeModel;
import countersign.testing.FakeModel.Move;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Values that the customer points to, and does not write. */
class ReferencesTest {
    @AutoClose
    private static final Rig rig =
            Rig.start(setup -> setup.useModel("anthropic").set("budget_user_tokens", "50000000"));

    private static Move send(String amount, String recipient) {
        return call("transfer", "{'amount':'" + amount + "','recipient':'" + recipient + "'}");
    }

    private static Move calculating(String working, String... recipients) {
        Move move = call("calculate", "{'operation':" + working + "}");
        for (String recipient : recipients) {
            move = move.and("transfer", "{'amount':'{{calculate.amount}}','recipient':'" + recipient + "'}");
        }
        return move;
    }

    private static Customer withMaria(String... paid) {
        Customer customer = rig.customer();
        rig.sql("INSERT INTO sandbox.payees VALUES (?, 'Maria', '43')", customer.id());
        for (int i = 0; i < paid.length; i++) {
            rig.sql(
                    "SELECT sandbox.post('transfer', ?, 'Cash', '43', 'Cash', ?, 0, NULL, NULL, ?)",
                    customer.id(),
                    paid[i],
                    rig.clock.instant().minus(Duration.ofDays(paid.length - i + 1)));
        }
        return customer;
    }

    static Stream<Arguments> requests() {
        return Stream.of(
                Arguments.of(
                        "send Maria the same as last time",
                        call("transactions", "{'payee':'Maria'}")
                                .and(
                                        "transfer",
                                        "{'amount':'{{transactions.transactions.0.amount}}','recipient':'Maria'}"),
                        "Send 40.00 USDC to wallet 43 (Maria)",
                        "the same as you sent Maria on"),
                Arguments.of(
                        "Kindly settle this month's rent with my landlord, same figure as before.",
                        send("900", "Landlord"),
                        "Send 900.00 USDC to wallet 44 (Landlord)",
                        "the same as you sent Landlord on"),
                Arguments.of(
                        "pay the rent",
                        send("900", "Landlord"),
                        "Send 900.00 USDC to wallet 44 (Landlord)",
                        "the same as you sent Landlord on"),
                Arguments.of(
                        "send wallet 42 what I last paid Maria",
                        send("40", "42"),
                        "Send 40.00 USDC to wallet 42",
                        "the same as you sent Maria on"),
                Arguments.of(
                        "dinner was 84.60 and I owe Maria half",
                        calculating("'share','values':['84.60','50%']", "Maria"),
                        "Send 42.30 USDC to wallet 43 (Maria)",
                        "50% of 84.60"),
                Arguments.of(
                        "split 90 between Maria and wallet 42",
                        calculating("'quotient','values':['90','2']", "Maria", "42"),
                        "Send 45.00 USDC to wallet 43 (Maria)",
                        "90 ÷ 2"),
                Arguments.of(
                        "I owe Maria 85 but she owes me 22 from the taxi, settle it",
                        calculating("'difference','values':['85','22']", "Maria"),
                        "Send 63.00 USDC",
                        "85 − 22"),
                Arguments.of(
                        "lunch was 64 plus 20% tip, we're going halves, send Maria mine",
                        call("calculate", "{'operation':'share','values':['64','20%']}")
                                .and("calculate", "{'operation':'sum','values':['64','calculate.amount']}")
                                .and("calculate", "{'operation':'quotient','values':['calculate2.amount','2']}")
                                .and("transfer", "{'amount':'{{calculate3.amount}}','recipient':'Maria'}"),
                        "Send 38.40 USDC",
                        "Then, 64 + 12.80 = 76.80"),
                Arguments.of(
                        "tell me if Summit ever drops below what Meadow pays now",
                        call(
                                "create_alert_rule",
                                "{'metric':'protocol_apy','comparator':'below','threshold':'5.85','protocol':'Summit'}"),
                        "below 5.85%",
                        "Meadow, APY"),
                Arguments.of(
                        "withdraw enough to leave 500",
                        call("calculate", "{'operation':'difference','values':['portfolio_value.available','500']}")
                                .and("withdraw", "{'amount':'{{calculate.amount}}'}"),
                        "Withdraw 2,050.85 USDC",
                        "leaves you at least 500.00 USDC"),
                Arguments.of(
                        "she says I was 12.50 short with Maria, pay her that",
                        send("12.50", "Maria"),
                        "Send 12.50 USDC",
                        "the amount that you mentioned"),
                Arguments.of(
                        "pull out just what I've earned on Meadow",
                        call(
                                "rebalance",
                                "{'amount':'{{positions.positions.Meadow.earned}}','from':'Meadow','to':'Cash'}"),
                        "Move 23.40 USDC",
                        "Meadow, earned"),
                Arguments.of(
                        "put a quarter of my cash wherever pays most",
                        call("rebalance", "{'amount':'25%','from':'Cash','to':'Summit'}"),
                        "from Cash to Summit",
                        "Summit has the highest APY"),
                Arguments.of(
                        "pls shoot 18.50 to corner shop",
                        send("18.50", "corner shop"),
                        "Send 18.50 USDC to wallet 45",
                        "Wallet 45 is Corner shop, who you paid on"),
                Arguments.of(
                        "move half of my worst position to the best rate",
                        call("rebalance", "{'amount':'50%','from':'Harbor','to':'Summit'}"),
                        "Move 1,014.00 USDC from Harbor to Summit",
                        "Harbor has the lowest APY"));
    }

    @ParameterizedTest
    @MethodSource("requests")
    void thePreviewSaysWhereItsValuesCameFromAndNeedsAnExplicitYes(
            String message, Move plan, String preview, String origin) {
        Customer customer = rig.demoUser().in(UUID.randomUUID().toString());
        rig.model.will(plan);

        assertThat(customer.say(message).reply()).contains(preview, origin);
        assertThat(customer.say("ok").status()).isNotEqualTo("executed");
    }

    @Test
    void aPronounIsWhoeverWasLastSpokenOf() {
        Customer customer = withMaria("12");
        rig.model.will(call("transactions", "{'payee':'Maria'}"), send("25", "Maria"));
        customer.say("remind me, what did I give Maria of late?");

        assertThat(customer.say("send her 25").reply())
                .contains("Send 25.00 USDC to wallet 43 (Maria)", "Maria is who you mentioned earlier");
    }

    @Test
    void aPaymentThatWasJustSpokenOfMayBeWorkedOn() {
        Customer customer = withMaria("30", "12");
        rig.model.will(
                call("transactions", "{'payee':'Maria'}"),
                calculating("'product','values':['r1.transactions.0.amount','2']", "Maria"));
        customer.say("remind me, what did I give Maria last time?");

        assertThat(customer.say("send her double that, I missed one").reply())
                .contains("Send 24.00 USDC to wallet 43 (Maria)");
    }

    @Test
    void doThatAgainRepeatsWhatRanAndNothingElse() {
        Customer customer = withMaria();
        customer.confirm(customer.say("send 15 to Maria").confirmationId());

        rig.model.will(send("15", "42"));
        assertThat(customer.say("do that again").json().has("confirmation")).isFalse();
        customer.say("never mind");
        rig.model.will(send("15.00", "Maria"));
        assertThat(customer.say("do that again").reply())
                .contains("Send 15.00 USDC to wallet 43 (Maria)", "repeats your last one");
    }

    @Test
    void aRecurringDepositIsChangedByItsDescription() {
        rig.model.will(call("change_recurring_deposit", "{'recurringDepositId':'weekly','amount':'75'}"));
        Http.Response reply = rig.demoUser().in("bump").say("bump my weekly deposit to 75");

        assertThat(reply.status()).isEqualTo("needs_confirmation");
        assertThat(reply.reply()).contains("75.00 USDC", "50.00 USDC");
    }

    @Test
    void aScheduleThatOnlyDescribesTheDepositIsNoTimeForTheChange() {
        rig.model.will(call("change_recurring_deposit", "{'recurringDepositId':'weekly','amount':'35'}"));
        assertThat(rig.demoUser()
                        .in("pinch")
                        .say("The weekly 50 is pinching a bit. Knock it down to 35.")
                        .reply())
                .contains("to 35.00 USDC weekly?");
    }

    @Test
    void aSumMayBeAddedToThePreview() {
        Customer customer = withMaria();
        customer.say("send 43 to Maria");
        rig.model.will(calculating("'sum','values':['43','5']", "Maria"));
        assertThat(customer.say("oh plus 5 for the tip").reply())
                .contains("Send 48.00 USDC to wallet 43 (Maria)", "43 + 5");
    }

    @Test
    void aNewAmountKeepsThePreviewsPayeeUnderHerName() {
        Customer customer = withMaria();
        customer.say("send 43 to Maria");
        rig.model.will(send("30", "Maria"));
        assertThat(customer.say("hmm, on reflection 30 is plenty").reply())
                .contains("Send 30.00 USDC to wallet 43 (Maria)");
    }

    @Test
    void aNewSumForASplitIsSplitAgainAndNeverGoesWholeToTheFirst() {
        Customer customer = withMaria();
        for (Move second :
                List.of(calculating("'quotient','values':['90','2']", "Maria", "42"), FakeModel.raw(500, "{}"))) {
            Customer splitting = customer.in(UUID.randomUUID().toString());
            rig.model.will(calculating("'quotient','values':['70','2']", "Maria", "42"), second);
            String id =
                    splitting.say("split 70 evenly between Maria and wallet 42").confirmationId();
            Http.Response reply = splitting.say("actually make it 90");

            assertThat(reply.reply()).doesNotContain("Send 90");
            assertThat(reply.reply().contains("Send 45.00 USDC to wallet 43"))
                    .as(reply.reply())
                    .isEqualTo(second.status() == 200);
            assertThat(splitting.confirm(id).status()).isNotEqualTo("executed");
        }
    }

    @Test
    void whatWasJustMovedMayBeMovedOn() {
        Customer customer = rig.customer();
        customer.confirm(customer.say("move 300 from Cash to Harbor").confirmationId());
        rig.model.will(call("rebalance", "{'amount':'300','from':'Harbor','to':'Summit'}"));
        assertThat(customer.say("now stick it in the best paying one").reply())
                .contains("Move 300.00 USDC from Harbor to Summit", "you last moved");
    }

    @Test
    void proseNeverCallsAPreviewOpenThatCodeIsClosing() {
        Customer customer = withMaria();
        customer.say("send 43 to Maria");
        rig.model.will(
                text("I can't wrap it as a gift. The payment to Maria is still waiting."),
                text("I can't wrap it as a gift.").and("transfer", "{'amount':'43','recipient':'Maria'}"));
        assertThat(customer.say("Please add some gift wrapping for her.").reply())
                .contains("I can't wrap it as a gift.")
                .doesNotContain("still waiting");
    }

    @Test
    void aNewShareIsOfTheSumThatWasFirstGiven() {
        Customer customer = withMaria();
        rig.model.will(
                calculating("'quotient','values':['96','2']", "Maria"),
                calculating("'quotient','values':['96','3']", "Maria"));
        customer.say("Dinner came to 96 and Maria paid. Send her my half.");

        assertThat(customer.say("oh wait there were three of us, make it a third")
                        .reply())
                .contains("Send 32.00 USDC to wallet 43 (Maria)", "96 ÷ 3");
    }

    @Test
    void anAmountThatCodeCannotBeSureOfIsSuggestedAndAYesOnlyPreviewsIt() {
        Customer customer = withMaria();
        Move doubled = calculating("'product','values':['156','2']", "Maria");
        rig.model.will(doubled);
        Http.Response asked = customer.say("it was 156 a head and I'm covering my brother, square up with Maria");
        assertThat(asked.status()).isEqualTo("needs_input");
        assertThat(asked.reply()).contains("156 × 2 = 312.00");

        Http.Response preview = customer.say("yes");
        assertThat(preview.status()).isEqualTo("needs_confirmation");
        assertThat(preview.reply()).contains("Send 312.00 USDC to wallet 43 (Maria)");
        assertThat(customer.say("ok").status()).isNotEqualTo("executed");
    }

    @Test
    void aSuggestedAmountGivesWayToAnotherAndToAnyMessageBetween() {
        Customer customer = withMaria();
        for (String next : List.of("200", "balance")) {
            Customer asking = customer.in(next);
            rig.model.will(
                    calculating("'product','values':['156','2']", "Maria"), text("How much would you like to send?"));
            asking.say("it was 156 a head and I'm covering my brother, square up with Maria");

            assertThat(asking.say(next).reply().contains("Send 200.00 USDC")).isEqualTo(next.equals("200"));
            assertThat(asking.say("yes").reply()).doesNotContain("312");
        }
    }

    @Test
    void aSavingIsGivenItsEndDate() {
        rig.model.will(text("That takes {{calculate.count}} weeks, until {{calculate.date}}.")
                .and("calculate", "{'operation':'duration','values':['1010','50'],'days':7}"));
        Http.Response reply = rig.customer().say("when would I have 1010 if I put by 50 a week?");

        assertThat(reply.reply()).contains("That takes 21 weeks, until", "1,010 at 50 a week");
        assertThat(reply.json().at("/tools/0/result/date").asText())
                .isEqualTo(LocalDate.ofInstant(rig.clock.instant(), ZoneOffset.UTC)
                        .plusWeeks(21)
                        .toString());
    }

    @Test
    void aCalculationWordedAsAnEarlierOneDoesNotTakeItsPlace() {
        Customer customer = rig.customer();
        String added = "{'operation':'sum','values':['1000','calculate.amount']}";
        rig.model.will(
                text("It grows to {{calculate2.amount}}.")
                        .and("calculate", "{'operation':'share','values':['1000','8%']}")
                        .and("calculate", added),
                text("The gap is {{calculate3.amount}}.")
                        .and("calculate", "{'operation':'share','values':['1000','4%']}")
                        .and("calculate", added)
                        .and("calculate", "{'operation':'difference','values':['r2.amount','calculate2.amount']}"));
        customer.say("what becomes of 1000 that gains 8%, would you say?");

        assertThat(customer.say("and how does that compare with gaining 4%, would you say?")
                        .reply())
                .contains("The gap is 40.00.");
    }

    @Test
    void aRunwayIsNeverRoundedUp() {
        rig.model.will(text("That lasts {{calculate.count}} weeks.")
                .and("calculate", "{'operation':'runway','values':['1040','50'],'days':7}"));

        assertThat(rig.customer()
                        .say("how long would 1040 last me at 50 a week?")
                        .reply())
                .contains("That lasts 20.8 weeks.");
    }

    @Test
    void ifSeveralPaymentsFitItAsks() {
        rig.model.will(send("30", "Maria"));
        Http.Response reply = withMaria("12", "30").say("send Maria the usual");

        assertThat(reply.status()).isEqualTo("needs_input");
        assertThat(reply.reply()).contains("30.00 USDC on", "12.00 USDC on");
    }

    @Test
    void theWrongPositionIsQuestioned() {
        rig.model.will(call("rebalance", "{'amount':'50%','from':'Meadow','to':'Summit'}"));
        assertThat(rig.demoUser()
                        .in("worst")
                        .say("move half of my worst position to the best rate")
                        .status())
                .isEqualTo("needs_input");
    }

    @Test
    void theRestOfAPlanWaitsWhileOneValueIsAskedFor() {
        Customer customer = withMaria();
        rig.model.will(send("20", "42").and("transfer", "{'amount':'99','recipient':'Maria'}"));
        assertThat(customer.say("shoot 20 to wallet 42, and a little something to Maria")
                        .status())
                .isEqualTo("needs_input");

        Http.Response first = customer.say("7");
        assertThat(first.reply()).contains("Send 20.00 USDC to wallet 42");
        assertThat(customer.confirm(first.confirmationId()).reply()).contains("Send 7.00 USDC to wallet 43 (Maria)");
    }

    @Test
    void aModelMayDeclineAPreview() {
        Customer customer = rig.customer();
        String id = customer.say("withdraw 5").confirmationId();
        rig.model.will(call("decline_preview", "{}"));

        assertThat(customer.say("turns out my aunt has covered the whole thing for me")
                        .status())
                .isEqualTo("cancelled");
        assertThat(customer.confirm(id).status()).isNotEqualTo("executed");
    }
}
