package countersign.planning.parser;

import countersign.core.language.Idiom;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Lexicon.Table;
import countersign.core.language.Phrases;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the amounts of a message that are to be moved from those that the words around them make something else. */
public final class Sums {
    /** "Euros", or "no, euros please". */
    private static final int LONGEST_FRAGMENT = 4;

    private final Grammar grammar;
    private final Words words;
    private final List<WrittenAmount> all;
    private final BitSet withdrawn;
    private final BitSet keptBack = new BitSet();

    Sums(Grammar grammar, Words words, List<WrittenAmount> numbers, BitSet withdrawn) {
        this.grammar = grammar;
        this.words = words;
        this.withdrawn = withdrawn;
        all = numbers.stream().filter(WrittenAmount::isSum).toList();
        for (int at = 0; at < words.size(); at++) {
            int end = grammar.skip(Group.KEPT_BACK, words, at);
            if (end > at) {
                keptBack.set(end);
            }
        }
    }

    /** The amounts that stand, each with the currency named for it. */
    public List<WrittenAmount> standing() {
        String named = currency();
        boolean wholeShares = keptBack.isEmpty() && all.stream().noneMatch(this::isRemainder);
        return all.stream()
                .filter(sum -> sum.value() != null
                        && sum.value().signum() >= 0
                        && !withdrawn.get(sum.from())
                        && !isRemainder(sum)
                        && !isOperand(sum)
                        && (sum.kind() == WrittenAmount.Kind.SHARE ? wholeShares : !countsThings(sum)))
                .map(sum -> inCurrency(sum, named == null ? currencyNear(sum) : named))
                .toList();
    }

    public static WrittenAmount inCurrency(WrittenAmount sum, @Nullable String named) {
        return named == null
                        || !(sum.currency() == null
                                || WrittenAmount.isDollars(sum.currency())
                                || WrittenAmount.covers(sum.currency(), named))
                ? sum
                : new WrittenAmount(sum.from(), sum.to(), sum.kind(), sum.value(), named);
    }

    /** A currency named apart from any amount: "in euros", or "euros" by itself. */
    public @Nullable String currency() {
        boolean fragment = all.isEmpty() && words.size() <= LONGEST_FRAGMENT;
        return IntStream.range(0, words.size())
                .mapToObj(at -> fragment && at == words.size() - 1 && !words.isCapitalised(at)
                        ? grammar.lexicon.get(Table.CURRENCIES).at(words, at)
                        : grammar.amounts.currencyPhrase(words, at))
                .filter(Objects::nonNull)
                .map(Phrases.Match::meaning)
                .findFirst()
                .orElse(null);
    }

    /** "20 Swiss francs". */
    private @Nullable String currencyNear(WrittenAmount sum) {
        Phrases.Match<String> near = grammar.lexicon.get(Table.CURRENCIES).at(words, sum.to() + 1);
        return near != null && grammar.couldBeName(words, sum.to()) && !words.isNumber(near.end())
                ? near.meaning()
                : null;
    }

    /** Whether it only adds to or changes an earlier amount: "thousand", "and a half", "10 more", "half of that". */
    public boolean isFragment(WrittenAmount sum) {
        boolean last = grammar.pastCourtesy(words, sum.to()) == words.size();
        int lead = Math.max(0, sum.from() - 1);
        boolean added = grammar.skip(Group.BEFORE_CENTS, words, 0) == 1
                || words.key(lead).equals("+")
                || grammar.is(Idiom.ADDING, words, lead);
        boolean scale = words.size() == 1 && words.isWord(0) && isPowerOfTen(sum);
        return (added && last && sum.from() <= 2)
                || scale
                || (last && sum.from() == 0 && grammar.skip(Group.CENTS, words, sum.to() - 1) == sum.to())
                || grammar.skip(Group.RELATIVE, words, sum.to()) > sum.to()
                || grammar.lexicon.get(Table.FACTORS).startsAt(words, sum.from());
    }

