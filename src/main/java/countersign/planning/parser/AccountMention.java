package countersign.planning.parser;

import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Phrases;
import countersign.core.language.Words;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An account that a request names: "of my Household sub-account".
 *
 * @param name as it is saved, or null for the customer's own account
 * @param receives it follows "to" or "into"
 * @param rest the message without it
 */
public record AccountMention(@Nullable String name, boolean receives, String rest) {
    static Optional<AccountMention> find(
            Grammar grammar,
            Words words,
            ParsedRequest request,
            SavedNames accounts,
            Function<String, Optional<String>> holding) {
        for (int at = 0; at < words.size(); at++) {
            String first = words.written(at, at + 1);
            if (request.unused().stream().noneMatch(part -> part.contains(first))) {
                continue;
            }
            int end = accounts.end(words, at, next -> true);
            Optional<String> name = accounts.saved(end > at ? words.written(at, end) : first.replaceFirst("'s$", ""));
            int own = grammar.skip(Group.OWN_ACCOUNT, words, at);
            if (name.isPresent() || own > at) {
                return Optional.of(
                        around(grammar, words, name.orElse(null), at, name.isPresent() ? Math.max(end, at + 1) : own));
            }
            // "My euro balance". After a number it is an amount's currency.
            Phrases.Match<String> currency =
                    grammar.lexicon.get(Lexicon.Table.CURRENCIES).at(words, at);
            Optional<String> holder = currency == null || words.isNumber(at - 1) || words.isNumber(at + 1)
                    ? Optional.empty()
                    : holding.apply(currency.meaning());
            if (currency != null && holder.isPresent()) {
                return Optional.of(around(grammar, words, holder.get(), at, currency.end()));
            }
        }
        return Optional.empty();
    }

    private static AccountMention around(Grammar grammar, Words words, @Nullable String name, int start, int end) {
        int label = before(grammar, Group.SUB_ACCOUNT, words, start);
        int article = before(grammar, Group.BEFORE_NAME, words, label);
        int marker = before(grammar, Group.BEFORE_ACCOUNT, words, article);
        // In "my Household balance" the "my" belongs to the balance too.
        int from = marker < article ? marker : label;
        // The "in" of "how much is in" belongs to the question.
        if (marker < article
                && IntStream.range(0, marker).anyMatch(at -> grammar.toolNames.skip(words, at) == article)) {
            from = article;
        }
        int to = Math.max(grammar.skip(Group.SUB_ACCOUNT, words, end), grammar.skip(Group.UNSPACED, words, end));
        return new AccountMention(
                name,
                marker < article && grammar.startsAt(Group.TOWARDS, words, marker),
                (from > 0 ? words.written(0, from) : "") + " "
                        + (to < words.size() ? words.written(to, words.size()) : ""));
    }

    /** The start of the phrase of one or two words that ends here, or {@code end}. */
    private static int before(Grammar grammar, Group group, Words words, int end) {
        if (grammar.skip(group, words, end - 2) == end) {
            return end - 2;
        }
        return grammar.skip(group, words, end - 1) == end ? end - 1 : end;
    }
}
