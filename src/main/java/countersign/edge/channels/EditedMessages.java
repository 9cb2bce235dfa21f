package countersign.edge.channels;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.ActionState;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.reply.Phrase;
import countersign.core.reply.Preview;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.edge.channels.link.Link;
import countersign.edge.channels.provider.Incoming;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.Optional;
import java.util.UUID;

/** Closes a request when a message that it rests on is edited or deleted. The new text is never acted on. */
record EditedMessages(Vertx vertx, RequestTrail requests, ChatTurns turns) {

    Future<Inbox.Answer> answer(Inbox.Item item, Link link) {
        return requests.edited(item)
                .compose(edited -> edited.map(trace -> retract(item, link, trace))
                        .orElseGet(() -> succeededFuture(Inbox.Answer.SILENCE)));
    }

    private Future<Inbox.Answer> retract(Inbox.Item item, Link link, RequestTrail.Trace trace) {
        return GateEndpoints.LOOK_UP
                .ask(vertx, GateEndpoints.Lookup.of(link.userId(), link.conversationId(), null))
                .compose(now -> {
                    Optional<UUID> open = now.preview().map(Preview::id);
                    Optional<UUID> preview =
                            open.or(() -> perhapsClosedUntold(item)).filter(trace::ledTo);
                    if (preview.isPresent()) {
                        return turns.decline(item, link, preview.get()).map(reply -> told(item, link, reply));
                    }
                    // Talk with a model is dropped too, or its old words could still become a preview.
                    return (trace.underWay() && trace.asked()) || (trace.talk() && open.isEmpty())
                            ? turns.decline(item, link, null)
                                    .map(reply -> reply.status() == Status.CANCELLED
                                            ? told(item, link, reply)
                                            : Inbox.Answer.SILENCE)
                            : succeededFuture(Inbox.Answer.SILENCE);
                });
    }

    /** An earlier attempt at this edit may have closed the preview and died before it said so. */
    private static Optional<UUID> perhapsClosedUntold(Inbox.Item item) {
        return Optional.ofNullable(item.showing())
                .filter(showing -> item.attempt() > 1 && !showing.answered())
                .map(DeliveredPreview::proposal);
    }

    /** If the preview was approved elsewhere in the meantime, its outcome stands alone. */
    private Inbox.Answer told(Inbox.Item item, Link link, Reply reply) {
        if (reply.receipt()
                .filter(receipt -> receipt.state() != ActionState.DECLINED)
                .isPresent()) {
            return new Inbox.Answer(reply, link);
        }
        return new Inbox.Answer(
                reply.after(
                        Phrase.of(item.message().kind() == Incoming.Kind.EDIT ? "channel.edited" : "channel.deleted")),
                link);
    }
}
