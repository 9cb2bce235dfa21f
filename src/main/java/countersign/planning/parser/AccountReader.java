package countersign.planning.parser;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.language.Idiom;
import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Phrases;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.tools.Tool;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Reads which of the customer's accounts a payment is from or to. The executor looks the name up, and refuses any other. */
final class AccountReader {
    /** What the executor calls the customer's main account. */
    private static final String PRIMARY = "primary";

    private static final int MAX_NAME_WORDS = 3;

    private record Named(String name, int end, boolean labelled) {}

    private final Grammar grammar;
    private final ScannedMessage message;
    private final Words words;
    private final Coverage coverage;
    private boolean guessed;

    AccountReader(ScannedMessage message, Coverage coverage) {
        this.message = message;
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
        BitSet shareEnds = new BitSet();
        // The words of a share may take in its "of".
        message.amounts().stream()
                .filter(amount -> amount.kind() == WrittenAmount.Kind.SHARE)
                .forEach(share -> shareEnds.set(share.to() - 1, share.to() + 1));
        Slot recipient = rule.recipient().filter(rule::requires).orElse(null);
        for (int at = coverage.from(); at < coverage.to(); at++) {
            if (!coverage.used().get(at)) {
                if (tickOwnCash(at)) {
                    continue;
                }
                take(args, source, Group.SOURCE, at, false);
                take(args, source, Group.BEFORE_SOURCE, at, false);
                if (shareEnds.get(at) && grammar.is(Idiom.OF, words, at)) {
                    take(args, source, at, at + 1, true);
                    takeCurrency(args, source, at);
                }
                take(args, source, Group.PAYING_WITH, at, true);
                if (recipient != null) {
                    take(args, recipient, Group.TOWARDS, at, true);
                }
            }
        }
    }

    /** "Half of my yen" is half of the account that holds them. */
    private void takeCurrency(ObjectNode args, Slot source, int of) {
        int name = grammar.skip(Group.POSSESSIVE, words, of + 1);
        Phrases.Match<String> currency =
                grammar.lexicon.get(Lexicon.Table.CURRENCIES).at(words, name);
        if (currency != null && name > of + 1 && !args.has(source.name) && currency.end() <= coverage.to()) {
            args.put(source.name, currency.meaning());
            coverage.used().set(of, currency.end());
        }
    }

    /** "From Cash" is where a payment comes from anyway. */
    private boolean tickOwnCash(int at) {
        int after = grammar.skip(Group.SOURCE, words, at);
        int end = after == at ? at : grammar.skip(Group.OWN_CASH, words, after);
        boolean found = end > after && end <= coverage.to() && !isNameWord(end) && labelEnd(end) == end;
        if (found) {
            coverage.used().set(at, end);
            guessed = true;
        }
        return found;
    }

    private void take(ObjectNode args, Slot slot, Group marker, int at, boolean needsLabel) {
        take(args, slot, at, grammar.skip(marker, words, at), needsLabel);
    }

    private void take(ObjectNode args, Slot slot, int at, int after, boolean needsLabel) {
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
        Named afterLabel = afterLabel(start);
        if (afterLabel != null) {
            return afterLabel;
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
        return capitalised(start, false);
    }

    /** "Account Travel", which is the usual order in many languages. A wallet's label leads up to a recipient. */
    private @Nullable Named afterLabel(int start) {
        int name = grammar.skip(Group.SUB_ACCOUNT, words, start);
        if (name == start) {
            return null;
        }
        Phrases.Match<String> currency = grammar.amounts.currencyPhrase(words, name);
        return currency == null ? capitalised(name, true) : new Named(currency.meaning(), currency.end(), true);
    }

    /** One word, and those with a capital that follow it. */
    private @Nullable Named capitalised(int start, boolean labelled) {
        int end = start;
        while (end < start + MAX_NAME_WORDS && isNameWord(end) && (end == start || words.isCapitalised(end))) {
            end++;
        }
        return end == start ? null : new Named(words.written(start, end), end, labelled);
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
                && message.amountAt(at) == null
                && !words.isIdentifier(at)
                && !words.isPossessive(at)
                && !grammar.startsAt(Group.NOT_NARROWING, words, at)
                && !grammar.startsAt(Group.AFTER_ACCOUNT, words, at);
    }
}
