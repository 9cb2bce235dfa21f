package countersign.planning.parser;

import countersign.core.language.Idiom;
import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the note that is to go with a payment: "for dinner", "ref 1042". A note ends at the first word that could say when,
 * how often, how much or to whom, so that such a word is still read, or else asked about.
 */
record Notes(Grammar grammar, ScannedMessage message) {
    private static final Set<String> QUOTES = Set.of("\"", "'");
    private static final int MAX_WORDS = 10;
    private static final int MAX_UNLISTED_WORDS = 3;
    private static final List<Group> TERMS = List.of(
            Group.NOT_NOTE, Group.LATER, Group.CONDITION, Group.MULTIPLYING, Group.SOURCE, Group.TOWARDS, Group.DENIAL);

    /**
     * The note is the words from {@code from} up to {@code to}, and those from {@code marker} up to {@code end} give it.
     *
     * @param sure it is marked as a note, or all its words are listed
     * @param open it is prose with no closing mark, so the words after it may belong to it
     */
    record Note(int marker, int from, int to, int end, boolean sure, boolean open) {}

    Optional<Note> find(int from, int to) {
        Words words = message.words();
        for (int at = from; at < to; at++) {
            int named = grammar.skip(Group.NOTE_LABEL, words, at);
            int start = Math.max(named, grammar.skip(Group.BEFORE_NOTE, words, at));
            Note note = start > at && !isSmallTalk(at) ? after(at, start, to, named > at) : null;
            // In some languages the word before a purpose also stands before a recipient or an account.
            if (note != null
                    && (note.sure() || grammar.skipAny(List.of(Group.TOWARDS, Group.SOURCE), words, at) == at)) {
                return Optional.of(note);
            }
        }
        return Optional.empty();
    }

    /** Whether the words of this range, wherever they were marked as a note, swallow nothing. */
    boolean allows(int from, int to) {
        Words words = message.words();
        return find(0, words.size())
                        .filter(note -> note.from() <= from && to <= note.to())
                        .isPresent()
                || end(from, to, true) == to;
    }

    /** "Thanks for the help". */
    private boolean isSmallTalk(int marker) {
        return grammar.lexicon.get(Group.NOT_BEFORE_NOTE).find(message.words(), marker - 2, marker) >= 0;
    }

    private @Nullable Note after(int marker, int start, int to, boolean labelled) {
        Words words = message.words();
        if (QUOTES.contains(words.key(start))) {
            int close =
                    start + 1 + words.keys().subList(start + 1, words.size()).indexOf(words.key(start));
            return close > start + 1
                            && close < to
                            && IntStream.range(start, close).noneMatch(words::isMasked)
                    ? new Note(marker, start + 1, close, close + 1, true, false)
                    : null;
        }
        int end = labelled && isLastWordQuoted(start) ? start + 1 : end(start, to, labelled);
        boolean listed = isListed(start, end);
        return end == start
                ? null
                : new Note(
                        marker, start, end, end, labelled || listed, labelled && !listed && !words.hasDigit(end - 1));
    }

    /** "The note should say Friday": with nothing else to be the note, this word is, whatever it could mean. */
    private boolean isLastWordQuoted(int at) {
        Words words = message.words();
        return words.isWord(at)
                && grammar.pastCourtesy(words, at + 1) == words.size()
                && grammar.startsAt(Group.NOTE_VERB, words, at - 1)
                && !grammar.startsAt(Group.NOT_NOTE, words, at)
                && !words.isIdentifier(at);
    }

    private int end(int start, int to, boolean labelled) {
        Words words = message.words();
        int end = start;
        int unlisted = 0;
        int at = start;
        while (at < Math.min(to, start + MAX_WORDS) && (at == start || !words.startsLine(at)) && !namesPayee(at)) {
            int number = numberEnd(at, labelled && at == start);
            if (number > at) {
                return number <= to ? number : end;
            }
            int next = listedEnd(at);
            if (next == at && grammar.startsAt(Group.IN_NOTE, words, at) && !isTerm(at) && !leadsToARequest(at)) {
                at = grammar.skip(Group.IN_NOTE, words, at);
                continue;
            }
            if (next == at && !(labelled ? isFreeWord(at) : isPlainWord(at) && ++unlisted <= MAX_UNLISTED_WORDS)) {
                break;
            }
            at = Math.max(next, at + 1);
            end = at <= to ? at : end;
        }
        return end;
    }

