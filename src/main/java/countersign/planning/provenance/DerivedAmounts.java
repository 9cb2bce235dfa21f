package countersign.planning.provenance;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.language.WrittenAmount;
import countersign.core.reply.Phrase;
import countersign.core.reply.Value;
import countersign.planning.grounding.Calculator;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.CitationLabels;
import countersign.planning.grounding.Cues;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides whether the customer's words ask for a calculation, or for a figure of their account, as an amount. */
final class DerivedAmounts {
    private static final int MAX_DEPTH = 2;
    private static final Pattern NUMBER = Pattern.compile("[0-9]+(\\.[0-9]+)?%?");
    private static final Map<String, Integer> FACTORS =
            Map.of("half", 2, "double", 2, "twice", 2, "third", 3, "triple", 3, "quarter", 4);

    private final Pointing pointing;
    private final Records records;
    private final CitationLabels labels;
    private final Optional<Citation> payment;
    private final int recipients;
    private final List<BigDecimal> earlier;

    private final List<Phrase> origins = new ArrayList<>();
    private final List<BigDecimal> used = new ArrayList<>();
    private @Nullable BigDecimal leaving;

    /** {@code payment} is the earlier one that the words pick out, and {@code recipients} how many the plan pays. {@code earlier} is what "that" stands for. */
    DerivedAmounts(
            Pointing pointing,
            Records records,
            CitationLabels labels,
            Optional<Citation> payment,
            int recipients,
            List<BigDecimal> earlier) {
        this.earlier = earlier;
        this.pointing = pointing;
        this.records = records;
        this.labels = labels;
        this.payment = payment;
        this.recipients = recipients;
    }

    List<Phrase> origins() {
        return origins;
    }

    /** The customer's numbers that went into it. */
    List<BigDecimal> used() {
        return used;
    }

    @Nullable
    BigDecimal leaving() {
        return leaving;
    }

    boolean isAskedFor(Citation value) {
        return value.unit().equals("money") && isAskedFor(value, 0);
    }

    private boolean isAskedFor(Citation value, int depth) {
        if (value.source().working() != null) {
            return depth < MAX_DEPTH && isCalculated(value, depth);
        }
        if (value.isOfRow()) {
            boolean picked = value.field().equals("amount")
                    && payment.filter(row -> row.holder()
                                    .path("id")
                                    .equals(value.holder().path("id")))
                            .isPresent();
            // In a calculation, the working names the payment.
            return picked && (depth > 0 || origins.add(EarlierPayments.origin("origin.payment", value)));
        }
        // A total of history has what others paid in.
        boolean own =
                !value.isOfHistory() && (labels.isNamed(value, pointing.words()) || (depth > 0 && isOnlyItem(value)));
        return own && (depth > 0 || origins.add(Phrase.of("origin.figure").with("source", labels.source(value))));
    }

    private static boolean isOnlyItem(Citation value) {
        return value.list().size() == 1 && value.field().equals("amount");
    }

    private boolean isCalculated(Citation result, int depth) {
        ToolCall call = result.source().call();
        List<String> operands =
                call.args().path("values").valueStream().map(JsonNode::asText).toList();
        String operation = call.args().path("operation").asText();
        if (operation.equals("difference") && isLeaving(operands)) {
            leaving = depth == 0 ? new BigDecimal(operands.get(1)) : null;
            used.add(new BigDecimal(operands.get(1)));
            return origins.add(
                    depth == 0
                            ? Phrase.of("origin.leaving")
                                    .with("value", new Value.Field("money", operands.get(1), result.asset()))
                            : worked(result, depth));
        }
        boolean asked = switch (operation) {
            case "sum" -> pointing.has(Cues.Kind.SUM);
            case "difference" -> pointing.has(Cues.Kind.DIFFERENCE);
            case "product" ->
                pointing.has(Cues.Kind.PRODUCT)
                        || (operands.size() == 2 && operands.get(1).endsWith("%"));
            case "quotient" -> pointing.has(Cues.Kind.QUOTIENT);
            case "share" ->
                pointing.numbers().stream()
                        .anyMatch(number -> number.kind() == WrittenAmount.Kind.SHARE
                                && NUMBER.matcher(operands.get(1)).matches()
                                && number.value() != null
                                && number.value().compareTo(number(operands.get(1))) == 0);
            default -> false;
        };
        // The same number twice would double what was said once.
        boolean repeats = operands.stream().distinct().count() < operands.size()
                && operands.size() > pointing.numbers().size();
        return asked
                && !repeats
                && operands.stream().allMatch(operand -> isOperand(operand, operation, depth))
                && origins.add(worked(result, depth));
    }

    private Phrase worked(Citation result, int depth) {
        return depth > 0
                ? Phrase.of("origin.step").with("working", labels.source(result))
                : Phrase.of("origin.calculation")
                        .with("working", Objects.requireNonNull(result.source().working()));
    }

    private boolean isLeaving(List<String> operands) {
        return pointing.has(Cues.Kind.LEAVING)
                && operands.size() == 2
                && operands.get(1).matches("[0-9]+(\\.[0-9]+)?")
                && pointing.wrote(number(operands.get(1)))
                && cited(operands.get(0))
                        .filter(balance -> balance.field().equals("available"))
                        .isPresent();
    }

    private Optional<Citation> cited(String operand) {
        return Calculator.operand(operand, records.cite(), records.values());
    }

    private boolean isOperand(String operand, String operation, int depth) {
        if (NUMBER.matcher(operand).matches()
                && (pointing.wrote(number(operand)) || isFactor(number(operand), operation))) {
            return used.add(number(operand));
        }
        Optional<BigDecimal> sum = NUMBER.matcher(operand).matches()
                ? Optional.of(number(operand))
                : cited(operand).map(Citation::number);
        return sum.filter(value -> earlier.stream().anyMatch(meant -> meant.compareTo(value) == 0))
                        .isPresent()
                || cited(operand).filter(value -> isAskedFor(value, depth + 1)).isPresent();
    }

    /** A word for it, or the heads that a sum is split among: those who are paid, and the customer if they say so. */
    private boolean isFactor(BigDecimal number, String operation) {
        int heads = recipients + (pointing.has(Cues.Kind.WITH_ME) ? 1 : 0);
        Stream<Integer> named = pointing.words().stream()
                .filter(FACTORS::containsKey)
                .filter(word ->
                        pointing.cues().is(operation.equals("product") ? Cues.Kind.PRODUCT : Cues.Kind.QUOTIENT, word))
                .map(FACTORS::get);
        return operation.matches("product|quotient")
                && Stream.concat(named, Stream.of(heads).filter(count -> operation.equals("quotient")))
                        .anyMatch(factor -> number.compareTo(BigDecimal.valueOf(factor)) == 0);
    }

    private static BigDecimal number(String written) {
        return new BigDecimal(written.replace("%", ""));
    }
}
