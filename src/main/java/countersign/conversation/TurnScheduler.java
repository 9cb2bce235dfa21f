package countersign.conversation;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.core.Decision;
import countersign.core.Turn;
import countersign.core.endpoints.ChatEndpoints;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Rendered;
import countersign.core.reply.Reply;
import countersign.infra.metrics.Metrics;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides when a message's turn runs, or that its sender has asked too much, or that the gateway is too busy. */
final class TurnScheduler {
    private static final int LONGEST_ANSWER = 100;

    private final TurnQueues queues = new TurnQueues();
    private final CustomerLimits limits;
    private final AdmissionQueue admission;
    private final Turns turns;
    private final int maxTurns;
    private final ReplyRecorder recorder;
    private final Metrics metrics;

    TurnScheduler(
            Vertx vertx,
            Turns turns,
            ConversationConfig config,
            CustomerLimits limits,
            int loops,
            ReplyRecorder recorder,
            Metrics metrics) {
        this.turns = turns;
        this.recorder = recorder;
        this.metrics = metrics;
        maxTurns = (config.maxTurns() + loops - 1) / loops;
        this.limits = limits;
        admission = new AdmissionQueue(System::nanoTime, config.maxBurst());
        vertx.setPeriodic(AdmissionQueue.LATE.toMillis(), timer -> admission.reclaim());
        metrics.add("shed", 0);
    }

    /** {@code runner} is given the turn when its time has come, and may answer without it. */
    Future<Rendered> receive(
            ChatEndpoints.Message message, Function<Supplier<Future<Rendered>>, Future<Rendered>> runner) {
        Turn turn = message.turn();
        // Only a short text is read before its sender's allowance is known. A long one counts as a message.
        boolean brief = message.decision() != null || turn.text().length() <= LONGEST_ANSWER;
        Decision answer = brief ? turns.languages().possibleAnswer(message) : null;
        // A fifth more is kept for answers, so that someone with a preview open can still approve or decline it.
        if (queues.size() >= (answer == null ? maxTurns : maxTurns + (maxTurns + 4) / 5)) {
            return shed(turn);
        }
        return limits.spend(
                        turn,
                        answer,
                        () -> queued(message, brief ? answer : turns.languages().possibleAnswer(message), runner),
                        seconds -> limited(turn, seconds))
                .onSuccess(reply -> metrics.count(
                        "turns",
                        "channel",
                        turn.channel().wire(),
                        "planner",
                        reply.reply().planner().wire(),
                        "status",
                        reply.reply().status().wire()));
    }

    /** Runs a change to a conversation between its turns. It counts as an answer, since it may decline a preview. */
    <T> Future<T> inOrder(Turn turn, Supplier<Future<T>> change) {
        return limits.spend(
                turn,
                Decision.bare(Decision.Kind.NO),
                () -> queues.run(turn, change).orElseGet(() -> failedFuture(Reason.Kind.RATE_LIMITED.wire())),
                seconds -> failedFuture(Reason.Kind.RATE_LIMITED.wire()));
    }

    private Future<Rendered> queued(
            ChatEndpoints.Message message,
            @Nullable Decision decision,
            Function<Supplier<Future<Rendered>>, Future<Rendered>> runner) {
        Turn turn = message.turn();
        Function<Runnable, Future<Rendered>> run = stored -> runner.apply(() -> turns.run(message, decision, stored));
        // An answer goes ahead of other conversations, but never of an earlier message in its own.
        return queues.run(turn, () -> decision == null ? admitted(turn, run) : run.apply(() -> {}))
                .orElseGet(() -> limited(turn, 1));
    }

    private Future<Rendered> admitted(Turn turn, Function<Runnable, Future<Rendered>> run) {
        return admission
                .enter()
                .compose(admitted -> admitted.map(
                                place -> run.apply(place::leave).andThen(done -> place.leave()))
                        .orElseGet(() -> shed(turn)));
    }

    private Future<Rendered> shed(Turn turn) {
        metrics.count("shed");
        return succeededFuture(recorder.turnAway(
                turn, Reply.refused(Reason.waitFor(1, Reason.Kind.BUSY), Phrase.of("conversation.overloaded"))));
    }

    private Future<Rendered> limited(Turn turn, int seconds) {
        return succeededFuture(recorder.turnAway(turn, rateLimited(seconds)));
    }

    static Reply rateLimited(int seconds) {
        return Reply.refused(
                Reason.waitFor(seconds, Reason.Kind.RATE_LIMITED),
                Phrase.of(seconds == 1 ? "conversation.busy" : "conversation.rate_limited")
                        .with("seconds", seconds));
    }
}
