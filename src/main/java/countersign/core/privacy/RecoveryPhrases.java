package countersign.core.privacy;

import countersign.core.privacy.Typed.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds recovery phrases by their shape: many short words in a row, with none of the grammar of a sentence. */
final class RecoveryPhrases {
    private static final int SHORTEST = 12;
    private static final int MOST_COMMON_WORDS = 4;
    /** After "my seed phrase is", even a part of one is hidden. */
    private static final int SHORTEST_ANNOUNCED = 3;

    private static final Pattern NUMBERING = Pattern.compile("^[0-9]{1,2}[.)-]?");
    private static final Pattern JOINS = Pattern.compile("[-_./;|+]");
    private static final Pattern SHORT_WORD = Pattern.compile("[a-z]{3,8}");
    /** The word lists have hardly any plurals, participles or adverbs. */
    private static final Pattern INFLECTED = Pattern.compile(".+(?:[^su]s|[^e]ed|..ing|..ly)");

    private RecoveryPhrases() {}

    static Typed hide(Typed typed) {
        if (typed.text().length() < SHORTEST * 4 - 1 && !typed.mentions(Vocabulary.PHRASE)) {
            return typed;
        }
        List<Integer> run = new ArrayList<>();
        for (int at = 0; at <= typed.size(); at++) {
            Word word = typed.at(at);
            if (isPhraseWord(word)) {
                run.add(at);
            } else if (!word.isDigits() || word.bare().length() > 2) {
                hideRun(typed, run);
                run.clear();
                if (isJoinedPhrase(word)) {
                    typed.hide(word.start(), word.end());
                }
            }
        }
        return typed.masked();
    }

    private static boolean isPhraseWord(Word word) {
        return SHORT_WORD
                        .matcher(NUMBERING.matcher(word.key()).replaceFirst(""))
                        .matches()
                && !word.in(Vocabulary.GRAMMAR)
                && !word.isHidden();
    }

    private static boolean isJoinedPhrase(Word word) {
        return word.bare().length() >= SHORTEST * 4 - 1
                && JOINS.splitAsStream(word.bare())
                        .allMatch(part -> SHORT_WORD.matcher(part).matches());
    }

    private static void hideRun(Typed typed, List<Integer> run) {
        for (int first = 0; first + SHORTEST_ANNOUNCED <= run.size(); first++) {
            List<Integer> window = run.subList(first, Math.min(run.size(), first + SHORTEST));
            boolean announced = isAnnounced(typed, run.get(first));
            boolean found = window.size() == SHORTEST
                    ? announced || (common(typed, window) <= MOST_COMMON_WORDS && !isListOfPayees(typed, window))
                    : announced
                            && common(typed, window) * 3 < window.size()
                            && !typed.at(run.get(first)).in(Vocabulary.ABOUT_A_SECRET);
            if (found) {
                typed.hide(
                        typed.at(run.get(first)).start(),
                        typed.at(run.get(run.size() - 1)).end());
                return;
            }
        }
    }

    private static boolean isAnnounced(Typed typed, int at) {
        Word before = typed.at(at - 1);
        return before.in(Vocabulary.PHRASE)
                ? before.isFollowedBy(":=\n")
                : before.in(Vocabulary.IS) && typed.at(at - 2).in(Vocabulary.PHRASE);
    }

    private static long common(Typed typed, List<Integer> window) {
        return window.stream()
                .map(typed::at)
                .filter(word -> word.in(Vocabulary.COMMON)
                        || INFLECTED.matcher(word.key()).matches())
                .count();
    }

    /** "send 5 each to Ana, Bob, Carla…" */
    private static boolean isListOfPayees(Typed typed, List<Integer> window) {
        return typed.mentions(Vocabulary.PAYING, 0, 4)
                && window.stream()
                                .filter(at -> Character.isUpperCase(
                                        typed.at(at).bare().charAt(0)))
                                .count()
                        > SHORTEST / 2;
    }
}
