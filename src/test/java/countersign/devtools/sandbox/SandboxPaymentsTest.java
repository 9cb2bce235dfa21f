package countersign.devtools.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.Rig;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Accounts, quotes, recipients, and payments that take time, as the sandbox's own API shows them. */
class SandboxPaymentsTest {
    @AutoClose
    private static final Rig rig = Rig.start();

    private final Customer customer = rig.customer();
    private final SandboxClient sandbox = new SandboxClient(rig.sandboxPort, customer.token());

    @AfterEach
    void theBooksBalanceInEachCurrencyAndAgreeWithThePositions() {
        assertThat(rig.sql("SELECT asset FROM sandbox.entries GROUP BY asset HAVING sum(amount) <> 0"))
                .isEmpty();
        assertThat(rig.sql("""
                SELECT user_id FROM sandbox.positions p WHERE balance <>
                    (SELECT coalesce(sum(amount), 0) FROM sandbox.entries WHERE user_id = p.user_id AND account = p.name AND asset = p.asset)
                """)).isEmpty();
    }

    private static SandboxClient demo() {
        return new SandboxClient(rig.sandboxPort, rig.demoUser().token());
    }

    private void openEuroAccount() {
        rig.sql(
                "SELECT sandbox.post('opening', NULL, NULL, ?, sandbox.position_for(?, 'EUR'), 100, 0, NULL, NULL, now())",
                customer.id(),
                customer.id());
    }

    private List<String> balances() {
        return sandbox.read("list_accounts", "{}").findValuesAsText("value");
    }

    private List<String> notices() {
        return rig.sql("SELECT kind FROM sandbox.notices WHERE user_id = ? ORDER BY id", customer.id()).stream()
                .map(row -> row.get("kind"))
                .toList();
    }

    private static LocalDate today() {
        return LocalDate.ofInstant(rig.clock.instant(), ZoneOffset.UTC);
    }

    @Test
    void theDemoUserHasTwoCurrenciesThatAreNeverSummed() {
        JsonNode portfolio = demo().read("portfolio_value", "{}");

        assertThat(portfolio.get("balances").findValuesAsText("account")).containsExactly("Main", "Travel");
        assertThat(portfolio.get("total")).isEqualTo(portfolio.at("/balances/0/value"));
        assertThat(demo().read("portfolio_value", "{'account':'travel'}")
                        .get("total")
                        .asText())
                .isEqualTo("400.00");
        assertThat(demo().read("positions", "{}").findValuesAsText("asset")).containsOnly("USDC");
        assertThat(demo().read("list_accounts", "{}").findValuesAsText("id"))
                .containsExactly("main", "travel", "8", "9");
        assertThat(demo().read("goal_status", "{'account':'travel'}")).isEmpty();
        assertThat(demo().refusalCode("withdraw", "{'amount':'5','fromAccount':'8'}"))
                .isEqualTo("unknown_account");
    }

    @Test
    void aPayeeIsPaidInEurosFromTheAccountThatHoldsThem() {
        openEuroAccount();
        Customer payee = rig.customer();

        JsonNode sent = sandbox.run(
                "transfer", "{'amount':'20','asset':'EUR','recipient':'%s','memo':'dinner'}".formatted(payee.id()));

        assertThat(sent.get("fromAccount").asText()).isEqualTo("eur");
        assertThat(balances()).containsExactly("1000.00", "79.95");
        JsonNode received = new SandboxClient(rig.sandboxPort, payee.token()).read("transactions", "{'account':'EUR'}");
        assertThat(received.toString()).contains("\"amount\":\"20.00\"", "\"asset\":\"EUR\"", "\"memo\":\"dinner\"");
        assertThat(sandbox.read("analyze_finances", "{}").get("count").asInt()).isZero();
        assertThat(sandbox.read("analyze_finances", "{'account':'eur'}")
                        .get("out")
                        .asText())
                .isEqualTo("20.05");
        assertThat(sandbox.refusal("transfer", "{'amount':'5','asset':'USDC','fromAccount':'eur','recipient':'42'}")
                        .toString())
                .contains("unsupported_asset", "EUR");
    }

