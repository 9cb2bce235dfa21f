package countersign.core.language;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Phrases and what each means, in a tree of words: a look-up costs the length of the longest phrase, whatever the
 * message. In a pattern, commas part phrases, {@code a|b} is either word and {@code (a|b)} may be left out.
 */
public final class Phrases<T> {
    public record Match<T>(T meaning, int end) {}

    private final Map<String, Phrases<T>> next = new HashMap<>();
    private @Nullable T meaning;

    public static Phrases<Boolean> of(List<String> patterns) {
        Phrases<Boolean> phrases = new Phrases<>();
        patterns.forEach(pattern -> phrases.add(pattern, true));
        return phrases;
    }

    /** Throws IllegalArgumentException if a bracket does not enclose exactly one word or choice of words */
    public void add(String pattern, T value) {
        for (String phrase : pattern.split(",", -1)) {
            List<Phrases<T>> ends = List.of(this);
            for (String slot : phrase.replaceAll("\\h", " ").strip().split("\\s+", -1)) {
                ends = grown(ends, slot);
            }
            ends.stream().filter(end -> !end.equals(this)).forEach(end -> end.meaning = value);
        }
    }

    /** Adds a text as it stands, such as a title with a comma in it. */
    public void addLiteral(String text, T value) {
        grown(new Words(text).keys()).meaning = value;
    }

    public void addAll(Phrases<T> other) {
        addAll(other, Function.identity());
    }

    public <S> void addAll(Phrases<S> other, Function<S, T> converted) {
        meaning = other.meaning == null ? meaning : converted.apply(other.meaning);
        other.next.forEach((key, rest) -> grown(List.of(key)).addAll(rest, converted));
    }

    private Phrases<T> grown(List<String> keys) {
        Phrases<T> node = this;
        for (String key : keys) {
            node = node.next.computeIfAbsent(key, unused -> new Phrases<>());
        }
        return node;
    }

    private static <T> List<Phrases<T>> grown(List<Phrases<T>> ends, String slot) {
        boolean optional = slot.startsWith("(") && slot.endsWith(")");
        String choices = optional ? slot.substring(1, slot.length() - 1) : slot;
        if (choices.contains("(") || choices.contains(")")) {
            throw new IllegalArgumentException("brackets must enclose one word or a choice like (a|b), not " + slot);
        }
        List<Phrases<T>> grown = new ArrayList<>(optional ? ends : List.of());
        for (String choice : choices.split("\\|", -1)) {
            // No message has a word like <number>, so it can stand for something that was found there.
            List<String> keys = choice.matches("<\\w+>") ? List.of(choice) : new Words(choice).keys();
            ends.forEach(end -> grown.add(end.grown(keys)));
        }
        return grown;
    }

    /** The longest phrase that starts here. */
    public @Nullable Match<T> at(Words words, int from) {
        return at(words.keys(), from);
    }

    public @Nullable Match<T> at(List<String> keys, int from) {
        Match<T> longest = null;
        Phrases<T> node = this;
        for (int at = from; at >= 0 && at < keys.size(); at++) {
            node = node.next.get(keys.get(at));
            if (node == null) {
                break;
            }
            if (node.meaning != null) {
                longest = new Match<>(node.meaning, at + 1);
            }
        }
        return longest;
    }

    /** The words with which a phrase can begin. */
    public Set<String> firstWords() {
        return Collections.unmodifiableSet(next.keySet());
    }

    public boolean startsAt(Words words, int from) {
        return at(words, from) != null;
    }

    /** Where the phrase that starts here ends, or {@code from} if none does. */
    public int skip(Words words, int from) {
        Match<T> match = at(words, from);
        return match == null ? from : match.end();
    }

    /** Where the first phrase in the range starts, or -1. */
    public int find(Words words, int from, int to) {
        for (int at = from; at < to; at++) {
            if (startsAt(words, at)) {
                return at;
            }
        }
        return -1;
    }

    public boolean foundIn(Words words) {
        return find(words, 0, words.size()) >= 0;
    }

    /** The meaning of the phrase that is all of these words, if there is one. */
    public @Nullable T whole(List<String> keys) {
        Match<T> match = at(keys, 0);
        return match != null && match.end() == keys.size() ? match.meaning() : null;
    }
}
