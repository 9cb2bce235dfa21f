package countersign.planning.parser;

import countersign.core.dialogue.Topic;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a message is read against.
 *
 * @param payees the names of the customer's saved payees, or null if they were not looked up
 */
public record Situation(
        Topic topic,
        LocalDate today,
        @Nullable Locale locale,
        @Nullable List<String> payees,
        Antecedent antecedent) {
    /** With nothing shown before. */
    public Situation(Topic topic, LocalDate today, @Nullable Locale locale, @Nullable List<String> payees) {
        this(topic, today, locale, payees, Antecedent.BALANCE);
    }

    public Situation withPayees(@Nullable List<String> names) {
        return new Situation(topic, today, locale, names, antecedent);
    }

    /** As if nothing were under way. */
    public Situation afresh() {
        return new Situation(Topic.NONE, today, locale, payees, antecedent);
    }
}
