package countersign.planning.grounding;

import countersign.infra.json.Json;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.core.Audience;
import countersign.core.ToolCall;
import countersign.infra.json.WireName;
import countersign.edge.rendering.Formats;
import countersign.edge.rendering.TemplateValues;
import countersign.edge.rendering.Wording;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.planning.grounding.Arithmetic.Impossible;
import countersign.planning.grounding.Arithmetic.Operation;
import countersign.planning.grounding.Arithmetic.Quantity;
import countersign.planning.grounding.Arithmetic.Unit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code calculate} tool. Every operand is a field of a result or a number that the customer wrote. */
final class Calculator {
    static final String TOOL = "calculate";

    private static final Pattern NUMBER = Pattern.compile("([0-9]{1,15}(?:\\.[0-9]{1,18})?)(%?)");

    /** {@code cited} is null for a number of the customer's. */
    private record Operand(Quantity quantity, @Nullable Citation cited) {}

    private final Tool tool;
    private final Wording wording;
    private final CitationLabels labels;

    Calculator(Catalogue catalogue, Wording wording, CitationLabels labels) {
        this.tool = catalogue.get(TOOL);
        this.wording = wording;
        this.labels = labels;
    }

    static List<Reference> references(ToolCall call) {
        return call.args()
                .path("values")
                .valueStream()
                .flatMap(value -> Reference.parse(value.asText()).stream())
                .toList();
    }

    Reading run(
            ToolCall call,
            Audience audience,
            Function<Reference, Optional<Citation>> find,
            Predicate<BigDecimal> said) {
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
            String working = working(operation, operands, days, audience);
            ObjectNode result = Json.object()
                    .put("operation", operation.wire())
                    .put(
                            quantity.unit() == Unit.PERCENT ? "percent" : "amount",
                            quantity.value().toPlainString())
                    .put("rounded", answer.rounded())
                    .put("working", working);
            if (quantity.asset() != null) {
                result.put(Tool.ASSET, quantity.asset());
            }
            // The working is code's own text, so it is not cut short as outside text would be.
            Map<String, Object> view = new HashMap<>(TemplateValues.of(tool.resultSchema(), result, audience));
            view.put("working", working);
            return new Reading(call, result, null, wording.say("tools.calculate.result", view));
        } catch (Impossible e) {
            return new Reading(call, null, e.getMessage(), wording.say("calculation.refused." + e.getMessage()));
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

    private String working(Operation operation, List<Operand> operands, int days, Audience audience) {
        Formats formats = Formats.of(audience);
        List<String> values = new ArrayList<>();
        for (Operand operand : operands) {
            boolean percent = operand.quantity().unit() == Unit.PERCENT
                    || (values.size() == 1 && (operation == Operation.SHARE || operation == Operation.PROJECTION));
            values.add(
                    operand.cited() != null
                            ? labels.operand(operand.cited(), audience)
                            : formats.number(operand.quantity().value()) + (percent ? "%" : ""));
        }
        return wording.say(
                "calculation.working." + operation.wire(),
                Map.of(
                        "values",
                        values,
                        "first",
                        values.get(0),
                        "second",
                        values.get(1),
                        "days",
                        formats.number(BigDecimal.valueOf(days))));
    }
}
