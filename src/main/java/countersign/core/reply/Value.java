package countersign.core.reply;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value for a {@link Phrase}, typed so that the renderer knows how to format it and how far to trust it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
    @JsonSubTypes.Type(Phrase.class),
    @JsonSubTypes.Type(Value.Outside.class),
    @JsonSubTypes.Type(Value.Name.class),
    @JsonSubTypes.Type(Value.Verbatim.class),
    @JsonSubTypes.Type(Value.Flag.class),
    @JsonSubTypes.Type(Value.Field.class),
    @JsonSubTypes.Type(Value.Items.class),
    @JsonSubTypes.Type(Value.Joined.class),
    @JsonSubTypes.Type(Value.Group.class)
})
public sealed interface Value
        permits Phrase,
                Value.Outside,
                Value.Name,
                Value.Verbatim,
                Value.Flag,
                Value.Field,
                Value.Items,
                Value.Joined,
                Value.Group,
                Value.Parts,
                Value.Summary {
    /** Text that anyone may have written. It is kept to one short line, and cannot close a quote. */
    record Outside(String text) implements Value {}

    /** Outside text that stands without quotes, such as a payee's name. */
    record Name(String text) implements Value {}

    /** Text that code has checked, or that the operator wrote. */
    record Verbatim(String text) implements Value {}

    record Flag(boolean set) implements Value {}

    /** A figure or date. {@code kind} is a schema's {@code x-unit} or {@code format}. */
    record Field(String kind, String value, @Nullable String asset) implements Value {
        public static Field of(JsonNode schema, JsonNode value, @Nullable String asset) {
            return new Field(schema.path("x-unit").asText(schema.path("format").asText()), value.asText(), asset);
        }

        public static Field number(BigDecimal value) {
            return new Field("number", value.toPlainString(), null);
        }
    }

    /** A list for a template to go through. */
    record Items(List<? extends Value> items) implements Value {}

    /** Values written one after another. */
    record Joined(String separator, List<? extends Value> items) implements Value {}

    /** One item of a list that has several values. */
    record Group(Map<String, Value> values) implements Value {}

    /** Another reply's parts, quoted whole. */
    record Parts(List<Part> parts) implements Value {}

    /** What an action is, as its preview put it. */
    record Summary(Receipt receipt) implements Value {}

    static List<Outside> outside(List<String> texts) {
        return texts.stream().map(Outside::new).toList();
    }
}
