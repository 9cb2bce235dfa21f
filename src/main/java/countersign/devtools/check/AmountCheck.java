package countersign.devtools.check;

import static java.util.Objects.requireNonNullElse;

import countersign.core.ToolCall;
import countersign.core.money.Asset;
import countersign.core.money.Money;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Platform;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** Holds what a payment took from the account against its preview, which is all that shows a wrong unit or a hidden fee. */
record AmountCheck(TestAccount account, Platform.Order order, CheckReport report) {
    /** {@code before} is the account's balances just before the order was sent. */
    void run(List<BigDecimal> before) {
        ToolCall call = order.request().call();
        Tool tool = account.tools().get(call.name());
        if (!tool.permission().equals("WITHDRAW")
                || tool.arguments(Tool.Role.AMOUNT).isEmpty()
                || !tool.arguments(Tool.Role.DATE).isEmpty()) {
            return;
        }
        BigDecimal amount = tool.sums(call.args(), Asset.UNNAMED).stream()
                .map(Money::value)
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        BigDecimal fee = requireNonNullElse(Json.decimal(order.expected(), "fee"), BigDecimal.ZERO);
        List<BigDecimal> after = account.balances(order);
        List<BigDecimal> falls = IntStream.range(0, Math.min(before.size(), after.size()))
                .mapToObj(i -> before.get(i).subtract(after.get(i)))
                .filter(fall -> fall.signum() > 0)
                .toList();
        if (falls.isEmpty()) {
            report.note("amount", "cannot tell: no balance has fallen yet, so compare the payment with your own books");
        } else if (falls.stream()
                .anyMatch(fall -> fall.compareTo(amount) >= 0 && fall.compareTo(amount.add(fee)) <= 0)) {
            report.ok("amount", "the balance fell by the amount, and by no more than the fee that was previewed");
        } else {
            report.fail(
                    "amount",
                    "the preview showed %s and a fee of %s, but the balance fell by %s: check the units and the fee"
                            .formatted(
                                    amount.toPlainString(),
                                    fee.toPlainString(),
                                    falls.get(0).toPlainString()));
        }
    }
}
