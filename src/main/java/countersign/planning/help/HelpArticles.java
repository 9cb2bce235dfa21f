package countersign.planning.help;

import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import countersign.planning.help.LearntQuestions.Verdict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operator's help articles, searched in memory. Loading blocks; afterwards any thread may search. */
public final class HelpArticles {
    /** The tool through which a model searches them. */
    public static final String TOOL = "search_help";

    /** Below this score an article only shares a word or two with the question. */
    private static final float RELATED = 0.26f;
    /** An article is offered beside a better one only if it reaches this share of that one's score. */
    private static final float RUNNER_UP = 0.6f;

    /** The score that a confident match must have left after {@code RIVAL} of the next article's is taken off. */
    private static final float CONFIDENT = 0.37f;

    private static final float RIVAL = 0.45f;
    /** However well an article scores, it is not shown if another, or an account request, has this share of it. */
    private static final float LEVEL = 0.9f;

    /** A search gives nothing if an account request is far ahead of every article, or level and all but the same. */
    private static final float FAR_AHEAD = 0.15f;

    private static final float SAME = 0.7f;

    /** Plain text from one article. {@code id} is the name of its file without the ending. */
    public record Passage(String id, String title, String text) {}

    private final boolean withDemo;
    private final String language;
    private final ArticleIndex index;
    private final @Nullable LearntQuestions learnt;

    private HelpArticles(ConfFiles files, boolean withDemo) {
        this.withDemo = withDemo;
        language = files.language();
        SearchWords words = SearchWords.read(files, withDemo);
        index = new ArticleIndex(ArticleFiles.read(files, withDemo), words);
        learnt = LearntQuestions.of(index.entries(), words).orElse(null);
    }

    /** What a gateway serves: the operator's articles, and the demo's too if {@code demo_articles} is on. */
    public static HelpArticles load(Settings settings) {
        return new HelpArticles(
                settings.files(),
                settings.choice("demo_articles", List.of("false", "true")).equals("true"));
    }

    /** The operator's articles alone, never the demo's. */
    public static HelpArticles load(ConfFiles files) {
        return new HelpArticles(files, false);
    }

    /** The same articles for the language of these files: its versions where it has them, searched by its words. Blocks. */
    public HelpArticles in(ConfFiles files) {
        return files.language().equals(language) ? this : new HelpArticles(files, withDemo);
    }

    public boolean isEmpty() {
        return index.isEmpty();
    }

    /** Passages for a model, best first. There are none for a question that is plainly about something else. */
    public List<Passage> search(String query, int limit) {
        ArticleIndex.Ranking ranking = index.rank(query);
        float best = ranking.score(0);
        Verdict verdict = judge(ranking);
        boolean noArticle =
                verdict.none() || ranking.accountRequest() >= Math.min(best + FAR_AHEAD, Math.max(best, SAME));
        List<ArticleIndex.Match> matches = Stream.concat(
                        verdict.article().stream(), noArticle ? Stream.empty() : related(ranking))
                .toList();
        Set<String> seen = new HashSet<>();
        List<Passage> found = new ArrayList<>();
        List<Passage> further = new ArrayList<>();
        for (ArticleIndex.Match match : matches) {
            if (found.size() < limit && seen.add(match.entry().article().id())) {
                List<Passage> passages = ranking.passages(match);
                found.add(passages.get(0));
                further.addAll(passages.subList(1, passages.size()));
            }
        }
        found.addAll(further);
        return found.stream().limit(limit).toList();
    }

    /** A passage that answers the message surely enough to be shown as written, with no model to judge it. */
    public Optional<Passage> confident(String message) {
        ArticleIndex.Ranking ranking = index.rank(message);
        return judge(ranking).article().map(match -> ranking.passages(match).get(0));
    }

    /** The index decides whenever an article that lists few questions is in the running, as nothing was learnt of it. */
    private Verdict judge(ArticleIndex.Ranking ranking) {
        if (learnt == null || ranking.matches().isEmpty()) {
            return clearlyAhead(ranking, ranking.score(1));
        }
        Verdict verdict = learnt.judge(ranking);
        if (related(ranking).allMatch(learnt::knows)) {
            return verdict;
        }
        // Among its many questions a learnt article has one near anything, so it rivals another only if it is picked.
        boolean firstIsLearnt = learnt.knows(ranking.matches().get(0));
        float next = ranking.matches().stream()
                .skip(1)
                .filter(match -> firstIsLearnt || !learnt.knows(match) || verdict.picks(match))
                .map(ArticleIndex.Match::score)
                .findFirst()
                .orElse(0f);
        return clearlyAhead(ranking, next);
    }

    private static Verdict clearlyAhead(ArticleIndex.Ranking ranking, float next) {
        float best = ranking.score(0);
        boolean sure = best - RIVAL * next >= CONFIDENT && Math.max(next, ranking.accountRequest()) < best * LEVEL;
        return new Verdict(ranking.matches().stream().findFirst().filter(match -> sure), false);
    }

    private static Stream<ArticleIndex.Match> related(ArticleIndex.Ranking ranking) {
        float least = Math.max(RELATED, ranking.score(0) * RUNNER_UP);
        return ranking.matches().stream().filter(match -> match.score() >= least);
    }
}
