package countersign.devtools.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.devtools.sandbox.SandboxAccounts.Account;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** What a payment costs, in the currency of the account that pays. */
record Fee(BigDecimal flat, BigDecimal percent) {
    static final Fee NONE = new Fee(BigDecimal.ZERO, BigDecimal.ZERO);

    private static final BigDecimal CENT = new BigDecimal("0.01");

    static Fee of(JsonNode row) {
        return new Fee(SandboxCall.decimal(row, "flat"), SandboxCall.decimal(row, "percent"));
    }

    BigDecimal on(BigDecimal amount) {
        return flat.add(amount.multiply(percent).movePointLeft(2))
                .setScale(MoneyActions.DECIMALS, RoundingMode.HALF_UP);
    }

    /** What is left after the amount and its fee. Refuses if that is less than nothing. */
    BigDecimal leaves(Account account, BigDecimal amount) {
        BigDecimal after = account.available().subtract(amount).subtract(on(amount));
        if (after.signum() < 0) {
            Refused refused = account.refusal("insufficient_funds")
                    .with("available", account.available())
                    .with("maxAmount", most(account.available()));
            throw equals(NONE) ? refused : refused.with("fee", on(amount));
        }
        return after;
    }

    /** The largest amount that leaves enough for its own fee. */
    private BigDecimal most(BigDecimal available) {
        BigDecimal above = available
                .subtract(flat)
                .divide(BigDecimal.ONE.add(percent.movePointLeft(2)), MoneyActions.DECIMALS, RoundingMode.UP);
        return (above.add(on(above)).compareTo(available) <= 0 ? above : above.subtract(CENT)).max(BigDecimal.ZERO);
    }
}
