package countersign.planning.grounding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rows of words to look for, in the notation of {@code conf/grounding}. A search is linear in the text. Unlike the
 * parser's phrases these have wildcards and long lists, which a tree of words would multiply out, and every match counts.
 */
final class ProsePatterns {
    private static final String ANY = "_";

    private record Slot(Set<String> words, boolean optional) {}

    private record Phrase(String kind, List<Slot> slots) {}

    /** A phrase of this kind lies on the tokens from {@code start} up to {@code end}. */
    record Found(String kind, int start, int end) {}

    private final Map<String, List<Phrase>> byFirstWord = new HashMap<>();

    /** Throws {@link IllegalArgumentException} if the phrase is not well formed. */
    void add(String kind, String written, Function<String, @Nullable Set<String>> lists) {
        List<Slot> slots = Stream.of(written.replaceAll("\\h", " ").strip().split("\\s+"))
                .map(slot -> slot(slot, lists))
                .toList();
        if (slots.get(0).optional() || slots.get(0).words().contains(ANY)) {
            throw new IllegalArgumentException("\"" + written + "\" must start with a definite word");
        }
        Phrase phrase = new Phrase(kind, slots);
        slots.get(0)
                .words()
                .forEach(word -> byFirstWord
                        .computeIfAbsent(word, first -> new ArrayList<>())
                        .add(phrase));
    }

    private static Slot slot(String written, Function<String, @Nullable Set<String>> lists) {
        boolean optional = written.startsWith("(") && written.endsWith(")");
        Set<String> words = new HashSet<>();
        for (String choice : (optional ? written.substring(1, written.length() - 1) : written).split("\\|", -1)) {
            Set<String> meant = choice.startsWith("$")
                    ? lists.apply(choice.substring(1))
                    : Set.of(choice.equals(ANY) ? ANY : ProseScan.token(choice));
            if (meant == null) {
                throw new IllegalArgumentException("there is no list " + choice);
            }
            words.addAll(meant);
        }
        return new Slot(words, optional);
    }

    boolean anyIn(List<String> tokens) {
        return !in(tokens).isEmpty();
    }

    List<Found> in(List<String> tokens) {
        List<Found> found = new ArrayList<>();
        for (int start = 0; start < tokens.size(); start++) {
            for (Phrase phrase : byFirstWord.getOrDefault(tokens.get(start), List.of())) {
                int end = end(phrase.slots(), 1, tokens, start + 1);
                if (end >= 0) {
                    found.add(new Found(phrase.kind(), start, end));
                }
            }
        }
        return found;
    }

    private static int end(List<Slot> slots, int next, List<String> tokens, int at) {
        if (next == slots.size()) {
            return at;
        }
        Slot slot = slots.get(next);
        boolean fits = at < tokens.size()
                && (slot.words().contains(tokens.get(at))
                        || (slot.words().contains(ANY)
                                && Character.isLetter(tokens.get(at).charAt(0))));
        int end = fits ? end(slots, next + 1, tokens, at + 1) : -1;
        return end < 0 && slot.optional() ? end(slots, next + 1, tokens, at) : end;
    }
}
