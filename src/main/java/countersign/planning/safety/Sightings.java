package countersign.planning.safety;

import static java.util.Objects.requireNonNull;

import countersign.core.language.Phrases;
import countersign.core.language.Words;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where the signs stand in one message. */
final class Sightings {
    /** The sign whose phrases hide their words from every other: "killing myself laughing". */
    private static final String HARMLESS = "harmless";

    /** The most words that may part two signs of a run. */
    private static final int GAP = 4;

    private final Words words;
    private final Map<String, Phrases<Boolean>> signs;
    private final BitSet hidden = new BitSet();
    private final Map<String, BitSet> starts = new HashMap<>();

    Sightings(Words words, Map<String, Phrases<Boolean>> signs) {
        this.words = words;
        this.signs = signs;
        Phrases<Boolean> harmless = signs.getOrDefault(HARMLESS, new Phrases<>());
        for (int at = 0; at < words.size(); at++) {
            hidden.set(at, harmless.skip(words, at));
        }
    }

    /** Whether these signs follow one another closely, in one sentence. */
    boolean has(List<String> run) {
        if (starts.computeIfAbsent(run.get(0), this::find).isEmpty()) {
            return false;
        }
        BitSet allowed = new BitSet();
        allowed.set(0, words.size());
        for (String sign : run) {
            allowed.and(starts.computeIfAbsent(sign, this::find));
            if (allowed.isEmpty()) {
                return false;
            }
            allowed = justAfter(sign, allowed);
        }
        return true;
    }

    private BitSet justAfter(String sign, BitSet found) {
        BitSet next = new BitSet();
        found.stream().map(start -> phrases(sign).skip(words, start)).forEach(end -> {
            for (int at = end; at <= end + GAP && !".!?".contains(words.key(at)); at++) {
                next.set(at);
            }
        });
        return next;
    }

    private BitSet find(String sign) {
        Phrases<Boolean> phrases = phrases(sign);
        BitSet found = new BitSet();
        for (int at = 0; at < words.size(); at++) {
            int end = phrases.skip(words, at);
            if (end > at && !hidden.get(at) && !hidden.get(end - 1)) {
                found.set(at);
            }
        }
        return found;
    }

    private Phrases<Boolean> phrases(String sign) {
        return requireNonNull(signs.get(sign));
    }
}
