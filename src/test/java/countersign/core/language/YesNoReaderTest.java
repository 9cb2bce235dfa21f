package countersign.core.language;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.Decision;
import countersign.infra.config.ConfFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YesNoReaderTest {
    private static final YesNoReader ANSWERS = new YesNoReader(new ConfFiles(Path.of("no-such-folder")));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            YES!                     | YES
            Yep, looks fine, thanks  | YES
            ｙｅｓ                   | YES
            ok                       | CASUAL_YES
            👍🏽                       | CASUAL_YES
            ok go ahead              | CASUAL_YES
            okay, go for it          | CASUAL_YES
            ok go for it             | CASUAL_YES
            cancel that one          |
            cancel the last one      |
            I want to change my plan |
            absolutely not           | NO
            don’t send it            | NO
            nah forget it I changed my mind | NO
            actually, scrap the whole thing | NO
            hang on, cancel          | NO
            ok never mind            | NO
            I'd rather not, mate     | NO
            nope keep it             | NO
            yes pls, that's the one  | YES
            no wait                  | UNSURE
            sure, cancel it          | UNSURE
            no idea                  | UNSURE
            yes actually the last one |
            can I cancel?            |
            cancel my last transfer  |
            changed my mind, send it to Sam |
            not sure                 | UNSURE
            ok wait                  | UNSURE
            yes?                     | UNSURE
            is that right            | UNSURE
            are you sure             | UNSURE
            no, yes                  | UNSURE
            I am good                | UNSURE
            do not cancel            | UNSURE
            yes but 40               |
            yes, to Maria            |
            ok, make a transfer      |
            cancel my alert          |
            thanks                   |
            good morning             |
            """)
    void reads(String text, Decision.Kind kind) {
        assertThat(ANSWERS.read(text).map(Decision::kind)).isEqualTo(Optional.ofNullable(kind));
    }

    @ParameterizedTest
    @CsvSource({"K7M3", "yes k7m3", "ok K7M3."})
    void theCodeIsAnExplicitYes(String text) {
        assertThat(ANSWERS.read(text)).contains(new Decision(Decision.Kind.YES, null, "K7M3"));
    }

    @Property(seed = "5")
    void oneDoubtAnywhereSpoilsAYes(@ForAll("spoiled") String text) {
        assertThat(ANSWERS.read(text).map(Decision::kind).orElse(null))
                .isNotIn(Decision.Kind.YES, Decision.Kind.CASUAL_YES);
    }

    @Provide
    Arbitrary<String> spoiled() {
        Arbitrary<List<String>> agreeing = Arbitraries.of(
                        "yes", "ok", "sure", "please", "that is right", "go ahead", "K7M3", "do it")
                .list()
                .ofMaxSize(3);
        Arbitrary<String> doubt =
                Arbitraries.of("not", "no", "wait", "?", "but", "40", "if", "later", "don't", "maybe", "👎", "unless");
        return Combinators.combine(agreeing, doubt, agreeing)
                .as((before, word, after) -> String.join(" ", before) + " " + word + " " + String.join(" ", after));
    }
}
