package countersign.planning.help;

import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import countersign.planning.help.HelpArticles.Passage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How articles do on labelled questions.
 *
 * @param answerable questions that an article answers; the {@code others} are off topic or about the account
 * @param right confident matches with the labelled article, and {@code wrong} with any other, among all questions
 * @param found answerable questions whose article is in a search's top three
 * @param needless other questions for which a search gave anything
 */
public record HelpScore(int answerable, int others, int right, int wrong, int found, int needless) {
    private static final String NONE = "none";

    public record Question(String article, String text) {}

    /** The questions and their labels are model-written. */
    public static List<Question> questions(String half) {
        return parse(ConfFiles.resource("help/" + half + ".tsv"));
    }

    /** Scores the articles that the settings give on each file named, whose lines are an id or "none", a tab and a question. */
    public static void main(String[] files) throws IOException {
        Map<String, String> environment = new HashMap<>(Map.of("COUNTERSIGN_DEMO_ARTICLES", "true"));
        environment.putAll(System.getenv());
        HelpArticles articles = HelpArticles.load(new Settings(environment));
        for (String file : files) {
            HelpScore score = of(articles, parse(Files.readString(Path.of(file))));
            System.out.printf(
                    "%s: %.1f%% right, %.1f%% wrong, %s%n",
                    file,
                    100.0 * score.right / score.answerable,
                    100.0 * score.wrong / (score.answerable + score.others),
                    score);
        }
    }

    private static List<Question> parse(String lines) {
        return lines.lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.split("\t", 2))
                .map(fields -> new Question(fields[0], fields[1]))
                .toList();
    }

    public static HelpScore of(HelpArticles articles, List<Question> questions) {
        int others = 0;
        int right = 0;
        int wrong = 0;
        int found = 0;
        int needless = 0;
        for (Question question : questions) {
            String shown = articles.confident(question.text()).map(Passage::id).orElse(NONE);
            List<String> top = articles.search(question.text(), 3).stream()
                    .map(Passage::id)
                    .toList();
            boolean other = question.article().equals(NONE);
            others += other ? 1 : 0;
            right += !other && shown.equals(question.article()) ? 1 : 0;
            wrong += !shown.equals(NONE) && !shown.equals(question.article()) ? 1 : 0;
            found += top.contains(question.article()) ? 1 : 0;
            needless += other && !top.isEmpty() ? 1 : 0;
        }
        return new HelpScore(questions.size() - others, others, right, wrong, found, needless);
    }
}
