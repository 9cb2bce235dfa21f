package countersign.planning.parser;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Lexicon.Table;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.privacy.SecretMask;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The recipients that a message offers. Each counts only whole: no part of an IBAN, and no "Minh" in "Minh An". */
public final class Recipients {
    private static final List<String> MASK = new Words(SecretMask.MARK).keys();
    /** A run of letters this long is an address. */
    private static final int LONGER_THAN_WORDS = 20;

    private final Grammar grammar;
    private final Words words;
    private final List<WrittenAmount> numbers;
    private final BitSet withdrawn;
    private final BitSet numbered = new BitSet();
    /** The words of identifiers that are written in groups, and of masked secrets. */
    private final BitSet indivisible = new BitSet();

    Recipients(Grammar grammar, Words words, List<WrittenAmount> numbers, BitSet withdrawn) {
        this.grammar = grammar;
        this.words = words;
        this.numbers = numbers;
        this.withdrawn = withdrawn;
        numbers.forEach(number -> numbered.set(number.from(), number.to()));
        numbers.stream().filter(Recipients::isGrouped).forEach(number -> indivisible.set(number.from(), number.to()));
        masks().forEach(at -> indivisible.set(at, at + MASK.size()));
    }

    /** {@code bare} says whether a number with nothing to mark it as a wallet's may be one. */
    boolean offers(String recipient, Predicate<WrittenAmount> bare) {
        if (recipient.contains(SecretMask.MARK)) {
            return false;
        }
        Words name = new Words(recipient);
        int start = grammar.skip(Group.WALLET, name, 0);
        if (start < name.size() && isWholeIdentifier(name.written(start, name.size()))) {
            return true;
        }
        if (name.size() == start + 1 && name.isNumber(start)) {
            return numbers.stream()
                    .anyMatch(number -> number.to() == number.from() + 1
                            && words.key(number.from()).equals(name.key(start))
                            && !withdrawn.get(number.from())
                            && (number.kind() == WrittenAmount.Kind.ADDRESS
                                    || (number.kind() == WrittenAmount.Kind.MONEY
                                            && number.currency() == null
                                            && bare.test(number)
                                            && !any())));
        }
        int length = name.size() - start;
        return places(name, start).anyMatch(at -> !replacedAfter(at) && isWhole(at, at + length));
    }

    /** A model may write an IBAN or a phone number without its spaces. */
    private boolean isWholeIdentifier(String recipient) {
        return numbers.stream()
                .filter(number -> isGrouped(number) && !withdrawn.get(number.from()))
                .anyMatch(number ->
                        compact(words.written(number.from(), number.to())).equals(compact(recipient)));
    }

    private static String compact(String identifier) {
        return identifier.replaceAll("[\\h().-]", "").toUpperCase(Locale.ROOT);
    }

    private static boolean isGrouped(WrittenAmount number) {
        return !number.isSum() && number.value() == null;
    }

    private IntStream places(Words name, int start) {
        return IntStream.rangeClosed(0, words.size() - name.size() + start)
                .filter(at -> name.size() > start && !withdrawn.get(at) && isAt(name, start, at));
    }

    private boolean isWhole(int from, int to) {
        boolean surname = words.isCapitalised(to - 1)
                && words.isCapitalised(to)
                && grammar.couldBeName(words, to)
                && !numbered.get(to)
                && !words.written(to, to + 1).startsWith("I'")
                && grammar.skip(Group.RIGHT_NOW, words, to) == to
                && !grammar.lexicon.get(Table.CURRENCIES).startsAt(words, to);
        // "IBAN" before one, or some groups of one.
        boolean cut = (indivisible.get(to) && words.hasDigit(to)) || indivisible.get(from);
        // "Maria's wallet" is Maria's, and "to Maria's brother" is not.
        boolean someoneElse = words.written(to - 1, to).endsWith("'s")
                && followsTo(from)
                && grammar.couldBeName(words, to)
                && grammar.skip(Group.KIND_OF_ACCOUNT, words, to) == to;
        return !surname && !cut && !someoneElse;
    }

    /** Whether wherever this recipient stands, it is only a part of one of these longer names. */
    public boolean isCutFrom(String recipient, List<String> saved) {
        Words name = new Words(recipient);
        BitSet longer = new BitSet();
        saved.stream()
                .map(Words::new)
                .filter(other -> other.size() > name.size())
                .forEach(other -> places(other, 0).forEach(at -> longer.set(at, at + other.size())));
        return !longer.isEmpty() && places(name, 0).allMatch(longer::get);
    }

    /** Whether a number is part of this recipient's name, as in "Studio 54". */
    public boolean includes(String recipient, WrittenAmount number) {
        Words name = new Words(recipient);
        return name.size() > 1
                && places(name, 0).anyMatch(at -> at <= number.from() && number.from() < at + name.size());
    }

    /**
     * Whether this can be a place outside, such as a bank account: not "my bank" or "pay rent", and not the "Chase" of
     * "Chase 1234".
     */
    public boolean isDestination(String recipient) {
        Words name = new Words(recipient);
        return recipient.chars().anyMatch(sign -> Character.isDigit(sign) || sign == '@')
                || name.size() == words.size()
                || places(name, 0)
                        .anyMatch(at -> (words.isCapitalised(at)
                                        || grammar.skip(Group.OUTSIDE_SERVICE, words, at) > at
                                        || name.key(0).length() >= LONGER_THAN_WORDS)
                                && !words.isDigits(at + name.size()));
    }

