package countersign.planning.parser;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.tools.Tool;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the names in a clause: a payee, a wallet, a position, an item's id. */
final class NameReader {
    private static final int MAX_NAME_WORDS = 3;
    private static final int MAX_CAPITALISED_WORDS = 6;
    private static final int MIN_DESTINATION_DIGITS = 6;
    private static final Pattern EXACT_DESTINATION = Pattern.compile(".*[0-9@$.].*|\\S{20,}", Pattern.DOTALL);

    private final Grammar grammar;
    private final Rule rule;
    private final ScannedMessage message;
    private final Words words;
    private final Coverage coverage;
    private final BiConsumer<Slot, String> found;
    private boolean guessed;

    NameReader(ScannedMessage message, Coverage coverage, BiConsumer<Slot, String> found) {
        this.grammar = coverage.grammar();
        this.rule = coverage.rule();
        this.message = message;
        this.words = message.words();
        this.coverage = coverage;
        this.found = found;
    }

    /** Whether it was unsure where a name ends. */
    boolean guessed() {
        return guessed;
    }

    /** "Wallet 42" needs no "to". */
    void readWallet(Slot slot) {
        int label = grammar.lexicon.get(Group.WALLET).find(words, coverage.from(), coverage.to());
        int digits = grammar.skip(Group.WALLET, words, label);
        int lead = grammar.startsAt(Group.BEFORE_NAME, words, label - 1) ? label - 1 : label;
        boolean source = grammar.lexicon.get(Group.SOURCE).find(words, lead - 2, lead) >= 0;
        WrittenAmount number = label < 0 || source ? null : message.amountAt(digits);
        if (number != null && number.kind() == WrittenAmount.Kind.ADDRESS) {
            take(slot, label, digits, number.to());
        }
    }

    /** The name after a marker such as "to". */
    void readMarked(Slot slot, int marker, int afterMarker) {
        int label = grammar.skip(Group.BEFORE_NAME, words, afterMarker);
        int start = slot.is(Tool.Role.RECIPIENT) ? grammar.skip(Group.WALLET, words, label) : label;
        WrittenAmount number = message.amountAt(start);
        if (start >= coverage.to() || coverage.used().get(start)) {
            // A marker that leads nowhere is dropped only where a question will follow.
            if (afterMarker >= coverage.to() && !isDestination(slot)) {
                coverage.used().set(marker, afterMarker);
            }
        } else if (number != null && number.kind() == WrittenAmount.Kind.ADDRESS && number.to() > start + 1) {
            if (slot.choices.isEmpty()) {
                take(slot, marker, start, number.to());
            }
        } else if (words.isNumber(start) || number != null) {
            // A number names a wallet or an item, never a position.
            boolean plain = number == null
                    || number.kind() == WrittenAmount.Kind.ADDRESS
                    || (number.currency() == null
                            && !(rule.movesMoney() && slot.is(Tool.Role.RECIPIENT))
                            && words.isDigits(start));
            if (plain && slot.choices.isEmpty()) {
                take(
                        slot,
                        marker,
                        start,
                        words.isWord(start + 1) && words.touchesPrevious(start + 1) ? start + 2 : start + 1);
            }
        } else if (grammar.couldBeName(words, start)
                || (words.isCapitalised(start)
                        && !grammar.startsAt(Group.TIMING, words, start)
                        && !grammar.startsAt(Group.WALLET, words, start))) {
            if (rule.tool.isAction() || words.hasDigit(start) || words.isIdentifier(start)) {
                take(slot, marker, start, end(slot, start));
            }
        }
    }

    /** A name with no marker: an answer to a question, "follow steady-income", or "send Maria 50". */
    void readBare(Slot slot) {
        int first = firstLoose();
        int start = slot.is(Tool.Role.RECIPIENT) ? grammar.skip(Group.WALLET, words, first) : first;
        if (start >= coverage.to()) {
            return;
        }
        if (isDestination(slot) && start == first && coverage.loose() == 1 && isShortNumber(start)) {
            return;
        }
        WrittenAmount number = message.amountAt(start);
        if (number != null && number.kind() == WrittenAmount.Kind.ADDRESS && slot.choices.isEmpty()) {
            takeBare(slot, first, start, number.to());
        } else if (words.isDigits(start)
                && slot.choices.isEmpty()
                && (number == null || (number.to() == start + 1 && number.currency() == null))) {
            takeBare(slot, first, start, start + 1);
        } else if (number == null && grammar.couldBeName(words, start) && !isDay(start)) {
            takeBare(slot, first, start, end(slot, start));
        }
    }

