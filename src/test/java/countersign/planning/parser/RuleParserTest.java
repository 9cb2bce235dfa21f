package countersign.planning.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.dialogue.Topic;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.SetupException;
import countersign.infra.json.Json;
import countersign.planning.help.HelpArticles;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleParserTest {
    private static final ConfFiles FILES = new ConfFiles(Path.of("no-such-folder"));
    private static final Catalogue CATALOGUE = Catalogue.load(FILES);
    private static final RuleParser PARSER = new RuleParser(FILES, CATALOGUE);
    private static final LocalDate TODAY = LocalDate.of(2027, 2, 10);
    private static final Topic PROPOSED = new Topic(
            new ToolCall("transfer", Json.object().put("amount", "50").put("recipient", "42")),
            Topic.Stage.PROPOSED,
            List.of());

    @Test
    void anOperatorsCopyOfAToolMayLackAnArgumentThatBundledPhrasesName(@TempDir Path folder) throws IOException {
        ObjectNode tool = Json.copy(CATALOGUE.get("transactions").schema());
        tool.withObjectProperty("properties").remove("payee");
        Files.writeString(
                Files.createDirectory(folder.resolve("tools")).resolve("transactions.json"), Json.write(tool));
        ConfFiles files = new ConfFiles(folder);

        assertThat(calls(new RuleParser(files, Catalogue.load(files)), "transactions", Topic.NONE))
                .extracting(ToolCall::name)
                .containsExactly("transactions");
    }

    @Test
    void everyToolsExampleAndTitleReachIt() {
        // Articles are found by a search of the whole message, which is not the parser's work.
        for (Tool tool : CATALOGUE.without(HelpArticles.TOOL).all()) {
            assertThat(calls(PARSER, tool.example(), Topic.NONE))
                    .as(tool.example())
                    .singleElement()
                    .matches(call -> call.name().equals(tool.name()) && CATALOGUE.accepts(call));
            assertThat(calls(PARSER, tool.title(), Topic.NONE))
                    .as(tool.title())
                    .extracting(ToolCall::name)
                    .containsExactly(tool.name());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Hi, could you send Maria $20 please?        | transfer amount=20 asset=DOLLARSIGN recipient=Maria
            send half of my balance to 42               | transfer amount=50% recipient=42
            SEND 5 TO WALLET #42                        | transfer amount=5 recipient=42
            pay wallet 42 ten dollars                   | transfer amount=10 asset=DOLLAR recipient=42
            send 50 to Maria in euros                   | transfer amount=50 asset=EUR recipient=Maria
            move 50 to wallet 42                        | transfer amount=50 recipient=42
            withdraw 5 to 0xAb12                        | withdraw amount=5 destination=0xAb12
            withdraw everything                         | withdraw amount=100%
            send 10 to Maria and 20 to wallet 42        | transfer amount=10 recipient=Maria; transfer amount=20 recipient=42
            balance, then deposit 5 and then withdraw 6 | portfolio_value; deposit amount=5; withdraw amount=6
            deposit 25 every two weeks                  | create_recurring_deposit amount=25 cadence=biweekly
            alert me if the Harbor rate drops below 4%  | create_alert_rule comparator=below metric=protocol_apy protocol=Harbor threshold=4
            let me know if Harbor's rate goes above 6%  | create_alert_rule comparator=above metric=protocol_apy protocol=Harbor threshold=6
            add 75 to my account every month            | create_recurring_deposit amount=75 cadence=monthly
            cancel alert 3                              | cancel_alert_rule alertId=3
            spending last month                         | analyze_finances from=2027-01-01 to=2027-01-31
            spending this month                         | analyze_finances period=month
            Show me last week's transactions            | transactions from=2027-02-01 to=2027-02-07
            deposits over 2000 in the last 30 days      | transactions days=30 minAmount=2000 period=window type=deposit
            my last five transactions                   | transactions limit=5
            transaction 17                              | transactions transactionId=17
            """)
    void plainCommandsNeedNoModel(String text, String expected) {
        assertThat(shown(calls(PARSER, text, Topic.NONE))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            make it 40             | transfer amount=40 recipient=42
            yes but 40             | transfer amount=40 recipient=42
            change it to 40        | transfer amount=40 recipient=42
            not 50, I meant 40     | transfer amount=40 recipient=42
            send 40 instead        | transfer amount=40 recipient=42
            no, to Maria           | transfer amount=50 recipient=Maria
            actually to wallet 43  | transfer amount=50 recipient=43
            actually wallet 43     | transfer amount=50 recipient=43
            send 40                | transfer amount=40
            """)
    void correctionsKeepTheRestOfTheDraft(String text, String expected) {
        assertThat(shown(calls(PARSER, text, PROPOSED))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "don't withdraw 5",
                "why did my transfer of 50 fail?",
                "I sent 50 to Maria",
                "should I withdraw 50?",
                "what if I send 50 to Maria",
                "withdraw 50 tomorrow",
                "deposit 5 every day",
                "send 50 to Maria and Sam",
                "send 50 or 60 to Maria",
                "withdraw 50 if the rate drops",
                "send 5 apples to Maria",
                "withdraw 1e5",
                "send flowers",
                "hurry send 50",
                "withdraw fourty five",
                "did I withdraw 50",
                "send 50 to Maria from Harbor",
                "never deposit 50"
            })
    void whatIsNotAllUnderstoodIsNeverReadyToPropose(String text) {
        assertThat(PARSER.exactly(text, at(Topic.NONE))).isEmpty();
        assertThat(ready(PARSER.loosely(text, at(Topic.NONE))))
                .filteredOn(call -> !call.name().equals("rebalance"))
                .isEmpty();
    }

    @Property(seed = "6", tries = 4000)
    void anyMessageIsReadAndNoDeniedOneProposes(@ForAll("salad") String text) {
        for (Topic topic : List.of(
                Topic.NONE,
                PROPOSED,
                new Topic(PROPOSED.draft().without("recipient"), Topic.Stage.ASKING, List.of()))) {
            assertThat(ready(read(text, topic))).allMatch(CATALOGUE::accepts);
            assertThat(ready(read("don't " + text, topic))).isEmpty();
        }
        assertThat(PARSER.mentions().in(text, null, TODAY).sums().standing()).allMatch(sum -> sum.value() != null);
    }

    @Provide
    Arbitrary<String> salad() {
        Arbitrary<String> known = Arbitraries.of(
                ("send withdraw deposit move to from wallet Maria 42 1,000 1.5 $ % - half all and then , . "
                                + "hundred point k a every week last since March transactions alert me below balance follow switch not instead 0 ½ cents")
                        .split(" "));
        return Arbitraries.frequencyOf(
                        net.jqwik.api.Tuple.of(12, known),
                        net.jqwik.api.Tuple.of(1, Arbitraries.strings().ofMaxLength(4)))
                .list()
                .ofMaxSize(9)
                .map(words -> String.join(" ", words));
    }

    /** Counts the thread's own CPU time, and leaves wide room between the 8 of linear and the 64 of quadratic. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "send 5 to a and ",
                "1 ",
                "to ",
                "send 5, ",
                "one-",
                "one point ",
                "please ",
                "no Al ",
                "9",
                "100 "
            })
    void timeGrowsWithLengthAndNoFaster(String unit) {
        assertThat(cost("send " + unit.repeat(4090 / unit.length())))
                .isLessThan(32 * cost("send " + unit.repeat(510 / unit.length())));
    }

    @Test
    void anAdoptersToolIsReachedByItsNameOrTheirOwnPhrases(@TempDir Path folder) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("tools")).resolve("pay_bill.json"),
                Json.write(Json.copy(CATALOGUE.get("transfer").schema()).put("title", "Settle a bill")));
        ConfFiles files = new ConfFiles(folder);
        Catalogue catalogue = Catalogue.load(files);
        assertThat(shown(calls(new RuleParser(files, catalogue), "pay bill 30 to 45", Topic.NONE)))
                .isEqualTo("pay_bill amount=30 recipient=45");

        Path phrases = Files.createDirectories(folder.resolve("parser")).resolve("bills.yaml");
        Files.writeString(phrases, "tools: {pay_bill: {say: square up, arguments: {recipient: {after: with}}}}");
        assertThat(shown(calls(new RuleParser(files, catalogue), "square up 30 with Acme", Topic.NONE)))
                .isEqualTo("pay_bill amount=30 recipient=Acme");

        Files.writeString(phrases, "tools: {pay_bills: {say: square up}}");
        assertThatThrownBy(() -> new RuleParser(files, catalogue))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll("bills.yaml", "no tool named pay_bills");
    }

    private static Situation at(Topic topic) {
        return new Situation(topic, TODAY, null, null);
    }

    private static long cost(String text) {
        var threads = ManagementFactory.getThreadMXBean();
        return IntStream.range(0, 7)
                .mapToLong(run -> {
                    long start = threads.getCurrentThreadCpuTime();
                    PARSER.loosely(text, at(PROPOSED));
                    Mentions.InMessage mentions = PARSER.mentions().in(text, null, TODAY);
                    mentions.names("Maria", mentions.hasRecipient());
                    return threads.getCurrentThreadCpuTime() - start;
                })
                .min()
                .orElseThrow();
    }

    private static Understanding read(String text, Topic topic) {
        return PARSER.exactly(text, at(topic)).orElseGet(() -> PARSER.loosely(text, at(topic)));
    }

    /** The actions that would be previewed with no question first. */
    private static List<ToolCall> ready(Understanding heard) {
        List<ParsedRequest> requests = heard instanceof Understanding.Requests wanted ? wanted.requests() : List.of();
        List<ParsedRequest> actions = requests.stream()
                .filter(request -> CATALOGUE.get(request.call().name()).isAction())
                .toList();
        boolean complete = actions.stream()
                .allMatch(request -> request.unused().isEmpty()
                        && request.flaw() == null
                        && CATALOGUE
                                .get(request.call().name())
                                .missing(request.call().args())
                                .isEmpty());
        return complete ? actions.stream().map(ParsedRequest::call).toList() : List.of();
    }

    private static List<ToolCall> calls(RuleParser parser, String text, Topic topic) {
        return parser.exactly(text, at(topic)).stream()
                .flatMap(heard ->
                        heard instanceof Understanding.Requests wanted ? wanted.requests().stream() : Stream.empty())
                .map(ParsedRequest::call)
                .toList();
    }

    private static String shown(List<ToolCall> calls) {
        return calls.stream()
                .map(call -> call.name()
                        + call.args()
                                .propertyStream()
                                .map(argument -> " " + argument.getKey() + "="
                                        + argument.getValue().asText())
                                .sorted()
                                .collect(Collectors.joining()))
                .collect(Collectors.joining("; "));
    }
}
