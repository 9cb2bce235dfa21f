package countersign.planning.parser;

import countersign.core.language.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Slips of the finger in the words that name a tool. A changed letter is not among them, since that makes other real
 * words: "withdrew", "sent".
 */
final class Typos {
    private final Map<String, String> meant = new HashMap<>();

    Typos(List<String> patterns) {
        List<String> words = patterns.stream()
                .flatMap(pattern -> new Words(pattern).keys().stream())
                .filter(word -> word.length() > 1)
                .toList();
        for (String word : words) {
            for (int at = 1; at < word.length(); at++) {
                String before = word.substring(0, at);
                meant.put(before + word.charAt(at) + word.substring(at), word);
                if (at + 1 < word.length()) {
                    meant.put(before + word.substring(at + 1), word);
                    meant.put(before + word.charAt(at + 1) + word.charAt(at) + word.substring(at + 2), word);
                }
            }
        }
        words.forEach(meant::remove);
    }

    boolean isSlip(String key) {
        return meant.containsKey(key);
    }

    /** The message with its slips put right; empty if it has none. */
    Optional<String> mended(Words words) {
        if (words.keys().stream().noneMatch(meant::containsKey)) {
            return Optional.empty();
        }
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < words.size(); at++) {
            String word = words.written(at, at + 1);
            // Past the first word, a capital marks a name, which is never respelt.
            boolean name = at > 0 && words.isCapitalised(at);
            text.append(words.touchesPrevious(at) ? "" : " ")
                    .append(name ? word : meant.getOrDefault(words.key(at), word));
        }
        return Optional.of(text.toString());
    }
}
