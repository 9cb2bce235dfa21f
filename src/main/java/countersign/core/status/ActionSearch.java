package countersign.core.status;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ActionState;
import countersign.core.ToolCall;
import countersign.core.endpoints.ToolEndpoints.PastAction;
import countersign.core.language.Words;
import countersign.core.reply.Receipt;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Picks out the actions that a customer asks about, for the parser's status questions and for {@code payment_status}.
 *
 * @param tools empty for any
 * @param words keys of {@link Words}, each of which an action must have in a name, a reference or its account
 */
public record ActionSearch(
        Set<String> tools, List<BigDecimal> amounts, List<String> words, Predicate<PastAction> also) {
    public static final String TOOL = "payment_status";

    /** In the order given. A preview that gave way to a corrected one is listed only if nothing else fits. */
    public List<PastAction> among(List<PastAction> recent, Catalogue catalogue) {
        List<PastAction> fitting = recent.stream()
                .filter(action -> fits(action.receipt(), catalogue) && also.test(action))
                .toList();
        return fitting.stream().anyMatch(ActionSearch::stood)
                ? fitting.stream().filter(ActionSearch::stood).toList()
                : fitting;
    }

    public static boolean stood(PastAction action) {
        return action.receipt().state() != ActionState.SUPERSEDED;
    }

    private boolean fits(Receipt receipt, Catalogue catalogue) {
        ObjectNode facts = Json.copy(receipt.call().args()).setAll(Json.copy(receipt.shown()));
        if (receipt.result() != null) {
            facts.put("reference", Json.text(receipt.result(), "reference"));
        }
        if (receipt.account() != null) {
            facts.put("account", receipt.account().name());
        }
        return fits(new ToolCall(receipt.call().name(), facts), catalogue);
    }

    /** Also for a request that left no record. Its arguments may be joined by fields of its tool's result. */
    public boolean fits(ToolCall call, Catalogue catalogue) {
        Tool tool = catalogue.findKnown(call.name()).orElse(null);
        List<String> sums = tool == null ? List.of() : tool.arguments(Tool.Role.AMOUNT);
        List<String> keys = call.args()
                .propertyStream()
                .filter(field -> !field.getValue().isNull() && !sums.contains(field.getKey()))
                .flatMap(field -> new Words(field.getValue().asText()).keys().stream())
                // "Maria's payment"
                .flatMap(key -> Stream.of(key, key + "s"))
                .toList();
        return (tools.isEmpty() || tools.contains(call.name()))
                && keys.containsAll(words)
                && amounts.stream()
                        .allMatch(wanted -> sums.stream()
                                .map(argument -> call.args().path(argument).asText())
                                .anyMatch(sum -> sum.matches("[0-9]+(\\.[0-9]+)?")
                                        && new BigDecimal(sum).compareTo(wanted) == 0));
    }
}
