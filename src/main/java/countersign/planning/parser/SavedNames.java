package countersign.planning.parser;

import countersign.core.language.Words;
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

    private final Set<String> firstWords = new HashSet<>();

    SavedNames(List<String> names) {
        for (String name : names) {
            // Digits alone are an amount or a wallet, whatever is saved under them.
            if (name.codePoints().anyMatch(Character::isLetter)) {
                byKeys.computeIfAbsent(keys(name), unused -> new ArrayList<>()).add(name);
                firstWords.add(new Words(name).key(0));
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
                end = byKeys.containsKey(keys) && mayEnd.test(at + 1) ? at + 1 : end;
            }
        }
        return end;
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