    @Test
    void aQuoteIsGoodOnceForItsOwnAmountUntilItExpires() {
        openEuroAccount();
        String move = "{'amount':'50','recipient':'eur'}";
        JsonNode quote = sandbox.dryRun("transfer", move).get("result");
        SandboxClient quoted = sandbox.with("quote-id", quote.get("quoteId").asText());
        assertThat(quote.get("receives").asText()).isEqualTo("46.00");

        assertThat(sandbox.execute("none", "transfer", move, 422).get("code").asText())
                .isEqualTo("quote_expired");
        quoted.execute("larger", "transfer", "{'amount':'60','recipient':'eur'}", 422);
        assertThat(quoted.run("transfer", move).get("receives").asText()).isEqualTo("46.00");
        quoted.execute("again", "transfer", move, 422);
        String stale = sandbox.dryRun("transfer", move).at("/result/quoteId").asText();
        rig.clock.advance(Duration.ofMinutes(5));

        assertThat(sandbox.with("quote-id", stale)
                        .execute("late", "transfer", move, 422)
                        .get("code")
                        .asText())
                .isEqualTo("quote_expired");
        assertThat(balances()).containsExactly("950.00", "146.00");
    }

    @Test
    void moneyMovesFreeOfChargeToASubAccountAndBackOnlyWithPermission() {
        JsonNode down = demo().dryRun("transfer", "{'amount':'5','recipient':'Kids'}");
        JsonNode up =
                demo().with("acting-as", "8").dryRun("transfer", "{'amount':'5','fromAccount':'8','recipient':'main'}");

        assertThat(List.of(down, up)).allSatisfy(move -> {
            assertThat(move.at("/result/toOwnAccount").asBoolean()).isTrue();
            assertThat(move.get("result").has("fee")).isFalse();
            assertThat(move.get("warnings")).isEmpty();
        });
        assertThat(demo().with("acting-as", "9").refusalCode("transfer", "{'amount':'5','recipient':'main'}"))
                .isEqualTo("not_permitted");
        assertThat(demo().refusalCode("transfer", "{'amount':'5','recipient':'main'}"))
                .isEqualTo("already_there");
    }

