package countersign.crash;

import java.time.Duration;
import java.util.List;

/** What becomes of a payment that the platform has taken: its states on the native wire, one after another. */
enum Fate {
    SETTLES_AT_ONCE("succeeded"),
    SETTLES_LATER("accepted", "succeeded"),
    RETURNED_ON_ITS_WAY("accepted", "returned"),
    RETURNED_AFTER_SETTLING("accepted", "succeeded", "returned"),
    RETURNED_AFTER_SETTLING_AT_ONCE("succeeded", "returned");

    static final Duration STEP = Duration.ofSeconds(2);

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> states;

    Fate(String... states) {
        this.states = List.of(states);
    }

    /** On a platform whose payments take time. Of ten that leave the account, two settle later and three come back. */
    static Fate of(Order order) {
        int digit = order.amount().unscaledValue().intValue() % 10;
        return order.tool().equals("deposit") || digit >= values().length
                ? SETTLES_AT_ONCE
                : digit == 0 ? SETTLES_LATER : values()[digit];
    }

    int stepAfter(Duration elapsed) {
        return (int) Math.min(states.size() - 1, elapsed.dividedBy(STEP));
    }

    boolean comesBack() {
        return states.contains("returned");
    }
}
