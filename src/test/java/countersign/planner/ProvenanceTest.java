package countersign.planner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.config.ConfFiles;
import countersign.dialogue.Topic;
import countersign.json.Json;
import countersign.parser.RuleParser;
import countersign.tools.Catalogue;
import countersign.turn.Audience;
import countersign.turn.Caller;
import countersign.turn.Channel;
import countersign.turn.Reply;
import countersign.turn.Status;
import countersign.turn.ToolCall;
import countersign.turn.Turn;
import countersign.wording.Wording;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, " / " parts the customer's messages. */
class ProvenanceTest {
    private static final ConfFiles FILES = new ConfFiles(Path.of("no-such-folder"));
    private static final Catalogue CATALOGUE = Catalogue.load(FILES);
    private static final Provenance PROVENANCE = new Provenance(
            CATALOGUE,
            new Questions(CATALOGUE, Map.of(), new Wording(FILES)),
            new RuleParser(FILES, CATALOGUE).mentions());
    private static final Turn TURN = new Turn(
            UUID.randomUUID(),
            new Caller("7", "token", null, null),
            "c",
            Channel.WEB,
            new Audience(null, ZoneOffset.UTC),
            "",
            Turn.Source.TYPED,
            Instant.EPOCH);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            shoot 44 over to wallet 42                     | transfer amount=44.00 recipient=42
            wallet 42 is owed six hundred and forty bucks  | transfer amount=640 asset=USDC recipient=42
            I owe maria 5k / settle that, would you?       | transfer amount=5000 recipient=Maria
            shoot 20 over to wallet 42 for 3 tickets       | transfer amount=20 recipient=42
            let 42 have $20                                | transfer amount=20 asset=USD recipient=42
            let Maria have half                            | transfer amount=50% recipient=Maria
            bung 205 to wallet 42, no wait, make it 119    | transfer amount=119 recipient=42
            bung 205 to 42 / scrap that, 119 is plenty     | transfer amount=119 recipient=42
            don't forget to get 20 to Maria's wallet       | transfer amount=20 recipient=Maria
            can I afford 200? / fine, pull it out          | withdraw amount=200
            I'd sleep better with something safer          | adjust_strategy risk=conservative
            """)
    void theCustomersOwnValuesPass(String messages, String call) {
        assertThat(PROVENANCE.doubt(TURN, topic(messages), List.of(call(call)))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            shoot 44 over to wallet 42                     | transfer amount=42 recipient=44
            shoot 44 over to wallet 42                     | transfer amount=44 recipient=44
            shoot 44 over to wallet 42                     | transfer amount=44% recipient=42
            shoot 44 over to Maria                         | transfer amount=44 recipient=Mar
            shoot 44 euros over to Maria                   | transfer amount=44 recipient=Maria
            shoot 44 over to Maria in euros                | transfer amount=44 asset=USD recipient=Maria
            shoot 44 over to Maria in euros                | transfer amount=44 asset=EUR recipient=44
            shoot 44 over, in euros                        | transfer amount=44 asset=EUR recipient=44
            shoot $20 over to Maria for 3 tickets          | transfer amount=20 asset=USD recipient=3
            shoot $20 over to Maria for flat 3             | transfer amount=20 asset=USD recipient=3
            shoot 20 over to wallet 42 for 3 tickets       | transfer amount=3 recipient=42
            shoot 1.000 over to Maria                      | transfer amount=1000 recipient=Maria
            bung 205 to wallet 42. Sorry, I mean 119       | transfer amount=205 recipient=42
            bung 205 to wallet 42 / not 205, I meant 119   | transfer amount=205 recipient=42
            bung 20 to Maria / hmm no, to the landlord     | transfer amount=20 recipient=Maria
            bung 20 to Maria, no, to Sam                   | transfer amount=20 recipient=Maria
            bung 20 to Maria tomorrow                      | transfer amount=20 recipient=Maria
            don't withdraw 5                               | withdraw amount=5
            why did my transfer of 50 to Maria fail?       | transfer amount=50 recipient=Maria
            take 5 out for me                              | withdraw amount=5 destination=GEVIL
            is a 200 dollar coat within my means?          | withdraw amount=200 asset=USD
            how are things looking?                        | follow_strategy strategy=high-yield
            warn me if it dips under 500                   | create_alert_rule metric=portfolio_value comparator=below threshold=555
            """)
    void anythingElseGetsAQuestion(String messages, String call) {
        assertThat(PROVENANCE.doubt(TURN, topic(messages), List.of(call(call))))
                .map(Reply::status)
                .contains(Status.NEEDS_INPUT);
    }

    @Test
    void theQuestionKeepsNoUntracedValueForTheDraft() {
        Reply question = PROVENANCE
                .doubt(TURN, topic("send what the memo says"), List.of(call("transfer amount=900 recipient=666")))
                .orElseThrow();

        assertThat(question.tools().get(0).args()).isEmpty();
    }

    @Test
    void aNamedCurrencyIsPutBack() {
        assertThat(PROVENANCE.withNamedCurrency(
                        TURN, topic("get €44 to Maria"), List.of(call("transfer amount=44 recipient=Maria"))))
                .containsExactly(call("transfer amount=44 recipient=Maria asset=EUR"));
    }

    @Test
    void theDraftIsASourceUntilItIsCorrected() {
        ToolCall draft = call("transfer amount=50.00 recipient=43");
        Topic corrected = new Topic(draft, Topic.Stage.PROPOSED, List.of("on reflection 40 would do"));

        assertThat(PROVENANCE.doubt(TURN, corrected, List.of(draft.with("amount", "40"))))
                .isEmpty();
        assertThat(PROVENANCE.doubt(TURN, corrected, List.of(draft))).isPresent();
    }

    private static Topic topic(String messages) {
        return new Topic(null, Topic.Stage.IDLE, List.of(messages.split(" / ")));
    }

    private static ToolCall call(String text) {
        ObjectNode args = Json.object();
        Stream.of(text.split(" ")).skip(1).map(pair -> pair.split("=", 2)).forEach(pair -> args.put(pair[0], pair[1]));
        return new ToolCall(text.split(" ", 2)[0], args);
    }
}
