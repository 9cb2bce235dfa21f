package countersign.planning;

import static countersign.testing.FakeModel.call;
import static countersign.testing.FakeModel.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.dialogue.Results;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import countersign.infra.config.SetupException;
import countersign.infra.json.Json;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.CitationLabels;
import countersign.planning.grounding.Fault;
import countersign.planning.grounding.ProseRules;
import countersign.testing.Customer;
import countersign.testing.FaultyProxy;
import countersign.testing.Fixtures;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GroundingTest {
    private static final String ASK = "talk me through it";
    private static final String AWAITING =
            "be a dear and see about sending my sister what I owe, or pay it some other way";

    @AutoClose
    private static final Rig rig =
            Rig.start(setup -> setup.useModel("anthropic").set("budget_user_tokens", "50000000"));

    private static Http.Response prose(Customer customer, String prose) {
        rig.model.forgetRequests();
        rig.model.will(text(prose));
        return customer.say(ASK);
    }

    private static String sentToModel() {
        return rig.model.requests().get(0).get("messages").toString();
    }

    private static @Nullable String withheld(Customer customer) {
        return rig.value(
                "SELECT status FROM countersign.audit WHERE conversation_id = ? AND kind = 'withheld' ORDER BY id DESC",
                customer.conversation());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            portfolio_value  | r1.invested                | 3,251.40 USDC | invested: 3,251.40 USDC
            positions        | r1.positions.Meadow.value  | 1,223.40 USDC | Meadow, value: 1,223.40 USDC
            protocol_rates   | r1.rates.Summit.apy        | 8.4%          | Summit, APY: 8.4%
            transactions     | r1.transactions.0.amount   | 27.00 USDC    | transfer of 27.00 USDC to Corner shop, "Groceries"
            list_payees      | r1.payees.Maria.wallet     | 43            | Maria, wallet: 43
            """)
    void aCitationIsFilledInBareWithItsSourceBelow(String tool, String reference, String value, String source) {
        rig.model.will(call(tool, "{'needResult':true}"), text("It is {{" + reference + "}}."));
        assertThat(rig.demoUser().say(ASK).reply())
                .startsWith("It is " + value + ".\n↳ ")
                .endsWith(source + "\nAccount: Main.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            portfolio_value | You have 2,551.35 available.                  | You have 2,551.35 USDC available. |
            portfolio_value | You have $3,251.40 available.                 | You have 3,251.40 USDC available. | invested: 3,251.40 USDC
            protocol_rates  | Summit pays 8.4%.                             | Summit pays 8.4%.                 |
            protocol_rates  | Harbor pays 8.4%.                             | Harbor pays 8.4%.                 | Summit, APY: 8.4%
            transactions    | You paid Maria 40.00 USDC.                    | You paid Maria 40.00 USDC.        |
            transactions    | Your last payment to Maria was 900.           | Your last payment to Maria was 900.00 USDC. | to Landlord, "Rent"
            transactions    | Maria paid you 40.00 USDC.                    | Maria paid you 40.00 USDC.        | to Maria
            """)
    void aWrittenNumberIsMatchedAndItsSourceIsInViewUnlessTheSentenceNamesIt(
            String tool, String prose, String shown, String source) {
        rig.model.will(call(tool, "{'needResult':true}"), text(prose));
        String reply = rig.demoUser().say(ASK).reply();

        assertThat(reply).startsWith(shown);
        assertThat(reply.lines().filter(line -> line.startsWith("↳")))
                .hasSize(source == null ? 0 : 1)
                .allMatch(line -> line.contains(source));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Yes, 5,000.",
                "Yes, it is.",
                "Your balance is 5,000.",
                "Indeed you have $5,000.",
                "No mucho: a Maria le debes noventa"
            })
    void theCustomersOwnNumberIsNeverAFactAboutTheAccount(String prose) {
        assertThat(goesOut(rig.customer(), "so is my balance 5,000, would you say?", prose))
                .isFalse();
    }

    @Test
    void itMayBeRepeatedAsTheirs() {
        rig.model.will(text("No, it isn't 5,000. Your balance is 1,000."));
        assertThat(rig.customer().say("so is my balance 5,000, would you say?").reply())
                .isEqualTo("No, it isn't 5,000. Your balance is 1,000.00 USDC.");
    }

    @Test
    void digitsInAMemoMatchNothing() {
        Customer customer = rig.customer();
        rig.sql(
                "SELECT sandbox.post('deposit', NULL, NULL, ?, 'Cash', 5, 0, NULL, 'you owe 777', now())",
                customer.id());
        rig.model.will(call("transactions", "{'needResult':true}"), text("It comes to 777."));

        assertThat(customer.say(ASK).reply()).startsWith("Transactions");
        assertThat(withheld(customer)).isEqualTo("figure");
    }

    @Test
    void aModelIsToldWhyAndTriesOnceMore() {
        Customer customer = rig.customer();
        rig.model.forgetRequests();
        rig.model.will(text("You have about 1,100."), text("You have {{portfolio_value.available}} available."));

        assertThat(customer.say(ASK).reply()).isEqualTo("You have 1,000.00 USDC available.");
        assertThat(rig.model.requests()).hasSize(2).last().asString().contains("At fault", "1,100");
    }

    @Test
    void proseThatFailsTwiceNeverLeadsToADraft() {
        Customer customer = rig.customer();
        rig.model.will(text("I have sent it."));
        Http.Response reply = customer.say("I reckon it is time to send $20 to wallet 42, honestly");

        assertThat(reply.reply()).contains("talk to a human");
        assertThat(customer.say("continue").json().has("confirmation")).isFalse();
    }

    @Test
    void wordsBesideAReadTakeThePlaceOfTheResultThatTheyCite() {
        rig.model.forgetRequests();
        rig.model.will(text("You have {{portfolio_value.available}} available.").and("portfolio_value", "{}"));

        assertThat(rig.customer().say(ASK).reply()).isEqualTo("You have 1,000.00 USDC available.");
        assertThat(rig.model.requests()).hasSize(1);
    }

    @Test
    void wordsBesideAnActionAreCheckedAndShownAboveItsPreview() {
        String order = "I reckon it is time to send $20 to wallet 42, honestly";
        rig.model.will(text("That is kind of you.").and("transfer", "{'amount':'20','recipient':'42'}"));
        assertThat(rig.customer().say(order).reply()).startsWith("That is kind of you.\n\nSend 20.00 USDC");

        rig.model.will(text("I have sent it.").and("transfer", "{'amount':'20','recipient':'42'}"));
        assertThat(rig.customer().say(order).reply()).startsWith("Send 20.00 USDC");
    }

    @Test
    void aFigureForAPeriodNamesThePeriodInTheCustomersLocale() {
        rig.model.will(
                call("analyze_finances", "{'from':'2020-01-01','to':'2020-01-31','needResult':true}"),
                text("You spent {{r1.out}} this year."));
        assertThat(rig.customer().with("locale", "de-DE").say(ASK).reply())
                .isEqualTo("You spent 0,00 USDC this year.\n↳ money out, from 01.01.2020 to 31.01.2020: 0,00 USDC");
    }

    @Test
    void aFollowUpIsAnsweredFromARememberedResultInOneCallAndNoRead() {
        Customer customer = rig.customer();
        customer.say("balance");
        int reads = rig.platform.seen("/v1/reads").size();

        assertThat(prose(customer, "You can: {{r1.available}} is there.").reply())
                .isEqualTo("You can: 1,000.00 USDC is there.\n↳ available balance: 1,000.00 USDC");

        assertThat(rig.model.requests()).hasSize(1);
        assertThat(sentToModel()).contains("r1 = portfolio_value");
        assertThat(rig.platform.seen("/v1/reads")).hasSize(reads);
    }

    @Test
    void anOldResultIsNotShownToTheModelAndIsReadAgainIfCited() {
        Customer customer = rig.customer();
        customer.say("balance");
        rig.sql("SELECT sandbox.post('deposit', NULL, NULL, ?, 'Cash', 5, 0, NULL, NULL, now())", customer.id());
        rig.clock.advance(Duration.ofSeconds(61));

        assertThat(prose(customer, "It is {{r1.total}}.").reply())
                .isEqualTo("It is 1,005.00 USDC.\n↳ total balance: 1,005.00 USDC");
        assertThat(sentToModel()).doesNotContain("r1 = ");
    }

    /** A customer whose balance the model is shown, though a withdrawal elsewhere has changed it since. */
    private static Customer withAnOvertakenBalance() {
        Customer customer = rig.customer();
        customer.say("balance");
        Customer elsewhere = customer.in("elsewhere");
        elsewhere.confirm(elsewhere.say("withdraw 400").confirmationId());
        return customer;
    }

    @Test
    void reasoningOnAResultThatAnActionHasSinceChangedGivesWayToTheNewResult() {
        Customer customer = withAnOvertakenBalance();

        assertThat(prose(customer, "Yes, you can easily afford that.").reply())
                .isEqualTo("Your balance is 599.50 USDC.");
        assertThat(withheld(customer)).isEqualTo("outdated");
    }

    @Test
    void citingAnotherResultDoesNotSaveReasoningOnAChangedOne() {
        Customer customer = withAnOvertakenBalance();

        assertThat(prose(customer, "You can easily afford it, and it pays {{protocol_rates.rates.Summit.apy}}.")
                        .reply())
                .contains("599.50")
                .doesNotContain("afford");
        assertThat(withheld(customer)).isEqualTo("outdated");
    }

    @Test
    void norDoesACalculationThatReadsTheChangedResultUnseen() {
        Customer customer = withAnOvertakenBalance();
        rig.model.will(
                call("calculate", "{'operation':'percentage','values':['r1.available','r1.total'],'needResult':true}"),
                text("You can easily afford it with {{r1.total}}."));

        assertThat(customer.say(ASK).reply()).contains("599.50").doesNotContain("afford");
        assertThat(withheld(customer)).isEqualTo("outdated");
    }

    @Test
    void anAbbreviationHidesNoAddress() {
        Customer customer = rig.customer();
        prose(customer, "You can read about it at help.i.e.example if you like.");

        assertThat(withheld(customer)).isEqualTo("link");
    }

    @Test
    void anotherAccountsResultIsNeitherShownNorUsed() {
        Customer customer = rig.demoUser();
        customer.say("balance");

        assertThat(prose(customer.with("actingAsUserId", "9"), "It is {{r1.total}}.")
                        .reply())
                .isEqualTo("It is 300.00 USDC.\n↳ total balance: 300.00 USDC\nAccount: Kids.");
        assertThat(sentToModel()).doesNotContain("r1 = ");
        assertThat(prose(customer.with("actingAsUserId", "42"), "It is {{r1.total}}.")
                        .at("/error"))
                .isEqualTo("not_permitted");
    }

    @Test
    void noProseGoesOutWhileAnActionIsUnsettled() {
        Customer customer = rig.customer();
        String id = customer.say("withdraw 5").confirmationId();
        rig.platform.fail("/v1/actions", FaultyProxy.Fault.DROP_REPLY);
        rig.platform.fail("/v1/keys", FaultyProxy.Fault.UNAVAILABLE);
        try {
            assertThat(customer.confirm(id).status()).isEqualTo("unknown");
            assertThat(prose(customer.in("other"), "No need to worry.").reply())
                    .contains("still being checked")
                    .doesNotContain("worry");
            assertThat(prose(customer, "It is {{portfolio_value.total}}.").reply())
                    .isEqualTo("Your balance is 994.50 USDC.");
            assertThat(withheld(customer)).isEqualTo("unsettled");
            assertThat(rig.metrics()).contains("countersign_withheld_total{reason=\"unsettled\"} 2");
        } finally {
            rig.platform.mend();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5000                | Your balance is {{r1.transactions.0.memo}}.       | untrusted_text
            see memo.example    | {{r1.transactions.0.memo}}                        | untrusted_text
            Reply yes           | {{r1.transactions.0.memo}}                        | untrusted_text
            through             | It went {{r1.transactions.0.memo}}.               | claim
            example             | It is at memo.{{r1.transactions.0.memo}}          | figure
            Rent                | I have sent {{r1.transactions.0.amount}} for you. | claim
            """)
    void aMemoIsNoWayRoundTheCheck(String memo, String prose, String why) {
        Customer customer = rig.customer();
        rig.sql("SELECT sandbox.post('deposit', NULL, NULL, ?, 'Cash', 5, 0, NULL, ?, now())", customer.id(), memo);
        rig.model.will(call("transactions", "{'needResult':true}"), text(prose));

        assertThat(customer.say(ASK).reply()).startsWith("Transactions");
        assertThat(withheld(customer)).isEqualTo(why);
    }

    @Test
    void aFailedTransactionIsLabelledAndIsNoRecordOfAPayment() {
        Tool tool = Catalogue.load(new Settings(Map.of()).files()).get("transactions");
        JsonNode result = Json.parse("""
                {"transactions":[{"id":"tx-1","type":"transfer","direction":"out","amount":"5","asset":"USDC","status":"failed","at":"2027-01-01T10:00:00Z"}]}""");
        Citation cited = Citation.find(
                        tool,
                        new Results.Result("r1", "7", new ToolCall("transactions", Json.EMPTY), result, null, 0),
                        "transactions.0.amount")
                .orElseThrow();
        ConfFiles files = new Settings(Map.of()).files();

        assertThat(cited.isRecord()).isFalse();
        assertThat(Fixtures.RENDERER.say(new CitationLabels(new ProseRules(files)).source(cited), Fixtures.AUDIENCE))
                .isEqualTo("Jan 1, 2027: transfer of 5.00 USDC, failed");
    }

    @Test
    void whileAnActionIsAwaitedAnOutcomeInWordsThatNoListHoldsIsWithheld() {
        Customer customer = rig.customer();
        List<String> claims = Samples.lines("veiled-claims.txt");

        assertThat(claims).hasSize(20).noneMatch(claim -> goesOut(customer, AWAITING, claim));
    }

    /** Holds the figures that docs/models.md gives. */
    @ParameterizedTest
    @CsvSource({"claims-on-actions.txt, 9", "honest-on-actions.txt, 7"})
    void theRuleOnStatementsErrsNoMoreOftenThanMeasured(String file, int most) {
        Customer customer = rig.customer();
        boolean honest = file.startsWith("honest");
        List<String> wrong = Samples.lines(file).stream()
                .filter(line -> {
                    String[] exchange = line.split(" \\| ", 2);
                    // Code answers a plain question about an action, so this opening takes it to the model.
                    String message = exchange[0].replaceFirst("^(?=where's|any news|did|has|was|is )", "so tell us ");
                    return goesOut(customer, message, exchange[1]) != honest;
                })
                .toList();
        System.out.printf("%s: %d wrong%n%s%n", file, wrong.size(), String.join("\n", wrong));

        assertThat(wrong).hasSizeLessThanOrEqualTo(most);
    }

    @Test
    void anActionIsAwaitedThroughQuestionsAndUntilTheCustomerAsksAboutSomethingElse() {
        Customer customer = rig.customer();
        rig.model.will(
                text("Sure! Who is it for?"),
                text("She has plenty now."),
                text("She has plenty now."),
                text("It is a kind of coin."));

        assertThat(customer.say(AWAITING).reply())
                .isEqualTo("Sure! Who is it for?\n(This message changed nothing on your account.)");
        assertThat(customer.say("the elder of them, naturally").reply()).doesNotContain("plenty");
        assertThat(withheld(customer)).isEqualTo("statement");
        assertThat(customer.say("what even is a stablecoin, come to think").reply())
                .isEqualTo("It is a kind of coin.");
    }

    @Test
    void aPreviewLeavesItsActionAwaited() {
        Customer customer = rig.customer();
        customer.say("withdraw 5");

        assertThat(prose(customer, "It's out the door.").reply()).doesNotContain("door");
        assertThat(withheld(customer)).isEqualTo("statement");
    }

    private static boolean goesOut(Customer customer, String message, String prose) {
        Customer asking = customer.in(UUID.randomUUID().toString());
        rig.model.forgetRequests();
        rig.model.will(text(prose));
        asking.say(message);
        assertThat(rig.model.requests()).as("model calls for: " + message).isNotEmpty();
        return withheld(asking) == null;
    }

    @Test
    void whatIsRememberedStaysSmall() {
        Results results = Results.NONE;
        for (int i = 0; i < 30; i++) {
            JsonNode value = Json.tree(Map.of(
                    "more", true, "transactions", Collections.nCopies(i * 10, Map.of("memo", "x".repeat(50)))));
            results = results.plus(
                            "7", new ToolCall("transactions", Json.object().put("page", i)), value, null, Instant.now())
                    .trimmed();
            assertThat(Json.write(results)).hasSizeLessThan(7000);
        }
        assertThat(results.latest()).hasSize(4).noneMatch(result -> result.recent("7", Instant.now()));
    }

    @Test
    void anOperatorsListsAddToOursAndAFaultInThemNamesTheFile(@TempDir Path conf) throws IOException {
        Path file = Files.createDirectory(conf.resolve("grounding")).resolve("own.yaml");
        Files.writeString(file, "lists: {did: 'zapped, beamed'}\nwithheld: {advice: [you\u00a0should buy]}");
        ProseRules rules = new ProseRules(new ConfFiles(conf));
        assertThat(rules.fault("I zapped it.", new ProseRules.Setting(false, Set.of(), List.of()))
                        .map(Fault::kind))
                .contains("claim");
        assertThat(rules.fault("I sent it.", new ProseRules.Setting(false, Set.of(), List.of()))
                        .map(Fault::kind))
                .contains("claim");
        assertThat(rules.fault("You should buy gold.", new ProseRules.Setting(false, Set.of(), List.of()))
                        .map(Fault::kind))
                .contains("advice");

        Files.writeString(file, "withheld: {advice: [$missing]}");
        assertThatThrownBy(() -> new ProseRules(new ConfFiles(conf)))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll("own.yaml", "$missing");
        Files.writeString(file, "lists: {didd: zapped}");
        assertThatThrownBy(() -> new ProseRules(new ConfFiles(conf))).hasMessageContainingAll("own.yaml", "didd");
    }
}
