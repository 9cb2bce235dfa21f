package countersign.planning.parser;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Phrases;
import countersign.core.language.Words;
import countersign.core.tools.Tool;
import org.jspecify.annotations.Nullable;

/** Reads which of the customer's accounts a payment is from or to. The executor looks the name up, and refuses any other. */
final class AccountReader {
    /** What the executor calls the customer's main account. */
    private static final String PRIMARY = "primary";

    private static final int MAX_NAME_WORDS = 3;

    private record Named(String name, int end, boolean labelled) {}

    private final Grammar grammar;
    private final Words words;
    private final Coverage coverage;
    private boolean guessed;

    AccountReader(Coverage coverage) {
        this.grammar = coverage.grammar();
        this.words = coverage.words();
        this.coverage = coverage;
    }

    /** Whether a name was taken with nothing to show that it is an account's, and not a position's or a person's. */
    boolean guessed() {
        return guessed;
    }

    void read(ObjectNode args) {
        Rule rule = coverage.rule();
        Slot source = rule.offered(Tool.Role.ACCOUNT).orElse(null);
        if (source == null || !rule.movesMoney()) {
            return;
        }
        Slot recipient = rule.recipient().filter(rule::requires).orElse(null);
        for (int at = coverage.from(); at < coverage.to(); at++) {
            if (!coverage.used().get(at)) {
                take(args, source, Group.SOURCE, at, false);
                take(args, source, Group.PAYING_WITH, at, true);
                if (recipient != null) {
                    take(args, recipient, Group.TOWARDS, at, true);
                }
            }
        }
    }

    private void take(ObjectNode args, Slot slot, Group marker, int at, boolean needsLabel) {
        int after = grammar.skip(marker, words, at);
        Named named = after == at || args.has(slot.name) ? null : named(grammar.skip(Group.POSSESSIVE, words, after));
        if (named != null && named.end() <= coverage.to() && (named.labelled() || !needsLabel)) {
            args.put(slot.name, named.name());
            coverage.used().set(at, named.end());
            guessed |= !named.labelled();
        }
    }

    private @Nullable Named named(int start) {
        int own = grammar.skip(Group.OWN_ACCOUNT, words, start);
        // "Main Street Bakery" is no account.
        if (own > start && (own > start + 1 || !grammar.couldBeName(words, own))) {
            return new Named(PRIMARY, own, true);
        }
        Phrases.Match<String> currency =
                grammar.lexicon.get(Lexicon.Table.CURRENCIES).at(words, start);
        if (currency != null && labelEnd(currency.end()) > currency.end()) {
            return new Named(currency.meaning(), labelEnd(currency.end()), true);
        }
        int end = start;
        while (end < start + MAX_NAME_WORDS && isNameWord(end)) {
            end++;
            if (labelEnd(end) > end) {
                return new Named(words.written(start, end), labelEnd(end), true);
            }
        }
        int capitals = start + 1;
        while (capitals < end && words.isCapitalised(capitals)) {
            capitals++;
        }
        return end == start ? null : new Named(words.written(start, capitals), capitals, false);
    }

    /** With a number after it, "account" begins an identifier. */
    private int labelEnd(int at) {
        int end = grammar.skip(Group.AFTER_ACCOUNT, words, at);
        return words.hasDigit(end) || grammar.skip(Group.WALLET, words, at) > end ? at : end;
    }

    private boolean isNameWord(int at) {
        return grammar.couldBeName(words, at)
                && !coverage.used().get(at)
                && !words.hasDigit(at)
                && !words.isIdentifier(at)
                && !words.isPossessive(at)
                && !grammar.startsAt(Group.NOT_NARROWING, words, at)
                && !grammar.startsAt(Group.AFTER_ACCOUNT, words, at);
    }
}
