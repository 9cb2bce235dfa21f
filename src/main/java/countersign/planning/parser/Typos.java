package countersign.planning.parser;

import countersign.core.language.Words;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Slips of the finger in the words that name a tool. A changed letter is not among them, since that makes other real
 * words: "withdrew", "sent".
 */
final class Typos {
    private static final int LONG_WORD = 7;
    private static final int SHORTEST_STEM = 4;

    private final Map<String, String> meant = new HashMap<>();
    private final List<String> known;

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
        known = words;
    }

    /**
     * Whether this may be one of the words misspelt in any way, or cut short. That is too loose to mend it by.
     *
     * @param likely it has the look of one, so it may be a letter further off
     */
    boolean resembles(String key, boolean likely) {
        return meant.containsKey(key)
                || (key.length() >= SHORTEST_STEM
                        && known.stream()
                                .anyMatch(word -> word.startsWith(key)
                                        || isWithin(
                                                word,
                                                key,
                                                word.charAt(0) != key.charAt(0)
                                                        ? 1
                                                        : (word.length() < LONG_WORD ? 1 : 2) + (likely ? 1 : 0))));
    }

    /** Whether so many letters added, left out, changed or swapped make one word of the other. */
    private static boolean isWithin(String word, String other, int edits) {
        if (Math.abs(word.length() - other.length()) > edits) {
            return false;
        }
        int same = Arrays.mismatch(word.toCharArray(), other.toCharArray());
        if (same < 0 || same == word.length() || same == other.length()) {
            return true;
        }
        boolean swapped = same + 1 < Math.min(word.length(), other.length())
                && word.charAt(same) == other.charAt(same + 1)
                && word.charAt(same + 1) == other.charAt(same);
        return edits > 0
                && ((swapped && isWithin(word.substring(same + 2), other.substring(same + 2), edits - 1))
                        || isWithin(word.substring(same + 1), other.substring(same + 1), edits - 1)
                        || isWithin(word.substring(same + 1), other.substring(same), edits - 1)
                        || isWithin(word.substring(same), other.substring(same + 1), edits - 1));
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
