package countersign.conversation;

import countersign.core.Decision;
import countersign.core.Turn;
import countersign.infra.limits.LocalLimiter;
import io.vertx.core.Future;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one customer may ask of this gateway, over all their conversations: so many turns a minute, and so many running
 * or waiting. Answers to a preview are counted apart, so that someone who has said too much can still confirm or cancel.
 * All event loops share one.
 */
public final class CustomerLimits {
    private static final int ANSWERS_PER_MESSAGE = 10;
    /** Double taps and retries of answers that are under way, which use up no other allowance. */
    private static final int MAX_REPEATS = 100;

    private enum Kind {
        MESSAGE,
        ANSWER,
        REPEAT
    }

    private record Share(String userId, Kind kind) {}

    private record Answer(String userId, String conversationId, Decision decision) {}

    private final Map<Share, Integer> underWay = new HashMap<>();
    private final Map<Answer, Integer> answers = new HashMap<>();
    private final LocalLimiter rate;
    private final int perMinute;
    private final int atOnce;

    public CustomerLimits(ConversationConfig config, Clock clock) {
        perMinute = config.messagesPerMinute();
        atOnce = config.maxCustomerTurns();
        rate = new LocalLimiter(Duration.ofMinutes(1), clock);
    }

    /** Starts {@code work} if the customer may, and otherwise gives {@code refusal} the seconds to wait. */
    <T> Future<T> spend(
            Turn turn, @Nullable Decision decision, Supplier<Future<T>> work, IntFunction<Future<T>> refusal) {
        String userId = turn.caller().userId();
        Answer answer = decision == null ? null : new Answer(userId, turn.conversationId(), decision);
        Share share;
        int wait;
        synchronized (this) {
            share = new Share(
                    userId, answer == null ? Kind.MESSAGE : answers.containsKey(answer) ? Kind.REPEAT : Kind.ANSWER);
            wait = secondsToWait(share);
            if (wait == 0) {
                count(share, answer, 1);
            }
        }
        if (wait > 0) {
            return refusal.apply(wait);
        }
        return Future.succeededFuture().compose(start -> work.get()).andThen(done -> count(share, answer, -1));
    }

    private int secondsToWait(Share share) {
        if (underWay.getOrDefault(share, 0) >= (share.kind() == Kind.REPEAT ? MAX_REPEATS : atOnce)) {
            return 1;
        }
        return LocalLimiter.seconds(
                switch (share.kind()) {
                    case MESSAGE -> rate.take("messages " + share.userId(), perMinute);
                    case ANSWER -> rate.take("answers " + share.userId(), (long) perMinute * ANSWERS_PER_MESSAGE);
                    case REPEAT -> 0;
                });
    }

    private synchronized void count(Share share, @Nullable Answer answer, int change) {
        underWay.merge(share, change, CustomerLimits::sumOrNone);
        if (answer != null) {
            answers.merge(answer, change, CustomerLimits::sumOrNone);
        }
    }

    private static @Nullable Integer sumOrNone(int count, int change) {
        return count + change == 0 ? null : count + change;
    }
}
