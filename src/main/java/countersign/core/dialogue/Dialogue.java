package countersign.core.dialogue;

import countersign.core.Account;
import countersign.core.Turn;
import countersign.core.reply.Intent;
import countersign.core.reply.Part;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a conversation remembers between turns, besides its history. Losing it loses context, never an action.
 *
 * @param subAccount a copy of the one that the customer switched to, which each turn takes from PostgreSQL
 * @param modelSpoke the last reply was the model's prose, so a yes with no preview open may be meant for the model
 * @param previewed the last preview that the topic has heard of
 * @param held a plan that waits while one of its values is asked for; the topic's draft is among its actions
 * @param notice the kind of safety notice that the last planned reply had
 * @param articles the passages that the last reply rested on, which a follow-up may need
 */
public record Dialogue(
        Topic topic,
        Results results,
        @Nullable Account subAccount,
        boolean modelSpoke,
        @Nullable UUID previewed,
        List<Intent> held,
        @Nullable String notice,
        List<Part.Article> articles) {
    public static final Dialogue NEW =
            new Dialogue(Topic.NONE, Results.NONE, null, false, null, List.of(), null, List.of());

    public Dialogue {
        articles = Objects.requireNonNullElse(articles, List.of());
        held = Objects.requireNonNullElse(held, List.of());
    }

    public Dialogue with(Topic newTopic) {
        return new Dialogue(newTopic, results, subAccount, modelSpoke, previewed, held, notice, articles);
    }

    public Dialogue with(Results newResults) {
        return new Dialogue(topic, newResults, subAccount, modelSpoke, previewed, held, notice, articles);
    }

    /** Nothing said about one account carries over to another. */
    public Dialogue switchedTo(@Nullable Account account) {
        return new Dialogue(Topic.NONE, results, account, false, previewed, held, notice, articles);
    }

    public Dialogue spokenBy(boolean model) {
        return new Dialogue(topic, results, subAccount, model, previewed, held, notice, articles);
    }

    public Dialogue previewing(UUID preview) {
        return new Dialogue(topic, results, subAccount, modelSpoke, preview, held, notice, articles);
    }

    public Dialogue holding(List<Intent> plan) {
        return new Dialogue(topic, results, subAccount, modelSpoke, previewed, plan, notice, articles);
    }

    public Dialogue quoting(List<Part.Article> passages) {
        return new Dialogue(topic, results, subAccount, modelSpoke, previewed, held, notice, passages);
    }

    public Dialogue noticing(@Nullable String kind) {
        return new Dialogue(topic, results, subAccount, modelSpoke, previewed, held, kind, articles);
    }

    /** As a new message finds it. A held plan lasts only as long as its question is open. */
    public Dialogue hearing(Turn turn) {
        boolean waits = topic.stage() == Topic.Stage.ASKING
                && held.stream().anyMatch(action -> action.call().equals(topic.draft()));
        return new Dialogue(
                topic.hearing(turn), results, subAccount, false, previewed, waits ? held : List.of(), null, articles);
    }
}
