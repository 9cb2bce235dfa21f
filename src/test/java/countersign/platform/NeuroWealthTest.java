package countersign.platform;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.app.Gateway;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeApi.Fault;
import countersign.testing.FakeModel;
import countersign.testing.FakeNeuroWealth;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The quirks of NeuroWealth. What all platforms share is in {@link EveryPlatformTest}. */
class NeuroWealthTest {
    private static Rig rig;
    private static FakeNeuroWealth neuro;
    private FakeNeuroWealth.User user;
    private Customer customer;

    @BeforeAll
    static void start() {
        rig = Rig.start(rig -> {
            neuro = new FakeNeuroWealth(rig.vertx, rig.clock);
            rig.useModel("anthropic").settings.putAll(neuro.settings());
        });
    }

    @AfterAll
    static void stop() {
        rig.close();
        assertThat(neuro.crashes()).as("overdrafts that reached it").isZero();
    }

    @BeforeEach
    void open() {
        neuro.mend();
        neuro.scannerIdle = Duration.ZERO;
        user = neuro.open("100");
        customer = neuro.customer(rig.gateway().port(), user);
    }

    private Http.Response ask(String tool, String arguments) {
        rig.model.will(FakeModel.call(tool, arguments));
        return customer.say("be so kind and look into that matter of mine");
    }

    /** An action needs the customer's own words, whether the parser or the model reads them. */
    private Http.Response order(String words, String tool, String arguments) {
        rig.model.will(FakeModel.call(tool, arguments));
        return customer.say(words);
    }

    private Http.Response confirm(Http.Response preview) {
        assertThat(preview.status()).as(preview.body()).isEqualTo("needs_confirmation");
        return customer.confirm(preview.confirmationId());
    }

    private Http.Response auth(String step, String signature) {
        return Http.send(
                "POST",
                customer.port(),
                "/api/auth/" + step,
                Map.of("stellarPubKey", user.publicKey, "signature", signature));
    }

    @Test
    void loginIsASignedNonceAndALogoutThereCountsHere() throws GeneralSecurityException {
        String signature = user.sign(auth("challenge", "-").at("/nonce"));
        Http.Response login = auth("verify", signature);
        Customer loggedIn = new Customer(customer.port(), user.id, login.at("/token"), "c", Map.of());

        assertThat(login.body()).doesNotContain("refresh");
        assertThat(loggedIn.say("balance").reply()).startsWith("Your balance is 100.00 USDC.");
        assertThat(auth("verify", signature).code()).as("a nonce is good once").isEqualTo(401);
        assertThat(Http.send("POST", customer.port(), "/api/auth/login", Map.of("email", "a", "password", "b"))
                        .code())
                .isEqualTo(404);
        neuro.logOut(loggedIn.token());
        assertThat(loggedIn.say("balance").body()).contains("log in again");
    }

    @Test
    void theBalanceCountsOnlyActivePositionsAndKeepsAssetsApart() {
        user.positions.addAll(List.of(
                FakeNeuroWealth.position("Soroswap", "USDC", 0.1 + 0.2, "ACTIVE"),
                FakeNeuroWealth.position("Old", "USDC", 500, "CLOSED"),
                FakeNeuroWealth.position("Aqua", "XLM", 70, "ACTIVE")));
        assertThat(customer.say("balance").reply()).contains("Your balance is 100.30 USDC.", "also hold 70.00 XLM");
        assertThat(ask("positions", "{}").reply())
                .contains("Blend: 100.00 USDC", "Aqua: 70.00 XLM")
                .doesNotContain("Old", "unassigned");
        assertThat(customer.say("withdraw 101").reply()).contains("not enough money");
    }

    @Test
    void aLaggingBalanceCannotBeSpentTwice() {
        user.lagging = true;
        assertThat(confirm(customer.say("withdraw 60")).status()).isEqualTo("executed");
        assertThat(customer.say("balance").reply()).contains("100.00 USDC", "may not be counted yet");
        assertThat(customer.say("withdraw 61").reply()).contains("may not show in your balance yet");
        assertThat(confirm(customer.say("withdraw 30")).status()).isEqualTo("executed");

        user.lagging = false;
        rig.clock.advance(Duration.ofSeconds(20));
        assertThat(confirm(customer.say("withdraw 10")).status()).isEqualTo("executed");
        assertThat(user.onChain).isZero();
    }