    private static boolean isPowerOfTen(WrittenAmount sum) {
        return sum.value() != null
                && sum.value().stripTrailingZeros().toPlainString().matches("100+");
    }

    /** Whether a share is one of the balance, or else of {@code item}, and not of the rent or the interest. */
    public boolean isShareOf(WrittenAmount share, @Nullable String item, List<String> recipients) {
        boolean everything = share.argument().equals("100%");
        int at = share.to();
        boolean of = grammar.is(Idiom.SHARE_OF, words, at);
        int base = grammar.skip(Group.POSSESSIVE, words, of ? at + 1 : at);
        if (!everything && grammar.has(Group.SHARED_COST, words)) {
            return false;
        }
        if ((item != null && isAt(item, base)) || grammar.skip(Group.WHOLE_BALANCE, words, base) > base) {
            return true;
        }
        return base == at
                && (!words.isWord(at)
                        || grammar.skip(Group.AFTER_SHARE, words, at) > at
                        || grammar.skip(Group.COURTESY, words, at) > at
                        || (everything && grammar.is(Idiom.FOR, words, at))
                        || recipients.stream().anyMatch(recipient -> isAt(recipient, at)))
                && (everything
                        || IntStream.range(at, words.size()).noneMatch(word -> grammar.is(Idiom.FOR, words, word))
                        || item != null);
    }

    private boolean isAt(String name, int at) {
        List<String> keys = new Words(name).keys();
        return at + keys.size() <= words.size()
                && words.keys().subList(at, at + keys.size()).equals(keys);
    }

    /** "Leave 500", "so that 500 is left". */
    private boolean isRemainder(WrittenAmount sum) {
        int before = sum.from() - 1;
        return keptBack.get(sum.from())
                || (grammar.skip(Group.REMAINING, words, sum.to()) > sum.to() && sum.kind() == WrittenAmount.Kind.MONEY)
                || (grammar.is(Idiom.EXCEPT, words, before) && all.get(0).kind() == WrittenAmount.Kind.SHARE);
    }

    /** "20 plus 5", "3 x 20", "double 20", "split 60". */
    private boolean isOperand(WrittenAmount sum) {
        int after = grammar.skip(Group.ARITHMETIC, words, sum.to());
        return (after > sum.to() && words.isNumber(after))
                || (words.isNumber(sum.from() - 2)
                        && grammar.skip(Group.ARITHMETIC, words, sum.from() - 1) == sum.from())
                || grammar.skip(Group.MULTIPLYING, words, sum.from() - 1) == sum.from()
                || grammar.skip(Group.MULTIPLYING, words, sum.to()) > sum.to();
    }

    /** Whether a word that nothing accounts for closes the amount, as a unit or currency would: "500 zloty to Maria". */
    public boolean hasUnknownUnit(WrittenAmount sum, List<String> values) {
        int at = sum.to();
        return sum.kind() == WrittenAmount.Kind.MONEY
                && sum.currency() == null
                && grammar.couldBeName(words, at)
                && (".,!?".contains(words.key(at + 1)) || grammar.skip(Group.TOWARDS, words, at + 1) > at + 1)
                && Stream.of(Group.NO_UNIT, Group.AFTER_SHARE, Group.RIGHT_NOW, Group.LATER, Group.RELATIVE)
                        .allMatch(group -> grammar.skip(group, words, at) == at)
                && !grammar.toolNames.startsAt(words, at)
                && values.stream().noneMatch(value -> isAt(value, at));
    }

    /** "3 tickets". */
    boolean countsThings(WrittenAmount number) {
        return number.kind() == WrittenAmount.Kind.MONEY
                && number.currency() == null
                && grammar.couldBeName(words, number.to())
                && !words.isCapitalised(number.to())
                && !grammar.idioms
                        .withoutEnding(Idiom.PLURAL_ENDING, words.key(number.to()))
                        .equals(words.key(number.to()));
    }
}
