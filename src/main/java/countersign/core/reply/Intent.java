package countersign.core.reply;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An action that is to be previewed. Queued actions are stored as this, so its names, and those of a {@link Value}, must stay.
 *
 * @param origins where its values came from, for those that the customer did not write; null if they wrote them all
 * @param leaving the balance that the customer wants to be left with, for an amount that was worked out from that
 * @param accountId once it is queued, the account that the conversation was on when it was asked for
 */
public record Intent(
        String name,
        JsonNode args,
        @Nullable List<Phrase> origins,
        @Nullable BigDecimal leaving,
        @Nullable String accountId) {
    public Intent(String name, JsonNode args, @Nullable List<Phrase> origins, @Nullable BigDecimal leaving) {
        this(name, args, origins, leaving, null);
    }

    public Intent on(String account) {
        return new Intent(name, args, origins, leaving, account);
    }

    public static Intent of(ToolCall call) {
        return new Intent(call.name(), call.args(), null, null);
    }

    public ToolCall call() {
        return new ToolCall(name, args);
    }
}