    @Test
    void anUnsettledWithdrawalHoldsItsFunds() {
        neuro.fail(Fault.ERROR);
        assertThat(confirm(customer.say("withdraw 60")).status()).isEqualTo("unknown");
        rig.clock.advance(Duration.ofSeconds(20));
        assertThat(customer.say("withdraw 50").reply()).contains("may not show in your balance yet");
    }

    @Test
    void a201IsReadForItsStatus() {
        user.chainStatus = "FAILED";
        Http.Response failed = confirm(customer.say("deposit 5"));
        assertThat(failed.status()).isEqualTo("failed");
        assertThat(failed.reply()).contains("transaction failed").doesNotContain("queued");

        user.chainStatus = "PENDING";
        Http.Response preview = customer.say("deposit 6");
        assertThat(confirm(preview).status()).isEqualTo("unknown");
        user.transactions.getFirst().put("status", "CONFIRMED");
        Eventually.check(() -> assertThat(confirm(preview).reply()).contains("matches your request", "6.00 USDC"));
    }

    private Http.Response withdrawUnanswered() {
        user.chainGivesUp = true;
        Http.Response preview = customer.say("withdraw 60");
        assertThat(confirm(preview).status()).isEqualTo("unknown");
        user.chainGivesUp = false;
        return preview;
    }

    /** Moves time on, and waits until the reconciler has looked at the action after that. */
    private void lookAfter(Duration wait, Http.Response preview) {
        String query = "SELECT checks FROM countersign.actions WHERE id = ? AND state = 'unknown'";
        rig.clock.advance(wait);
        // A look is counted when it starts, so a second one shows that the first is over.
        for (int look = 0; look < 2; look++) {
            String before = rig.value(query, preview.confirmationId());
            rig.sql(
                    "UPDATE countersign.actions SET check_at = claimed_at WHERE id = ? AND state = 'unknown'",
                    preview.confirmationId());
            Eventually.check(() -> assertThat(rig.value(query, preview.confirmationId()))
                    .matches(now -> now == null || !now.equals(before)));
        }
    }

    @Test
    void aWithdrawalThatTheChainNeverRanFailsAndFreesTheNextOne() {
        Http.Response preview = withdrawUnanswered();
        lookAfter(Duration.ofSeconds(40), preview);
        assertThat(confirm(preview).status()).isEqualTo("unknown");

        lookAfter(Duration.ofMinutes(2), preview);
        assertThat(confirm(preview).status())
                .as("its listener may be catching up")
                .isEqualTo("unknown");
        lookAfter(Duration.ofSeconds(20), preview);
        Eventually.check(() -> assertThat(confirm(preview).status()).isEqualTo("failed"));
        assertThat(customer.say("transactions").reply()).contains("60.00 USDC, failed");
        assertThat(confirm(customer.say("withdraw 60")).status()).isEqualTo("executed");
        assertThat(user.onChain).isEqualByComparingTo("40");
    }

    @Test
    void aConfirmationTimeoutIsNoFailureWhileTheMoneyMayMove() {
        Http.Response preview = withdrawUnanswered();
        assertThat(customer.say("transactions").reply())
                .contains("60.00 USDC, pending")
                .doesNotContain("failed");

        rig.clock.advance(Duration.ofSeconds(35));
        neuro.withdrawLate(user, "60");
        lookAfter(Duration.ofSeconds(1), preview);
        Eventually.check(() -> assertThat(confirm(preview).status()).isEqualTo("executed"));
    }

    @Test
    void aLikeRowThatComesTooLateToMatchStillRulesOutFailure() {
        Http.Response preview = withdrawUnanswered();
        rig.clock.advance(Duration.ofMinutes(5));
        neuro.withdrawLate(user, "60");
        lookAfter(Duration.ofSeconds(1), preview);
        lookAfter(Duration.ofSeconds(20), preview);
        assertThat(confirm(preview).status()).isEqualTo("unknown");
    }

    @Test
    void aRowLeftPendingByACrashDoesNotHoldFundsForGood() {
        FakeNeuroWealth.record(user, "WITHDRAWAL", 90, "PENDING", rig.clock.instant())
                .putNull("txHash");
        assertThat(customer.say("withdraw 50").reply()).contains("may not show in your balance yet");
        rig.clock.advance(Duration.ofMinutes(3));
        assertThat(confirm(customer.say("withdraw 50")).status()).isEqualTo("executed");
    }

