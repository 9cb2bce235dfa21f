package countersign.planning.parser;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.ToolCall;
import countersign.core.dialogue.Topic;
import countersign.core.reply.Part;
import countersign.core.tools.Catalogue;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Notes, days, accounts, recipients, cards and disputes, as the parser reads them on a fixed day. */
class PaymentReadingsTest {
    private static final ConfFiles FILES = new ConfFiles(Path.of("no-such-folder"));
    private static final Catalogue CATALOGUE = Catalogue.load(FILES);
    private static final RuleParser PARSER = new RuleParser(FILES, CATALOGUE);
    private static final LocalDate TODAY = LocalDate.of(2027, 2, 10);
    private static final List<String> PAYEES = List.of("Maria", "Landlord", "Sam Cole");
    private static final Situation FRESH = new Situation(Topic.NONE, TODAY, null, PAYEES);

    @ParameterizedTest
    @CsvFileSource(resources = "/payment-readings.csv", delimiter = '|', quoteCharacter = '`')
    void readsWhatWasMeantOrAsks(String message, String expected) {
        assertThat(shown(read(PARSER, message))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "send Maria 20 for the window man",
                "send Maria 20 from Travel",
                "send Maria 20 next Friday",
                "I think I left my card on the bus",
                "stop the payment to Maria"
            })
    void aGuessIsLeftToAModelIfThereIsOne(String message) {
        assertThat(PARSER.exactly(message, FRESH)).isEmpty();
        assertThat(PARSER.loosely(message, FRESH)).isInstanceOf(Understanding.Requests.class);
    }

