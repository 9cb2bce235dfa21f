package countersign.planning.learning;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * What a {@link LinearModel} sees of a sentence, in any language that puts spaces between words: its words and pairs of
 * words, and runs of letters within words, which survive endings and slips of the finger.
 */
public final class Features {
    private static final int MOST_CHARACTERS = 600;
    private static final int SHORTEST_RUN = 3;
    private static final int LONGEST_RUN = 4;

    /** The features by kind. Each kind counts for the same, however many it has. */
    private final List<Set<String>> groups;

    public Features(String sentence, Collection<String> meanings) {
        this(words(sentence), meanings);
    }

    /**
     * @param sentence its {@link #words}
     * @param meanings its stems, with synonyms joined if they are known
     */
    public Features(List<String> sentence, Collection<String> meanings) {
        Set<String> words = new LinkedHashSet<>();
        Set<String> runs = new LinkedHashSet<>();
        String before = "^";
        for (String word : sentence) {
            words.add("=".concat(word));
            words.add(before.concat("+").concat(word));
            before = word;
            String edged = " ".concat(word).concat(" ");
            for (int length = SHORTEST_RUN; length <= LONGEST_RUN; length++) {
                for (int at = 0; at + length <= edged.length(); at++) {
                    runs.add(edged.substring(at, at + length));
                }
            }
        }
        Set<String> terms = new LinkedHashSet<>();
        meanings.forEach(term -> terms.add("~".concat(term)));
        groups = List.of(words, runs, terms);
    }

    List<Set<String>> groups() {
        return groups;
    }

    int size() {
        return groups.stream().mapToInt(Set::size).sum();
    }

    /** In lower case, without accents or apostrophes, and with every number as 0. */
    public static List<String> words(String sentence) {
        String start = sentence.substring(0, Math.min(sentence.length(), MOST_CHARACTERS));
        String plain = Normalizer.normalize(start.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
                .concat(" ");
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        for (int at = 0; at < plain.length(); at++) {
            char next = plain.charAt(at);
            if (Character.isLetter(next)) {
                word.append(next);
            } else if (Character.isDigit(next)) {
                word.append(word.isEmpty() || word.charAt(word.length() - 1) != '0' ? "0" : "");
            } else if (!word.isEmpty()
                    && next != '\''
                    && next != '’'
                    && Character.getType(next) != Character.NON_SPACING_MARK) {
                words.add(word.toString());
                word.setLength(0);
            }
        }
        return words;
    }
}
