package countersign.planning.intents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import countersign.core.tools.Catalogue;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.SetupException;
import countersign.planning.intents.IntentMatcher.Confidence;
import countersign.planning.intents.IntentMatcher.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntentMatcherTest {
    @TempDir
    Path conf;

    private IntentMatcher matcher(String language) {
        ConfFiles files = new ConfFiles(conf);
        return new IntentMatcher(files.in(language), Catalogue.load(files));
    }

    private IntentMatcher with(String examples) throws IOException {
        Files.writeString(
                Files.createDirectories(conf.resolve("languages/en/examples")).resolve("own.yaml"), examples);
        return matcher("en");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            es | buenas, es que no encuentro la tarjeta y me gustaría bloquearla | freeze_card
            es | oiga me dice cuánto dinero me queda                             | portfolio_value
            pt | oi, queria falar com um atendente de verdade                    | talk_to_human
            pt | pode mostrar os movimentos mais recentes                        | transactions
            """)
    void eachLanguageLearnsItsOwnExamples(String language, String message, String tool) {
        assertThat(matcher(language).read(message).map(Reading::tools)).contains(List.of(tool));
    }

    @Test
    void anAdoptersExamplesAddToTheBundledOnes() throws IOException {
        String message = "is the piggy heavy yet";

        assertThat(matcher("en").read(message)).isEmpty();
        IntentMatcher taught = with("goal_status: [how heavy is my piggy, weigh the piggy, is my piggy full yet]");
        assertThat(taught.read(message).map(Reading::tools)).contains(List.of("goal_status"));
        assertThat(taught.command("goal_status")).isEqualTo("my goal");
    }

    @Test
    void twoCloseReadingsAreBothGiven() throws IOException {
        String same = "[weigh the piggy, weigh my piggy, weigh piggy now, go weigh that piggy]";
        Reading reading = with("goal_status: " + same + "\npositions: " + same)
                .read("weigh the piggy")
                .orElseThrow();

        assertThat(reading.tools()).containsExactlyInAnyOrder("goal_status", "positions");
        assertThat(reading.confidence()).isEqualTo(Confidence.DOUBTFUL);
    }

    @Test
    void examplesOfNoKnownToolStopStartUp() {
        assertThatThrownBy(() -> with("balanse: [how much]"))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll("own.yaml", "balanse", "not a tool");
    }

    @Test
    void aMessageWithNothingFamiliarHasNoReading() {
        IntentMatcher matcher = matcher("en");

        for (String message : List.of("", "?!", "😀", "please", "qwzx ".repeat(800), "1234")) {
            assertThat(matcher.read(message)).as(message).isEmpty();
        }
    }
}
