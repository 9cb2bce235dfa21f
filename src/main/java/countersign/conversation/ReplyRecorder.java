package countersign.conversation;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.Channel;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.endpoints.RecordEndpoints;
import countersign.core.privacy.SecretMask;
import countersign.core.reply.Phrase;
import countersign.core.reply.Preview;
import countersign.core.reply.Reason;
import countersign.core.reply.Rendered;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.edge.rendering.Renderer;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.Objects;
import java.util.Optional;

/** Has a reply worded, and puts it on record and into the conversation's memory before it leaves. */
record ReplyRecorder(Vertx vertx, ConversationMemory memory, Renderer renderer) {
    /** {@code before} is the dialogue as the turn found it. */
    Future<Rendered> end(Turn turn, boolean answer, Dialogue before, Step step) {
        Reply reply = turn.text().contains(SecretMask.MARK)
                ? step.reply().after(Phrase.of("conversation.never_send_secrets"))
                : step.reply();
        Optional<Preview> preview = reply.preview();

        Dialogue dialogue =
                preview.map(open -> step.dialogue().previewing(open.id())).orElse(step.dialogue());
        // Repeated taps would otherwise push the conversation out of its own history.
        boolean nothingNew =
                answer && ((reply.isReplay() && preview.isEmpty()) || reply.is(Reason.Kind.NO_SUCH_CONFIRMATION));
        boolean changed = preview.isPresent()
                || (reply.receipt().isPresent() && !reply.isReplay())
                || !Objects.equals(before.subAccount(), dialogue.subAccount());
        Rendered rendered = renderer.render(reply.in(turn.audience().language()), turn.audience(), turn.channel());
        return record(turn, rendered)
                .compose(recorded -> nothingNew ? memory.unlock(turn) : memory.close(turn, rendered, dialogue, changed))
                .map(rendered);
    }

    /** This reply does not wait for its record, since PostgreSQL is usually what has failed. It tells of nothing done. */
    Future<Rendered> fail(Turn turn, boolean answer) {
        Reason reason = Reason.of(Reason.Kind.UNAVAILABLE);
        Rendered rendered = turnAway(
                turn,
                answer
                        ? Reply.refused(Status.UNKNOWN, reason, Phrase.of("conversation.answer_unavailable"))
                        : Reply.refused(Status.FAILED, reason, Phrase.of("conversation.unavailable")));
        record(turn, rendered);
        return memory.unlock(turn).map(rendered);
    }

    /** Words the refusal of a message that was never taken in. Storing those would let a flood fill the record. */
    Rendered turnAway(Turn turn, Reply refusal) {
        return renderer.render(refusal, turn.audience(), turn.channel());
    }

    /** A chat channel adds words of its own, so it records what it sends. */
    private Future<Void> record(Turn turn, Rendered rendered) {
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
                                rendered.text()));
    }
}
