package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import countersign.core.language.Phrases;
import countersign.core.language.Words;
import countersign.core.tools.Tool;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A sentence with gaps for a tool's arguments: {@code remove <payee> from my payees}. Each gap is of bounded length, so
 * that a match costs no more in a long message than in a short one.
 *
 * @param anywhere it may start at any word, and end with its sentence
 * @param guess a model could well read such a message better
 */
record Frame(Rule rule, List<Step> steps, boolean anywhere, boolean guess) {
    private static final String ANY_WORDS = "..";

    /** In a pattern a dash stands for a comma too, since commas part the patterns. */
    private static final List<String> PAUSE = List.of("-");

    private static final int MAX_GAPS = 3;
    private static final int MAX_GAP_WORDS = 10;
    private static final int MAX_FREE_WORDS = 40;
    private static final int LONGEST_TITLE = 3;

    /** A word, a gap for an argument, or with neither, any words. */
    record Step(
            @Nullable Phrases<Boolean> word,
            boolean optional,
            @Nullable Slot gap) {}

    /** The words from {@code from} up to {@code to} stand in a gap. */
    record Filled(Slot slot, int from, int to) {}

    /** Empty if a gap is for an argument that the tool lacks. Throws IllegalArgumentException if it is malformed. */
    static Optional<Frame> of(Rule rule, String pattern, boolean guess) {
        List<String> parts = List.of(pattern.strip().split("\\s+", -1));
        boolean anywhere = parts.get(0).equals(ANY_WORDS);
        List<Step> steps = new ArrayList<>();
        for (String part : parts.subList(anywhere ? 1 : 0, parts.size())) {
            if (part.matches("<\\w+>")) {
                Slot slot = rule.slots.get(part.substring(1, part.length() - 1));
                if (slot == null) {
                    return Optional.empty();
                }
                steps.add(new Step(null, false, slot));
            } else {
                steps.add(new Step(
                        part.equals(ANY_WORDS) ? null : Phrases.of(List.of(part)), part.startsWith("("), null));
            }
        }
        if (steps.isEmpty()
                || steps.get(0).word() == null
                || steps.get(0).optional()
                || steps.stream().filter(step -> step.word() == null).count() > MAX_GAPS
                || (!guess && parts.contains(ANY_WORDS))) {
            throw new IllegalArgumentException(
                    "\"%s\" must start with a word, have at most %d gaps, and have .. only under guesses"
                            .formatted(pattern.strip(), MAX_GAPS));
        }
        return Optional.of(new Frame(rule, List.copyOf(steps), anywhere, guess));
    }

    Set<String> firstWords() {
        return requireNonNull(steps.get(0).word()).firstWords();
    }

    /** The first filling of the gaps that ends where {@code mayEnd} allows and that {@code read} makes something of. */
    <T> @Nullable T match(Words words, int from, IntPredicate mayEnd, Function<List<Filled>, @Nullable T> read) {
        return new Attempt<>(steps, words, mayEnd, read, new ArrayList<>()).from(0, from);
    }

    private record Attempt<T>(
            List<Step> steps,
            Words words,
            IntPredicate mayEnd,
            Function<List<Filled>, @Nullable T> read,
            List<Filled> filled) {
        @Nullable
        T from(int index, int position) {
            if (index == steps.size()) {
                return mayEnd.test(position) ? read.apply(filled) : null;
            }
            Step step = steps.get(index);
            int at = position < words.size() && ",:-".contains(words.key(position)) ? position + 1 : position;
            if (step.word() != null && at > position && step.word().whole(PAUSE) != null) {
                return from(index + 1, at);
            }
            if (step.word() != null) {
                int end = step.word().skip(words, at);
                T found = end > at ? from(index + 1, end) : null;
                return found == null && step.optional() ? from(index + 1, position) : found;
            }
            return step.gap() == null && index == steps.size() - 1 ? read.apply(filled) : gap(index, at, step.gap());
        }

        private @Nullable T gap(int index, int start, @Nullable Slot slot) {
            boolean free = (slot != null && slot.is(Tool.Role.NOTE))
                    || words.key(start - 1).equals("\"");
            int limit = Math.min(words.size(), start + (free ? MAX_FREE_WORDS : MAX_GAP_WORDS));
            for (int end = start; end <= limit && (free || end == start || !endsSentence(end - 1)); end++) {
                int before = filled.size();
                if (slot != null) {
                    filled.add(new Filled(slot, start, end));
                }
                // The "So" of "Kim So" is no small word.
                boolean cutsAName = end > start && words.isCapitalised(end) && words.isCapitalised(end - 1);
                T found = cutsAName && index == steps.size() - 1 ? null : from(index + 1, end);
                filled.subList(before, filled.size()).clear();
                if (found != null) {
                    return found;
                }
            }
            return null;
        }

        /** The full stop of "Dr. Patel" ends none. */
        private boolean endsSentence(int at) {
            return "?!;,".contains(words.key(at))
                    || (words.key(at).equals(".") && words.key(at - 1).length() > LONGEST_TITLE);
        }
    }
}
