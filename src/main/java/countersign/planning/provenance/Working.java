package countersign.planning.provenance;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.reply.Phrase;
import countersign.core.reply.Value;
import countersign.planning.grounding.Calculator;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.CitationLabels;
import countersign.planning.grounding.Cues;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Accounts for a value that comes from a record or a calculation. There are too many ways to word arithmetic for a list,
 * so it checks what goes in: each operand must be a number of the customer's or a record that their words point to. The
 * preview shows every step.
 */
final class Working {
    static final int MAX_DEPTH = 4;
    private static final Pattern NUMBER = Pattern.compile("[0-9]+(\\.[0-9]+)?%?");
    /** Days in a week or a month, and weeks, fortnights or months in a month or a year. */
    private static final Set<String> CALENDAR = Set.of("4", "7", "12", "26", "30", "52", "365");

    private static final Set<String> WHOLE_BALANCES = Set.of("available", "total", "value", "invested");

    private enum Operand {
        /** Written in this request, where it could be the amount as it stands. */
        PLAIN_SUM,
        /** Any other number of this request, or a word for one. */
        WRITTEN,
        /** Not said, but given by how many are paid, or by the calendar. */
        IMPLIED,
        /** From a record, or from earlier in the conversation. */
        BROUGHT_IN,
        STEP,
        UNTRACED
    }

    private final Pointing pointing;
    private final Records records;
    private final CitationLabels labels;
    private final EarlierPayments payments;
    private final ToolCall call;
    private final int paid;
    private final List<BigDecimal> earlier;

    private final List<Phrase> origins = new ArrayList<>();
    private final List<BigDecimal> used = new ArrayList<>();
    private boolean restsOnRecord;
    private @Nullable BigDecimal leaving;

