package countersign.actions.proposal;

import static io.vertx.core.Future.succeededFuture;

import countersign.actions.records.Action;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.Terms;
import countersign.actions.settings.WebApproval;
import countersign.core.ActionState;
import countersign.core.Channel;
import countersign.core.Turn;
import io.vertx.core.Future;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Whose request a preview is. What a chat asked for stays that chat's when the web corrects it, previews it again or
 * goes on to the next in line: the chat gets the receipt, and its need of a fresh login remains.
 *
 * @param oldLinkAskedAt as {@link Action.Proposal} has it
 */
record Requester(Channel channel, @Nullable Instant oldLinkAskedAt) {
    /** {@code confirmed} is the action whose yes has led to this preview, if any. */
    static Future<Requester> of(Turn turn, @Nullable Action confirmed, ActionQueries actions, Instant now) {
        Requester sender = new Requester(turn.channel(), turn.caller().login().keptAlive() ? now : null);
        if (turn.channel() != Channel.WEB || !Channel.isOfAChat(turn.conversationId())) {
            return succeededFuture(sender);
        }
        if (confirmed != null) {
            return succeededFuture(behind(confirmed));
        }
        // A preview that was declined, was withdrawn or has expired can still be brought back with a word.
        return actions.newest(turn.caller().userId(), turn.conversationId())
                .map(newest -> newest.filter(action -> !ActionState.IN_EFFECT.contains(action.state()))
                        .map(Requester::behind)
                        .orElse(sender));
    }

    private static Requester behind(Action action) {
        return new Requester(action.channel(), action.proposal().oldLinkAskedAt());
    }

    Terms heldTo(WebApproval approval, Terms terms) {
        return oldLinkAskedAt != null
                        && !terms.details().protective()
                        && approval.covers(terms.call().name(), terms.warnings())
                ? terms.warning(WebApproval.WARNING)
                : terms;
    }
}
