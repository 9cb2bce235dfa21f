package countersign.actions.records;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.money.Asset;
import countersign.core.tools.Tool;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a customer is asked to agree to: the exact call, and what the dry run says that it will do.
 *
 * @param subAccount the name of the sub-account acted on
 */
public record Terms(
        ToolCall call,
        JsonNode expected,
        List<String> warnings,
        @Nullable String subAccount) {
    private static final Pattern DECIMALS = Pattern.compile("[0-9]+\\.[0-9]+");

    /** The values for a template. An argument that the dry run did not echo is shown too. */
    public JsonNode shown() {
        ObjectNode shown = Json.copy(expected);
        call.args().forEachEntry(shown::set);
        return shown;
    }

    /** What its amounts are counted in. */
    public Asset asset() {
        return Asset.of(Json.text(call.args().has(Tool.ASSET) ? call.args() : expected, Tool.ASSET));
    }

    public Terms warning(String code) {
        return new Terms(
                call,
                expected,
                Stream.concat(warnings.stream(), Stream.of(code)).distinct().toList(),
                subAccount);
    }

    /** The fields that differ materially in a later dry run: any argument, or a higher fee. */
    public List<String> changedFields(Terms later) {
        Set<String> names = new LinkedHashSet<>();
        call.args().fieldNames().forEachRemaining(names::add);
        later.call.args().fieldNames().forEachRemaining(names::add);
        names.removeIf(name -> call.args().path(name).equals(later.call.args().path(name)));
        if (later.fee().compareTo(fee()) > 0) {
            names.add("fee");
        }
        return List.copyOf(names);
    }

    /** Whether a result names another amount, asset, recipient or other argument, or a higher fee than was shown. */
    boolean contradictedBy(JsonNode result) {
        BigDecimal charged = Json.decimal(result, "fee");
        JsonNode agreed = shown();
        return (charged != null && expected.has("fee") && charged.compareTo(fee()) > 0)
                || agreed.propertyStream()
                        .map(Map.Entry::getKey)
                        .filter(name -> (call.args().has(name) || name.equals(Tool.ASSET)) && result.has(name))
                        .anyMatch(name -> !sameValue(
                                agreed.get(name).asText(), result.get(name).asText()));
    }

    /** Case, spacing and trailing zeros are a platform's to choose. Leading zeros may be part of an account's number. */
    private static boolean sameValue(String one, String other) {
        return bare(one).equalsIgnoreCase(bare(other));
    }

    private static String bare(String value) {
        String joined = value.replace(" ", "");
        return DECIMALS.matcher(joined).matches()
                ? new BigDecimal(joined).stripTrailingZeros().toPlainString()
                : joined;
    }

    public boolean gainsWarning(Terms later) {
        return !warnings.containsAll(later.warnings);
    }

    public String fingerprint(String accountId) {
        Map<String, JsonNode> sorted = new TreeMap<>();
        call.args().forEachEntry(sorted::put);
        return Digests.sha256Hex(Json.write(List.of(accountId, call.name(), sorted)));
    }

    private BigDecimal fee() {
        return requireNonNullElse(Json.decimal(expected, "fee"), BigDecimal.ZERO);
    }
}
