package countersign.actions.records;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import countersign.actions.settings.PolicyConfig;
import countersign.actions.settings.WebApproval;
import countersign.core.Account;
import countersign.core.ActionState;
import countersign.core.reply.Intent;
import countersign.core.reply.Phrase;
import countersign.core.reply.Preview;
import countersign.core.reply.Reason;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import countersign.core.reply.StoredNotice;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An action's stored facts as the parts of a reply. */
public record ActionParts(PolicyConfig policy, int sensitivePercent) {
    public Reply preview(Action open, List<Preview.Lead> leads) {
        Action.Proposal proposal = open.proposal();
        Terms terms = open.terms();
        return Reply.of(new Preview(
                open.id(),
                open.call(),
                terms.shown(),
                proposal.previous(),
                terms.warnings().stream().map(code -> warning(code, terms)).toList(),
                requireNonNullElse(proposal.origins(), List.of()),
                open.expiresAt(),
                proposal.code(),
                proposal.queue().size(),
                approvalPage(open),
                account(open),
                open.audience(),
                leads,
                proposal.queue().stream().map(Intent::call).toList()));
    }

    /** Where it must be approved, if that cannot be done in its chat. */
    private @Nullable URI approvalPage(Action open) {
        List<String> risks = open.terms().risks();
        if (risks.contains(WebApproval.WARNING)) {
            return policy.approval().link(open.id(), open.conversationId());
        }
        return policy.needsWeb(risks, open.channel()) ? policy.stepUpUrl() : null;
    }

    /** The preview once more, under the sentence {@code action.<why>}. */
    public Reply again(Action open, String why) {
        return preview(open, List.of(new Preview.Remark(Phrase.of("action." + why))));
    }

    private Preview.Warning warning(String code, Terms terms) {
        return new Preview.Warning(code, terms.warningPhrase(code).with("percent", sensitivePercent));
    }

    /** Where an action stands: its preview while it is open, and its receipt after that. */
    public Reply report(Action action, Receipt.Occasion occasion) {
        return action.state() == ActionState.PROPOSED && action.asking().genuine()
                ? preview(action, List.of())
                : Reply.of(receipt(action, occasion));
    }

    public static Receipt receipt(Action action, Receipt.Occasion occasion) {
        boolean genuine = action.asking().genuine();
        ActionState state = genuine || action.state() != ActionState.PROPOSED ? action.state() : ActionState.SUPERSEDED;

        return new Receipt(
                action.id(),
                state,
                genuine ? occasion : Receipt.Occasion.TAMPERED,
                action.call(),
                action.stated(),
                action.result(),
                state == ActionState.SUCCEEDED
                        && requireNonNull(action.ending()).matched(),
                genuine ? reason(action, occasion) : Reason.of("tampered"),
                action.claim() == null ? null : action.claim().at(),
                action.result() != null || state == ActionState.PROPOSED
                        ? 0
                        : action.proposal().queue().size(),
                account(action),
                action.audience(),
                action.transit());
    }

    private static @Nullable Reason reason(Action action, Receipt.Occasion occasion) {
        return switch (action.state()) {
            case FAILED, RETURNED -> {
                Action.Ending ending = requireNonNull(action.ending());
                yield Reason.of(requireNonNull(ending.refusal()), requireNonNull(ending.figures()));
            }
            // Where a new message has closed it, nothing was refused.
            case EXPIRED, SUPERSEDED ->
                occasion == Receipt.Occasion.WITHDRAWN || occasion == Receipt.Occasion.REPLACED
                        ? null
                        : Reason.of(action.state().wire());
            case UNKNOWN -> action.mismatch() == null ? null : Reason.of("other_terms");
            default -> null;
        };
    }

    /**
     * A late outcome. With nobody there to answer the next preview, even a success ends its queue. The queue of one that
     * had been accepted before was dealt with then.
     */
    static StoredNotice notice(Action action) {
        boolean acceptedBefore = action.state() != ActionState.PENDING
                && (action.transit() != null || (action.state() == ActionState.RETURNED && action.result() != null));
        return new StoredNotice(
                receipt(action, Receipt.Occasion.LATE)
                        .dropping(acceptedBefore ? 0 : action.proposal().queue().size()),
                null);
    }

    public static Reply dropping(Reply reply, List<Intent> queue) {
        return queue.isEmpty() ? reply : reply.and(Phrase.of("action.dropped").with("count", queue.size()));
    }

    private static @Nullable Account account(Action action) {
        String subAccount = action.terms().subAccount();
        return subAccount == null ? action.proposal().account() : new Account(action.accountId(), subAccount);
    }
}
