package countersign.planning.provenance;

import countersign.core.reply.Receipt;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.Reference;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
        List<String> payees) {}
