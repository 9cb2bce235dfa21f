package countersign.planning.help;

import static java.util.Comparator.comparingDouble;

import countersign.planning.help.HelpArticles.Passage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/**
 * Ranks articles for a question. Lucene finds the candidates, but its scores only order them and cannot say that none
 * is any good. So each is scored again, by how much of the question it accounts for: 0 for nothing, and about 1
 * for one of its own questions.
 */
final class ArticleIndex {
    private static final String ASKED = "asked";
    private static final String TEXT = "text";
    private static final int CANDIDATES = 20;
    private static final int MOST_TERMS = 40;
    /** What a term counts for if it is only in an article's text, against up to 1 in its title, headings or questions. */
    private static final float IN_TEXT = 0.15f;
    /** The score of a passage that has all of the question's terms: enough to reach a model, but not to be shown. */
    private static final float WHOLE_PASSAGE = 0.3f;
    /** The share of a question that an article must account for. Who tells a story has not asked about every word. */
    private static final float ASKED_ABOUT = 0.55f;
    /** Added to every question's weight, so that one stray word in common is not enough. */
    private static final float DOUBT = 1.8f;
    /** The reward for having the very terms of a listed question, which leaves no such doubt however short it is. */
    private static final float SAME_QUESTION = 0.4f;
    /** A word that no article has may be what the question is about. The rarest word, asked once, weighs 1. */
    private static final float UNKNOWN_WORD = 1.3f;
    /** The powers to which a term's rarity, and its uses in one article's questions, are raised to give its weight. */
    private static final float RARITY_POWER = 1.3f;

    private static final float USES_POWER = 0.25f;
    /** With few articles, being in all of them does not show that a term is a common one. */
    private static final int FEWEST_ARTICLES = 30;

    /** An article as terms. {@code asked} counts the questions that have each. */
    record Entry(
            HelpArticle article, List<Set<String>> questions, Map<String, Long> asked, List<Set<String>> passages) {}

    record Match(Entry entry, float score) {}

    /** Best first, for the question with its slips mended. {@code accountRequest} is the score that an article made of account requests would have. */
    record Ranking(String question, Map<String, Double> weights, List<Match> matches, float accountRequest) {
        float score(int place) {
            return place < matches.size() ? matches.get(place).score() : 0;
        }

        /** The article's best passage for the question, and then any others that share a term with it. */
        List<Passage> passages(Match match) {
            HelpArticle article = match.entry().article();
            List<Set<String>> terms = match.entry().passages();
            // The title's terms fit every passage, so they choose none, and the opening one answers for them.
            Set<String> title = match.entry().questions().get(0);
            double[] shared = terms.stream()
                    .mapToDouble(passage -> weights.entrySet().stream()
                            .filter(term -> passage.contains(term.getKey()) && !title.contains(term.getKey()))
                            .mapToDouble(Map.Entry::getValue)
                            .sum())
                    .toArray();
            return IntStream.range(0, terms.size())
                    .filter(at -> at == 0 || shared[at] > 0)
                    .boxed()
                    .sorted(comparingDouble(at -> -shared[at]))
                    .map(at -> new Passage(
                            article.id(), article.title(), article.passages().get(at)))
                    .toList();
        }
    }

    private final SearchWords words;
    private final List<Entry> entries;
    private final Entry accountRequests;
    private final Map<String, Double> weights = new HashMap<>();
    private final Map<String, Long> mostUses = new HashMap<>();
    private final Spelling spelling;
    private final IndexSearcher searcher;

    ArticleIndex(List<HelpArticle> articles, SearchWords words) {
        this.words = words;
        Map<String, String> shared = new HashMap<>();
        entries = articles.stream().map(article -> entry(article, shared)).toList();
        accountRequests = entry(new HelpArticle("", "", words.accountRequests(), List.of()), shared);
        weigh(Stream.concat(entries.stream(), Stream.of(accountRequests)).toList());
        spelling = new Spelling(Stream.concat(
                        words.listed().stream(), articles.stream().flatMap(article -> article.questions().stream()))
                .toList());
        searcher = index(entries);
    }

