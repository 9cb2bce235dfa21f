package countersign.planning.help;

import countersign.planning.help.ArticleIndex.Entry;
import countersign.planning.help.ArticleIndex.Match;
import countersign.planning.help.ArticleIndex.Ranking;
import countersign.planning.learning.Features;
import countersign.planning.learning.LinearModel;
import countersign.planning.learning.LinearModel.Example;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Learns how customers ask for each article that lists many questions, and what no article answers. Unlike the index,
 * it weighs small words and their order, so it can place a message that describes its subject without naming it.
 */
final class LearntQuestions {
    /** With fewer questions, or fewer such articles, there is too little to learn from. */
    private static final int FEWEST_QUESTIONS = 40;

    private static final int FEWEST_ARTICLES = 10;
    /** Learning takes time in proportion to articles times questions, so the index alone serves a larger set. */
    private static final int MOST_ARTICLES = 100;

    /** What the index's score adds to the model's. */
    private static final float INDEX = 0.5f;
    /** The score that a match must have left after {@code RIVAL} of the next best is taken off. */
    private static final float CONFIDENT = 0.33f;

    private static final float RIVAL = 0.6f;

    /** The lead at which having no article is so sure that even a model is given none. */
    private static final float SURELY_NONE = 0.7f;

    /** The article that is clearly ahead of the others and of having none, or whether there is surely {@code none}. */
    record Verdict(Optional<Match> article, boolean none) {
        boolean picks(Match match) {
            return article.filter(picked -> picked.entry()
                            .article()
                            .id()
                            .equals(match.entry().article().id()))
                    .isPresent();
        }
    }

    private final List<Entry> taught;
    private final IdentityHashMap<Entry, Integer> labels = new IdentityHashMap<>();
    private final SearchWords words;
    private final LinearModel model;

    private LearntQuestions(List<Entry> taught, SearchWords words) {
        this.taught = taught;
        this.words = words;
        List<Example> examples = new ArrayList<>();
        for (Entry entry : taught) {
            int label = labels.size();
            labels.put(entry, label);
            entry.article().questions().forEach(question -> examples.add(example(label, question, words)));
        }
        Stream.concat(words.accountRequests().stream(), words.unanswered().stream())
                .forEach(message -> examples.add(example(taught.size(), message, words)));
        model = new LinearModel(taught.size() + 1, examples);
    }

    static Optional<LearntQuestions> of(List<Entry> entries, SearchWords words) {
        List<Entry> taught = entries.stream()
                .filter(entry -> entry.questions().size() >= FEWEST_QUESTIONS)
                .toList();
        return taught.size() < FEWEST_ARTICLES || taught.size() > MOST_ARTICLES
                ? Optional.empty()
                : Optional.of(new LearntQuestions(taught, words));
    }

    private static Example example(int label, String text, SearchWords words) {
        return new Example(label, new Features(text, words.terms(text)));
    }

    boolean knows(Match match) {
        return labels.containsKey(match.entry());
    }

    Verdict judge(Ranking ranking) {
        float[] scores = model.scores(new Features(ranking.question(), words.terms(ranking.question())));
        int none = taught.size();
        scores[none] += INDEX * ranking.accountRequest();
        for (Match match : ranking.matches()) {
            Integer label = labels.get(match.entry());
            if (label != null) {
                scores[label] += INDEX * match.score();
            }
        }
        int[] order = LinearModel.bestFirst(scores);
        float best = scores[order[0]];
        float lead = best - RIVAL * scores[order[1]];
        return order[0] == none
                ? new Verdict(Optional.empty(), lead >= SURELY_NONE)
                : new Verdict(
                        Optional.of(new Match(taught.get(order[0]), best)).filter(match -> lead >= CONFIDENT), false);
    }
}
