package countersign.planning.parser;

import countersign.core.ActionState;
import countersign.core.dialogue.Topic;
import countersign.core.language.Periods;
import countersign.core.language.WrittenAmount;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A question about what became of an action, and the words that say which.
 *
 * @param tools the kinds of action that it names; empty for any
 * @param names the keys of the words that name a payee or the like
 * @param sure it can be about nothing else, so it is answered even if no action fits
 * @param count how many of the latest actions it is about, if it names none: 2 for "did both go through?"
 * @param topic the request that was under way when it was asked
 * @param sought what became of the action that it is most likely about
 */
public record StatusQuestion(
        Set<String> tools,
        List<WrittenAmount> numbers,
        List<String> names,
        Periods.@Nullable Period period,
        boolean sure,
        int count,
        Topic topic,
        Sought sought) {
    public enum Sought {
        /** The latest of this conversation. */
        LATEST_HERE(Set.of()),
        LATEST(Set.of()),
        FAILED(Set.of(ActionState.FAILED, ActionState.RETURNED)),
        /** One that failed will do, if none came back. */
        RETURNED(FAILED.states),
        UNDER_WAY(Set.of(ActionState.PENDING, ActionState.EXECUTING, ActionState.UNKNOWN)),
        /** With nothing under way, the question is about something else. */
        ONLY_UNDER_WAY(UNDER_WAY.states);

        @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
        private final Set<ActionState> states;

        Sought(Set<ActionState> states) {
            this.states = states;
        }

        public boolean isFailure() {
            return this == FAILED || this == RETURNED;
        }

        public boolean includes(ActionState state) {
            return states.contains(state);
        }
    }

    /** The same question, to be answered only if an action fits. */
    public StatusQuestion unsure() {
        return new StatusQuestion(tools, numbers, names, period, false, count, topic, sought);
    }

    /** As in "did it go through?". */
    public boolean namesNothing() {
        return tools.isEmpty() && numbers.isEmpty() && names.isEmpty() && period == null;
    }
}
