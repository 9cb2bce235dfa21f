package countersign.bench;

import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import countersign.planning.help.HelpArticles;
import countersign.planning.help.HelpScore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Scores the demo's help articles on customers' questions, and times a search among 5,000 articles. */
public final class ArticleSearch {
    private static final int ARTICLES = 5000;
    private static final int SEARCHES = 5000;

    private ArticleSearch() {}

    public static void main(String[] args) throws IOException {
        HelpArticles demo = HelpArticles.load(new Settings(Map.of("COUNTERSIGN_DEMO_ARTICLES", "true")));
        for (String half : List.of("tuning-conversational", "tuning-from-titles", "unseen")) {
            System.out.println(half + ": " + HelpScore.of(demo, HelpScore.questions(half)));
        }
        Path conf = Files.createTempDirectory("countersign-articles");
        try {
            write(Files.createDirectory(conf.resolve("knowledge")));
            long started = System.nanoTime();
            HelpArticles many = HelpArticles.load(new ConfFiles(conf));
            System.out.printf("%,d articles loaded in %d ms%n", ARTICLES, (System.nanoTime() - started) / 1_000_000);
            time(
                    "questions",
                    many,
                    HelpScore.questions("tuning-from-titles").stream()
                            .map(HelpScore.Question::text)
                            .toList());
            time("4,096-character message", many, List.of(Bench.LONGEST));
        } finally {
            PathUtils.deleteDirectory(conf);
        }
    }

    /** Words are drawn from the demo's articles, so that every question finds thousands of candidates. */
    private static void write(Path folder) throws IOException {
        List<String> words = ConfFiles.bundled("knowledge/demo", ".md").stream()
                .flatMap(file -> Stream.of(file.text().split("\\P{L}+")))
                .toList();
        Random random = new Random(1);
        for (int i = 0; i < ARTICLES; i++) {
            Object[] texts = Stream.of(7, 7, 7, 7, 4, 100, 4, 100)
                    .map(length -> random.ints(length, 0, words.size())
                            .mapToObj(words::get)
                            .collect(Collectors.joining(" ", "A ", "")))
                    .toArray();
            Files.writeString(
                    folder.resolve(i + ".md"),
                    "---\nquestions: [%s, %s, %s, %s]\n---\n# %s\n\n%s\n\n## %s\n\n%s\n".formatted(texts));
        }
    }

    private static void time(String name, HelpArticles articles, List<String> questions) {
        long[] nanos = new long[SEARCHES];
        // The first round warms up, and the second overwrites it.
        for (int i = 0; i < 2 * SEARCHES; i++) {
            long started = System.nanoTime();
            articles.search(questions.get(i % questions.size()), 3);
            nanos[i % SEARCHES] = System.nanoTime() - started;
        }
        Arrays.sort(nanos);
        System.out.printf(
                "%s: median %.2f ms, 99th percentile %.2f ms%n",
                name, nanos[SEARCHES / 2] / 1e6, nanos[SEARCHES * 99 / 100] / 1e6);
    }
}
