package countersign.devtools.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The actions that post to the ledger. */
final class MoneyActions {
    static final Map<String, Function<SandboxCall, Future<CheckedAction>>> ALL = Map.of(
            "deposit", MoneyActions::deposit,
            "withdraw", MoneyActions::withdraw,
            "transfer", MoneyActions::transfer,
            "rebalance", MoneyActions::rebalance);

    private static final int DECIMALS = 2;
    private static final BigDecimal MOST = new BigDecimal("1000000.00");
    private static final BigDecimal CENT = new BigDecimal("0.01");
    private static final String STANDING = """
            SELECT coalesce((SELECT balance FROM positions WHERE user_id = $1 AND name = $2), 0.00) AS available,
                coalesce((SELECT flat FROM fees WHERE tool = $3), 0) AS flat, coalesce((SELECT percent FROM fees WHERE tool = $3), 0) AS percent,
                EXISTS (SELECT FROM statement WHERE user_id = $1 AND direction = 'out' AND counterparty = $4) AS known
            """;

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

    private static Future<CheckedAction> deposit(SandboxCall call) {
        BigDecimal amount = amount(call);
        return call.row("not_found", STANDING, SandboxCall.CASH, "deposit", null)
                .map(standing -> CheckedAction.of(
                        moving(amount)
                                .put(
                                        "balanceAfter",
                                        SandboxCall.decimal(standing, "available")
                                                .add(amount)
                                                .toPlainString()),
                        call,
                        "SELECT 'tx-' || post('deposit', NULL, NULL, $1, 'Cash', $2, 0, NULL, NULL, $3) AS reference",
                        amount,
                        call.now()));
    }

    private static Future<CheckedAction> withdraw(SandboxCall call) {
        return pay(
                call,
                "withdraw",
                "withdrawal",
                null,
                call.optional("destination"),
                moving(amount(call)).put("destination", call.optional("destination")));
    }

    private static Future<CheckedAction> transfer(SandboxCall call) {
        ObjectNode result = moving(amount(call));
        return call.row("unknown_recipient", """
                SELECT id AS recipient, (SELECT min(name) FROM payees WHERE user_id = $1 AND wallet = id) AS "recipientName" FROM users
                WHERE id = coalesce((SELECT wallet FROM payees WHERE user_id = $1 AND lower(name) = lower($2) LIMIT 1), $2)
                """, call.text("recipient").replaceFirst("(?i)^wallet\\s*#?", ""))
                .compose(payee -> {
                    String wallet = payee.get("recipient").asText();
                    if (wallet.equals(call.account())) {
                        throw new Refused("same_account");
                    }
                    return pay(call, "transfer", "transfer", wallet, wallet, result.setAll(payee));
                });
    }

    private static Future<CheckedAction> pay(
            SandboxCall call,
            String tool,
            String type,
            @Nullable String wallet,
            @Nullable String destination,
            ObjectNode result) {
        BigDecimal amount = amount(call);
        return call.row("not_found", STANDING, SandboxCall.CASH, tool, destination)
                .map(standing -> {
                    BigDecimal available = SandboxCall.decimal(standing, "available");
                    BigDecimal fee = fee(standing, amount);
                    BigDecimal after = available.subtract(amount).subtract(fee);
                    if (after.signum() < 0) {
                        throw new Refused("insufficient_funds")
                                .with("available", available)
                                .with("fee", fee)
                                .with("maxAmount", most(standing, available));
                    }
                    result.put("fee", fee.toPlainString()).put("balanceAfter", after.toPlainString());
                    return new CheckedAction(
                            result,
                            destination == null || standing.get("known").asBoolean()
                                    ? List.of()
                                    : List.of("new_destination"),
                            () -> call.row(
                                    "not_found",
                                    "SELECT 'tx-' || post($2, $1, 'Cash', $3, $4, $5, $6, $7, NULL, $8) AS reference",
                                    type,
                                    wallet,
                                    wallet == null ? null : SandboxCall.CASH,
                                    amount,
                                    fee,
                                    destination,
                                    call.now()));
                });
    }

    private static BigDecimal fee(JsonNode standing, BigDecimal amount) {
        return SandboxCall.decimal(standing, "flat")
                .add(amount.multiply(SandboxCall.decimal(standing, "percent")).movePointLeft(2))
                .setScale(DECIMALS, RoundingMode.HALF_UP);
    }

    /** The largest amount that leaves enough for its own fee. */
    private static BigDecimal most(JsonNode standing, BigDecimal available) {
        BigDecimal above = available
                .subtract(SandboxCall.decimal(standing, "flat"))
                .divide(
                        BigDecimal.ONE.add(
                                SandboxCall.decimal(standing, "percent").movePointLeft(2)),
                        DECIMALS,
                        RoundingMode.UP);
        return (above.add(fee(standing, above)).compareTo(available) <= 0 ? above : above.subtract(CENT))
                .max(BigDecimal.ZERO);
    }

    private static Future<CheckedAction> rebalance(SandboxCall call) {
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
