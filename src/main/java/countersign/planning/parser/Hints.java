package countersign.planning.parser;

import countersign.core.language.Phrases;
import countersign.core.language.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Phrases that suggest a tool wherever they stand in a message. In one, {@code ..} stands for any words. */
final class Hints {
    private final List<List<Phrases<Boolean>>> hints = new ArrayList<>();

    void add(String pattern) {
        for (String hint : pattern.split(",", -1)) {
            hints.add(Stream.of(hint.split("\\.\\."))
                    .map(part -> Phrases.of(List.of(part)))
                    .toList());
        }
    }

    boolean foundIn(Words words) {
        return hints.stream().anyMatch(parts -> inOrder(parts, words));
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
