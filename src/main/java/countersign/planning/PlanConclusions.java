package countersign.planning;

import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Results;
import countersign.core.dialogue.Topic;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.ToolCall;
import countersign.core.endpoints.PlanningEndpoints.Planned;
import java.util.List;
import java.util.Optional;

/** Decides what a planned turn leaves behind: the request under way, the results, and whether an open preview stands. */
record PlanConclusions(Catalogue catalogue) {
    /** {@code correcting}: the message's words may change an open preview. */
    Planned of(Planned planned, boolean correcting) {
        Reply reply = planned.reply();
        Dialogue dialogue = planned.dialogue();
        Results results = dialogue.results().trimmed();
        boolean corrects = correcting
                || planned.corrects()
                || reply.tools().stream()
                        .anyMatch(use -> catalogue
                                .findKnown(use.name())
                                .filter(Tool::isAction)
                                .isPresent());
        return new Planned(
                reply,
                dialogue.with(topic(planned, corrects))
                        // A yes would outdate them, so after a preview the model is no longer shown them.
                        .with(reply.confirmation() == null ? results : results.expired(call -> true)),
                planned.understood(),
                corrects);
    }

    private Topic topic(Planned planned, boolean corrects) {
        Reply reply = planned.reply();
        Topic before = planned.dialogue().topic();
        // A topic has heard this turn, so an empty one was cleared on purpose.
        if (before.equals(Topic.NONE)) {
            return before;
        }
        if (corrects && reply.tools().isEmpty() && before.stage() != Topic.Stage.ASKING) {
            // A later "make it 40" must not bring back what an unread correction took away. A model has read it.
            return reply.planner() == Reply.PlannedBy.MODEL || before.draft() == null
                    ? new Topic(before.draft(), Topic.Stage.IDLE, before.words())
                    : Topic.NONE;
        }
        // A customer who looks something up before answering a question has not given up on it.
        if (reply.status() == Status.ANSWERED && !planned.dialogue().modelSpoke() && !answersDraft(reply, before)) {
            return before;
        }
        Topic after = before.after(reply);
        // After "that is your own wallet", a number is another wallet and not another amount.
        return Optional.ofNullable(after.draft())
                .filter(draft -> "same_account".equals(reply.error()))
                .flatMap(draft -> catalogue
                        .get(draft.name())
                        .given(Tool.Role.RECIPIENT, draft.args())
                        .findFirst()
                        .map(draft::without))
                .map(draft -> new Topic(draft, Topic.Stage.ASKING, List.of()))
                .orElse(after);
    }

    private static boolean answersDraft(Reply reply, Topic topic) {
        ToolCall draft = topic.draft();
        return draft != null
                && reply.tools().stream().anyMatch(use -> use.name().equals(draft.name()));
    }
}
