package countersign.devtools.sandbox;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Deposits and moves between positions, and the rules for any amount. Money that leaves is a {@link PricedPayment}. */
final class MoneyActions {
    static final int DECIMALS = 2;

    private static final BigDecimal MOST = new BigDecimal("1000000.00");

    private MoneyActions() {}

    static BigDecimal amount(SandboxCall call) {
        if (call.text("amount").endsWith("%")) {
            throw new Refused("invalid_amount");
        }
        BigDecimal amount = new BigDecimal(call.text("amount"));
        if (amount.signum() <= 0) {
            throw new Refused("invalid_amount");
        }
        if (amount.stripTrailingZeros().scale() > DECIMALS) {
            throw new Refused("too_many_decimals").with("decimals", BigDecimal.valueOf(DECIMALS));
        }
        if (amount.compareTo(MOST) > 0) {
            throw new Refused("amount_too_large").with("maxAmount", MOST);
        }
        return amount.setScale(DECIMALS, RoundingMode.UNNECESSARY);
    }

    static ObjectNode moving(BigDecimal amount) {
        return Json.object().put("amount", amount.toPlainString()).put(Tool.ASSET, SandboxCall.ASSET);
    }

    static Future<CheckedAction> deposit(SandboxCall call, SandboxAccounts.Account account) {
        BigDecimal amount = amount(call);
        return Future.succeededFuture(CheckedAction.of(
                moving(amount)
                        .put("balanceAfter", account.available().add(amount).toPlainString()),
                call,
                "SELECT 'tx-' || post('deposit', NULL, NULL, $1, 'Cash', $2, 0, NULL, NULL, $3) AS reference",
                amount,
                call.now()));
    }

    static Future<CheckedAction> rebalance(SandboxCall call) {
        BigDecimal amount = amount(call);
        return call.row("unknown_position", """
                WITH places AS (SELECT name FROM protocols UNION SELECT 'Cash')
                SELECT a.name AS "from", b.name AS "to", coalesce((SELECT balance FROM positions WHERE user_id = $1 AND name = a.name), 0.00) AS held
                FROM places a, places b WHERE lower(a.name) = lower($2) AND lower(b.name) = lower($3)
                """, call.text("from"), call.text("to"))
                .map(move -> {
                    BigDecimal held = new BigDecimal(move.remove("held").asText());
                    if (move.get("from").equals(move.get("to"))) {
                        throw new Refused("same_position");
                    }
                    if (held.compareTo(amount) < 0) {
                        throw new Refused("insufficient_funds").with("available", held);
                    }
                    return CheckedAction.of(
                            moving(amount).setAll(move),
                            call,
                            "SELECT 'tx-' || post('rebalance', $1, $2, $1, $3, $4, 0, NULL, NULL, $5) AS reference",
                            move.get("from").asText(),
                            move.get("to").asText(),
                            amount,
                            call.now());
                });
    }
}
