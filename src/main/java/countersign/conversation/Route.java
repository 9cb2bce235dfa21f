package countersign.conversation;

import countersign.core.ActionState;
import countersign.core.Decision;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Topic;
import org.jspecify.annotations.Nullable;

/** What a message is, and so where it goes. This is decided once, and nothing is sent back to be decided again. */
enum Route {
    /** Someone else's words. They are neither a request nor an answer. */
    REFUSE_FORWARDED,
    PLANNER,
    GATE,
    /** A no to a question of ours. */
    DROP_QUESTION,
    /** A button under a question that has been answered or given up, perhaps on another device. */
    STALE_CHOICE,
    NOTHING_TO_CONFIRM;

    /**
     * Whether a yes or no may be about an action at all. A typed yes to a question of ours is about that question, and not
     * about a preview from before it. This is known before the message is stored, since anything else interrupts a preview.
     */
    static boolean isAnswer(Turn turn, @Nullable Decision decision, Dialogue dialogue) {
        return decision != null
                && !(dialogue.topic().stage() == Topic.Stage.ASKING
                        && decision.kind() != Decision.Kind.NO
                        && !decision.named()
                        && turn.source() == Turn.Source.TYPED);
    }

    /**
     * The first row that fits wins.
     *
     * @param answer null unless {@link #isAnswer}
     * @param latest the state of the open proposal, or else of the action that was the last thing spoken of
     */
    static Route of(Turn turn, @Nullable Decision answer, Dialogue dialogue, @Nullable ActionState latest) {
        if (turn.source() == Turn.Source.FORWARDED) {
            return REFUSE_FORWARDED;
        }
        if (answer == null) {
            return turn.source() == Turn.Source.PRESSED && dialogue.topic().stage() != Topic.Stage.ASKING
                    ? STALE_CHOICE
                    : PLANNER;
        }
        if (answer.id() != null
                || latest == ActionState.PROPOSED
                || (latest != null && ActionState.UNSETTLED.contains(latest))) {
            return GATE;
        }
        // A second yes is told what became of the first. A bare no after a receipt is about nothing.
        if ((latest != null && (answer.isYes() || answer.named()))
                || (turn.screen().preview() != null && dialogue.topic().stage() != Topic.Stage.ASKING)) {
            return GATE;
        }
        if (answer.kind() == Decision.Kind.NO
                && (dialogue.topic().stage() == Topic.Stage.ASKING
                        || (dialogue.modelSpoke() && turn.source() == Turn.Source.PRESSED))) {
            return DROP_QUESTION;
        }
        // The model may have asked a question of its own.
        if (dialogue.modelSpoke() && turn.source() != Turn.Source.PRESSED) {
            return PLANNER;
        }
        return NOTHING_TO_CONFIRM;
    }
}