    @Test
    void aPlatformIsOfferedOnlyWhatItSupports() {
        RuleParser parser =
                new RuleParser(FILES, CATALOGUE.narrowedTo(Map.of("transfer", Set.of("amount", "recipient"))));

        assertThat(read(parser, "send Maria 20 on Friday")).isEqualTo(Understanding.Plain.NOT_NOW);
        assertThat(read(parser, "I lost my card")).isEqualTo(new Understanding.Remark("trouble"));
        assertThat(shown(read(parser, "send Maria 20 for dinner"))).isEqualTo("transfer amount=20 recipient=Maria");
        for (String message : List.of(
                "send Maria 20 ref 1042", "send Maria 20 from my Travel account", "send 20 to Sam, sam@example.com")) {
            assertThat(shown(read(parser, message))).as(message).isEqualTo("-");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            send Maria 20 for dinner with friends   | dinner with friends | true
            send Maria 20 for rent on Friday        | rent                | true
            send Maria 20 saying "see you Friday"   | see you Friday      | true
            send Maria 20 for rent on Friday        | rent on Friday      | false
            send Maria 20 for each ticket           | each ticket         | false
            send Maria 20 for dinner and 10 for Sam | dinner and 10       | false
            send Maria 20 for dinner and Landlord   | dinner and Landlord | false
            send Maria 20 for dinner                | supper              | false
            """)
    void aModelsNoteIsHeldToTheSameRules(String message, String note, boolean allowed) {
        assertThat(PARSER.mentions().in(message, null, TODAY).mayBeNote(note, PAYEES))
                .isEqualTo(allowed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            send Maria 20 on March 15                 | 2027-03-15 | once    |
            send Maria 20 every Friday                | 2027-02-12 | weekly  |
            send Maria 20 on Friday                   | 2027-02-19 | once    | on Friday
            send Maria 20 every Friday                | 2027-02-12 | once    | every Friday
            send Maria 20 next Friday                 | 2027-02-19 | once    | next Friday
            send Maria 20 monthly for 3 months        | 2027-03-01 | monthly | monthly
            send Maria 20 on Friday after I get paid  | 2027-02-12 | once    | after I get
            """)
    void aModelsScheduleIsHeldToTheSameReading(String message, String date, String cadence, String passedOver) {
        ToolCall call = new ToolCall(
                "schedule_transfer", Json.object().put("startDate", date).put("cadence", cadence));

        assertThat(PARSER.mentions().in(message, null, TODAY).timing().passedOver(call, true))
                .isEqualTo(Optional.ofNullable(passedOver));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pay Maria for 3 hours at 18 an hour",
                "pay Maria for 2 tickets at 37.50",
                "I need 200 by tomorrow"
            })
    void aPriceOrADeadlineIsNoSchedule(String message) {
        Mentions.InMessage said = PARSER.mentions().in(message, null, TODAY);

        assertThat(said.timing().passedOver(new ToolCall("transfer", Json.EMPTY), false))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            José Ruiz | 1
            Jose Ruiz | 2
            the last  | 2
            """)
    void aChoiceTellsNamesApartByTheirAccents(String answer, String chosen) {
        Topic.Choice choice = new Topic.Choice(
                "recipient", List.of(new Part.Option("1", "José Ruiz", ""), new Part.Option("2", "Jose Ruiz", "")));
        Topic asking = new Topic(
                new ToolCall("transfer", Json.object().put("amount", "5")),
                Topic.Stage.ASKING,
                List.of(),
                choice,
                null);

        assertThat(PARSER.exactly(answer, new Situation(asking, TODAY, null, null))
                        .map(PaymentReadingsTest::shown))
                .contains("transfer amount=5 recipient=" + chosen);
    }

    @Test
    void aChoiceTellsNamesApartBySignsThatWordsIgnore() {
        Topic.Choice choice = new Topic.Choice(
                "recipient", List.of(new Part.Option("1", "Sam 👍🏻", ""), new Part.Option("2", "Sam 👍🏿", "")));
        Topic asking = new Topic(
                new ToolCall("transfer", Json.object().put("amount", "5")),
                Topic.Stage.ASKING,
                List.of("Sam 👍🏿"),
                choice,
                null);

        assertThat(PARSER.exactly("Sam 👍🏿", new Situation(asking, TODAY, null, null))
                        .map(PaymentReadingsTest::shown))
                .contains("transfer amount=5 recipient=2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            weekly  | Thursday instead | weekly
            weekly  | on the 15th      |
            weekly  | this Thursday    |
            weekly  | next Friday only | once
            monthly | on the 15th      | monthly
            monthly | Thursday         |
            """)
    void aNewDayKeepsARepeatOnlyIfItIsGivenAsThatRepeatsWouldBe(String before, String correction, String after) {
        ToolCall draft = new ToolCall(
                "schedule_transfer",
                Json.object()
                        .put("amount", "5")
                        .put("recipient", "43")
                        .put("startDate", "2027-02-12")
                        .put("cadence", before));
        Situation previewed = new Situation(new Topic(draft, Topic.Stage.PROPOSED, List.of()), TODAY, null, PAYEES);

        Understanding.Requests heard = (Understanding.Requests) PARSER.loosely(correction, previewed);

        assertThat(heard.requests().get(0).whole()).isTrue();
        assertThat(Json.text(heard.requests().get(0).call().args(), "cadence")).isEqualTo(after);
    }

    private static Understanding read(RuleParser parser, String message) {
        return parser.exactly(message, FRESH).orElseGet(() -> parser.loosely(message, FRESH));
    }

    private static String shown(Understanding heard) {
        if (!(heard instanceof Understanding.Requests wanted)
                || wanted.requests().stream()
                        .anyMatch(request -> !request.unused().isEmpty())) {
            return "-";
        }
        return wanted.requests().stream().map(PaymentReadingsTest::shown).collect(joining("; "));
    }

    private static String shown(ParsedRequest request) {
        return request.flaw() != null
                ? Stream.concat(Stream.of(request.flaw().name()), request.left().days().stream())
                        .collect(joining(" "))
                : request.call().name()
                        + request.call()
                                .args()
                                .propertyStream()
                                .map(argument -> " " + argument.getKey() + "="
                                        + argument.getValue().asText())
                                .sorted(Comparator.comparing(text -> text.split("=", -1)[0]))
                                .collect(joining());
    }
}