    /** Whether a number ends the name of a place: "to Chase 1234", "to my savings 8821". */
    public boolean endsDestination(WrittenAmount number) {
        int name = number.from() - 1;
        int marker = grammar.skip(Group.POSSESSIVE, words, name - 1) == name ? name - 2 : name - 1;
        return number.to() == number.from() + 1
                && words.isDigits(number.from())
                && grammar.couldBeName(words, name)
                && !words.hasDigit(name)
                && !grammar.toolNames.startsAt(words, name)
                && nameAfter(Group.TOWARDS, marker);
    }

    boolean any() {
        return numbers.stream().anyMatch(number -> number.kind() == WrittenAmount.Kind.ADDRESS)
                || masks().anyMatch(at -> followsTo(at) || words.size() == MASK.size())
                || IntStream.range(0, words.size())
                        .anyMatch(at -> nameAfter(Group.TOWARDS, at)
                                || nameAfter(Group.CORRECTION, at)
                                || nameAfter(Group.REJECTED, at));
    }

    /** Whether it says where money is to go, by a number or a proper name. "To my bank" is where it goes anyway. */
    public boolean hasDestination() {
        int towards = grammar.lexicon.get(Group.TOWARDS).find(words, 0, words.size());
        return numbers.stream()
                        .anyMatch(
                                number -> number.kind() == WrittenAmount.Kind.ADDRESS && !withdrawn.get(number.from()))
                || (towards >= 0
                        && IntStream.range(towards + 1, words.size())
                                .anyMatch(at -> !withdrawn.get(at) && followsTo(at) && isDistinctive(at)));
    }

    private boolean isDistinctive(int at) {
        return indivisible.get(at)
                || words.key(at).contains("@")
                || words.key(at).length() >= LONGER_THAN_WORDS
                || (words.isWord(at) && words.hasDigit(at))
                || (words.isCapitalised(at) && grammar.couldBeName(words, at) && !grammar.toolNames.startsAt(words, at))
                || grammar.skip(Group.OUTSIDE_SERVICE, words, at) > at
                || (grammar.skip(Group.NUMBERED, words, at) > at
                        && numbers.stream().anyMatch(number -> !number.isSum() && number.from() > at));
    }

    /** "memo 12345". */
    public Optional<String> tag() {
        int at = grammar.lexicon.get(Group.DESTINATION_TAG).find(words, 0, words.size());
        int value = words.isSymbol(at + 1) ? at + 2 : at + 1;
        return at >= 0 && words.hasDigit(value) ? Optional.of(words.written(at, value + 1)) : Optional.empty();
    }

    boolean hasMaskedAmount() {
        return masks().anyMatch(at -> !followsTo(at));
    }

    private IntStream masks() {
        return IntStream.rangeClosed(0, words.size() - MASK.size())
                .filter(at -> words.keys().subList(at, at + MASK.size()).equals(MASK));
    }

    private boolean followsTo(int at) {
        return IntStream.range(Math.max(0, at - 3), at)
                .filter(marker -> grammar.skip(Group.TOWARDS, words, marker) > marker)
                .map(marker -> grammar.skip(Group.POSSESSIVE, words, grammar.skip(Group.TOWARDS, words, marker)))
                .anyMatch(name -> name == at || grammar.skip(Group.WALLET, words, name) == at);
    }

    private boolean isAt(Words name, int start, int at) {
        for (int word = start; word < name.size(); word++) {
            int here = at + word - start;
            // Case can matter in an address, and a name may be possessive: "Maria's wallet".
            boolean same = name.hasDigit(word)
                    ? words.written(here, here + 1).equals(name.written(word, word + 1))
                    : words.key(here).equals(name.key(word))
                            || (words.key(here).equals(name.key(word) + "s")
                                    && words.written(here, here + 1).endsWith("'s"));
            if (!same) {
                return false;
            }
        }
        return name.size() > start + 1 || grammar.couldBeName(words, at) || (at > 0 && words.isCapitalised(at));
    }

    /** "to Maria, no, to Sam". */
    private boolean replacedAfter(int name) {
        int correction = words.isSymbol(name + 1) ? name + 2 : name + 1;
        int after = grammar.skip(Group.CORRECTION, words, correction);
        int next = words.isSymbol(after) ? after + 1 : after;
        return after > correction
                && (nameAfter(Group.CORRECTION, correction)
                        || nameAfter(Group.TOWARDS, next)
                        || nameAfter(Group.CORRECTION, next));
    }

    private boolean nameAfter(Group marker, int at) {
        int end = grammar.skip(marker, words, at);
        int name = grammar.skip(Group.BEFORE_NAME, words, words.key(end).equals(",") ? end + 1 : end);
        // After "want to" comes a verb.
        boolean infinitive = at > 0 && grammar.skip(Group.AROUND_ACTION, words, at - 1) > at;
        return end > at
                && !infinitive
                && grammar.couldBeName(words, name)
                && (marker == Group.TOWARDS || words.isCapitalised(name) || !words.isWord(name + 1))
                && !numbered.get(name);
    }
}
