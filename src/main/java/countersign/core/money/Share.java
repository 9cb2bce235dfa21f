package countersign.core.money;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** A part of a holding: "half" is 50 percent, and "all" is 100. */
public record Share(BigDecimal percent) implements Amount {
    private static final BigDecimal ALL = BigDecimal.valueOf(100);

    public boolean isPossible() {
        return percent.signum() > 0 && percent.compareTo(ALL) <= 0;
    }

    public boolean isAll() {
        return percent.compareTo(ALL) == 0;
    }

    /** Rounded down to the asset's smallest unit, so that it is never more than was asked for. */
    public Money of(Money whole) {
        Asset asset = whole.asset();
        BigDecimal counted = asset.hasKnownDecimals() ? whole.value().stripTrailingZeros() : whole.value();
        BigDecimal part = whole.value()
                .multiply(percent)
                .divide(ALL, Math.max(counted.scale(), asset.decimals()), RoundingMode.DOWN)
                .stripTrailingZeros();
        return new Money(part.setScale(Math.max(part.scale(), asset.shownDecimals()), RoundingMode.UNNECESSARY), asset);
    }
}
