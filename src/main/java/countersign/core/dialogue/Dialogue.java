package countersign.core.dialogue;

import countersign.core.Account;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a conversation remembers between turns, besides its history. Losing it loses context, never an action.
 *
 * @param subAccount a copy of the one that the customer switched to, which each turn takes from PostgreSQL
 * @param modelSpoke the last reply was the model's prose, so a yes with no preview open may be meant for the model
 * @param previewed the last preview that the topic has heard of
 */
public record Dialogue(
        Topic topic,
        Results results,
        @Nullable Account subAccount,
        boolean modelSpoke,
        @Nullable UUID previewed) {
    public static final Dialogue NEW = new Dialogue(Topic.NONE, Results.NONE, null, false, null);

    public Dialogue with(Topic newTopic) {
        return new Dialogue(newTopic, results, subAccount, modelSpoke, previewed);
    }

    public Dialogue with(Results newResults) {
        return new Dialogue(topic, newResults, subAccount, modelSpoke, previewed);
    }

    /** Nothing said about one account carries over to another. */
    public Dialogue switchedTo(@Nullable Account account) {
        return new Dialogue(Topic.NONE, results, account, false, previewed);
    }

    public Dialogue spokenBy(boolean model) {
        return new Dialogue(topic, results, subAccount, model, previewed);
    }

    public Dialogue previewing(UUID preview) {
        return new Dialogue(topic, results, subAccount, modelSpoke, preview);
    }
}