    @Test
    void anOldRateIsNotCalledCurrent() {
        assertThat(customer.say("rates").reply()).contains("Current").doesNotContain("as of");
        neuro.scannerIdle = Duration.ofDays(90);
        assertThat(customer.say("rates").reply()).contains("8.42%", "as of").doesNotContain("Current");
    }

    @Test
    void whatIsPausedIsListedAsPausedAndCanBeCancelled() {
        confirm(order("deposit 25 every week", "create_recurring_deposit", "{'amount':'25','cadence':'weekly'}"));
        user.plans.get(0).put("status", "PAUSED");
        assertThat(ask("list_recurring_deposits", "{}").reply())
                .contains("25.00 USDC weekly", "paused")
                .doesNotContain("next on");
        confirm(order("cancel my recurring deposit", "cancel_recurring_deposit", "{}"));
        assertThat(user.plans.get(0).path("status").asText()).isEqualTo("CANCELLED");

        alertBelow("5");
        user.rules.get(0).put("isActive", false);
        assertThat(ask("list_alert_rules", "{}").reply()).contains("below 5%", "paused");
    }

    private void alertBelow(String percent) {
        confirm(order(
                "alert me when the blend rate is below " + percent + "%",
                "create_alert_rule",
                "{'metric':'protocol_apy','protocol':'blend','comparator':'below','threshold':'" + percent + "'}"));
    }

    @Test
    void aRateAlertFiresAtTheRateThatTheCustomerIsShown() {
        alertBelow("8.5");
        alertBelow("8.4");
        assertThat(user.rules).map(neuro::fires).containsExactly(true, false);
        assertThat(ask("list_alert_rules", "{}").reply()).contains("below 8.5%", "below 8.4%");
    }

    @Test
    void aStrategyIsFollowedByItsLabelAsListedWithNoModel() {
        Gateway withoutModel = rig.set("model_provider", "none").replica();
        rig.useModel("anthropic");
        for (List<String> labelAndWords : List.of(
                List.of("Conservative USDC yield", "Conservative USDC yield"),
                List.of("Max yield, rebalanced weekly", "\"Max yield, rebalanced weekly\""),
                List.of("Safe and steady", "safe and steady"),
                List.of("Blend  70/30", "blend 70/30"),
                List.of("The \"safe\" one", "\"The 'safe' one\""))) {
            String id = UUID.randomUUID().toString();
            neuro.strategies.add(0, Json.object().put("strategyId", id).put("label", labelAndWords.get(0)));
            confirm(customer.on(withoutModel.port()).say("follow " + labelAndWords.get(1)));
            assertThat(user.follow.path("strategyId").asText())
                    .as(labelAndWords.get(0))
                    .isEqualTo(id);
        }
        rig.stop(withoutModel);
    }

    @Test
    void ratesAreTheLatestInTheConfiguredUnit() {
        assertThat(ask("protocol_rates", "{}").reply())
                .contains("Blend: 8.42%", "Soroswap: 5.1%")
                .doesNotContain("7%");
        Gateway other = rig.set("neurowealth_rate_unit", "fraction").replica();
        rig.set("neurowealth_rate_unit", "");
        customer = customer.on(other.port());
        assertThat(ask("protocol_rates", "{}").reply()).contains("Blend: 842%");
        rig.stop(other);
    }

    @Test
    void goalsAreReadInTwoSteps() {
        assertThat(ask("goal_status", "{}").reply()).isEqualTo("You have no savings goal.");
        user.hasGoal = true;
        assertThat(ask("goal_status", "{}").reply()).contains("100.00 USDC of 4,000.00 USDC (2.5%)", "2031", "behind");
    }

    @Test
    void historyIsPagedAndOnlyConfirmedMoneyCounts() {
        Instant old = rig.clock.instant().minus(Duration.ofDays(30));
        IntStream.range(0, 1234)
                .forEach(i -> FakeNeuroWealth.record(user, "DEPOSIT", 0.1, "CONFIRMED", old.plusSeconds(i)));
        FakeNeuroWealth.record(user, "WITHDRAWAL", 900, "FAILED", rig.clock.instant());
        FakeNeuroWealth.record(user, "REBALANCE", 800, "CONFIRMED", rig.clock.instant());
        JsonNode last = FakeNeuroWealth.record(user, "WITHDRAWAL", 3, "CONFIRMED", rig.clock.instant());

        assertThat(ask("analyze_finances", "{}").reply()).contains("123.40 USDC came in and 3.00 USDC went out");
        int before = neuro.requests().size();
        assertThat(ask("transactions", "{'days':7,'type':'withdrawal'}").at("/tools/0/result/count"))
                .isEqualTo("2");
        assertThat(neuro.requests()).hasSize(before + 1);
        for (String id : List.of("id", "txHash")) {
            assertThat(ask("transactions", "{'transactionId':'" + last.get(id).asText() + "'}")
                            .reply())
                    .contains("withdrawal -3.00 USDC");
        }
    }