    /** A saved payee as a correction: "Maria", "no, Maria". "No Maria" and "thanks, Maria" are none. */
    void readOtherPayee(Slot slot) {
        int at = firstLoose();
        if ((words.isName(at) || words.isIdentifier(at))
                && (at == 0 || grammar.has(Group.CORRECTION, words))
                && !grammar.startsAt(Group.NO, words, at - 1)) {
            takeBare(slot, at, at, end(slot, at));
        }
    }

    /** Ticks off "to my bank account", where a destination has to be exact. */
    boolean readOwnBank() {
        int at = grammar.lexicon.get(Group.OWN_BANK).find(words, coverage.from(), coverage.to());
        if (at < 0
                || !coverage.isLoose(at)
                || rule.recipient().filter(this::isDestination).isEmpty()) {
            return false;
        }
        coverage.used().set(at, grammar.skip(Group.OWN_BANK, words, at));
        return true;
    }

    /** "Friday". A month's name may be a person's. */
    private boolean isDay(int at) {
        return grammar.periodEnd(message, at) > at && !grammar.periods.isMonth(words, at);
    }

    /** Too short to be an account's number, so it is an amount. */
    private boolean isShortNumber(int at) {
        return words.isDigits(at) && words.key(at).length() < MIN_DESTINATION_DIGITS;
    }

    private int firstLoose() {
        return IntStream.range(coverage.from(), coverage.to())
                .filter(coverage::isLoose)
                .findFirst()
                .orElse(coverage.to());
    }

    private int end(Slot slot, int start) {
        boolean recipient = slot.is(Tool.Role.RECIPIENT);
        int end = start + 1;
        while (end < Math.min(coverage.to(), start + MAX_CAPITALISED_WORDS)
                && !words.hasDigit(end - 1)
                && !words.isIdentifier(end - 1)
                && !words.startsLine(end)
                && !grammar.isTerm(message, end)
                && !grammar.startsAt(Group.CONDITION, words, end)) {
            // With the saved names at hand, there is no need to guess at a word in small letters.
            boolean plain = end < start + MAX_NAME_WORDS
                    && !coverage.used().get(end)
                    && grammar.couldBeName(words, end)
                    && !rule.with.startsAt(words, end)
                    && (words.isCapitalised(end) || !recipient || message.payees() == null);
            if (!plain && !(recipient && continuesName(end))) {
                break;
            }
            guessed |= !words.isCapitalised(end);
            end++;
        }
        return end;
    }

    /** The "An" of "Minh An" is a small word only by chance. */
    private boolean continuesName(int at) {
        return words.isCapitalised(at)
                && !coverage.isSetAside(at)
                && !grammar.startsAt(Group.NOT_NAME, words, at)
                && (words.key(at).length() <= 2 || !grammar.startsAt(Group.COURTESY, words, at));
    }

    private void takeBare(Slot slot, int first, int start, int end) {
        // After a verb, only an amount shows that the word is a payee: "send flowers" names none.
        boolean afterVerb = rule.movesMoney() && Commands.names(rule, words, coverage.from(), first);
        if (Commands.names(rule, words, end, coverage.to())) {
            return; // A name follows its verb.
        }
        WrittenAmount next = message.amountAt(coverage.pastSetAside(rule.with.skip(words, end))); // "pay Maria back 15"
        boolean onlyName = IntStream.range(end, coverage.to())
                .noneMatch(at -> coverage.isLoose(at) && !rule.with.startsAt(words, at));
        boolean beforeSum = next != null && next.isSum() && (start > first || words.isWord(start));
        if (words.isName(start) || (afterVerb ? beforeSum : onlyName)) {
            take(slot, first, start, end);
        }
    }

    /** A recipient that may be left out is free text that no platform looks up, so "my bank" would be paid as written. */
    private boolean isDestination(Slot slot) {
        return slot.is(Tool.Role.RECIPIENT) && !rule.requires(slot);
    }

    private void take(Slot slot, int marker, int start, int end) {

        // "Harbor's rate" is about Harbor, but a payee may well be called Macy's.
        String name =
                slot.is(Tool.Role.RECIPIENT) ? message.recipient(start, end) : words.withoutPossessive(start, end);
        if (name.length() <= slot.schema.path("maxLength").asInt(name.length())
                && (!isDestination(slot) || EXACT_DESTINATION.matcher(name).matches())) {
            found.accept(slot, name);
            coverage.used().set(marker, end);
        }
    }
}
