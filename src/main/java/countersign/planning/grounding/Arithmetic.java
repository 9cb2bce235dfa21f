package countersign.planning.grounding;

import countersign.infra.json.WireName;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operations of the {@code calculate} tool. */
final class Arithmetic {
    static final int DAYS_IN_YEAR = 365;

    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);
    private static final BigDecimal LIMIT = BigDecimal.TEN.pow(24);
    private static final BigDecimal LONGEST_DAYS = BigDecimal.valueOf(1000 * DAYS_IN_YEAR);
    private static final MathContext PRECISION = MathContext.DECIMAL128;
    private static final BigDecimal LEAST_FACTOR = new BigDecimal("0.01");
    private static final BigDecimal MOST_FACTOR = BigDecimal.valueOf(1000);

    /** Enough for a growth factor to be right to 18 places. */
    private static final int ROOTS = 64;

    private static final int MIN_SCALE = 2;
    private static final int MAX_SCALE = 18;

    enum Operation implements WireName {
        SUM,
        DIFFERENCE,
        PRODUCT,
        QUOTIENT,
        SHARE,
        PERCENTAGE,
        PROJECTION,
        DURATION,
        RUNWAY;

        boolean countsPeriods() {
            return this == DURATION || this == RUNWAY;
        }
    }

    enum Unit implements WireName {
        MONEY,
        PERCENT,
        /** A count, or a number of the customer's, which takes the unit that its place calls for. */
        NUMBER
    }

    record Quantity(BigDecimal value, Unit unit, @Nullable String asset) {}

    record Answer(Quantity quantity, boolean rounded) {}

    /** The message is the code of the reason. */
    static final class Impossible extends RuntimeException {
        Impossible(String code) {
            super(code, null, false, false);
        }
    }

    private Arithmetic() {}

    static Answer apply(Operation operation, List<Quantity> values, int days) {
        Quantity first = values.get(0);
        Quantity second = values.get(1);
        require(values.size() == 2 || operation == Operation.SUM || operation == Operation.DIFFERENCE, "out_of_range");
        BigDecimal rest = values.stream().skip(1).map(Quantity::value).reduce(BigDecimal.ZERO, BigDecimal::add);
        return switch (operation) {
            case SUM -> exact(first.value().add(rest), commonUnit(values));
            case DIFFERENCE -> exact(first.value().subtract(rest), commonUnit(values));
            case PRODUCT -> {
                if (first.unit() != Unit.PERCENT && second.unit() == Unit.PERCENT) {
                    yield apply(Operation.SHARE, values, days);
                }
                require(first.unit() == Unit.NUMBER || second.unit() == Unit.NUMBER, "mixed_units");
                yield exact(first.value().multiply(rest), scaled(commonUnit(values), values));
            }
            case QUOTIENT -> {
                require(rest.signum() != 0, "out_of_range");
                if (first.unit() != Unit.PERCENT && second.unit() == Unit.PERCENT) {
                    yield rounded(first.value().divide(rate(first, second), PRECISION), first);
                }
                // Money over money is a count, such as the months that a saving takes.
                yield rounded(
                        first.value().divide(rest, PRECISION),
                        second.unit() == Unit.NUMBER
                                ? scaled(first, values)
                                : new Quantity(commonUnit(values).value(), Unit.NUMBER, null));
            }
            case SHARE -> rounded(first.value().multiply(rate(first, second)), first);
            case PERCENTAGE -> {
                commonUnit(values);
                require(rest.signum() != 0, "out_of_range");
                yield rounded(
                        first.value().multiply(HUNDRED).divide(rest, PRECISION),
                        new Quantity(BigDecimal.ZERO, Unit.PERCENT, null));
            }
            case DURATION, RUNWAY -> {
                require(commonUnit(values).unit() != Unit.PERCENT, "mixed_units");
                require(rest.signum() > 0 && first.value().signum() > 0, "out_of_range");
                // Neither may promise too much: a saving ends with a whole payment, and money runs out part way.
                BigDecimal periods = operation == Operation.DURATION
                        ? first.value().divide(rest, 0, RoundingMode.CEILING)
                        : first.value().divide(rest, 1, RoundingMode.FLOOR);
                require(periods.multiply(BigDecimal.valueOf(days)).compareTo(LONGEST_DAYS) <= 0, "out_of_range");
                yield new Answer(new Quantity(periods, Unit.NUMBER, null), true);
            }
            case PROJECTION -> rounded(first.value().multiply(growth(rate(first, second), days)), first);
        };
    }

    /** A factor with decimals may be a rate of exchange, so what the answer is counted in is no longer known. */
    private static Quantity scaled(Quantity like, List<Quantity> values) {
        boolean mayExchange = values.stream()
                .anyMatch(value -> value.unit() == Unit.NUMBER
                        && value.value().stripTrailingZeros().scale() > 0);
        return mayExchange ? new Quantity(like.value(), like.unit(), null) : like;
    }

    private static BigDecimal rate(Quantity amount, Quantity percent) {
        require(amount.unit() != Unit.PERCENT && percent.unit() != Unit.MONEY, "mixed_units");
        return percent.value().movePointLeft(2);
    }

    /** An APY already includes compounding, so a year earns exactly that and part of a year its root. */
    private static BigDecimal growth(BigDecimal apy, int days) {
        BigDecimal yearly = BigDecimal.ONE.add(apy);
        require(yearly.compareTo(LEAST_FACTOR) >= 0 && yearly.compareTo(MOST_FACTOR) <= 0, "out_of_range");
        BigDecimal factor = yearly.pow(days / DAYS_IN_YEAR, PRECISION);
        // The odd days as a binary fraction of a year: each digit stands for the next square root.
        BigDecimal root = yearly;
        for (int digit = 0, rest = days % DAYS_IN_YEAR; digit < ROOTS && rest > 0; digit++) {
            root = root.sqrt(PRECISION);
            rest *= 2;
            if (rest >= DAYS_IN_YEAR) {
                rest -= DAYS_IN_YEAR;
                factor = factor.multiply(root, PRECISION);
            }
        }
        return factor.subtract(BigDecimal.ONE);
    }

    /** Any one of the values that has the unit which they share. */
    private static Quantity commonUnit(List<Quantity> values) {
        Quantity common = values.get(0);
        for (Quantity each : values) {
            if (each.unit() != Unit.NUMBER) {
                require(common.unit() == Unit.NUMBER || common.unit() == each.unit(), "mixed_units");
                require(
                        common.asset() == null
                                || each.asset() == null
                                || common.asset().equals(each.asset()),
                        "mixed_units");
                common = common.asset() == null ? each : common;
            }
        }
        return common;
    }

    private static Answer exact(BigDecimal value, Quantity like) {
        return answer(value, Math.min(value.scale(), MAX_SCALE), like);
    }

    private static Answer rounded(BigDecimal value, Quantity like) {
        return answer(value, Math.max(MIN_SCALE, Math.min(like.value().scale(), MAX_SCALE)), like);
    }

    private static Answer answer(BigDecimal value, int scale, Quantity like) {
        require(value.abs().compareTo(LIMIT) < 0, "out_of_range");
        BigDecimal shown = value.setScale(scale, RoundingMode.HALF_UP);
        return new Answer(new Quantity(shown, like.unit(), like.asset()), shown.compareTo(value) != 0);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new Impossible(otherwise);
        }
    }
}