    @Test
    void plansAndAlertsAreSetUpListedAndCancelled() {
        Http.Response plan =
                order("deposit 25 every week", "create_recurring_deposit", "{'amount':'25','cadence':'weekly'}");
        neuro.fail(Fault.COMMIT_AND_ERROR);
        assertThat(confirm(plan).status()).isEqualTo("unknown");
        neuro.mend();
        Eventually.check(() -> assertThat(confirm(plan).status()).isEqualTo("executed"));
        assertThat(user.plans).hasSize(1);
        assertThat(ask("list_recurring_deposits", "{}").reply()).contains("25.00 USDC weekly");
        assertThat(confirm(order("cancel my recurring deposit", "cancel_recurring_deposit", "{}"))
                        .status())
                .isEqualTo("executed");
        assertThat(ask("list_recurring_deposits", "{}").reply()).contains("no recurring deposits");

        assertThat(confirm(order(
                                "alert me when the blend rate is below 5%",
                                "create_alert_rule",
                                "{'metric':'protocol_apy','protocol':'blend','comparator':'below','threshold':'5'}"))
                        .status())
                .isEqualTo("executed");
        assertThat(confirm(order(
                                "alert me when my balance is above 900",
                                "create_alert_rule",
                                "{'metric':'portfolio_value','comparator':'above','threshold':'900'}"))
                        .status())
                .isEqualTo("executed");
        assertThat(ask("list_alert_rules", "{}").reply()).contains("Blend rate below 5%", "balance above 900 USDC");
        assertThat(order("cancel my alert", "cancel_alert_rule", "{}").reply()).contains("more than one");
        assertThat(confirm(order(
                                "cancel alert " + user.rules.get(0).get("id").asText(),
                                "cancel_alert_rule",
                                "{'alertId':'" + user.rules.get(0).get("id").asText() + "'}"))
                        .status())
                .isEqualTo("executed");
        assertThat(user.rules).hasSize(1);
    }

    @Test
    void aStrategyIsFoundByLabelOnAnyPageButAnIdNeverMatchesALabel() {
        String steady = UUID.randomUUID().toString();
        IntStream.range(0, 60)
                .forEach(i -> neuro.strategies.add(Json.object()
                        .put("strategyId", UUID.randomUUID().toString())
                        .put("label", steady)
                        .put("apy", 4.5)));
        neuro.strategies.add(Json.object().put("strategyId", steady).put("label", "Steady"));

        assertThat(ask("list_strategies", "{}").reply()).contains("4.5% a year");
        assertThat(order("follow " + steady, "follow_strategy", "{'strategy':'" + steady + "'}")
                        .reply())
                .contains(steady + " (\"Steady\")");
        assertThat(confirm(order("follow steady", "follow_strategy", "{'strategy':'steady'}"))
                        .status())
                .isEqualTo("executed");
        assertThat(ask("followed_strategy", "{}").reply()).contains("You follow \"Steady\"");
        assertThat(confirm(order("unfollow", "unfollow_strategy", "{}")).status())
                .isEqualTo("executed");
        assertThat(user.follow).isNull();
    }

    @Test
    void whatItHasNoEndpointForIsNotOffered() {
        ask("positions", "{}");
        assertThat(rig.model.requests().get(0).get("tools").findValuesAsText("name"))
                .contains("withdraw")
                .doesNotContain("rebalance", "adjust_strategy", "transfer", "list_sub_accounts");
        for (String message :
                List.of("send 5 to wallet 42", "move 10 from Blend to Soroswap", "set my risk to conservative")) {
            assertThat(customer.say(message).status()).as(message).isEqualTo("refused");
        }
        assertThat(customer.with("actingAsUserId", neuro.open("50").id)
                        .say("withdraw 5")
                        .status())
                .isEqualTo("refused");
    }
}
