package countersign.planning.parser;

import countersign.core.language.Words;
import countersign.core.recipient.Names;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/** Names from the customer's own records, found in a message whatever their case, accents and full stops. */
final class SavedNames {
    private static final int MAX_WORDS = 12;

    private final Map<List<String>, List<String>> byKeys = new HashMap<>();

    private final Map<String, List<String>> byLastWord = new HashMap<>();
    private final Set<String> firstWords = new HashSet<>();

    SavedNames(List<String> names) {
        for (String name : names) {
            // Digits alone are an amount or a wallet, whatever is saved under them.
            if (name.codePoints().anyMatch(Character::isLetter)) {
                byKeys.computeIfAbsent(keys(name), unused -> new ArrayList<>()).add(name);
                Words words = new Words(name);
                firstWords.add(words.key(0));
                byLastWord
                        .computeIfAbsent(words.key(words.size() - 1), unused -> new ArrayList<>())
                        .add(name);
            }
        }
    }

    /** The end of the longest name that starts here and ends where {@code mayEnd} allows, or {@code from}. */
    int end(Words words, int from, IntPredicate mayEnd) {
        List<String> keys = new ArrayList<>();
        int end = from;
        for (int at = from;
                at < Math.min(words.size(), from + MAX_WORDS)
                        && !words.key(from).equals(".");
                at++) {
            if (!words.key(at).equals(".")) {
                keys.add(words.key(at));
                end = (byKeys.containsKey(keys) || isSpeltOtherwise(words, from, at + 1)) && mayEnd.test(at + 1)
                        ? at + 1
                        : end;
            }
        }
        return end;
    }

    /** "Mum & Dad", "doctor Patel". */
    private boolean isSpeltOtherwise(Words words, int from, int to) {
        return to > from + 1
                && words.isWord(from)
                && byLastWord.getOrDefault(words.key(to - 1), List.of()).stream()
                        .anyMatch(name -> keys(name).size() > 1 && Names.same(name, words.written(from, to)));
    }

    boolean startsAName(String key) {
        return firstWords.contains(key);
    }

    /** The name as it is saved. Of several that differ only in their accents, it must be written exactly. */
    Optional<String> saved(String written) {
        List<String> alike = byKeys.getOrDefault(keys(written), List.of());
        return alike.stream()
                .filter(name -> alike.size() == 1 || composed(name).equalsIgnoreCase(composed(written)))
                .findFirst();
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    private static List<String> keys(String name) {
        return new Words(name).keys().stream().filter(key -> !key.equals(".")).toList();
    }
}
