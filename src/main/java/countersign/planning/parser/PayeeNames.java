package countersign.planning.parser;

import countersign.core.dialogue.Topic;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Phrases;
import countersign.core.language.Words;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds saved payees before anything else is read, so that no part of "Mum and Dad", "Flat 2" or "Sol" is taken for a
 * small word, an amount or a currency. It looks only where a recipient can stand.
 */
record PayeeNames(Grammar grammar, SavedNames payees) {
    Words markedIn(Words words, Situation situation) {
        BitSet insideAmount = new BitSet();
        grammar.amounts
                .find(words, situation.locale())
                .forEach(amount -> insideAmount.set(amount.from() + 1, amount.to()));
        BitSet starts = starts(words, situation.topic());
        Map<Integer, Integer> spans = new HashMap<>();
        int at = starts.nextSetBit(0);
        while (at >= 0) {
            // With "Alex 2" saved, "Alex 2 thousand" is still Alex. With Sol saved, "Sol 20" is no currency.
            int end = payees.end(
                    words, at, next -> !insideAmount.get(next) || (words.isWord(next - 1) && words.isNumber(next)));
            if (end > at) {
                spans.put(at, end);
            }
            at = starts.nextSetBit(Math.max(end, at + 1));
        }
        return words.withNames(spans);
    }

    private BitSet starts(Words words, Topic topic) {
        BitSet starts = new BitSet();
        if (grammar.isAboutRecipient(topic)) {
            starts.set(0);
            starts.set(grammar.pastAsides(words, 0));
        }
        for (int at = 0; at < words.size(); at++) {
            mark(starts, words, grammar.beforeRecipient, at);
            mark(starts, words, grammar.lexicon.get(Group.BEFORE_NOTE), at);
            if (words.startsLine(at)) {
                starts.set(at);
            }
            if (starts.get(at)) {
                starts.set(grammar.skip(Group.BEFORE_NAME, words, at));
            }
        }
        return starts;
    }

    private static void mark(BitSet starts, Words words, Phrases<Boolean> markers, int at) {
        if (markers.startsAt(words, at)) {
            starts.set(markers.skip(words, at));
        }
    }
}
