package countersign.planning.grounding;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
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
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code calculate} tool. Every operand is a field of a result, a number that the customer wrote, or a small factor. */
public final class Calculator {
    public static final String TOOL = "calculate";

    private static final Pattern FACTOR = Pattern.compile("[2-9]|[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-6]");

    /** With more operands than this, their labels would bury the working. */
    private static final int MOST_LABELLED = 3;

    private static final int WEEK = 7;
    /** As the period of a duration, this stands for a calendar month. */
    private static final int MONTH = 30;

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

    /** The fields that a calculation's working gives by name. */
    static Stream<Citation> labelled(Citation answer, Evidence evidence) {
        ToolCall call = answer.source().call();
        return call.args().path("values").size() > MOST_LABELLED
                ? Stream.empty()
                : references(call).stream().flatMap(reference -> evidence.cite().apply(reference).stream());
    }

    /** Whether a help article has this number. */
    public static boolean isIn(String passage, BigDecimal number) {
        return NUMBER.matcher(passage.replace(",", ""))
                .results()
                .anyMatch(found -> new BigDecimal(found.group(1)).compareTo(number) == 0);
    }

    /** The field that an operand names or, if it is a number, one of {@code seen} that has that value. */
    public static Optional<Citation> operand(
            String written, Function<Reference, Optional<Citation>> find, List<Citation> seen) {
        Matcher number = NUMBER.matcher(written);
        return number.matches()
                ? seen.stream()
                        .filter(value -> (value.unit().equals("percent")
                                        || (value.unit().equals("money")
                                                && number.group(2).isEmpty()))
                                && value.number().compareTo(new BigDecimal(number.group(1))) == 0)
                        .findFirst()
                : Reference.parse(written)
                        .flatMap(find)
                        .filter(found -> !found.unit().isEmpty());
    }

    /** {@code seen} is every value of the fresh results, for a model that copies a figure and does not refer to it. */
    public Reading run(
            ToolCall call,
            Function<Reference, Optional<Citation>> find,
            List<Citation> seen,
            Predicate<BigDecimal> said,
            LocalDate today) {
        try {
            List<Operand> operands = call.args()
                    .path("values")
                    .valueStream()
                    .map(JsonNode::asText)
                    .map(value ->
                            operand(value, find, seen, number -> said.test(number) || isFactor(call, value, number)))
                    .toList();
            Operation operation = WireName.parse(
                    Operation.class, call.args().path("operation").asText());
            int days = call.args().path("days").asInt(operation.countsPeriods() ? MONTH : Arithmetic.DAYS_IN_YEAR);
            Arithmetic.Answer answer = Arithmetic.apply(
                    operation, operands.stream().map(Operand::quantity).toList(), days);
            Quantity quantity = answer.quantity();

            ObjectNode result = Json.object()
                    .put("operation", operation.wire())
                    .put(
                            quantity.unit() == Unit.PERCENT
                                    ? "percent"
                                    : isCount(operation, operands) ? "count" : "amount",
                            quantity.value().toPlainString())
                    .put("rounded", answer.rounded());
            if (quantity.asset() != null) {
                result.put(Tool.ASSET, quantity.asset());
            }
            if (operation.countsPeriods()) {
                long periods = quantity.value().longValue();
                long oddDays = quantity.value()
                        .remainder(BigDecimal.ONE)
                        .multiply(BigDecimal.valueOf(days))
                        .longValue();
                LocalDate end =
                        (days == MONTH ? today.plusMonths(periods) : today.plusDays(periods * days)).plusDays(oddDays);
                BigDecimal years = BigDecimal.valueOf(ChronoUnit.DAYS.between(today, end))
                        .divide(BigDecimal.valueOf(Arithmetic.DAYS_IN_YEAR), 1, RoundingMode.HALF_UP);
                result.put("date", end.toString()).put("years", years.toPlainString());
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

    /** A whole number up to the days in a year may multiply or divide. The working shows it. */
    private static boolean isFactor(ToolCall call, String written, BigDecimal number) {
        return call.args().path("operation").asText().matches("product|quotient")
                && !written.equals(call.args().at("/values/0").asText())
                && FACTOR.matcher(number.toPlainString()).matches();
    }

    private static boolean isCount(Operation operation, List<Operand> operands) {
        return operation.countsPeriods()
                || (operation == Operation.QUOTIENT
                        && operands.get(1).quantity().unit() != Unit.NUMBER
                        && (operands.get(1).quantity().unit() == Unit.MONEY
                                || operands.get(0).quantity().unit() == Unit.PERCENT));
    }

    private static Operand operand(
            String written,
            Function<Reference, Optional<Citation>> find,
            List<Citation> seen,
            Predicate<BigDecimal> said) {
        Matcher number = NUMBER.matcher(written);
        if (number.matches() && said.test(new BigDecimal(number.group(1)))) {
            return new Operand(
                    new Quantity(
                            new BigDecimal(number.group(1)),
                            number.group(2).isEmpty() ? Unit.NUMBER : Unit.PERCENT,
                            null),
                    null);
        }
        Citation cited = operand(written, find, seen)
                .orElseThrow(() -> new Impossible(number.matches() ? "untraced" : "unknown_figure"));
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
                            ? operands.size() > MOST_LABELLED
                                    ? operand.cited().shown()
                                    : labels.operand(operand.cited())
                            : new Value.Field(
                                    percent
                                            ? "percent"
                                            : operand.quantity().value().scale() == 2 ? "money" : "number",
                                    operand.quantity().value().toPlainString(),
                                    null));
        }
        return Phrase.of("calculation.working." + (operation.countsPeriods() ? Operation.DURATION : operation).wire())
                .with("values", new Value.Items(values))
                .with("first", values.get(0))
                .with("second", values.get(1))
                .with("weekly", days == WEEK)
                .with("monthly", days == MONTH)
                .with("days", Value.Field.number(BigDecimal.valueOf(days)));
    }
}
