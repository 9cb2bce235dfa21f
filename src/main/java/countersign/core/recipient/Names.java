package countersign.core.recipient;

import countersign.core.language.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Matches the names that customers write with those that a platform has. It never guesses at a misspelling. */
public final class Names {
    private static final Set<String> TITLES = Set.of(
            "mr",
            "mrs",
            "ms",
            "miss",
            "mx",
            "dr",
            "doctor",
            "prof",
            "professor",
            "sir",
            "rev",
            "sr",
            "sra",
            "srta",
            "dra");
    private static final Set<String> SMALL_WORDS = Set.of("the", "my", "our", "and");
    private static final Set<String> COMPANY_FORMS = Set.of("ltd", "limited", "inc", "llc", "plc", "gmbh", "ltda");

    private Names() {}

    /**
     * The items that fit best: those with just that name; else those that have it but for case, accents and punctuation;
     * else those that have all its words.
     */
    public static <T> List<T> fitting(String said, List<T> items, Function<T, String> name) {
        List<BiPredicate<String, String>> fromStrictest =
                List.of((words, full) -> words.strip().equalsIgnoreCase(full.strip()), Names::same, Names::isPartOf);
        for (BiPredicate<String, String> fits : fromStrictest) {
            List<T> fitting = items.stream()
                    .filter(item -> fits.test(said, name.apply(item)))
                    .toList();
            if (!fitting.isEmpty()) {
                return fitting;
            }
        }
        return List.of();
    }

    /** Equal but for case, accents, punctuation and small words: "mum & dad" is "Mum and Dad". */
    public static boolean same(String one, String other) {
        List<String> words = words(one);
        return !words.isEmpty() && words.equals(words(other));
    }

    /** Whether the name that a customer gave can be that of the account's holder. Either may have initials. */
    public static boolean agree(String given, String holder) {
        List<String> said = proper(given);
        List<String> held = proper(holder);
        if (said.isEmpty() || !titlesAgree(given, holder)) {
            return false;
        }
        // A bank may leave out a middle name, but a holder known by one word is no match for a full name.
        return eachIsAmong(said, held) || (held.size() > 1 && eachIsAmong(held, said));
    }

    private static boolean isPartOf(String said, String name) {
        List<String> words = proper(said);
        return !words.isEmpty() && proper(name).containsAll(words) && titlesAgree(said, name);
    }

    /** Initials count only beside a word that is there in full. */
    private static boolean eachIsAmong(List<String> words, List<String> others) {
        List<String> left = new ArrayList<>(others);
        List<String> unmatched = new ArrayList<>();
        for (String word : words) {
            if (!left.remove(word)) {
                unmatched.add(word);
            }
        }
        for (String word : unmatched) {
            String initial = left.stream()
                    .filter(other -> other.charAt(0) == word.charAt(0) && Math.min(other.length(), word.length()) == 1)
                    .findFirst()
                    .orElse("");
            if (!left.remove(initial)) {
                return false;
            }
        }
        return unmatched.size() < words.size();
    }

    /** Mrs Patel is not Mr Patel. */
    private static boolean titlesAgree(String one, String other) {
        List<String> some = titles(one);
        List<String> others = titles(other);
        return some.isEmpty() || others.isEmpty() || some.stream().anyMatch(others::contains);
    }

    private static List<String> titles(String name) {
        return words(name).stream().filter(TITLES::contains).toList();
    }

    private static List<String> proper(String name) {
        return words(name).stream()
                .filter(word -> !TITLES.contains(word) && !COMPANY_FORMS.contains(word))
                .toList();
    }

    private static List<String> words(String name) {
        Words words = new Words(name);
        return IntStream.range(0, words.size())
                .filter(at -> !words.isSymbol(at))
                .mapToObj(words::key)
                .filter(word -> !word.isEmpty() && !SMALL_WORDS.contains(word))
                .map(word -> switch (word) {
                    case "doctor" -> "dr";
                    case "professor" -> "prof";
                    default -> word;
                })
                .toList();
    }
}
