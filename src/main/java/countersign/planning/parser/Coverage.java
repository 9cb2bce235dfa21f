package countersign.planning.parser;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Phrases;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Which words of a clause a reading has used, and what the rest mean for it. Those {@code setAside} are its note, schedule or account. */
record Coverage(Grammar grammar, Rule rule, Words words, int from, int to, BitSet used, BitSet setAside) {
    private static final Set<String> PUNCTUATION = Set.of(".", ",", "!", "?", ";", ":", "\"", "'", "-", "*");

    /** How many words are unaccounted for. */
    int loose() {
        return (int) IntStream.range(from, to).filter(this::isLoose).count();
    }

    boolean isLoose(int at) {
        return at < to && !used.get(at) && !PUNCTUATION.contains(words.key(at));
    }

    boolean isSetAside(int at) {
        return setAside.get(at);
    }

    int pastSetAside(int at) {
        return setAside.nextClearBit(at);
    }

    /** Runs of loose words, with the small words between them. */
    List<String> unused() {
        List<String> runs = new ArrayList<>();
        int at = from;
        while (at < to) {
            int end = at;
            while (isLoose(end)
                    || (end > at
                            && words.isWord(end)
                            && end < to
                            && !words.hasDigit(end)
                            && words.key(end).length() <= 3
                            && isLoose(end + 1))) {
                end++;
            }
            if (end > at) {
                runs.add(words.written(at, end));
            }
            at = Math.max(end, at + 1);
        }
        return runs;
    }

    void tick(Phrases<?> phrases) {
        for (int at = from; at < to; at++) {
            used.set(at, phrases.skip(words, at));
        }
    }

    /** Takes back the words that ask for more than the tool does. An "and" that opens a clause only joins it to the last. */
    void untickBeyond() {
        for (int at = from; at < to; at++) {
            int end = rule.beyond.skip(words, at);
            if (end <= to && !(at == from && grammar.startsAt(Group.THEN, words, at))) {
                used.clear(at, end);
            }
        }
    }

    /** In "30 no" and "tomorrow, no" the no denies what came before it. */
    void untickLastNo() {
        for (int at = grammar.pastAsides(words, from) + 1; at < to; at++) {
            int end = grammar.skip(Group.NO, words, at);
            if (end > at
                    && !isSetAside(at)
                    && grammar.startsAt(Group.CORRECTION, words, at)
                    && grammar.pastAsides(words, end) >= to) {
                used.clear(at, end);
            }
        }
    }

    /** "No, withdraw 30 instead". Only at the ends: in between, a correction takes back what came before it. */
    void tickChangeOfMind() {
        int at = from;
        int end = grammar.skip(Group.CORRECTION, words, at);
        while (end > at) {
            // With nothing between them, "no" denies the next word: "no transfer of 50".
            boolean denies = grammar.skip(Group.NO, words, at) == end
                    && words.isWord(end)
                    && grammar.skip(Group.CORRECTION, words, end) == end;
            if (denies) {
                break;
            }
            used.set(at, end);
            at = PUNCTUATION.contains(words.key(end)) ? end + 1 : end;
            end = grammar.skip(Group.CORRECTION, words, at);
        }
        int last = PUNCTUATION.contains(words.key(to - 1)) ? to - 2 : to - 1;
        if (grammar.skip(Group.INSTEAD, words, last) > last) {
            used.set(last);
        }
    }

    /** Beside an unknown word, a bare number may count anything or be half of a number: "5 apples", "fourty five". */
    boolean runsOn(WrittenAmount amount) {
        int next = amount.to();
        int before = amount.from()
                - (words.key(amount.from() - 1).length() <= 3
                                && words.isWord(amount.from() - 1)
                                && !rule.say.startsAt(words, amount.from() - 1)
                        ? 2
                        : 1);
        return amount.kind() == WrittenAmount.Kind.MONEY
                && amount.currency() == null
                && rule.movesMoney()
                && (isUnknown(next)
                        || continuesNumber(amount.from())
                        || (words.isWord(amount.from()) && isUnknown(grammar.skip(Group.AND, words, next)))
                        || (words.isWord(amount.from())
                                && isUnknown(before)
                                && words.key(before).length() > 3));
    }

    /** The last part of "to 021000021, 1234". */
    private boolean continuesNumber(int at) {
        return words.isDigits(at) && words.key(at).length() > 3 && words.isSymbol(at - 1) && words.isDigits(at - 2);
    }

    private boolean isUnknown(int at) {
        return at >= from
                && isLoose(at)
                && !words.isName(at)
                && !words.isIdentifier(at)
                && (words.isSymbol(at) ? !words.key(at).equals("(") : grammar.couldBeName(words, at));
    }
}
