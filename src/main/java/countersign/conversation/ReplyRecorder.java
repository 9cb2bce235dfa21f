package countersign.conversation;

import countersign.core.endpoints.RecordEndpoints;
import countersign.core.dialogue.Dialogue;
import countersign.core.privacy.SecretMask;
import countersign.core.Channel;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.Turn;
import countersign.edge.rendering.Wording;
import static io.vertx.core.Future.succeededFuture;

import countersign.core.endpoints.PlanningEndpoints.Planned;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.Objects;

/** Puts a reply on record and into the conversation's memory, in that order, before it leaves. */
record ReplyRecorder(Vertx vertx, ConversationMemory memory, Wording wording) {
    /** {@code before} is the dialogue as the turn found it. */
    Future<Reply> end(Turn turn, boolean answer, Dialogue before, Planned planned) {
        Reply reply = turn.text().contains(SecretMask.MARK)
                ? planned.reply()
                        .withText(wording.say("conversation.never_send_secrets") + "\n"
                                + planned.reply().text())
                : planned.reply();
        Reply.Confirmation preview = reply.confirmation();
        Dialogue dialogue =
                preview == null ? planned.dialogue() : planned.dialogue().previewing(preview.id());
        boolean replayed = reply.action() != null && reply.action().replayed();
        // Repeated taps would otherwise push the conversation out of its own history.
        boolean nothingNew =
                answer && ((replayed && preview == null) || Reply.NO_SUCH_CONFIRMATION.equals(reply.error()));
        boolean changed = preview != null
                || (reply.action() != null && !replayed)
                || !Objects.equals(before.subAccount(), dialogue.subAccount());
        return record(turn, reply)
                .compose(recorded -> nothingNew ? memory.unlock(turn) : memory.close(turn, reply, dialogue, changed))
                .map(reply);
    }

    /** The one reply that may leave unrecorded, since PostgreSQL is usually what has failed. It tells of nothing done. */
    Future<Reply> fail(Turn turn, boolean answer) {
        Reply reply = (answer
                        ? Reply.of(Status.UNKNOWN, wording.say("conversation.answer_unavailable"))
                        : Reply.of(Status.FAILED, wording.say("conversation.unavailable")))
                .withError(Reply.UNAVAILABLE);
        record(turn, reply);
        return memory.unlock(turn).map(reply);
    }

    /** A chat channel adds words of its own, so it records what it sends. */
    private Future<Void> record(Turn turn, Reply reply) {
        return turn.channel() != Channel.WEB
                ? succeededFuture()
                : RecordEndpoints.TOLD.ask(
                        vertx,
                        new RecordEndpoints.Told(
                                RecordEndpoints.Kind.REPLY,
                                turn.id(),
                                turn.caller().userId(),
                                turn.conversationId(),
                                turn.channel(),
                                reply.text()));
    }
}
