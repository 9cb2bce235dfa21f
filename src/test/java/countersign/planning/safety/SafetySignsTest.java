package countersign.planning.safety;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import countersign.core.language.Lexicon;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.WireName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class SafetySignsTest {
    private static final SafetySigns SIGNS = new SafetySigns(new ConfFiles(Path.of("no-such-folder")));

    @TempDir
    Path conf;

    @ParameterizedTest
    @CsvFileSource(resources = "/safety-signs.csv", delimiter = '|', quoteCharacter = '`')
    void raisesTheGravestConcernOrNone(String concern, String message) {
        assertThat(SIGNS.in(message).map(WireName::wire).orElse(null))
                .as(message)
                .isEqualTo(concern);
    }

    @Test
    void anOperatorAddsPhrasesSignsAndCombinations() throws IOException {
        ConfFiles files = with("""
                words:
                  casual_yes: righto
                safety:
                  signs:
                    hardship: on the dole
                    courier: courier
                  concerns:
                    scam: [courier + urgency]
                """);
        SafetySigns signs = new SafetySigns(files);

        assertThat(signs.in("I'm on the dole")).contains(Concern.HARDSHIP);
        assertThat(signs.in("I lost my job")).contains(Concern.HARDSHIP);
        assertThat(signs.in("hurry, a courier is coming for the cash")).contains(Concern.SCAM);
        assertThat(signs.in("pay the courier")).isEmpty();
        assertThat(new Lexicon(files).patterns(Lexicon.Group.CASUAL_YES)).contains("righto");
    }

    @Test
    void anUnknownSignStopsStartUpWithTheFilesName() throws IOException {
        ConfFiles files = with("safety: {concerns: {scam: [urgency + curier]}}");

        assertThatThrownBy(() -> new SafetySigns(files)).hasMessageContainingAll("ours.yaml", "curier");
    }

    private ConfFiles with(String yaml) throws IOException {
        Files.writeString(Files.createDirectories(conf.resolve("parser")).resolve("ours.yaml"), yaml);
        return new ConfFiles(conf);
    }
}
