package countersign.dialogue;

import org.jspecify.annotations.Nullable;

/**
 * What a conversation remembers between turns, besides its history. Losing it loses context, never an action.
 *
 * @param subAccount the one that the customer switched to
 * @param modelSpoke the last reply was the model's prose, so a yes with no preview open may be meant for the model
 */
public record Dialogue(
        Topic topic, Results results, @Nullable SubAccount subAccount, boolean modelSpoke) {
    public static final Dialogue NEW = new Dialogue(Topic.NONE, Results.NONE, null, false);

    public record SubAccount(String id, String name) {}

    public Dialogue with(Topic newTopic) {
        return new Dialogue(newTopic, results, subAccount, modelSpoke);
    }

    public Dialogue with(Results newResults) {
        return new Dialogue(topic, newResults, subAccount, modelSpoke);
    }

    /** Nothing said about one account carries over to another. */
    public Dialogue switchedTo(@Nullable SubAccount account) {
        return new Dialogue(Topic.NONE, results, account, false);
    }

    public Dialogue spokenBy(boolean model) {
        return new Dialogue(topic, results, subAccount, model);
    }
}
