package countersign.dialogue;

import countersign.turn.Reply;
import countersign.turn.ToolCall;
import countersign.turn.Turn;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The request that is under way.
 *
 * @param draft the action being asked about, or last proposed
 * @param words the customer's own latest messages, oldest first: the only source of amounts and recipients
 */
public record Topic(@Nullable ToolCall draft, Stage stage, List<String> words) {
    public static final Topic NONE = new Topic(null, Stage.IDLE, List.of());
    private static final int MAX_WORDS = 4;

    public enum Stage {
        IDLE,
        /** The last reply asked for a missing argument of the draft. */
        ASKING,
        /** The draft was previewed, and may still be open. */
        PROPOSED
    }

    public Topic hearing(Turn turn) {
        List<String> heard = Stream.concat(
                        words.stream().skip(Math.max(0, words.size() - MAX_WORDS + 1)), Stream.of(turn.text()))
                .toList();
        return new Topic(draft, stage, heard);
    }

    /** The topic once this reply has gone out, whether the planner or the gate wrote it. */
    public Topic after(Reply reply) {
        ToolCall last = reply.tools().isEmpty()
                ? null
                : reply.tools().get(reply.tools().size() - 1).call();
        return switch (reply.status()) {
            case NEEDS_INPUT -> last == null ? this : new Topic(last, Stage.ASKING, words);
            case NEEDS_CONFIRMATION -> new Topic(last, Stage.PROPOSED, words);
            case EXECUTED, CANCELLED -> NONE;
            case ANSWERED, FAILED, UNKNOWN, REFUSED ->
                stage == Stage.ASKING ? new Topic(null, Stage.IDLE, words) : this;
        };
    }
}
