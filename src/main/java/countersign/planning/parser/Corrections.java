package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.planning.parser.Understanding.Plain;
import java.util.stream.IntStream;

/** Tells from a message alone whether it may change an open preview, since the request behind that may be forgotten. */
record Corrections(Grammar grammar) {
    /** In a longer message, the first word's capital is just the start of a sentence. */
    private static final int MAX_WORDS_OF_A_BARE_NAME = 2;

    /** {@code heard} is the best guess at the message with nothing under way. */
    boolean foundIn(ScannedMessage message, Understanding heard) {
        Words words = message.words();
        int start = grammar.pastAsides(words, 0);
        boolean asks = grammar.startsAt(Group.OPENS_QUESTION, words, start);
        boolean acts = heard == Plain.NOT_NOW
                || (heard instanceof Understanding.Requests wanted
                        && wanted.requests().stream()
                                .anyMatch(request -> requireNonNull(
                                                grammar.rules.get(request.call().name()))
                                        .tool
                                        .isAction()));
        if (acts && !asks) {
            return true;
        }
        boolean changes = grammar.has(Group.CHANGES, words)
                || grammar.has(Group.CHANGE_TO, words)
                || grammar.startsAt(Group.REJECTED, words, start)
                || IntStream.range(0, start)
                        .anyMatch(at ->
                                grammar.startsAt(Group.NO, words, at) && grammar.startsAt(Group.CORRECTION, words, at));
        boolean holdsTerm =
                IntStream.range(0, words.size()).anyMatch(at -> grammar.isTerm(message, at) || isName(words, at));
        boolean mistake = grammar.has(Group.MISTAKE, words);
        if (asks || heard instanceof Understanding.Requests || heard == Plain.HELP) {
            return (changes || mistake) && holdsTerm;
        }
        if (heard instanceof Understanding.Remark) {
            return mistake || (changes && holdsTerm);
        }
        return changes
                || mistake
                || grammar.has(Group.CONDITION, words)
                || holdsTerm
                || heard == Plain.NO_REQUEST
                || grammar.has(Group.DENIAL, words);
    }

    private boolean isName(Words words, int at) {
        int lead = grammar.startsAt(Group.BEFORE_NAME, words, at - 1) ? at - 2 : at - 1;
        boolean opensSentence = at == 0 || ".!?".contains(words.key(at - 1));
        return grammar.couldBeName(words, at)
                && !grammar.startsAt(Group.NOT_NARROWING, words, at)
                && ((words.isCapitalised(at) && (!opensSentence || words.size() <= MAX_WORDS_OF_A_BARE_NAME))
                        // After "want to" comes a verb.
                        || (grammar.startsAt(Group.TOWARDS, words, lead)
                                && grammar.skip(Group.AROUND_ACTION, words, lead - 1) <= lead));
    }
}
