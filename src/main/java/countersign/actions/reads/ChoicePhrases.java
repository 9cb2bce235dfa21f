package countersign.actions.reads;

import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Value;
import java.util.List;

/** Sentences that name the candidates of a refusal. */
public final class ChoicePhrases {
    private ChoicePhrases() {}

    /** The first of these templates that there is, with {@code choices} as in "Sam Cole or Sam Reed". */
    public static Phrase naming(List<Part.Option> options, String... keys) {
        List<Value.Name> names =
                Part.Option.answers(options).stream().map(Value.Name::new).toList();
        return Phrase.of(keys).with("choices", Phrase.of("choice.list").with("names", new Value.Items(names)));
    }
}
