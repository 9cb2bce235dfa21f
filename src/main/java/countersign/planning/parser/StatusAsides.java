package countersign.planning.parser;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import java.util.List;

/** Finds what a message says besides asking what became of an action. */
record StatusAsides(Grammar grammar) {
    /** A payee in small letters, and a day or a "mate". */
    private static final int MAX_UNKNOWN_WORDS = 2;

    private static final List<Group> OF_THE_QUESTION = List.of(
            Group.STATUS_OPENING,
            Group.STATUS_OUTCOME,
            Group.STATUS_OF,
            Group.SOME_ACTION,
            Group.AROUND_STATUS,
            Group.COURTESY);

    boolean foundIn(Words words) {
        int unknown = 0;
        int questions = 0;
        int at = 0;
        while (at < words.size()) {
            int end = Math.max(grammar.skipAny(OF_THE_QUESTION, words, at), grammar.toolNames.skip(words, at));
            if (end == at && grammar.couldBeName(words, at) && !words.isCapitalised(at)) {
                unknown++;
            }
            if (words.key(at).equals("?") && words.isWord(at - 1)) {
                questions++;
            }
            at = Math.max(end, at + 1);
        }
        return unknown > MAX_UNKNOWN_WORDS || questions > 1 || grammar.has(Group.MORE_THAN_STATUS, words);
    }
}
