package countersign.planning.help;

import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Mends one slip in a word. It works on words as typed, so that a misspelt synonym or phrase is found too. */
final class Spelling {
    /** A shorter word is too often one slip away from another real word. */
    private static final Pattern LONG_WORD = Pattern.compile("\\b[a-z]{5,20}\\b");
    /** The same goes for a short word with a letter too many, or with one letter in place of another. */
    private static final int SHORTEST_WITH_A_WRONG_LETTER = 7;

    private static final int MOST_WORDS_TRIED = 8;

    private final Set<String> words;

    /** Corrections are taken from the words of {@code texts}. */
    Spelling(Collection<String> texts) {
        words = texts.stream()
                .flatMap(
                        text -> LONG_WORD.matcher(text.toLowerCase(Locale.ROOT)).results())
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    /** The message in lower case. A word that is {@code known} is left as it is. */
    String corrected(String message, Predicate<String> known) {
        Set<String> tried = new HashSet<>();
        return LONG_WORD.matcher(message.toLowerCase(Locale.ROOT)).replaceAll(match -> {
            String typed = match.group();
            if (tried.size() >= MOST_WORDS_TRIED || words.contains(typed) || !tried.add(typed) || known.test(typed)) {
                return typed;
            }
            return neighbours(typed).filter(words::contains).findFirst().orElse(typed);
        });
    }

    /** People seldom slip on the first letter. */
    private static Stream<String> neighbours(String typed) {
        Stream.Builder<String> near = Stream.builder();
        boolean mayHaveWrongLetter = typed.length() >= SHORTEST_WITH_A_WRONG_LETTER;
        for (int at = 1; at < typed.length(); at++) {
            String before = typed.substring(0, at);
            char letter = typed.charAt(at);
            String after = typed.substring(at + 1);
            if (!after.isEmpty()) {
                near.add(before + after.charAt(0) + letter + after.substring(1));
            }
            if (mayHaveWrongLetter || letter == typed.charAt(at - 1)) {
                near.add(before + after);
            }
            IntStream.rangeClosed('a', 'z').forEach(other -> {
                near.add(before + (char) other + letter + after);
                if (mayHaveWrongLetter) {
                    near.add(before + (char) other + after);
                }
            });
        }
        return near.build();
    }
}