    @ParameterizedTest
    @CsvSource({"99, succeeded, completed, 899.75, 0", "98, returned, returned, 1000.00, 1"})
    void aSlowPaymentIsPendingAndThenEnds(String wallet, String state, String status, String cash, int warnings) {
        String payment = "{'amount':'100','recipient':'%s'}".formatted(wallet);

        JsonNode first = sandbox.execute("slow", "transfer", payment, 200);

        assertThat(first.at("/result/status").asText()).isEqualTo("pending");
        assertThat(sandbox.resolve("slow").get("state").asText()).isEqualTo("accepted");
        assertThat(sandbox.read("transactions", "{}").toString()).contains("pending", "expectedBy");
        assertThat(rig.cash(customer.id())).isEqualTo("899.75");
        rig.clock.advance(Duration.ofSeconds(10));
        Eventually.check(
                () -> assertThat(sandbox.resolve("slow").get("state").asText()).isEqualTo(state));
        assertThat(sandbox.execute("slow", "transfer", payment, 200)).isEqualTo(first);
        assertThat(sandbox.read("transactions", "{'type':'transfer'}").findValuesAsText("status"))
                .containsExactly(status);
        assertThat(rig.cash(customer.id())).isEqualTo(cash);
        assertThat(notices()).containsExactly("payment_update");
        assertThat(sandbox.dryRun("transfer", payment).get("warnings")).hasSize(warnings);
        assertThat(rig.value("SELECT sum(amount) FROM sandbox.entries WHERE account = 'In transit'"))
                .isEqualTo("0.00");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'de89 3704 0044 0532 0130 00'                        | DE89370400440532013000 | John Smith | new_destination
            'DE89370400440532013000','recipientName':'J. Smith'  | DE89370400440532013000 | John Smith | new_destination
            'DE89370400440532013000','recipientName':'Ann Jones' | DE89370400440532013000 | John Smith | new_destination name_mismatch
            'NL91ABNA0417164300','recipientName':'Ann Jones'     | NL91ABNA0417164300     | ``         | new_destination name_unchecked
            '+1 415 555 0142'                                    | +14155550142           | Sam Cole   | new_destination
            'Maria@Example.com'                                  | maria@example.com      | Maria      | new_destination
            '@samcole'                                           | @samcole               | Sam Cole   | new_destination
            """)
    void aRecipientComesWithTheHoldersName(String given, String recipient, String name, String warnings) {
        JsonNode answer = sandbox.dryRun("transfer", "{'amount':'5','recipient':%s}".formatted(given));

        assertThat(answer.at("/result/recipient").asText()).isEqualTo(recipient);
        assertThat(answer.at("/result/recipientName").asText()).isEqualTo(name);
        assertThat(answer.get("warnings").valueStream().map(JsonNode::asText)).containsExactly(warnings.split(" "));
    }

    @Test
    void payeesAreSavedUnderAnyNameAndAreNewUntilPaid() {
        sandbox.run("add_payee", "{'name':'Sam Cole','recipient':'@samcole'}");
        sandbox.run("add_payee", "{'name':'Sam Reed','recipient':'GB82WEST12345698765432'}");
        sandbox.run("add_payee", "{'name':'Dr. José','recipient':'maria@example.com'}");
        String toJose = "{'amount':'5','recipient':'jose'}";

        assertThat(sandbox.refusal("transfer", "{'amount':'5','recipient':'Sam'}")
                        .get("candidates")
                        .findValuesAsText("name"))
                .containsExactly("Sam Cole", "Sam Reed");
        assertThat(sandbox.dryRun("transfer", toJose).toString())
                .contains("new_destination", "\"holderName\":\"Maria\"");
        sandbox.run("transfer", toJose);
        assertThat(sandbox.dryRun("transfer", toJose).get("warnings")).isEmpty();
        sandbox.run("remove_payee", "{'payee':'Sam Cole'}");
        assertThat(sandbox.read("list_payees", "{}").findValuesAsText("name")).containsExactly("Dr. José", "Sam Reed");
        assertThat(sandbox.refusalCode("add_payee", "{'name':'sam reed','recipient':'42'}"))
                .isEqualTo("payee_exists");
        assertThat(List.of("43", "wallet 43", "main", "@maria"))
                .allSatisfy(name -> assertThat(
                                sandbox.refusalCode("add_payee", "{'name':'%s','recipient':'42'}".formatted(name)))
                        .isEqualTo("invalid_payee_name"));
        assertThat(List.of("nobody@example.com", "DE89370400440532013001", "31337"))
                .allSatisfy(who -> assertThat(
                                sandbox.refusalCode("transfer", "{'amount':'5','recipient':'%s'}".formatted(who)))
                        .isEqualTo("unknown_recipient"));
    }

    private static String schedule(String amount, String recipient, LocalDate start, String cadence) {
        return "{'amount':'%s','recipient':'%s','memo':'rent','startDate':'%s','cadence':'%s'}"
                .formatted(amount, recipient, start, cadence);
    }

    @Test
    void aRepeatingTransferRunsOnItsDaysAndSkipsOneThatCannotBePaid() {
        LocalDate start = today().plusDays(2);
        sandbox.run("schedule_transfer", schedule("600", "42", start, "weekly"));
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");

        rig.clock.advance(Duration.ofDays(2));
        Eventually.check(() -> assertThat(notices()).containsExactly("scheduled_transfer_ran"));
        rig.clock.advance(Duration.ofDays(7));
        Eventually.check(
                () -> assertThat(notices()).containsExactly("scheduled_transfer_ran", "scheduled_transfer_unfunded"));

        assertThat(rig.cash(customer.id())).isEqualTo("398.50");
        assertThat(sandbox.read("transactions", "{}").findValuesAsText("memo")).containsExactly("rent");
        assertThat(sandbox.read("list_scheduled_transfers", "{}").findValuesAsText("nextDate"))
                .containsExactly(start.plusWeeks(2).toString());
        sandbox.dryRun("cancel_scheduled_transfer", "{}");
        sandbox.run("cancel_scheduled_transfer", "{}");
        assertThat(sandbox.read("list_scheduled_transfers", "{}").get("scheduledTransfers"))
                .isEmpty();
        assertThat(sandbox.refusalCode("schedule_transfer", schedule("5", "42", today().minusDays(1), "once")))
                .isEqualTo("date_past");
    }

    @Test
    void aSingleScheduledTransferMayBeExchangedOrReturned() {
        openEuroAccount();
        sandbox.dryRun("schedule_transfer", schedule("50", "eur", today(), "once"));
        sandbox.run("schedule_transfer", schedule("50", "eur", today(), "once"));
        sandbox.run("schedule_transfer", schedule("10", "98", today(), "once"));
        Eventually.check(() -> assertThat(notices()).hasSize(2));

        rig.clock.advance(Duration.ofSeconds(10));

        Eventually.check(() -> assertThat(notices()).endsWith("scheduled_transfer_returned"));
        assertThat(balances()).containsExactly("950.00", "146.00");
        assertThat(sandbox.read("list_scheduled_transfers", "{}").get("scheduledTransfers"))
                .isEmpty();
    }

    @Test
    void aCardIsFrozenAndUnfrozenByItsOwnerAlone() {
        assertThat(sandbox.refusalCode("freeze_card", "{'cardId':'card-1'}")).isEqualTo("not_found");
        assertThat(demo().dryRun("freeze_card", "{}").at("/result/last4").asText())
                .isEqualTo("4242");
        demo().run("freeze_card", "{}");
        assertThat(demo().refusalCode("freeze_card", "{}")).isEqualTo("card_already_frozen");
        demo().run("unfreeze_card", "{'cardId':'4242'}");
        assertThat(demo().read("list_cards", "{}").findValuesAsText("status")).containsExactly("active");
    }

    @Test
    void onlyAPaymentOfOnesOwnIsDisputedAndOnlyOnceAtATime() {
        String form = "{'transactionId':'%s','reason':'never came'}";
        String paid = form.formatted(sandbox.run("transfer", "{'amount':'5','recipient':'45'}")
                .get("reference")
                .asText());
        String deposited = form.formatted(
                sandbox.run("deposit", "{'amount':'5'}").get("reference").asText());

        assertThat(demo().refusalCode("dispute_transaction", paid)).isEqualTo("not_found");
        assertThat(sandbox.refusalCode("dispute_transaction", deposited)).isEqualTo("not_disputable");
        assertThat(sandbox.dryRun("dispute_transaction", paid)
                        .at("/result/counterpartyName")
                        .asText())
                .isEqualTo("Corner shop");
        sandbox.run("dispute_transaction", paid);
        assertThat(sandbox.refusalCode("dispute_transaction", paid)).isEqualTo("already_disputed");
        sandbox.dryRun("cancel_dispute", "{}");
        sandbox.run("cancel_dispute", "{}");
        assertThat(sandbox.read("list_disputes", "{}").findValuesAsText("status"))
                .containsExactly("withdrawn");
    }

    @Test
    void aGoalIsOnTrackOnlyIfTheRecurringDepositsReachIt() {
        rig.sql(
                "INSERT INTO sandbox.goals VALUES (?, 'Bike', 1300, ?::date, ?::date)",
                customer.id(),
                today().toString(),
                today().plusDays(24).toString());
        assertThat(sandbox.read("goal_status", "{}").toString())
                .contains("\"projected\":\"1000.00\"", "\"onTrack\":false");

        sandbox.run("create_recurring_deposit", "{'amount':'100','cadence':'weekly'}");

        assertThat(sandbox.read("goal_status", "{}").toString())
                .contains("\"projected\":\"1300.00\"", "\"onTrack\":true");
    }

    @Test
    void aDayOfTheHistoryHasTheOffsetThatTheCustomersZoneHadThen() {
        ZoneId zone = ZoneId.of("America/New_York");
        SandboxClient inNewYork = sandbox.with("time-zone", zone.getId());
        for (LocalDate day : List.of(LocalDate.of(2026, 1, 15), LocalDate.of(2026, 7, 15))) {
            for (int minutes : List.of(-30, 30, 23 * 60 + 30, 24 * 60 + 30)) {
                rig.sql(
                        "SELECT sandbox.post('deposit', NULL, NULL, ?, 'Cash', 1, 0, NULL, ?, ?::timestamptz)",
                        customer.id(),
                        String.valueOf(minutes),
                        day.atStartOfDay(zone).plusMinutes(minutes).toInstant().toString());
            }
            assertThat(inNewYork
                            .read("transactions", "{'from':'%s','to':'%s'}".formatted(day, day))
                            .findValuesAsText("memo"))
                    .containsExactly("1410", "30");
        }
    }
}
