package countersign.core.money;

import java.math.BigDecimal;

/** An exact sum of one asset. Sums of different assets cannot be added or compared. */
public record Money(BigDecimal value, Asset asset) implements Amount, Comparable<Money> {
    public static Money zero(Asset asset) {
        return new Money(BigDecimal.ZERO, asset);
    }

    public boolean isPositive() {
        return value.signum() > 0;
    }

    /** False if it has more decimals than its asset is known to have, as 10.50 JPY does. */
    public boolean isInWholeUnits() {
        return !asset.hasKnownDecimals() || value.stripTrailingZeros().scale() <= asset.decimals();
    }

    public Money plus(Money other) {
        return new Money(value.add(valueOf(other)), asset);
    }

    public Money minus(Money other) {
        return new Money(value.subtract(valueOf(other)), asset);
    }

    public boolean exceeds(Money other) {
        return compareTo(other) > 0;
    }

    @Override
    public int compareTo(Money other) {
        return value.compareTo(valueOf(other));
    }

    /** As an argument or a result field has it. */
    public String plain() {
        return value.toPlainString();
    }

    private BigDecimal valueOf(Money other) {
        if (!asset.equals(other.asset)) {
            throw new IllegalArgumentException(asset.code() + " and " + other.asset.code() + " do not go together");
        }
        return other.value;
    }
}