    /** A month or a name may describe a listed purpose: "January rent", "Lisbon trip", "Friday's dinner". */
    private int listedEnd(int at) {
        Words words = message.words();
        int listed = grammar.skipAny(List.of(Group.PURPOSE, Group.PAST_IN_NOTE), words, at);
        if (words.isDigits(at)
                && grammar.startsAt(Group.ORDINAL_ENDING, words, at + 1)
                && grammar.startsAt(Group.ANNIVERSARY, words, at + 2)) {
            return at + 2;
        }
        boolean describes = grammar.periods.isMonth(words, at)
                || (words.isPossessive(at) && !words.hasDigit(at))
                || (words.isCapitalised(at) && isFreeWord(at));
        return listed == at && describes && grammar.startsAt(Group.PURPOSE, words, at + 1) ? at + 1 : listed;
    }

    /** Past "invoice 1042", if that starts here. With a unit after it, the number counts something. */
    private int numberEnd(int at, boolean labelled) {
        Words words = message.words();
        int number = grammar.skip(Group.NUMBERED, words, at);
        boolean named = number > at || labelled || grammar.skip(Group.NUMBERED, words, at - 1) == at + 1;
        number = number == at && !words.hasDigit(at) ? at + 1 : number;
        WrittenAmount read = message.amountAt(number);
        return named
                        && words.hasDigit(number)
                        && (read == null || (read.kind() == WrittenAmount.Kind.COUNT && read.to() == number + 1))
                        && !(words.isWord(number + 1) && words.touchesPrevious(number + 1))
                        && !grammar.startsAt(Group.COUNTED, words, number + 1)
                ? number + 1
                : at;
    }

    private boolean namesPayee(int at) {
        Words words = message.words();
        SavedNames payees = message.payees();
        return words.isName(at)
                || words.isIdentifier(at)
                || (payees != null
                        && (payees.end(words, at, next -> true) > at
                                || (payees.startsAName(words.key(at))
                                        && grammar.couldBeName(words, at)
                                        && !grammar.startsAt(Group.PURPOSE, words, at))));
    }

    /** "And deposit 50". */
    private boolean leadsToARequest(int at) {
        return grammar.startsAt(Group.THEN, message.words(), at) && grammar.toolNames.startsAt(message.words(), at + 1);
    }

    private boolean isTerm(int at) {
        Words words = message.words();
        return grammar.isTerm(message, at)
                || grammar.skipAny(TERMS, words, at) > at
                || grammar.amounts.currencyPhrase(words, at) != null;
    }

    /** Any word but one that could be, or be a slip for, a term of the payment. */
    private boolean isFreeWord(int at) {
        Words words = message.words();
        return words.isWord(at)
                && !isTerm(at)
                && !leadsToARequest(at)
                && !grammar.startsAt(Group.CORRECTION, words, at)
                && !grammar.lexicon.get(Lexicon.Table.UNITS).startsAt(words, at)
                && !grammar.lexicon.get(Lexicon.Table.WEEKDAYS).startsAt(words, at)
                && !grammar.mistypedTimes.resembles(words.key(at), grammar.is(Idiom.DAY_NAME, words, at));
    }

    /** Unlisted, a word with a capital or after "and" may well be a person. After "at" it is a place. */
    private boolean isPlainWord(int at) {
        Words words = message.words();
        return isFreeWord(at)
                && grammar.couldBeName(words, at)
                && !grammar.toolNames.startsAt(words, at)
                && !grammar.startsAt(Group.THEN, words, at - 1)
                && !grammar.startsAt(Group.PEOPLE, words, at)
                && (!words.isCapitalised(at)
                        || grammar.startsAt(Group.BEFORE_PLACE, words, at - 1)
                        || (words.isPossessive(at) && grammar.couldBeName(words, at + 1)));
    }

    private boolean isListed(int from, int to) {
        int at = from;
        while (at < to) {
            int next = Math.max(
                    Math.max(listedEnd(at), numberEnd(at, false)), grammar.skip(Group.IN_NOTE, message.words(), at));
            if (next == at) {
                return false;
            }
            at = next;
        }
        return true;
    }
}
