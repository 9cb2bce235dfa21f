package countersign.conversation;

import countersign.core.endpoints.ChatEndpoints;
import countersign.infra.metrics.Metrics;
import countersign.core.Decision;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.Turn;
import countersign.edge.rendering.Wording;
import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides when a message's turn runs, or that its sender has asked too much, or that the gateway is too busy. */
final class TurnScheduler {
    private static final int LONGEST_ANSWER = 100;

    private final TurnQueues queues = new TurnQueues();
    private final CustomerLimits allowances;
    private final AdmissionQueue admission;
    private final Turns turns;
    private final int maxTurns;
    private final Wording wording;
    private final Metrics metrics;

    TurnScheduler(Vertx vertx, Turns turns, ConversationConfig config, Wording wording, Metrics metrics) {
        this.turns = turns;
        this.wording = wording;
        this.metrics = metrics;
        maxTurns = config.maxTurns();
        allowances = new CustomerLimits(config.messagesPerMinute(), config.maxCustomerTurns(), Clock.systemUTC());
        admission = new AdmissionQueue(System::nanoTime, config.maxBurst());
        vertx.setPeriodic(AdmissionQueue.LATE.toMillis(), timer -> admission.reclaim());
        metrics.add("shed", 0);
    }

    /** {@code runner} is given the turn when its time has come, and may answer without it. */
    Future<Reply> receive(ChatEndpoints.Message message, Function<Supplier<Future<Reply>>, Future<Reply>> runner) {
        Turn turn = message.turn();
        // Only a short text is read before its sender's allowance is known. A long one counts as a message.
        boolean brief = message.decision() != null || turn.text().length() <= LONGEST_ANSWER;
        Decision answer = brief ? turns.decision(message) : null;
        // A fifth more is kept for answers, so that someone with a preview open can still approve or decline it.
        if (queues.size() >= (answer == null ? maxTurns : maxTurns + (maxTurns + 4) / 5)) {
            return shed();
        }
        return allowances
                .spend(
                        turn,
                        answer,
                        () -> queued(turn, brief ? answer : turns.decision(message), runner),
                        this::limited)
                .onSuccess(reply -> metrics.count(
                        "turns",
                        "channel",
                        turn.channel().wire(),
                        "planner",
                        reply.planner().wire(),
                        "status",
                        reply.status().wire()));
    }

    /** Runs a change to a conversation between its turns. It counts as an answer, since it may decline a preview. */
    <T> Future<T> inOrder(Turn turn, Supplier<Future<T>> change) {
        return allowances.spend(
                turn,
                Decision.bare(Decision.Kind.NO),
                () -> queues.run(turn, change).orElseGet(() -> failedFuture(Reply.RATE_LIMITED)),
                seconds -> failedFuture(Reply.RATE_LIMITED));
    }

    private Future<Reply> queued(
            Turn turn, @Nullable Decision decision, Function<Supplier<Future<Reply>>, Future<Reply>> runner) {
        Function<Runnable, Future<Reply>> run = stored -> runner.apply(() -> turns.run(turn, decision, stored));
        // An answer goes ahead of other conversations, but never of an earlier message in its own.
        return queues.run(turn, () -> decision == null ? admitted(run) : run.apply(() -> {}))
                .orElseGet(() -> limited(1));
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
        return refused(wording.say("conversation.overloaded"), Reply.BUSY, 1);
    }

    private Future<Reply> limited(int seconds) {
        String sentence = seconds == 1 ? "conversation.busy" : "conversation.rate_limited";
        return refused(wording.say(sentence, Map.of("seconds", seconds)), Reply.RATE_LIMITED, seconds);
    }

    private static Future<Reply> refused(String text, String error, int seconds) {
        return succeededFuture(Reply.of(Status.REFUSED, text).withError(error).retryAfter(seconds));
    }
}