    /** A term weighs most if one article's questions keep using it, and the others' use it only in passing. */
    private void weigh(List<Entry> all) {
        all.forEach(entry -> entry.asked().forEach((term, uses) -> mostUses.merge(term, uses, Math::max)));
        Map<String, Double> spread = new HashMap<>();
        for (Entry entry : all) {
            entry.asked().keySet().forEach(term -> spread.merge(term, share(entry, term), Double::sum));
            entry.passages().stream()
                    .flatMap(Set::stream)
                    .distinct()
                    .filter(term -> !entry.asked().containsKey(term))
                    .forEach(term -> spread.merge(term, IN_TEXT / mostUses(term), Double::sum));
        }
        double articles = Math.max(entries.size(), FEWEST_ARTICLES);
        spread.forEach((term, articlesWithIt) -> {
            double rarity = Math.log1p(articles / Math.max(1, articlesWithIt)) / Math.log1p(articles);
            weights.put(term, Math.pow(rarity, RARITY_POWER) * Math.pow(mostUses(term), USES_POWER));
        });
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    List<Entry> entries() {
        return entries;
    }

    Ranking rank(String typed) {
        String question = isEmpty() ? typed : corrected(typed);
        try {
            Map<String, Double> terms = isEmpty() ? Map.of() : weighed(question);
            if (terms.isEmpty()) {
                return new Ranking(question, terms, List.of(), 0);
            }
            BooleanQuery.Builder query = new BooleanQuery.Builder();
            for (String term : terms.keySet()) {
                query.add(new BoostQuery(new TermQuery(new Term(ASKED, term)), 2), Occur.SHOULD);
                query.add(new TermQuery(new Term(TEXT, term)), Occur.SHOULD);
            }
            List<Match> matches = Stream.of(searcher.search(query.build(), CANDIDATES).scoreDocs)
                    .map(hit -> entries.get(hit.doc))
                    .map(entry -> new Match(entry, score(terms, entry)))
                    .sorted(comparingDouble(match -> -match.score()))
                    .toList();
            return new Ranking(question, terms, matches, score(terms, accountRequests));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Joins how much of the question the whole article covers with how near its nearest question is. */
    private float score(Map<String, Double> terms, Entry entry) {
        double whole = 0;
        double covered = 0;
        for (Map.Entry<String, Double> term : terms.entrySet()) {
            whole += term.getValue();
            covered += term.getValue() * claim(entry, term.getKey());
        }
        double needed = whole * ASKED_ABOUT + DOUBT;
        double nearest = 0;
        double same = 0;
        for (Set<String> question : entry.questions()) {
            double common = common(terms, question);
            if (common > 0) {
                double own = question.stream()
                        .mapToDouble(term -> weights.getOrDefault(term, 0.0))
                        .sum();
                nearest = Math.max(nearest, common / Math.sqrt(Math.max(own, (own + needed) / 2) * needed));
                same = Math.max(same, common / (own + whole - common));
            }
        }
        double score = Math.sqrt(covered / needed * nearest) + SAME_QUESTION * Math.pow(same, 4);
        for (Set<String> passage : entry.passages()) {
            score = Math.max(score, WHOLE_PASSAGE * common(terms, passage) / whole);
        }
        return (float) score;
    }

    private static double common(Map<String, Double> terms, Set<String> text) {
        double common = 0;
        for (Map.Entry<String, Double> term : terms.entrySet()) {
            common += text.contains(term.getKey()) ? term.getValue() : 0;
        }
        return common;
    }

    /** From 0 to 1. Account requests are about every subject, so an article's many questions do not outvote them. */
    private double claim(Entry entry, String term) {
        if (entry.asked().containsKey(term)) {
            return entry.article().id().isEmpty() ? 1 : IN_TEXT + (1 - IN_TEXT) * share(entry, term);
        }
        return entry.passages().stream().anyMatch(passage -> passage.contains(term)) ? IN_TEXT : 0;
    }

    /** From 0 to 1. A term belongs most to the article whose questions use it most, or whose title it is. */
    private double share(Entry entry, String term) {
        Set<String> title = entry.questions().get(0);
        return Math.max(
                Math.sqrt(entry.asked().getOrDefault(term, 0L) / mostUses(term)),
                title.contains(term) ? 1.0 / title.size() : 0);
    }

    private double mostUses(String term) {
        return mostUses.getOrDefault(term, 1L);
    }

    private String corrected(String question) {
        return spelling.corrected(question, word -> weights.keySet().containsAll(words.terms(word)));
    }

    private Map<String, Double> weighed(String question) {
        return words.terms(question).stream()
                .distinct()
                .limit(MOST_TERMS)
                // A number is an amount or a date, unless an article is asked for by it.
                .filter(term -> mostUses.containsKey(term) || !Character.isDigit(term.charAt(0)))
                .collect(Collectors.toMap(term -> term, term -> weights.getOrDefault(term, (double) UNKNOWN_WORD)));
    }

    private Entry entry(HelpArticle article, Map<String, String> shared) {
        List<Set<String>> questions = terms(article.questions(), shared);
        Map<String, Long> asked = questions.stream()
                .flatMap(Set::stream)
                .collect(Collectors.groupingBy(term -> term, Collectors.counting()));
        return new Entry(article, questions, Map.copyOf(asked), terms(article.passages(), shared));
    }

    /** {@code shared} keeps one copy of each term, however many articles have it. */
    private List<Set<String>> terms(List<String> texts, Map<String, String> shared) {
        return texts.stream()
                .map(text -> words.terms(text).stream()
                        .map(term -> shared.computeIfAbsent(term, first -> first))
                        .collect(Collectors.toUnmodifiableSet()))
                .toList();
    }

    private static IndexSearcher index(List<Entry> entries) {
        // This merge policy keeps the order of documents, so a hit's number is its place among the entries.
        IndexWriterConfig config =
                new IndexWriterConfig(new WhitespaceAnalyzer()).setMergePolicy(new LogDocMergePolicy());
        Directory memory = new ByteBuffersDirectory();
        try {
            try (IndexWriter writer = new IndexWriter(memory, config)) {
                for (Entry entry : entries) {
                    writer.addDocument(List.of(field(ASKED, entry.questions()), field(TEXT, entry.passages())));
                }
                writer.forceMerge(1);
            }
            return new IndexSearcher(DirectoryReader.open(memory));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static TextField field(String name, List<Set<String>> texts) {
        return new TextField(
                name, texts.stream().flatMap(Set::stream).collect(Collectors.joining(" ")), Field.Store.NO);
    }
}
