package countersign.conversation;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.Future;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AdmissionTest {
    private static final Duration BURST = Duration.ofSeconds(5);
    private static final Duration ROUND = Duration.ofMillis(20);

    private final List<AdmissionQueue.Place> starting = new ArrayList<>();
    private long now;
    private final AdmissionQueue admission = new AdmissionQueue(() -> now, BURST);

    private List<Future<Boolean>> arrive(int turns) {
        return Stream.generate(() ->
                        admission.enter().map(place -> place.map(starting::add).isPresent()))
                .limit(turns)
                .toList();
    }

    /** The stores take all the messages that have started. */
    private void nextRound(Duration after) {
        now += after.toNanos();
        List<AdmissionQueue.Place> stored = List.copyOf(starting);
        starting.clear();
        stored.forEach(AdmissionQueue.Place::leave);
    }

    private List<Future<Boolean>> atTwiceCapacity(Duration period) {
        List<Future<Boolean>> turns = new ArrayList<>();
        for (long round = 0; round < period.dividedBy(ROUND); round++) {
            turns.addAll(arrive(2 * AdmissionQueue.PLACES));
            nextRound(ROUND);
        }
        return turns;
    }

    private void catchUp() {
        while (!starting.isEmpty()) {
            nextRound(ROUND);
        }
    }

    @Test
    void aBurstWaitsInOrderAndNobodyIsTurnedAway() {
        List<Future<Boolean>> turns = arrive(8000);
        nextRound(ROUND);

        assertThat(turns.subList(0, 2 * AdmissionQueue.PLACES)).allMatch(Future::succeeded);
        assertThat(turns.subList(2 * AdmissionQueue.PLACES, 8000)).noneMatch(Future::isComplete);
        catchUp();
        assertThat(turns).allMatch(Future::result);
    }

    @Test
    void lastingOverloadIsShedPromptlyWhileCapacityIsUsed() {
        atTwiceCapacity(BURST.plusSeconds(1));

        List<Future<Boolean>> turns = atTwiceCapacity(Duration.ofSeconds(10));

        long arrivalsInTheWait = 2 * AdmissionQueue.PLACES * (AdmissionQueue.LATE.dividedBy(ROUND) + 1);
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
        nextRound(AdmissionQueue.CALM);
        catchUp();

        List<Future<Boolean>> turns = arrive(8000);
        catchUp();

        assertThat(turns).allMatch(Future::result);
    }

    @Test
    void stuckMessagesGiveUpTheirPlacesOnce() {
        arrive(AdmissionQueue.PLACES);
        List<AdmissionQueue.Place> stuck = List.copyOf(starting);
        List<Future<Boolean>> behind = arrive(AdmissionQueue.PLACES + 1);
        admission.reclaim();
        assertThat(behind).noneMatch(Future::isComplete);

        now += AdmissionQueue.CALM.toNanos() + 1;
        admission.reclaim();
        stuck.forEach(AdmissionQueue.Place::leave);

        assertThat(behind).filteredOn(Future::isComplete).hasSize(AdmissionQueue.PLACES);
    }

    @Test
    void thousandsWhoAreTurnedAwayAtOnceMayEachComeStraightBack() {
        atTwiceCapacity(BURST.plusSeconds(1));
        List<Future<?>> seconds = new ArrayList<>();
        Stream.generate(admission::enter)
                .limit(20_000)
                .forEach(first -> first.onComplete(refused -> seconds.addAll(arrive(1))));

        nextRound(Duration.ofSeconds(1));

        assertThat(seconds).hasSize(20_000).filteredOn(Future::isComplete).hasSize(AdmissionQueue.PLACES);
    }
}
