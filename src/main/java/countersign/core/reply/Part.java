package countersign.core.reply;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.infra.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One piece of a reply, as data. Only the renderer at the edge turns it into words. */
public sealed interface Part
        permits Part.Text,
                Part.Result,
                Part.Question,
                Part.Refusal,
                Part.Notice,
                Part.Sources,
                Part.Article,
                Preview,
                Receipt {
    /** A line that leads into what follows it, unless it is a {@code paragraph} of its own. */
    record Text(Phrase phrase, boolean paragraph) implements Part {
        public Text(Phrase phrase) {
            this(phrase, false);
        }
    }

    /** What a read gave. A calculation has its {@code working} too. */
    record Result(ToolCall call, JsonNode result, @Nullable Phrase working) implements Part {}

    /** The records and workings behind the figures in the text before it, a line each. */
    record Sources(List<Source> lines) implements Part {}

    /** {@code inView} if the text does not say what the figure is, so that this line must be seen with it. */
    record Source(Phrase phrase, boolean inView) {}

    /** A help article that a reply rests on. With {@code passage} it is the reply, in the operator's own words. */
    record Article(String id, String title, @Nullable String passage) implements Part {}

    /**
     * A request for something that is missing.
     *
     * @param choices answers that would do, as the customer might type them
     * @param argument the argument that one of the {@code options} fills
     * @param options what each of the choices stands for, in the same order; empty if they stand for themselves
     */
    record Question(
            Phrase phrase, List<String> choices, @Nullable String argument, List<Option> options) implements Part {
        public Question {
            options = options == null ? List.of() : options;
        }

        public Question(Phrase phrase, List<String> choices) {
            this(phrase, choices, null, List.of());
        }

        public static Question among(Phrase phrase, String argument, List<Option> options) {
            return new Question(phrase, Option.answers(options), argument, options);
        }
    }

    /** One of several things that fit. {@code value} is the argument that means it, and {@code detail} may be empty. */
    record Option(String value, String label, String detail) {
        /** Each one's label, with as much more as it takes to tell it from the others. */
        public static List<String> answers(List<Option> options) {
            return options.stream().map(option -> option.answer(options)).toList();
        }

        private String answer(List<Option> all) {
            List<Option> namesakes = all.stream()
                    .filter(other -> other.label.equalsIgnoreCase(label))
                    .toList();
            boolean detailTells = !detail.isEmpty()
                    && namesakes.stream()
                                    .filter(other -> other.detail.equals(detail))
                                    .count()
                            == 1;
            return namesakes.size() == 1 ? label : label + " (" + (detailTells ? detail : value) + ")";
        }
    }

    record Refusal(Reason reason, Phrase phrase) implements Part {
        public static Refusal of(Reason reason) {
            return new Refusal(reason, reason.phrase());
        }
    }

    /** Something that the customer did not just ask about. {@code kind} picks the template {@code notices.<kind>}. */
    record Notice(String kind, JsonNode fields) implements Part {
        /** The fields that a notice may carry. */
        public static final JsonNode FIELDS = Json.parse("""
                {"properties": {
                  "amount": {"type": "string", "x-unit": "money"},
                  "value": {"type": "string", "x-unit": "number"},
                  "threshold": {"type": "string", "x-unit": "number"},
                  "asset": {"type": "string"},
                  "answered": {"type": "boolean"},
                  "comparator": {"type": "string"},
                  "protocol": {"type": "string"},
                  "alertId": {"type": "string"},
                  "scheduledTransferId": {"type": "string"},
                  "recipient": {"type": "string"},
                  "recurringDepositId": {"type": "string"}}}
                """);
    }
}
