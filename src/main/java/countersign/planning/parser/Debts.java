package countersign.planning.parser;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import java.util.List;
import java.util.Optional;

/** "I owe Maria 20, can you pay her?" gives its terms before its verb. */
record Debts(Grammar grammar) {
    private static final String TOOL = "transfer";

    /** The message as a plain command, if it is a debt of one exact sum, a request to settle it, and nothing else. */
    Optional<String> restated(ScannedMessage message) {
        Words words = message.words();
        int opening = grammar.pastCourtesy(words, 0);
        int terms = grammar.skip(Group.OWING, words, opening);
        int request = grammar.lexicon.get(Group.SETTLING).find(words, terms, words.size());
        List<WrittenAmount> sums = message.sums();
        return terms > opening
                        && request > terms
                        && sums.size() == 1
                        && sums.get(0).kind() == WrittenAmount.Kind.MONEY
                        && grammar.pastCourtesy(words, grammar.skip(Group.SETTLING, words, request)) == words.size()
                ? Optional.of(TOOL + " " + words.written(terms, request))
                : Optional.empty();
    }
}
