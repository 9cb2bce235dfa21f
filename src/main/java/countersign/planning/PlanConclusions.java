package countersign.planning;

import countersign.core.ToolCall;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Results;
import countersign.core.dialogue.Topic;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.reply.Part;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides what a planned turn leaves behind: the request under way, the results, and whether an open preview stands. */
record PlanConclusions(Catalogue catalogue) {
    /** Results that are about the customer, and not about one of their accounts. */
    private static final Set<String> OF_NO_ACCOUNT =
            Set.of(Tool.LIST_ACCOUNTS, "list_sub_accounts", HelpSearch.TOOL, Tool.CALLS_STAFF);

    /** {@code correcting}: the message's words may change an open preview. */
    PlanningEndpoints.Plan of(Planned planned, boolean correcting) {
        Reply reply = planned.reply();
        Dialogue dialogue = planned.dialogue();
        Results results = dialogue.results().trimmed();
        boolean corrects = correcting
                || planned.corrects()
                || reply.tools().stream()
                        .anyMatch(use -> catalogue
                                .findKnown(use.call().name())
                                .filter(Tool::isAction)
                                .isPresent());
        return new PlanningEndpoints.Plan(
                reply,
                dialogue.with(topic(planned, corrects))
                        .quoting(quoted(planned))
                        // A yes would outdate them, so after a preview the model is no longer shown them.
                        .with(reply.preview().isEmpty() ? results : results.expired(call -> true)),
                planned.declines()
                        ? PlanningEndpoints.OpenPreview.DECLINE
                        : openPreview(planned.understood(), corrects),
                showsAccountData(planned));
    }

    private static List<Part.Article> quoted(Planned planned) {
        return planned.dialogue().articles().stream()
                .filter(shown -> planned.reply().parts().stream()
                        .anyMatch(part ->
                                part instanceof Part.Article named && named.id().equals(shown.id())))
                .limit(1)
                .toList();
    }

    private static PlanningEndpoints.OpenPreview openPreview(boolean understood, boolean corrects) {
        if (corrects) {
            return understood ? PlanningEndpoints.OpenPreview.CLOSE : PlanningEndpoints.OpenPreview.CLOSE_AND_FORGET;
        }
        return understood ? PlanningEndpoints.OpenPreview.KEEP : PlanningEndpoints.OpenPreview.SHOW_AGAIN;
    }

    /** A model's prose may rest on a result from an earlier turn. */
    private static boolean showsAccountData(Planned planned) {
        return planned.reply().tools().stream()
                        .anyMatch(use -> use.result() != null
                                && !OF_NO_ACCOUNT.contains(use.call().name()))
                || (planned.reply().tools().isEmpty()
                        && planned.reply().parts().stream()
                                .anyMatch(part -> part instanceof Part.Sources sources
                                        && sources.lines().stream()
                                                .anyMatch(line ->
                                                        !line.phrase().keys().contains("sources.given"))));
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
                    ? new Topic(before.draft(), Topic.Stage.IDLE, before.words()).following(before)
                    : Topic.NONE;
        }
        // A customer who looks something up before answering a question has not given up on it.
        if (reply.status() == Status.ANSWERED && !planned.dialogue().modelSpoke() && !answersDraft(reply, before)) {
            return before;
        }
        // After "split 70 between them", "make it 90" is not the first payment's new amount, so there is no draft to
        // change.
        if (reply.preview()
                .filter(preview -> preview.waiting() > 0 && !preview.origins().isEmpty())
                .isPresent()) {
            return new Topic(null, Topic.Stage.PROPOSED, before.words());
        }
        Topic after = before.after(reply);
        // After "that is your own wallet", a number is another wallet and not another amount.
        return Optional.ofNullable(after.draft())
                .filter(draft -> reply.isRefusedFor("same_account"))
                .flatMap(draft -> catalogue
                        .get(draft.name())
                        .given(Tool.Role.RECIPIENT, draft.args())
                        .findFirst()
                        .map(draft::without))
                .map(draft -> new Topic(draft, Topic.Stage.ASKING, List.of()).following(before))
                .orElse(after);
    }

    private static boolean answersDraft(Reply reply, Topic topic) {
        ToolCall draft = topic.draft();
        return draft != null
                && reply.tools().stream().anyMatch(use -> use.call().name().equals(draft.name()));
    }
}
