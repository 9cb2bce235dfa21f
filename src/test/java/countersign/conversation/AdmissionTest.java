package countersign.conversation;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.Future;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AdmissionTest {
    private static final Duration BURST = Duration.ofSeconds(5);
    private static final Duration ROUND = Duration.ofMillis(20);

    private final Deque<Runnable> rounds = new ArrayDeque<>();
    private long now;
    private final Admission admission = new Admission(rounds::add, () -> now, BURST);

    private List<Future<Boolean>> arrive(int turns) {
        return Stream.generate(admission::enter).limit(turns).toList();
    }

    private void nextRound(Duration after) {
        now += after.toNanos();
        Optional.ofNullable(rounds.poll()).ifPresent(Runnable::run);
    }

    private List<Future<Boolean>> atTwiceCapacity(Duration period) {
        List<Future<Boolean>> turns = new ArrayList<>();
        for (long round = 0; round < period.dividedBy(ROUND); round++) {
            turns.addAll(arrive(2 * Admission.PER_ROUND));
            nextRound(ROUND);
        }
        return turns;
    }

    private void catchUp() {
        while (!rounds.isEmpty()) {
            nextRound(ROUND);
        }
    }

    @Test
    void aBurstWaitsInOrderAndNobodyIsTurnedAway() {
        List<Future<Boolean>> turns = arrive(8000);
        nextRound(ROUND);

        assertThat(turns.subList(0, 2 * Admission.PER_ROUND)).allMatch(Future::succeeded);
        assertThat(turns.subList(2 * Admission.PER_ROUND, 8000)).noneMatch(Future::isComplete);
        catchUp();
        assertThat(turns).allMatch(Future::result);
    }

    @Test
    void lastingOverloadIsShedPromptlyWhileCapacityIsUsed() {
        atTwiceCapacity(BURST.plusSeconds(1));

        List<Future<Boolean>> turns = atTwiceCapacity(Duration.ofSeconds(10));

        long arrivalsInTheWait = 2 * Admission.PER_ROUND * (Admission.LATE.dividedBy(ROUND) + 1);
        assertThat(turns.stream().filter(turn -> !turn.isComplete()).count()).isLessThanOrEqualTo(arrivalsInTheWait);
        assertThat(turns.stream()
                        .filter(turn -> Boolean.TRUE.equals(turn.result()))
                        .count())
                .isBetween(turns.size() / 2 - arrivalsInTheWait, turns.size() / 2L);
    }

    @Test
    void aPauseThatEmptiesTheLineDoesNotEndTheOverload() {
        atTwiceCapacity(BURST.plusSeconds(1));
        nextRound(Duration.ofSeconds(1));

        assertThat(atTwiceCapacity(Duration.ofSeconds(1))).anyMatch(turn -> Boolean.FALSE.equals(turn.result()));
    }

    @Test
    void aBurstIsWelcomeAgainOnceTheGatewayHasCaughtUp() {
        atTwiceCapacity(BURST.plusSeconds(1));
        catchUp();
        nextRound(Admission.CALM);
        catchUp();

        List<Future<Boolean>> turns = arrive(8000);
        catchUp();

        assertThat(turns).allMatch(Future::result);
    }
}
