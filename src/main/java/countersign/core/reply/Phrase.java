package countersign.core.reply;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A sentence that has no words yet: the key of a template in {@code conf/messages}, and the values to fill it with.
 *
 * @param keys the first that has a template is used, so an operator can word a special case
 */
public record Phrase(List<String> keys, Map<String, Value> values) implements Value {
    public static Phrase of(String... keys) {
        return new Phrase(List.of(keys), Map.of());
    }

    /** Several sentences on one line. */
    public static Phrase sequence(List<Phrase> sentences) {
        return sentences.size() == 1
                ? sentences.get(0)
                : of("conversation.sentences").with("text", new Value.Joined(" ", sentences));
    }

    public Phrase with(String name, Value value) {
        Map<String, Value> more = new HashMap<>(values);
        more.put(name, value);
        return new Phrase(keys, Collections.unmodifiableMap(more));
    }

    /** Text is taken to be from outside unless it is given as {@link Value.Verbatim}. */
    public Phrase with(String name, String text) {
        return with(name, new Value.Outside(text));
    }

    public Phrase with(String name, long count) {
        return with(name, new Value.Verbatim(Long.toString(count)));
    }

    public Phrase with(String name, boolean flag) {
        return with(name, new Value.Flag(flag));
    }
}
