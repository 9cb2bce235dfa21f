package countersign.core.dialogue;

import countersign.core.ActionState;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.reply.Part;
import countersign.core.reply.Reason;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The request that is under way. Its draft and its words are the only sources of amounts and recipients.
 *
 * @param draft the call being asked about, or last proposed or refused; it stands for the messages that led to it
 * @param words the customer's own messages since then, oldest first
 * @param choice the options that the open question gave
 * @param refusal why the draft was refused
 * @param derived present if the draft's amount was worked out, and not written by the customer
 */
public record Topic(
        @Nullable ToolCall draft,
        Stage stage,
        List<String> words,
        @Nullable Choice choice,
        @Nullable Reason refusal,
        @Nullable Derived derived) {
    public static final Topic NONE = new Topic(null, Stage.IDLE, List.of());

    private static final int MAX_WORDS = 4;
    private static final String AMOUNT = "amount";

    public enum Stage {
        /** A draft, if there is one, was refused, and may be corrected or tried again. */
        IDLE,
        /** The last reply was a question about the draft. */
        ASKING,
        /** The draft was previewed, and may still be open. */
        PROPOSED
    }

    /** The values among which the customer is to choose one for an argument of the draft. */
    public record Choice(String argument, List<Part.Option> options) {}

    /** A previewed sum, and the share that it stands for, if it is one. */
    public record Derived(String sum, @Nullable String share) {}

    public Topic(
            @Nullable ToolCall draft,
            Stage stage,
            List<String> words,
            @Nullable Choice choice,
            @Nullable Reason refusal) {
        this(draft, stage, words, choice, refusal, null);
    }

    public Topic(@Nullable ToolCall draft, Stage stage, List<String> words) {
        this(draft, stage, words, null, null);
    }

    public Topic hearing(Turn turn) {
        List<String> heard = Stream.concat(
                        words.stream().skip(Math.max(0, words.size() - MAX_WORDS + 1)), Stream.of(turn.text()))
                .toList();
        return new Topic(draft, stage, heard, choice, refusal, derived);
    }

    public Topic deriving(@Nullable Derived amount) {
        return new Topic(draft, stage, words, choice, refusal, amount);
    }

    /** For a draft whose request is no longer at hand, so that its amount may have been a share. */
    public Topic ofUnknownOrigin() {
        return draft == null || derived != null || !draft.args().has(AMOUNT)
                ? this
                : deriving(new Derived(draft.args().get(AMOUNT).asText(), null));
    }

    /** This topic, still knowing what {@code earlier} knew of the amount, if the draft has kept that. */
    public Topic following(Topic earlier) {
        Derived known = earlier.derived;
        return known != null
                        && draft != null
                        && draft.args()
                                .valueStream()
                                .anyMatch(value -> value.asText().equals(known.sum()))
                ? deriving(known)
                : this;
    }

    /** The topic once this reply has gone out, whether the planner or the gate wrote it. */
    public Topic after(Reply reply) {
        ToolCall last = reply.tools().isEmpty()
                ? null
                : reply.tools().get(reply.tools().size() - 1).call();
        if (reply.is(Reason.Kind.NOTHING_TO_CONFIRM)) {
            return this;
        }
        Topic next = switch (reply.status()) {
            case NEEDS_INPUT -> last == null ? this : new Topic(last, Stage.ASKING, List.of(), choiceIn(reply), null);
            // A preview that is only shown again must not bring back an amount that has been corrected since.
            case NEEDS_CONFIRMATION ->
                stage == Stage.PROPOSED && Objects.equals(last, draft)
                        ? this
                        : new Topic(last, Stage.PROPOSED, List.of());
            case FAILED, UNKNOWN, REFUSED ->
                last == null ? unasked() : new Topic(last, Stage.IDLE, List.of(), null, refusalIn(reply));
            case ANSWERED -> unasked();
            default -> NONE;
        };
        boolean nextInLine = reply.preview().isPresent()
                && reply.parts().stream()
                        .anyMatch(part -> part instanceof Receipt done && ActionState.IN_EFFECT.contains(done.state()));
        return nextInLine ? next.ofUnknownOrigin() : next.following(this);
    }

    private static @Nullable Choice choiceIn(Reply reply) {
        for (Part part : reply.parts()) {
            if (part instanceof Part.Question question
                    && question.argument() != null
                    && !question.options().isEmpty()) {
                return new Choice(question.argument(), question.options());
            }
        }
        return null;
    }

    private static @Nullable Reason refusalIn(Reply reply) {
        for (Part part : reply.parts()) {
            if (part instanceof Part.Refusal refused) {
                return refused.reason();
            }
        }
        return null;
    }

    /** The topic with its open question, if it has one, given up. */
    public Topic unasked() {
        return stage == Stage.ASKING ? new Topic(null, Stage.IDLE, words) : this;
    }

    /** The topic once its preview has been closed. After words that nobody could read, none of the draft can be trusted. */
    public Topic withdrawn(boolean understood) {
        return stage != Stage.PROPOSED ? this : understood ? new Topic(draft, Stage.IDLE, words).following(this) : NONE;
    }
}
