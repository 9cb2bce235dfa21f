package countersign.edge.rendering;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Receipt;
import countersign.infra.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Picks the sentence for why a payment failed or came back. Once the money has left, a refusal's sentence makes less sense
 * than a return's, since it may ask for another recipient or amount.
 */
final class FailureReasons {
    private static final Pattern CODE = Pattern.compile("[a-z][a-z0-9_]{0,39}");

    private FailureReasons() {}

    /** Empty unless it failed or was returned. */
    static Optional<Phrase> of(Receipt receipt) {
        return Optional.ofNullable(receipt.reason())
                .flatMap(reason -> phrase(receipt.state().wire(), reason, receipt.transit() != null));
    }

    /** For a row of a history or of {@code payment_status}. A platform's free text is never repeated. */
    static Optional<Phrase> of(JsonNode row) {
        return Optional.ofNullable(Json.text(row, "reason"))
                .flatMap(code -> phrase(
                        row.path("status").asText(),
                        Reason.of(CODE.matcher(code).matches() ? code : "unspecified"),
                        true));
    }

    private static Optional<Phrase> phrase(String state, Reason reason, boolean hadLeft) {
        String asReturn = "returns." + reason.code();
        String asRefusal = "refusals." + reason.code();
        List<String> keys = switch (state) {
            case "returned" -> List.of(asReturn, "returns.other");
            case "failed" ->
                hadLeft
                        ? List.of(asReturn, asRefusal, "refusals.other")
                        : List.of(asRefusal, asReturn, "refusals.other");
            default -> List.of();
        };
        return keys.isEmpty()
                ? Optional.empty()
                : Optional.of(new Phrase(keys, reason.phrase().values()));
    }
}
