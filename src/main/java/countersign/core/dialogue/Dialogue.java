package countersign.core.dialogue;

import countersign.core.Account;
import countersign.core.Turn;
import countersign.core.reply.Intent;
import countersign.core.reply.Part;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a conversation remembers between turns, besides its history. Losing it loses context, never an action.
 *
 * @param subAccount a copy of the one that the customer switched to, which each turn takes from PostgreSQL
 * @param modelSpoke the last reply was the model's prose, so a yes with no preview open may be meant for the model
 * @param previewed the last preview that the topic has heard of
 * @param notice the kind of safety notice that the last planned reply had
 * @param articles the passages that the last reply rested on, which a follow-up may need
 * @param lately the customer's last few short messages, newest first, whose numbers a follow-up may use again
 * @param language the one that the conversation is in, once a message has settled that
 */
public record Dialogue(
        Topic topic,
        Results results,
        @Nullable Account subAccount,
        boolean modelSpoke,
        @Nullable UUID previewed,
        Held held,
        @Nullable String notice,
        List<Part.Article> articles,
        List<String> lately,
        @Nullable String language) {
    private static final int MESSAGES_KEPT = 4;
    private static final int LONGEST_KEPT = 300;

    public static final Dialogue NEW =
            new Dialogue(Topic.NONE, Results.NONE, null, false, null, Held.NOTHING, null, List.of(), List.of(), null);

    /**
     * A plan that waits while one of its values is asked for.
     *
     * @param plan has the topic's draft among its actions
     * @param onYes the whole plan with the value that the question suggests, or empty if it suggests none
     */
    public record Held(List<Intent> plan, List<Intent> onYes) {
        public static final Held NOTHING = new Held(List.of(), List.of());
    }

    public Dialogue {
        articles = Objects.requireNonNullElse(articles, List.of());
        held = Objects.requireNonNullElse(held, Held.NOTHING);
        lately = Objects.requireNonNullElse(lately, List.of());
    }

    public Dialogue with(Topic newTopic) {
        return new Dialogue(
                newTopic, results, subAccount, modelSpoke, previewed, held, notice, articles, lately, language);
    }

    public Dialogue with(Results newResults) {
        return new Dialogue(
                topic, newResults, subAccount, modelSpoke, previewed, held, notice, articles, lately, language);
    }

    /** Nothing said about one account carries over to another. */
    public Dialogue switchedTo(@Nullable Account account) {
        return new Dialogue(
                Topic.NONE, results, account, false, previewed, held, notice, articles, List.of(), language);
    }

    public Dialogue spokenBy(boolean model) {
        return new Dialogue(topic, results, subAccount, model, previewed, held, notice, articles, lately, language);
    }

    public Dialogue previewing(UUID preview) {
        return new Dialogue(topic, results, subAccount, modelSpoke, preview, held, notice, articles, lately, language);
    }

    public Dialogue holding(Held plan) {
        return new Dialogue(
                topic, results, subAccount, modelSpoke, previewed, plan, notice, articles, lately, language);
    }

    public Dialogue quoting(List<Part.Article> passages) {
        return new Dialogue(
                topic, results, subAccount, modelSpoke, previewed, held, notice, passages, lately, language);
    }

    public Dialogue noticing(@Nullable String kind) {
        return new Dialogue(topic, results, subAccount, modelSpoke, previewed, held, kind, articles, lately, language);
    }

    public Dialogue in(String tag) {
        return new Dialogue(topic, results, subAccount, modelSpoke, previewed, held, notice, articles, lately, tag);
    }

    /** As a new message finds it. A held plan lasts only as long as its question is open. */
    public Dialogue hearing(Turn turn) {
        boolean waits = topic.stage() == Topic.Stage.ASKING
                && held.plan().stream().anyMatch(action -> action.call().equals(topic.draft()));
        List<String> heard = Stream.concat(
                        Stream.of(turn.text()).filter(text -> text.length() <= LONGEST_KEPT), lately.stream())
                .limit(MESSAGES_KEPT)
                .toList();
        return new Dialogue(
                topic.hearing(turn),
                results,
                subAccount,
                false,
                previewed,
                waits ? held : Held.NOTHING,
                null,
                articles,
                heard,
                language);
    }
}
