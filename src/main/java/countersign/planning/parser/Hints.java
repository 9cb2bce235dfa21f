package countersign.planning.parser;

import countersign.core.language.Phrases;
import countersign.core.language.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Phrases that suggest a tool wherever they stand in a message. In one, {@code ..} stands for any words. */
final class Hints {
    /** By first word, so that a message is held only against the hints that could be in it. */
    private final Map<String, List<List<Phrases<Boolean>>>> hints = new HashMap<>();

    void add(String pattern) {
        for (String hint : pattern.split(",", -1)) {
            List<Phrases<Boolean>> parts = Stream.of(hint.split("\\.\\."))
                    .map(part -> Phrases.of(List.of(part)))
                    .toList();
            parts.get(0)
                    .firstWords()
                    .forEach(word -> hints.computeIfAbsent(word, first -> new ArrayList<>())
                            .add(parts));
        }
    }

    boolean foundIn(Words words) {
        Set<String> tried = new HashSet<>();
        for (String word : words.keys()) {
            List<List<Phrases<Boolean>>> possible = hints.get(word);
            if (possible != null && tried.add(word) && possible.stream().anyMatch(parts -> inOrder(parts, words))) {
                return true;
            }
        }
        return false;
    }

    private static boolean inOrder(List<Phrases<Boolean>> parts, Words words) {
        int at = 0;
        for (Phrases<Boolean> part : parts) {
            int found = part.find(words, at, words.size());
            if (found < 0) {
                return false;
            }
            at = part.skip(words, found);
        }
        return true;
    }
}
