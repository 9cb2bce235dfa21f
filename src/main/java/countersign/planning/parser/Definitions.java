package countersign.planning.parser;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import java.util.stream.IntStream;

/** Tells "what's APY?" from "what's the APY?". No tool says what a word means. */
final class Definitions {
    private static final int MAX_WORDS_OF_A_TERM = 2;

    private final Grammar grammar;
    private final Hints hints = new Hints();

    Definitions(Grammar grammar) {
        this.grammar = grammar;
        grammar.lexicon.patterns(Group.DEFINITION).forEach(hints::add);
    }

    boolean askedIn(ScannedMessage message) {
        Words words = message.words();
        return message.amounts().stream().noneMatch(WrittenAmount::isSum)
                && (hints.foundIn(words) || isOnlyATerm(words));
    }

    private boolean isOnlyATerm(Words words) {
        int opening = grammar.pastAsides(words, 0);
        int start = grammar.skip(Group.BEFORE_TERM, words, opening);
        int end = start;
        while (grammar.couldBeName(words, end) || grammar.toolNames.startsAt(words, end)) {
            end++;
        }
        return start > opening
                && end > start
                && end <= start + MAX_WORDS_OF_A_TERM
                && grammar.pastCourtesy(words, end) == words.size()
                && IntStream.range(start, end).noneMatch(at -> grammar.startsAt(Group.NOT_TERM, words, at));
    }
}