    /** {@code paid} is how many such actions the plan has, and {@code earlier} what "that" may stand for. */
    Working(
            Pointing pointing,
            Records records,
            CitationLabels labels,
            EarlierPayments payments,
            ToolCall call,
            int paid,
            List<BigDecimal> earlier) {
        this.pointing = pointing;
        this.records = records;
        this.labels = labels;
        this.payments = payments;
        this.call = call;
        this.paid = paid;
        this.earlier = earlier;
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

    boolean explainsAmount(Citation value) {
        if (value.isOfRow()) {
            return isRow(value, payments.only()) && origins.add(EarlierPayments.origin("origin.payment", value));
        }
        // "Send Maria some cash" names a balance, and does not ask for all of it.
        boolean wantedWhole = Stream.of(Cues.Kind.SAME, Cues.Kind.EVERYTHING, Cues.Kind.ANAPHOR)
                .anyMatch(pointing::has);
        return (wantedWhole || !WHOLE_BALANCES.contains(value.field())) && explainsFigure(value);
    }

    boolean explainsFigure(Citation value) {
        if (value.source().working() == null) {
            return isPointedAt(value, List.of())
                    && origins.add(Phrase.of("origin.figure").with("source", labels.source(value)));
        }
        // A sum of old numbers alone must be one that this message agrees to, or points back at.
        return isCalculated(value, 0)
                && (!used.isEmpty()
                        || restsOnRecord
                        || pointing.has(Cues.Kind.ANAPHOR)
                        || pointing.has(Cues.Kind.AGREEING));
    }

    private static boolean isRow(Citation value, Optional<Citation> payment) {
        return value.field().equals("amount")
                && payment.filter(row ->
                                row.holder().path("id").equals(value.holder().path("id")))
                        .isPresent();
    }

    /** A total of history is never a source, since it has what others paid in. */
    private boolean isPointedAt(Citation value, List<String> implied) {
        return !value.isOfHistory()
                && labels.isPointedAt(
                        value,
                        Stream.concat(pointing.subject().stream(), implied.stream())
                                .toList());
    }

    private boolean isCalculated(Citation result, int depth) {
        JsonNode args = result.source().call().args();
        List<String> operands =
                args.path("values").valueStream().map(JsonNode::asText).toList();
        String operation = args.path("operation").asText();
        if (depth == 0 && operation.equals("difference") && isLeaving(operands)) {
            leaving = number(operands.get(1));
            used.add(leaving);
            return origins.add(Phrase.of("origin.leaving")
                    .with("value", new Value.Field("money", operands.get(1), result.asset())));
        }
        // The same number twice would double what was said once.
        boolean repeats = operands.stream()
                .anyMatch(operand -> Collections.frequency(operands, operand) > Math.max(1, timesWritten(operand)));
        if (depth >= MAX_DEPTH || repeats) {
            return false;
        }
        List<Operand> kinds = new ArrayList<>();
        for (String operand : operands) {
            kinds.add(trace(operand, operation, kinds.isEmpty(), depth));
        }
        return !kinds.contains(Operand.UNTRACED)
                && fitsTheWords(operation, kinds)
                && origins.add(worked(result, depth));
    }

    private boolean fitsTheWords(String operation, List<Operand> operands) {
        // "Send Maria 20" is 20, unless a word asks for more to be done with it.
        boolean needsAWord = operands.contains(Operand.PLAIN_SUM)
                && (operands.contains(Operand.BROUGHT_IN) || operands.contains(Operand.IMPLIED));
        boolean free = !needsAWord && !(operands.contains(Operand.IMPLIED) && operands.contains(Operand.BROUGHT_IN));
        return switch (operation) {
            case "sum" ->
                pointing.has(Cues.Kind.ADDING)
                        || (!pointing.has(Cues.Kind.SUBTRACTING) && (free || pointing.has(Cues.Kind.SUM)));
            case "difference" ->
                pointing.has(Cues.Kind.SUBTRACTING)
                        || (free && !pointing.has(Cues.Kind.ADDING))
                        || pointing.has(Cues.Kind.DIFFERENCE)
                        || pointing.has(Cues.Kind.LEAVING);
            case "product" ->
                pointing.has(Cues.Kind.PRODUCT)
                        || (free && !pointing.has(Cues.Kind.QUOTIENT))
                        || (free && operands.contains(Operand.STEP))
                        || (free && pointing.hasShare());
            case "quotient" ->
                pointing.has(Cues.Kind.QUOTIENT)
                        || (free && (!pointing.has(Cues.Kind.PRODUCT) || operands.contains(Operand.STEP)));
            case "share" -> pointing.hasShare() && operands.get(1) == Operand.WRITTEN;
            default -> false;
        };
    }

    private Phrase worked(Citation result, int depth) {
        return depth > 0
                ? Phrase.of("origin.step")
                        .with("working", labels.source(result))
                        .with("first", origins.isEmpty())
                : Phrase.of("origin.calculation")
                        .with("working", requireNonNull(result.source().working()));
    }

    private boolean isLeaving(List<String> operands) {
        return (pointing.has(Cues.Kind.LEAVING)
                        || (call.args().has("from") && pointing.hasNumberAfter(Cues.Kind.BEYOND)))
                && operands.size() == 2
                && timesWritten(operands.get(1)) > 0
                && !operands.get(1).endsWith("%")
                && cited(operands.get(0))
                        .filter(balance -> balance.field().equals("available"))
                        .isPresent();
    }

    private long timesWritten(String operand) {
        return NUMBER.matcher(operand).matches() ? pointing.timesWritten(number(operand)) : 0;
    }

    private Optional<Citation> cited(String operand) {
        return Calculator.operand(operand, records.cite(), records.values());
    }

    private Operand trace(String operand, String operation, boolean first, int depth) {
        if (NUMBER.matcher(operand).matches()) {
            BigDecimal number = number(operand);
            boolean scales = !first && operation.matches("product|quotient");
            if (scales && pointing.namesFactor(number, operation.equals("quotient"))) {
                used.add(number);
                return Operand.WRITTEN;
            }
            if (pointing.isShare(number)
                    && !operand.endsWith("%")
                    && !operation.equals("share")
                    && !pointing.isPlainSum(number)) {
                // "Half" is read as 50%, which is no 50 to add or to take away.
                return Operand.UNTRACED;
            }
            if (pointing.wrote(number)) {
                used.add(number);
                return pointing.isPlainSum(number) ? Operand.PLAIN_SUM : Operand.WRITTEN;
            }
            if (scales && isImplied(operand, operation)) {
                return Operand.IMPLIED;
            }
            if (pointing.wroteLately(number) || Pointing.isAmong(number, earlier.stream())) {
                return Operand.BROUGHT_IN;
            }
        }
        return cited(operand).map(value -> trace(value, operation, depth)).orElse(Operand.UNTRACED);
    }

    private Operand trace(Citation value, String operation, int depth) {
        if (value.source().working() != null) {
            return isCalculated(value, depth + 1) ? Operand.STEP : Operand.UNTRACED;
        }
        if (Pointing.isAmong(value.number(), earlier.stream())) {
            return Operand.BROUGHT_IN;
        }
        // A part of a balance may be paid to someone, but never a sum with the balance on top.
        boolean onTop = WHOLE_BALANCES.contains(value.field())
                && !call.args().has("from")
                && (operation.equals("sum") || (operation.equals("product") && !pointing.hasShare()));
        List<String> ends = Cues.tokens(
                call.args().path("from").asText() + " " + call.args().path("to").asText());
        boolean pointed = value.isOfRow()
                ? isRow(value, payments.likeliest())
                : isPointedAt(value, List.of())
                        || isPointedAt(value, ends)
                        || (value.list().size() == 1 && value.field().equals("amount") && !value.isOfHistory());
        restsOnRecord |= pointed;
        return pointed && !onTop ? Operand.BROUGHT_IN : Operand.UNTRACED;
    }

    /** The heads that a sum is split among are those who are paid, and the customer if they say so. */
    private boolean isImplied(String factor, String operation) {
        int heads = paid + (pointing.has(Cues.Kind.WITH_ME) ? 1 : 0);
        return (operation.equals("quotient")
                        && (factor.equals(Integer.toString(heads))
                                || pointing.wrote(number(factor).subtract(BigDecimal.ONE)))
                        && used.add(number(factor)))
                || (call.args().has("cadence") && CALENDAR.contains(factor));
    }

    private static BigDecimal number(String written) {
        return new BigDecimal(written.replace("%", ""));
    }
}
