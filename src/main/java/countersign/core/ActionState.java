package countersign.core;

import countersign.infra.json.WireName;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The life of an action. Its moves are written here alone, and the SQL that guards them is made from this. */
public enum ActionState implements WireName {
    PROPOSED,
    EXECUTING,
    /** The platform has accepted it, and the money is on its way. */
    PENDING,
    SUCCEEDED,
    /** The money left and has come back. */
    RETURNED,
    FAILED,
    UNKNOWN,
    DECLINED,
    EXPIRED,
    SUPERSEDED;

    /** Confirmed, with no word yet on whether the platform has taken it. */
    public static final Set<ActionState> UNSETTLED = Set.of(EXECUTING, UNKNOWN);

    /** The platform has taken it, and it has not come back. */
    public static final Set<ActionState> ACCEPTED = Set.of(PENDING, SUCCEEDED);

    /** Those that have taken effect, or still might. */
    public static final Set<ActionState> IN_EFFECT = Set.of(EXECUTING, UNKNOWN, PENDING, SUCCEEDED);

    /**
     * A proposal goes straight to unknown only when the database has gone back, and it may have been paid. A pending
     * payment does so only when it settles on other terms than were confirmed.
     */
    public Set<ActionState> next() {
        return switch (this) {
            case PROPOSED -> Set.of(EXECUTING, DECLINED, EXPIRED, SUPERSEDED, UNKNOWN);
            case EXECUTING, UNKNOWN -> Set.of(PENDING, SUCCEEDED, RETURNED, FAILED, UNKNOWN, SUPERSEDED);
            case PENDING -> Set.of(SUCCEEDED, RETURNED, FAILED, UNKNOWN);
            case SUCCEEDED -> Set.of(RETURNED);
            case RETURNED, FAILED, DECLINED, EXPIRED, SUPERSEDED -> Set.of();
        };
    }

    /** The states from which an action may come to this one. */
    public Set<ActionState> sources() {
        return Stream.of(values()).filter(state -> state.next().contains(this)).collect(Collectors.toUnmodifiableSet());
    }

    /**
     * Fills in a statement's {@code {proposed}} with that state's literal, and its {@code {unsettled}} or {@code {in effect}}
     * with the test for that group. They are spelled out because only then can a partial index be used.
     */
    public static String sql(String statement) {
        String filled = statement.replace("{unsettled}", in(UNSETTLED)).replace("{in effect}", in(IN_EFFECT));
        for (ActionState state : values()) {
            filled = filled.replace("{" + state.wire() + "}", state.literal());
        }
        return filled;
    }

    private static String in(Set<ActionState> states) {
        return states.stream().sorted().map(ActionState::literal).collect(Collectors.joining(", ", "state IN (", ")"));
    }

    private String literal() {
        return "'" + wire() + "'";
    }
}
