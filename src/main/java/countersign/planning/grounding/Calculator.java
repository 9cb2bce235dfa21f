package countersign.planning.grounding;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Value;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import countersign.planning.grounding.Arithmetic.Impossible;
import countersign.planning.grounding.Arithmetic.Operation;
import countersign.planning.grounding.Arithmetic.Quantity;
import countersign.planning.grounding.Arithmetic.Unit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code calculate} tool. Every operand is a field of a result or a number that the customer wrote. */
public final class Calculator {
    public static final String TOOL = "calculate";

    private static final Pattern NUMBER = Pattern.compile("([0-9]{1,15}(?:\\.[0-9]{1,18})?)(%?)");

    /** {@code cited} is null for a number of the customer's. */
    private record Operand(Quantity quantity, @Nullable Citation cited) {}

    private final CitationLabels labels;

    public Calculator(CitationLabels labels) {
        this.labels = labels;
    }

    public static List<Reference> references(ToolCall call) {
        return call.args()
                .path("values")
                .valueStream()
                .flatMap(value -> Reference.parse(value.asText()).stream())
                .toList();
    }

    public Reading run(ToolCall call, Function<Reference, Optional<Citation>> find, Predicate<BigDecimal> said) {
        try {
            List<Operand> operands = call.args()
                    .path("values")
                    .valueStream()
                    .map(value -> operand(value.asText(), find, said))
                    .toList();
            Operation operation = WireName.parse(
                    Operation.class, call.args().path("operation").asText());
            int days = call.args().path("days").asInt(Arithmetic.DAYS_IN_YEAR);
            Arithmetic.Answer answer = Arithmetic.apply(
                    operation, operands.stream().map(Operand::quantity).toList(), days);
            Quantity quantity = answer.quantity();

            ObjectNode result = Json.object()
                    .put("operation", operation.wire())
                    .put(
                            quantity.unit() == Unit.PERCENT ? "percent" : "amount",
                            quantity.value().toPlainString())
                    .put("rounded", answer.rounded());
            if (quantity.asset() != null) {
                result.put(Tool.ASSET, quantity.asset());
            }
            return new Reading(call, result, null, working(operation, operands, days));
        } catch (Impossible e) {
            return new Reading(
                    call,
                    null,
                    new Part.Refusal(
                            Reason.of(requireNonNull(e.getMessage())),
                            Phrase.of("calculation.refused." + e.getMessage())),
                    null);
        }
    }

    private static Operand operand(
            String written, Function<Reference, Optional<Citation>> find, Predicate<BigDecimal> said) {
        Matcher number = NUMBER.matcher(written);
        if (number.matches()) {
            BigDecimal value = new BigDecimal(number.group(1));
            if (!said.test(value)) {
                throw new Impossible("untraced");
            }
            return new Operand(new Quantity(value, number.group(2).isEmpty() ? Unit.NUMBER : Unit.PERCENT, null), null);
        }
        Citation cited = Reference.parse(written)
                .flatMap(find)
                .filter(found -> !found.unit().isEmpty())
                .orElseThrow(() -> new Impossible("unknown_figure"));
        Unit unit = WireName.parse(Unit.class, cited.unit());
        return new Operand(
                new Quantity(new BigDecimal(cited.value().asText()), unit, unit == Unit.MONEY ? cited.asset() : null),
                cited);
    }

    private Phrase working(Operation operation, List<Operand> operands, int days) {
        List<Value> values = new ArrayList<>();
        for (Operand operand : operands) {
            boolean percent = operand.quantity().unit() == Unit.PERCENT
                    || (values.size() == 1 && (operation == Operation.SHARE || operation == Operation.PROJECTION));
            values.add(
                    operand.cited() != null
                            ? labels.operand(operand.cited())
                            : new Value.Field(
                                    percent ? "percent" : "number",
                                    operand.quantity().value().toPlainString(),
                                    null));
        }
        return Phrase.of("calculation.working." + operation.wire())
                .with("values", new Value.Items(values))
                .with("first", values.get(0))
                .with("second", values.get(1))
                .with("days", Value.Field.number(BigDecimal.valueOf(days)));
    }
}
