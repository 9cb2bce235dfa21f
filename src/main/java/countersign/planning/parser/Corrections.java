package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.planning.parser.Understanding.Plain;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells from a message alone whether it may change an open preview, since the request behind that may be forgotten. */
record Corrections(Grammar grammar) {
    /** In a longer message, the first word's capital is just the start of a sentence. */
    private static final int MAX_WORDS_OF_A_BARE_NAME = 2;

    /** Up to this many unknown words may be a name or a currency. More are a sentence about something else. */
    private static final int MAX_WORDS_OF_A_TERM = 2;

    private static final List<Group> SMALL_WORDS = List.of(
            Group.MUSING, Group.COURTESY, Group.AROUND_ANSWER, Group.YES, Group.CASUAL_YES, Group.UNSURE, Group.NO);

    /** {@code heard} is the best guess at the message with nothing under way. */
    boolean foundIn(ScannedMessage message, Understanding heard, boolean asksDefinition) {
        Words words = message.words();
        int start = grammar.pastAsides(words, 0);
        boolean asks = asksDefinition || grammar.startsAt(Group.OPENS_QUESTION, words, start);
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
        boolean holdsTerm = IntStream.range(0, words.size())
                .anyMatch(at -> grammar.isTerm(message, at) || isName(words, at) || isRoute(words, at));
        // "From my Household balance" names a read only by chance.
        if (grammar.startsAt(Group.SOURCE, words, start) || grammar.startsAt(Group.USING, words, start)) {
            return true;
        }
        boolean mistake = grammar.has(Group.MISTAKE, words);
        if (asks || heard instanceof Understanding.Requests || heard == Plain.HELP) {
            // "What about household?" may name an account, and "what about the fee?" does not.
            boolean mayName = heard == Plain.NOTHING && !grammar.has(Group.TROUBLE, words) && mayHoldUnknownTerm(words);
            return (changes || mistake) && (holdsTerm || mayName);
        }
        if (heard instanceof Understanding.Remark) {
            return mistake || (changes && holdsTerm) || grammar.has(Group.OTHER_WAY, words);
        }
        return changes
                || mistake
                || grammar.has(Group.CONDITION, words)
                || holdsTerm
                || heard == Plain.NO_REQUEST
                || grammar.has(Group.DENIAL, words)
                || grammar.toolNames.foundIn(words)
                || mayHoldUnknownTerm(words);
    }

    /** Whether this word says where the money comes from, or which way it goes. */
    private boolean isRoute(Words words, int at) {
        return Stream.of(Group.SOURCE, Group.SUB_ACCOUNT, Group.OWN_ACCOUNT, Group.OTHER_WAY, Group.USING)
                .anyMatch(group -> grammar.startsAt(group, words, at));
    }

    /** "Household", "cad" and "sam needs it" have no capital to go by. */
    private boolean mayHoldUnknownTerm(Words words) {
        int unknown = 0;
        int at = 0;
        while (at < words.size()) {
            int end = grammar.skipAny(SMALL_WORDS, words, at);
            if (end == at && words.isWord(at)) {
                unknown++;
                if (grammar.startsAt(Group.BEFORE_ACCOUNT, words, at - 1)
                        || grammar.startsAt(Group.BEFORE_NAME, words, at - 1)) {
                    return true;
                }
            }
            at = Math.max(end, at + 1);
        }
        long names = IntStream.range(0, words.size())
                .filter(each -> grammar.couldBeName(words, each) && grammar.skipAny(SMALL_WORDS, words, each) == each)
                .count();
        return unknown > 0 && names <= MAX_WORDS_OF_A_TERM;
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
