package countersign.planning.provenance;

import countersign.core.ToolCall;
import countersign.core.reply.Receipt;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.Reference;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The customer's own records, as read for one plan.
 *
 * @param values every value of the fresh results that the plan may draw on
 * @param paid every value of the outgoing payments that code looked up
 * @param lastAction the last one that ran in this conversation
 * @param lastPreview the last one that was previewed in it, whatever became of that
 */
public record Records(
        List<Citation> values,
        Function<Reference, Optional<Citation>> cite,
        List<Citation> paid,
        @Nullable Receipt lastAction,
        @Nullable Receipt lastPreview,
        List<String> payees) {
    /** Whether the last action was of this tool and had this value, as a number, a wallet or a name. */
    boolean lastActionHad(ToolCall call, String argument) {
        String value = call.args().path(argument).asText();
        BigDecimal number = CustomerWords.number(call.args(), argument);
        return lastAction != null
                && lastAction.call().name().equals(call.name())
                && (lastAction.shown().path(argument + "Name").asText().equalsIgnoreCase(value)
                        || Stream.of(lastAction.call().args(), lastAction.shown())
                                .anyMatch(fields ->
                                        fields.path(argument).asText().equalsIgnoreCase(value)
                                                || (number != null
                                                        && Pointing.isAmong(
                                                                number,
                                                                Stream.ofNullable(
                                                                        CustomerWords.number(fields, argument))))));
    }
}
