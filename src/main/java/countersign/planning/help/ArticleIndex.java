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
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.FuzzyTermsEnum;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.BytesRef;

/**
 * Ranks articles for a question. Lucene finds the candidates, but its scores only order them and cannot say that none
 * is any good. So each is scored again, from 0 to 1, by how much of the question it accounts for.
 */
final class ArticleIndex {
    private static final String ASKED = "asked";
    private static final String TEXT = "text";
    private static final int CANDIDATES = 20;
    private static final int MOST_TERMS = 40;
    private static final int MOST_CORRECTIONS = 3;
    /** A shorter word is too often one slip away from another real word. */
    private static final int SHORTEST_CORRECTED = 6;
    /** What a term counts for if it is only in an article's text, against up to 1 in its title, headings or questions. */
    private static final float IN_TEXT = 0.3f;
    /** How near a passage is that has all of the question's terms, against 1 for the very same question. */
    private static final float PASSAGE_AS_QUESTION = 0.55f;
    /** The weight of the terms of a short question, and what further terms count for when they are not matched. */
    private static final float SHORT_QUESTION = 7f;

    private static final float BEYOND_THAT = 0.4f;
    /** With few articles, being in all of them does not show that a term is a common one. */
    private static final int FEWEST_ARTICLES = 30;

    /** An article as terms. {@code asked} counts the questions that have each. */
    record Entry(
            HelpArticle article, List<Set<String>> questions, Map<String, Long> asked, List<Set<String>> passages) {}

    record Match(Entry entry, float score) {}

    /** Best first. {@code accountRequest} is the score that an article made of account requests would have. */
    record Ranking(Map<String, Double> weights, List<Match> matches, float accountRequest) {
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
    private final IndexSearcher searcher;

    ArticleIndex(List<HelpArticle> articles, SearchWords words) {
        this.words = words;
        Map<String, String> shared = new HashMap<>();
        entries = articles.stream().map(article -> entry(article, shared)).toList();
        accountRequests = entry(new HelpArticle("", "", words.accountRequests(), List.of()), shared);
        Map<String, Double> spread = new HashMap<>();
        for (Entry entry :
                Stream.concat(entries.stream(), Stream.of(accountRequests)).toList()) {
            entry.asked().forEach((term, uses) -> {
                mostUses.merge(term, uses, Math::max);
                spread.merge(term, 1.0, Double::sum);
            });
            entry.passages().stream()
                    .flatMap(Set::stream)
                    .distinct()
                    .filter(term -> !entry.asked().containsKey(term))
                    .forEach(term -> spread.merge(term, (double) IN_TEXT, Double::sum));
        }
        spread.forEach((term, articlesWithIt) -> weights.put(term, rarity(articlesWithIt)));
        searcher = index(entries);
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    Ranking rank(String question) {
        try {
            Map<String, Double> terms = isEmpty() ? Map.of() : weighed(question);
            if (terms.isEmpty()) {
                return new Ranking(terms, List.of(), 0);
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
            return new Ranking(terms, matches, score(terms, accountRequests));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Joins how much of the question the whole article covers with how near its nearest question or passage is. */
    private float score(Map<String, Double> terms, Entry entry) {
        double whole = 0;
        double covered = 0;
        for (Map.Entry<String, Double> term : terms.entrySet()) {
            whole += term.getValue();
            covered += term.getValue() * claim(entry, term.getKey());
        }
        // A customer who tells a story has not asked about every word of it.
        whole = Math.min(whole, SHORT_QUESTION + (whole - SHORT_QUESTION) * BEYOND_THAT);
        double nearest = 0;
        for (Set<String> question : entry.questions()) {
            double own = 0;
            double common = 0;
            for (String term : question) {
                own += weights.getOrDefault(term, 0.0);
                common += terms.getOrDefault(term, 0.0);
            }
            nearest = common == 0 ? nearest : Math.max(nearest, common / Math.max(own, whole));
        }
        for (Set<String> passage : entry.passages()) {
            double common = 0;
            for (Map.Entry<String, Double> term : terms.entrySet()) {
                common += passage.contains(term.getKey()) ? term.getValue() : 0;
            }
            nearest = Math.max(nearest, PASSAGE_AS_QUESTION * common / whole);
        }
        return (float) Math.min(1, Math.sqrt(covered / whole * nearest));
    }

    /** From 0 to 1. A term belongs most to the article whose questions use it most. */
    private double claim(Entry entry, String term) {
        double uses = entry.asked().getOrDefault(term, 0L);
        if (uses > 0) {
            return IN_TEXT + (1 - IN_TEXT) * Math.sqrt(uses / mostUses.getOrDefault(term, 1L));
        }
        return entry.passages().stream().anyMatch(passage -> passage.contains(term)) ? IN_TEXT : 0;
    }

    /** A word that no article has weighs as much as the rarest, since it may be what the question is about. */
    private Map<String, Double> weighed(String question) throws IOException {
        Map<String, Double> terms = new HashMap<>();
        int corrections = 0;
        for (String typed :
                words.terms(question).stream().distinct().limit(MOST_TERMS).toList()) {
            boolean known = weights.containsKey(typed);
            // A number is an amount or a date, unless an article is asked for by it.
            if (mostUses.containsKey(typed) || !Character.isDigit(typed.charAt(0))) {
                boolean correct = !known && typed.length() >= SHORTEST_CORRECTED && corrections++ < MOST_CORRECTIONS;
                String term = correct ? corrected(typed) : typed;
                terms.put(term, weights.getOrDefault(term, rarity(1)));
            }
        }
        return terms;
    }

    private String corrected(String typed) throws IOException {
        Terms asked = MultiTerms.getTerms(searcher.getIndexReader(), ASKED);
        BytesRef near = asked == null ? null : new FuzzyTermsEnum(asked, new Term(ASKED, typed), 1, 1, true).next();
        return near == null ? typed : near.utf8ToString();
    }

    private double rarity(double articlesWithIt) {
        return Math.log1p(Math.max(entries.size(), FEWEST_ARTICLES) / Math.max(1, articlesWithIt));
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
