package countersign.platform;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One row of an account's history, in the words of the {@code transactions} tool. */
public record HistoryEntry(
        String id,
        String type,
        String direction,
        BigDecimal amount,
        String asset,
        @Nullable String counterparty,
        String status,
        Instant at,
        @Nullable BigDecimal fee,
        @Nullable String counterpartyName,
        @Nullable String memo) {
    public static final String DEPOSIT = "deposit";
    public static final String WITHDRAWAL = "withdrawal";
    public static final String TRANSFER = "transfer";
    public static final String IN = "in";
    public static final String OUT = "out";
    public static final String INTERNAL = "internal";
    public static final String COMPLETED = "completed";
    public static final String PENDING = "pending";
    public static final String FAILED = "failed";
    public static final String RETURNED = "returned";

    /** For a platform whose history has no fees, names or memos. */
    public HistoryEntry(
            String id,
            String type,
            String direction,
            BigDecimal amount,
            String asset,
            @Nullable String counterparty,
            String status,
            Instant at) {
        this(id, type, direction, amount, asset, counterparty, status, at, null, null, null);
    }

    /** Whether this is the row that the call would leave behind. */
    boolean isEffectOf(ToolCall call) {
        boolean sameKind = switch (call.name()) {
            case "deposit" -> type.equals(DEPOSIT);
            case "withdraw" -> type.equals(WITHDRAWAL);
            case "transfer" ->
                type.equals(TRANSFER)
                        && direction.equals(OUT)
                        && call.args().path("recipient").asText().equals(counterparty);
            default -> false;
        };
        return sameKind
                && amount.compareTo(PlatformAmounts.of(call.args(), "amount")) == 0
                && call.args().path(Tool.ASSET).asText(asset).equals(asset);
    }

    public HistoryMatching.Trace trace() {
        ObjectNode result = Json.object()
                .put("amount", amount)
                .put(Tool.ASSET, asset)
                .put("reference", id)
                .put("recipient", counterparty);
        return new HistoryMatching.Trace(id, at, this::isEffectOf, status.equals(COMPLETED) ? result : null);
    }

    ObjectNode json() {
        return Json.object()
                .put("id", id)
                .put("type", type)
                .put("direction", direction)
                .put("amount", amount)
                .put(Tool.ASSET, asset)
                .put("fee", fee == null || fee.signum() == 0 ? null : fee)
                .put("counterparty", counterparty)
                .put("counterpartyName", counterpartyName)
                .put("memo", memo)
                .put("status", status)
                .put("at", at.toString());
    }
}
