package countersign.planning.help;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.type.TypeReference;
import countersign.core.language.Language;
import countersign.infra.config.ConfFiles;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.StopFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.en.PorterStemFilter;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.apache.lucene.analysis.pattern.PatternReplaceCharFilter;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.synonym.SynonymGraphFilter;
import org.apache.lucene.analysis.synonym.SynonymMap;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.util.CharsRef;
import org.apache.lucene.util.CharsRefBuilder;
import org.jspecify.annotations.Nullable;
import org.tartarus.snowball.SnowballStemmer;

/** Turns text into search terms: stems, with one term for each group of synonyms and none for filler. */
final class SearchWords {
    private static final Pattern APOSTROPHE = Pattern.compile("['’]");

    record WordsFile(
            @Nullable List<String> ignored,
            @Nullable List<String> synonyms,
            @Nullable List<String> requests,
            @Nullable List<String> unanswered) {}

    private final Analyzer analyzer;
    private final List<String> accountRequests;
    private final List<String> unanswered;
    private final List<String> listed;

    private SearchWords(Analyzer analyzer, List<String> accountRequests, List<String> unanswered, List<String> listed) {
        this.unanswered = unanswered;
        this.listed = listed;
        this.analyzer = analyzer;
        this.accountRequests = accountRequests;
    }

    /** The operator's files add to the bundled one. A phrase that is in two groups belongs to the later. */
    static SearchWords read(ConfFiles conf, boolean withDemo) {
        Language language = Language.read(conf);
        String demo = "knowledge/demo/words";
        List<ConfFiles.File> files = new ArrayList<>(
                withDemo ? conf.all(language.isBase() ? demo : conf.inLanguage(demo), ".yaml") : List.of());
        files.addAll(conf.all("knowledge/words", ".yaml"));
        CharArraySet ignored = new CharArraySet(0, false);
        Map<List<String>, List<String>> meanings = new LinkedHashMap<>();
        // A set, since the conf folder may hold a copy of the bundled file.
        Set<String> requests = new LinkedHashSet<>();
        Set<String> unanswered = new LinkedHashSet<>();
        List<String> listed = new ArrayList<>();
        try (Analyzer stems = analyzer(language, UnaryOperator.identity())) {
            for (ConfFiles.File file : files) {
                WordsFile words = file.yaml(new TypeReference<>() {}, new WordsFile(null, null, null, null));
                lines(words.ignored()).forEach(line -> ignored.addAll(terms(stems, line)));
                listed.addAll(lines(words.ignored()));
                listed.addAll(lines(words.synonyms()));
                lines(words.requests()).forEach(line -> requests.addAll(phrases(line)));
                unanswered.addAll(lines(words.unanswered()));
                for (String group : lines(words.synonyms())) {
                    List<List<String>> phrases = phrases(group).stream()
                            .map(phrase -> terms(stems, phrase))
                            .filter(phrase -> !phrase.isEmpty())
                            .toList();
                    if (phrases.size() < 2) {
                        throw file.fault("\"" + group + "\" needs two or more synonyms, with commas between them");
                    }
                    // A group that starts with a phrase of an earlier group extends that one.
                    List<String> meaning = meanings.getOrDefault(phrases.get(0), phrases.get(0));
                    phrases.forEach(phrase -> meanings.put(phrase, meaning));
                }
            }
        }
        SynonymMap synonyms = synonyms(meanings);
        return new SearchWords(
                analyzer(language, stems -> new StopFilter(new SynonymGraphFilter(stems, synonyms, false), ignored)),
                List.copyOf(requests),
                List.copyOf(unanswered),
                List.copyOf(listed));
    }

    List<String> terms(String text) {
        return terms(analyzer, text);
    }

    /** Examples of what customers ask about their own account, which tools answer and articles do not. */
    List<String> accountRequests() {
        return accountRequests;
    }

    /** Examples of whole messages that no article answers. */
    List<String> unanswered() {
        return unanswered;
    }

    /** The lines of ignored words and of synonyms, as written. */
    List<String> listed() {
        return listed;
    }

    private static List<String> lines(@Nullable List<String> given) {
        return requireNonNullElse(given, List.<String>of()).stream()
                .filter(line -> line != null)
                .toList();
    }

    private static List<String> phrases(String line) {
        return List.of(line.split(","));
    }

    private static SynonymMap synonyms(Map<List<String>, List<String>> meanings) {
        SynonymMap.Builder map = new SynonymMap.Builder();
        meanings.forEach((phrase, meaning) -> map.add(
                SynonymMap.Builder.join(phrase.toArray(String[]::new), new CharsRefBuilder()),
                new CharsRef(String.join("_", meaning)),
                false));
        try {
            return map.build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Analyzer analyzer(Language language, UnaryOperator<TokenStream> afterStemming) {
        return new Analyzer() {
            @Override
            protected Reader initReader(String field, Reader text) {
                return new PatternReplaceCharFilter(APOSTROPHE, "", text);
            }

            @Override
            protected TokenStreamComponents createComponents(String field) {
                Tokenizer words = new StandardTokenizer();
                return new TokenStreamComponents(
                        words,
                        afterStemming.apply(stemmed(new ASCIIFoldingFilter(new LowerCaseFilter(words)), language)));
            }
        };
    }

    /** Snowball has a stemmer for some thirty languages. In any other, words are matched whole. */
    private static TokenStream stemmed(TokenStream words, Language language) {
        if (language.isBase()) {
            return new PorterStemFilter(words);
        }
        String name = language.englishName();
        return SnowballStemmer.class.getResource("ext/" + name + "Stemmer.class") == null
                ? words
                : new SnowballFilter(words, name);
    }

    private static List<String> terms(Analyzer analyzer, String text) {
        List<String> terms = new ArrayList<>();
        try (TokenStream stream = analyzer.tokenStream("", text)) {
            CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
            stream.reset();
            while (stream.incrementToken()) {
                terms.add(term.toString());
            }
            stream.end();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return terms;
    }
}
