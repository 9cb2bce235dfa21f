package countersign.conversation;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.bus.ChatEndpoints;
import countersign.metrics.Metrics;
import countersign.turn.Decision;
import countersign.turn.Reply;
import countersign.turn.Status;
import countersign.turn.Turn;
import countersign.wording.Wording;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.function.Function;
import java.util.function.Supplier;

/** Decides when a message's turn runs, or that the gateway is too busy for it. */
final class Reception {
    private final TurnQueues queues = new TurnQueues();
    private final Admission admission;
    private final Turns turns;
    private final int maxTurns;
    private final Wording wording;
    private final Metrics metrics;

    Reception(Vertx vertx, Turns turns, ConversationConfig config, Wording wording, Metrics metrics) {
        this.turns = turns;
        this.wording = wording;
        this.metrics = metrics;
        maxTurns = config.maxTurns();
        admission = new Admission(System::nanoTime, config.maxBurst());
        vertx.setPeriodic(Admission.LATE.toMillis(), timer -> admission.reclaim());
        metrics.add("shed", 0);
    }

    /** {@code runner} is given the turn when its time has come, and may answer without it. */
    Future<Reply> receive(ChatEndpoints.Message message, Function<Supplier<Future<Reply>>, Future<Reply>> runner) {
        Turn turn = message.turn();
        Decision decision = turns.decision(message);
        // A fifth more is kept for answers, so that someone with a preview open can still approve or decline it.
        if (queues.size() >= (decision == null ? maxTurns : maxTurns + (maxTurns + 4) / 5)) {
            return shed();
        }
        Function<Runnable, Future<Reply>> run = stored -> runner.apply(() -> turns.run(turn, decision, stored));
        // An answer goes ahead of other conversations, but never of an earlier message in its own.
        return queues.run(turn, () -> decision == null ? admitted(run) : run.apply(() -> {}))
                .orElseGet(() -> busy("busy"))
                .onSuccess(reply -> metrics.count(
                        "turns",
                        "channel",
                        turn.channel().wire(),
                        "planner",
                        reply.planner().wire(),
                        "status",
                        reply.status().wire()));
    }

    /** Runs a change to a conversation between its turns. */
    <T> Future<T> inOrder(Turn turn, Supplier<Future<T>> change) {
        return queues.run(turn, change).orElseGet(() -> failedFuture(Reply.BUSY));
    }

    private Future<Reply> admitted(Function<Runnable, Future<Reply>> run) {
        return admission
                .enter()
                .compose(admitted -> admitted.map(
                                place -> run.apply(place::leave).andThen(done -> place.leave()))
                        .orElseGet(this::shed));
    }

    private Future<Reply> shed() {
        metrics.count("shed");
        return busy("overloaded");
    }

    private Future<Reply> busy(String sentence) {
        return succeededFuture(Reply.of(Status.REFUSED, wording.say("conversation." + sentence))
                .withError(Reply.BUSY)
                .retryAfter(1));
    }
}
