package countersign.planning.intents;

import countersign.planning.learning.Features;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a sentence into what the matcher learns from, by a language's ignored words and synonyms. */
final class IntentWords {
    /** The first letters of a word stand for its stem, which needs no rules for each language. */
    private static final int STEM = 5;

    private final Set<String> ignored = new HashSet<>();
    private final Map<String, String> meanings = new HashMap<>();

    void ignore(String line) {
        ignored.addAll(Features.words(line));
    }

    /** A line that starts with a word of an earlier one extends it. */
    void join(String line) {
        List<String> group = Features.words(line);
        if (!group.isEmpty()) {
            String meaning = meanings.getOrDefault(group.get(0), group.get(0));
            group.forEach(word -> meanings.put(word, meaning));
        }
    }

    /** Each pair of listed meanings is a feature, so that "lost" and "card" count together across a long story. */
    Features features(String sentence) {
        List<String> words = Features.words(sentence).stream()
                .filter(word -> !ignored.contains(word))
                .toList();
        List<String> terms = new ArrayList<>();
        words.forEach(word -> terms.add(meanings.getOrDefault(word, word.substring(0, Math.min(word.length(), STEM)))));
        List<String> listed = words.stream()
                .filter(meanings::containsKey)
                .map(meanings::get)
                .distinct()
                .sorted()
                .toList();
        for (int first = 0; first < listed.size(); first++) {
            for (String second : listed.subList(first + 1, listed.size())) {
                terms.add(listed.get(first) + "&" + second);
            }
        }
        return new Features(words, terms);
    }
}
