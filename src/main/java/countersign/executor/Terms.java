package countersign.executor;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.identity.Digests;
import countersign.json.Json;
import countersign.turn.ToolCall;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a customer is asked to agree to: the exact call, and what the dry run says that it will do.
 *
 * @param subAccount the name of the sub-account acted on
 */
record Terms(
        ToolCall call,
        JsonNode expected,
        List<String> warnings,
        @Nullable String subAccount) {
    /** The values for a template. An argument that the dry run did not echo is shown too. */
    JsonNode shown() {
        ObjectNode shown = Json.copy(expected);
        call.args().forEachEntry(shown::set);
        return shown;
    }

    Terms warning(String code) {
        return new Terms(
                call,
                expected,
                Stream.concat(warnings.stream(), Stream.of(code)).distinct().toList(),
                subAccount);
    }

    /** The fields that differ materially in a later dry run: any argument, or a higher fee. */
    List<String> changedFields(Terms later) {
        Set<String> names = new LinkedHashSet<>();
        call.args().fieldNames().forEachRemaining(names::add);
        later.call.args().fieldNames().forEachRemaining(names::add);
        names.removeIf(name -> call.args().path(name).equals(later.call.args().path(name)));
        if (later.fee().compareTo(fee()) > 0) {
            names.add("fee");
        }
        return List.copyOf(names);
    }

    boolean gainsWarning(Terms later) {
        return !warnings.containsAll(later.warnings);
    }

    String fingerprint(String accountId) {
        Map<String, JsonNode> sorted = new TreeMap<>();
        call.args().forEachEntry(sorted::put);
        return Digests.sha256Hex(Json.write(List.of(accountId, call.name(), sorted)));
    }

    private BigDecimal fee() {
        return requireNonNullElse(Json.decimal(expected, "fee"), BigDecimal.ZERO);
    }
}
