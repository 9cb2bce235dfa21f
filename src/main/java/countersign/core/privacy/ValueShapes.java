package countersign.core.privacy;

import static countersign.core.privacy.Vocabulary.CURRENCY;

import countersign.core.Decision;
import countersign.core.privacy.Typed.Word;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a word looks like by itself: a code, a password, or an amount or id that is no secret. */
record ValueShapes(Typed typed) {
    private static final int MOST_GROUPS = 8;

    static final String QUOTES = "\"'“”‘’«»`";
    private static final Pattern NUMBER =
            Pattern.compile("(?:\\p{L}-)?\\p{Nd}++(?:-\\p{Nd}++)*+|\\p{Nd}{3}\\.\\p{Nd}{3}");
    private static final Pattern AMOUNT = Pattern.compile("([a-z]*+)[0-9][0-9.,/-]*+([a-z]*+)");
    static final Pattern EMAIL = Pattern.compile("[\\w.+-]++@[\\w-]++\\.[\\w.]++");
    /** Our own consent codes, ids such as "tx_12", IBANs and chain addresses. */
    private static final Pattern NO_SECRET = Pattern.compile("(?i:" + Decision.CODE_PATTERN + "|[0-9]-digit)"
            + "|[a-z]{2,5}[_-][0-9]++|[A-Z]{2}[0-9]{2}(?:[A-Z0-9]{11,30})?|0x\\p{XDigit}{40}|G[A-Z2-7]{55}|bc1\\w++"
            + "|" + EMAIL);

    static boolean isSymbol(char sign) {
        return "!@#$%^&*+_~".indexOf(sign) >= 0;
    }

    boolean isQuoted(int at) {
        return typed.at(at).before().chars().anyMatch(sign -> QUOTES.indexOf(sign) >= 0);
    }

    boolean endsClause(int at) {
        return at == typed.size() - 1 || typed.at(at).isFollowedBy(",.;\n");
    }

    /** The digits in "1234", "123 456" or "G-123456". None in an amount. */
    int digits(int first) {
        Word word = typed.at(first);
        int last = numberEnd(first);
        if (word.in(Vocabulary.DIGIT_WORDS)) {
            return last - first + 1;
        }
        if (!NUMBER.matcher(word.bare()).matches()
                || word.before().chars().anyMatch(sign -> Character.getType(sign) == Character.CURRENCY_SYMBOL)
                || typed.at(last + 1).in(CURRENCY)) {
            return 0;
        }
        return (int) typed.text()
                .substring(word.start(), typed.at(last).end())
                .chars()
                .filter(Character::isDigit)
                .count();
    }

    int numberEnd(int first) {
        int last = first;
        while (last - first < MOST_GROUPS
                && typed.at(last).in(Vocabulary.DIGIT_WORDS)
                && typed.at(last + 1).in(Vocabulary.DIGIT_WORDS)) {
            last++;
        }
        while (last - first < MOST_GROUPS
                && typed.at(last).bare().length() <= 4
                && !endsClause(last)
                && typed.at(last + 1).isDigits()
                && typed.at(last + 1).bare().length() == typed.at(first).bare().length()) {
            last++;
        }
        return last;
    }

    /** Hides these words with whatever touches them, and gives the last word that was hidden. */
    int hideWithSymbols(int first, int lastKnown) {
        Word word = typed.at(first);
        int last = lastKnown;
        // Symbols are part of a password, up to the next space.
        while (last + 1 < typed.size()
                && typed.at(last).after().chars().noneMatch(sign -> Typed.isSpace((char) sign) || sign == '"')
                && !typed.at(last + 1).isHidden()) {
            last++;
        }
        String text = typed.text();
        int start = word.start();
        while (start > word.start() - word.before().length() && isSymbol(text.charAt(start - 1))) {
            start--;
        }
        int end = typed.at(last).end();
        while (end < text.length() && isSymbol(text.charAt(end))) {
            end++;
        }
        typed.hide(start, end);
        return last;
    }

    /** Letters mixed with digits, symbols or capitals, as no word, amount or id has them. */
    static boolean isScrambled(Word word) {
        String bare = word.bare();
        int capitals = (int) bare.chars().skip(1).filter(Character::isUpperCase).count();
        boolean mixed = bare.chars().anyMatch(sign -> Character.isDigit(sign) || isSymbol((char) sign))
                || (capitals >= 2 && bare.chars().skip(1).anyMatch(Character::isLowerCase));
        if (!mixed || bare.length() < 4 || bare.chars().noneMatch(Character::isLetter) || word.in(Vocabulary.PIN)) {
            return false;
        }
        Matcher amount = AMOUNT.matcher(word.key());
        return !(amount.matches()
                        && word.known().of(amount.group(1) + amount.group(2)).contains(CURRENCY))
                && !NO_SECRET.matcher(bare).matches();
    }
}
