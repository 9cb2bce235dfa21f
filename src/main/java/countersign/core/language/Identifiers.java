package countersign.core.language;

import countersign.core.language.Lexicon.Group;
import java.math.BigInteger;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds where an identifier that is written in groups ends: an IBAN, a phone number, an account's number. */
record Identifiers(Lexicon lexicon) {
    private static final Pattern IBAN_START = Pattern.compile("[a-z]{2}[0-9]{2}");
    private static final Pattern BANK_CODE = Pattern.compile("[a-z]{4}");
    private static final Pattern GROUP = Pattern.compile("[a-z0-9/-]+");
    private static final int MIN_IBAN = 15;
    private static final int MAX_IBAN = 34;
    private static final BigInteger IBAN_MODULUS = BigInteger.valueOf(97);

    /**
     * The end of the identifier of several words that starts here, or {@code from} if none does.
     *
     * @param expected the words before it call for a recipient, so that any digits start one
     * @param isAmount whether the number at a word has a unit, and so is no further group
     */
    int end(Words words, int from, boolean expected, IntPredicate isAmount) {
        boolean iban = IBAN_START.matcher(words.key(from)).matches();
        boolean phone = words.isDigits(from + 1)
                && words.touchesPrevious(from + 1)
                && ((words.key(from).equals("+") && !words.isNumber(from - 1)) || isAreaCode(words, from));
        if (!iban && !phone && !(isGroup(words, from) && (expected || hasLeadingZero(words, from)))) {
            return from;
        }
        int end = phone ? from : from + 1;
        int checked = from;
        for (int next = end; next >= end; ) {
            end = next;
            checked = iban && isIban(words, from, end) ? end : checked;
            next = end == from && !isAreaCode(words, from) ? from + 2 : pastGroup(words, end, iban, isAmount);
        }
        end = checked > from ? checked : end;
        // "+50" is an amount, and "5k" is one word in two parts.
        boolean several = phone
                ? words.written(from, end).length() > 7
                : end > from + 2 || (end == from + 2 && !words.touchesPrevious(from + 1));
        return several ? end : from;
    }

    /** No amount is written "0042". */
    static boolean hasLeadingZero(Words words, int at) {
        return words.isDigits(at) && words.key(at).length() > 1 && words.key(at).startsWith("0");
    }

    /** -1 if no group starts here. */
    private int pastGroup(Words words, int at, boolean iban, IntPredicate isAmount) {
        if (isAreaCode(words, at)) {
            return at + 3;
        }
        if (words.key(at).equals("-") && isGroup(words, at + 1) && words.touchesPrevious(at)) {
            return at + 2;
        }
        boolean letters = iban
                && words.isWord(at)
                && (words.touchesPrevious(at)
                        || (BANK_CODE.matcher(words.key(at)).matches()
                                && words.hasDigit(at + 1)
                                && !lexicon.get(Group.NUMBERED).startsAt(words, at)
                                && !lexicon.get(Group.AFTER_AMOUNT).startsAt(words, at)));
        return letters || (isGroup(words, at) && !isAmount.test(at)) ? at + 1 : -1;
    }

    private static boolean isGroup(Words words, int at) {
        return words.hasDigit(at) && GROUP.matcher(words.key(at)).matches();
    }

    private static boolean isAreaCode(Words words, int at) {
        return words.key(at).equals("(")
                && words.isDigits(at + 1)
                && words.key(at + 2).equals(")")
                && isGroup(words, at + 3);
    }

    /** Its check digits tell an IBAN's last group from an amount that follows it. */
    private static boolean isIban(Words words, int from, int to) {
        String iban = to - from > MAX_IBAN ? "" : String.join("", words.keys().subList(from, to));
        if (iban.length() < MIN_IBAN
                || iban.length() > MAX_IBAN
                || !iban.chars().allMatch(Character::isLetterOrDigit)) {
            return false;
        }
        String digits = (iban.substring(4) + iban.substring(0, 4))
                .chars()
                .mapToObj(each -> Integer.toString(Character.digit(each, Character.MAX_RADIX)))
                .collect(Collectors.joining());
        return new BigInteger(digits).mod(IBAN_MODULUS).equals(BigInteger.ONE);
    }
}
