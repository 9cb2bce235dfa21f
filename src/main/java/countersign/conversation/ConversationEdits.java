package countersign.conversation;

import static io.vertx.core.Future.failedFuture;

import countersign.core.Account;
import countersign.core.Decision;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.edge.rendering.Renderer;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.Objects;
import java.util.UUID;

/** The changes that the page makes to a conversation between its turns. */
record ConversationEdits(
        Vertx vertx,
        ConversationMemory memory,
        AccountChoices accounts,
        PlannedTurns planned,
        ReplyRecorder recorder,
        Renderer renderer,
        TurnLanguages languages) {
    /** An open preview goes with its conversation, so that no later yes under the same id can approve it unseen. */
    Future<Boolean> delete(Turn turn) {
        return GateEndpoints.LOOK_UP
                .ask(vertx, new GateEndpoints.Lookup(turn.caller(), turn.conversationId(), null))
                .compose(found ->
                        found.preview().map(open -> decline(turn, open.id())).orElseGet(Future::succeededFuture))
                .compose(closed -> memory.delete(turn.caller().userId(), turn.conversationId()))
                .compose(existed -> accounts.forget(turn).map(existed));
    }

    private Future<Reply> decline(Turn turn, UUID preview) {
        return GateEndpoints.BEGIN
                .ask(vertx, new GateEndpoints.Said(turn, true))
                .compose(stored -> GateEndpoints.DECIDE.ask(
                        vertx, new GateEndpoints.Answer(turn, new Decision(Decision.Kind.NO, preview, null), preview)));
    }

    /** It adds to the history only if it closes a preview. If the conversation is a chat app's, that chat is told. */
    Future<Void> switchAccount(ChatEndpoints.Switch to) {
        Account wanted = to.account();
        Reply switched = Reply.of(
                Status.ANSWERED,
                wanted == null
                        ? Phrase.of("parser.switched_back")
                        : Phrase.of("parser.switched").with("name", wanted.name()));
        return memory.lock(to.turn())
                .compose(remembered -> accounts.apply(to.turn(), remembered))
                .compose(before -> {
                    Turn turn = languages.keeping(to.turn(), before);
                    if (Objects.equals(before.subAccount(), wanted)) {
                        return memory.unlock(turn);
                    }
                    Dialogue after = before.switchedTo(wanted);
                    return planned.withdraw(turn, switched)
                            .compose(reply -> accounts.store(
                                            turn, after, renderer.render(reply, turn.audience(), turn.channel()))
                                    .compose(stored -> reply.receipt().isEmpty()
                                            ? memory.switched(turn, after)
                                            : recorder.end(turn, false, before, new Step(reply, after))
                                                    .<Void>mapEmpty()));
                })
                .recover(fault -> memory.unlock(to.turn()).compose(unlocked -> failedFuture(fault)));
    }
}
