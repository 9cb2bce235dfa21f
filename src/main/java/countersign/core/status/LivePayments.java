package countersign.core.status;

import countersign.core.ActionState;
import countersign.core.endpoints.ToolEndpoints.PastAction;
import countersign.core.reply.Receipt;
import countersign.core.tools.Tool;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * Keeps an answer about one payment from being taken for another's. A customer who reads "nothing was done", of a
 * request that only repeated a payment, would pay again.
 *
 * @param recent the customer's actions, newest first
 */
public record LivePayments(List<PastAction> recent, String conversationId) {
    private static final Duration SAME_OCCASION = Duration.ofDays(1);

    /**
     * If none of {@code told} took effect, they are followed by what did and could be meant: the same payment made on
     * another try and, for a question that names nothing, whatever of this conversation is still under way.
     */
    public List<PastAction> beside(List<PastAction> told, boolean namesNothing) {
        if (told.isEmpty() || told.stream().anyMatch(LivePayments::tookEffect)) {
            return told;
        }
        Stream<PastAction> live = recent.stream()
                .filter(LivePayments::tookEffect)
                .filter(action -> (namesNothing && isHere(action) && isUnderWay(action))
                        || told.stream().anyMatch(other -> repeats(other, action)));
        return Stream.concat(told.stream(), live).toList();
    }

    /** "Did it arrive?" is first about this conversation's last payment, even if only others are still under way. */
    public List<PastAction> afterOwn(List<PastAction> underWay) {
        Stream<PastAction> own = recent.stream()
                .filter(action -> isHere(action)
                        && action.receipt().confirmedAt() != null
                        && action.receipt().shown().has(Tool.ASSET)
                        && ActionSearch.stood(action))
                .limit(1);
        return Stream.concat(own, underWay.stream()).distinct().toList();
    }

    private boolean isHere(PastAction action) {
        return action.conversationId().equals(conversationId);
    }

    private static boolean tookEffect(PastAction action) {
        return ActionState.IN_EFFECT.contains(action.receipt().state());
    }

    private static boolean isUnderWay(PastAction action) {
        return action.receipt().state() != ActionState.SUCCEEDED;
    }

    private static boolean repeats(PastAction one, PastAction other) {
        Receipt first = one.receipt();
        Receipt second = other.receipt();
        return first.shown().has("amount")
                && first.call().name().equals(second.call().name())
                && Stream.of("amount", Tool.ASSET, "recipient", "destination")
                        .allMatch(field ->
                                first.shown().path(field).equals(second.shown().path(field)))
                && (isUnderWay(other)
                        || Duration.between(one.askedAt(), other.askedAt())
                                        .abs()
                                        .compareTo(SAME_OCCASION)
                                <= 0);
    }
}
