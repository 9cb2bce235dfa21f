package countersign.planning.help;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import countersign.infra.config.SetupException;
import countersign.planning.help.HelpArticles.Passage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HelpArticlesTest {
    private static final HelpArticles DEMO =
            HelpArticles.load(new Settings(Map.of("COUNTERSIGN_DEMO_ARTICLES", "true")));
    private static final String WIRES = """
            ---
            layout: help
            questions:
              - Can I pay a notary?
            ---
            # Wires

            <!-- Ask legal about this. -->

            A wire costs **15.00 €**. See [the tariff](https://example.com/tariff),
            <https://example.com/all> or [our terms](terms.md). ![logo](logo.png)

            ## Cut-off times

            - Weekdays: 17:00
            - Saturdays: noon
            """;

    @TempDir
    Path conf;

    private void write(String name, byte[] content) throws IOException {
        Path file = conf.resolve("knowledge").resolve(name);
        Files.createDirectories(file.getParent());
        Files.write(file, content);
    }

    private HelpArticles with(String name, String content) throws IOException {
        write(name, content.getBytes(UTF_8));
        return HelpArticles.load(new ConfFiles(conf));
    }

    @Test
    void theDemosArticlesAreOffByDefaultEvenInTheCheckout() {
        assertThat(HelpArticles.load(new Settings(Map.of())).isEmpty()).isTrue();
        HelpArticles none = HelpArticles.load(new ConfFiles(Path.of("conf")));

        assertThat(none.search("what are your fees?", 3)).isEmpty();
        assertThat(none.confident("what are your fees?")).isEmpty();
    }

    @Test
    void theOperatorsArticlesJoinTheDemosAndReplaceThoseOfTheSameName() throws IOException {
        with("fees.md", "# Fees\nEverything is free.");
        HelpArticles both = HelpArticles.load(
                new Settings(Map.of("COUNTERSIGN_DEMO_ARTICLES", "true", "COUNTERSIGN_CONF_DIR", conf.toString())));

        assertThat(both.confident("what are your fees?")).contains(new Passage("fees", "Fees", "Everything is free."));
        assertThat(both.confident("what is USDC?").map(Passage::id)).contains("usdc");
    }

    @Test
    void markdownBecomesPlainPassagesWithTheirLinksWrittenOut() throws IOException {
        HelpArticles articles = with("wires.md", WIRES);

        assertThat(articles.confident("can I pay my notary").map(Passage::text))
                .contains("A wire costs 15.00 €. See the tariff (https://example.com/tariff), "
                        + "https://example.com/all or our terms.");
        assertThat(articles.search("wire cut-off on Saturday", 1))
                .containsExactly(new Passage("wires", "Wires", "Cut-off times\n- Weekdays: 17:00\n- Saturdays: noon"));
    }

    @Test
    void aFileSavedOnWindowsReadsTheSame() throws IOException {
        List<Passage> expected = with("wires.md", WIRES).search("notary", 3);
        String windows = WIRES.replace("\n", "\r\n");

        assertThat(expected).isNotEmpty();
        for (byte[] saved : List.of(("\uFEFF" + windows).getBytes(UTF_8), windows.getBytes(UTF_16))) {
            write("wires.md", saved);
            assertThat(HelpArticles.load(new ConfFiles(conf)).search("notary", 3))
                    .isEqualTo(expected);
        }
        write("wires.md", "# Café\nText".getBytes(ISO_8859_1));
        assertThatThrownBy(() -> HelpArticles.load(new ConfFiles(conf))).hasMessageContainingAll("wires.md", "UTF-8");
    }

    @Test
    void aLongArticleIsCutBetweenSentencesAndFoundByItsText() throws IOException {
        String filler = "This sentence only takes up room. ".repeat(60);
        HelpArticles articles = with("terms.md", "# Terms\n" + filler + "Dormancy begins after a decade. " + filler);

        assertThat(articles.search("dormancy", 1))
                .singleElement()
                .satisfies(passage -> assertThat(passage.text())
                        .contains("Dormancy begins after a decade.")
                        .endsWith(".")
                        .hasSizeLessThanOrEqualTo(700));
    }

    @Test
    void theOperatorCanAddSynonyms() throws IOException {
        assertThat(with("fees.md", "# Fees\nNone.").confident("what is the damage"))
                .isEmpty();
        assertThat(with("words/own.yaml", "synonyms: ['fee, damage']").confident("what is the damage"))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.md         | Text alone.                          | needs a title
            a.md         | '# Title'                            | no text
            a.md         | ---/title: A/Text                    | a line of --- to end it
            a.md         | ---/title: A/questions: [a/---/Text  | line 4
            a.md         | ---/title: A/questions:/- a: b/---/T | quotes
            a.docx       | Text                                 | only .md files
            a.md.txt     | Text                                 | take the .txt off
            cards/a.md   | Text                                 | this folder is not read
            words/a.yaml | 'synonyms: [alone]'                  | two or more
            """)
    void aFaultNamesItsFileAndCause(String name, String lines, String cause) {
        assertThatThrownBy(() -> with(name, lines.replace('/', '\n')))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll(name.split("/", -1)[0], cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "what's my balance?",
                "show my last 5 transactions",
                "I want to send some money",
                "how much did I spend last month",
                "tell me a joke",
                "",
                "*:* AND (\"",
            })
    void aMessageThatAsksForNoHelpGetsNone(String message) {
        assertThat(DEMO.search(message, 3)).isEmpty();
        assertThat(DEMO.confident(message)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            what is a stratgey              | strategies
            how do I reset my pasword       | codes
            how do I remove a benificiary   | payees
            what if you go out of buisness  | deposit-insurance
            """)
    void aSlipInALongWordIsForgivenEvenInASynonym(String message, String article) {
        assertThat(DEMO.confident(message).map(Passage::id)).contains(article);
    }

    @ParameterizedTest
    @ValueSource(strings = {"account", "time", "phone", "credit", "show", "process", "manage", "total", "income"})
    void noSynonymTakesAnEverydayWordThatSharesItsStem(String word) {
        assertThat(SearchWords.read(new ConfFiles(conf), true).terms(word))
                .allSatisfy(term -> assertThat(word).startsWith(term));
    }

    @Test
    void wordsOfAnArticlesTextAloneDoNotShowIt() throws IOException {
        HelpArticles articles = with("terms.md", "# Terms\nDormancy begins after a decade of silence.");
        String message = "dormancy begins after a decade of silence";

        assertThat(articles.search(message, 1)).isNotEmpty();
        assertThat(articles.confident(message)).isEmpty();
    }

    @Test
    void twoArticlesThatListTheSameQuestionAreNotChosenBetween() throws IOException {
        String question = "Can I pay a notary?";

        assertThat(with("drafts.md", WIRES.replace("# Wires", "# Drafts")).confident(question))
                .isPresent();
        assertThat(with("bonds.md", WIRES.replace("# Wires", "# Bonds")).confident(question))
                .isEmpty();
    }

    @Test
    void noQuestionOfTheDemosShowsAnotherArticle() {
        for (HelpArticle article : ArticleFiles.read(new ConfFiles(conf), true)) {
            for (String question : article.questions()) {
                assertThat(DEMO.confident(question).map(Passage::id).orElse(article.id()))
                        .as(question)
                        .isEqualTo(article.id());
            }
        }
    }

    @Test
    void anArticleWithNoListedQuestionsIsStillShownBesideThoseThatAreLearnt() throws IOException {
        with("referrals.md", "# Referral bonus\nYou get 5.00 for each friend.");
        HelpArticles both = HelpArticles.load(
                new Settings(Map.of("COUNTERSIGN_DEMO_ARTICLES", "true", "COUNTERSIGN_CONF_DIR", conf.toString())));

        assertThat(DEMO.confident("is there a referral bonus?")).isEmpty();
        assertThat(both.confident("is there a referral bonus?").map(Passage::id))
                .contains("referrals");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tuning-conversational", "tuning-from-titles"})
    void conversationalWordingFindsTheDemosArticles(String questions) {
        HelpScore score = HelpScore.of(DEMO, HelpScore.questions(questions));

        assertThat(score.right()).isGreaterThanOrEqualTo(score.answerable() * 85 / 100);
        assertThat(score.wrong()).isLessThanOrEqualTo((score.answerable() + score.others()) * 3 / 100);
    }

    @Test
    void customersOwnWordingFindsTheDemosArticles() {
        HelpScore score = HelpScore.of(DEMO, HelpScore.questions("tuning"));

        assertThat(score.right()).isGreaterThanOrEqualTo(score.answerable() * 85 / 100);
        assertThat(score.found()).isGreaterThanOrEqualTo(score.answerable() * 95 / 100);
        assertThat(score.wrong()).isLessThanOrEqualTo((score.answerable() + score.others()) * 3 / 100);
    }
}
