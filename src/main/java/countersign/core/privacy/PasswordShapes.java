package countersign.core.privacy;

import countersign.core.privacy.Typed.Word;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds passwords that nothing names, by their shape. A recipient's handle can look much like one, so the weaker the
 * shape, the more the words around it must say.
 */
final class PasswordShapes {
    private static final int SHORTEST = 6;
    /** Anything longer is an address or a hash. */
    private static final int LONGEST = 25;

    /** Links, handles, federated addresses, and amounts with a sign. */
    private static final Pattern PUBLIC =
            Pattern.compile("(?i).*(?:/|\\.[a-z]{2,}+$).*|[@$#].*|[a-z]{1,3}\\$[0-9.,]++.?");

    private static final Pattern WORD_AND_NUMBER = Pattern.compile("(\\p{L}++)[#$-]?[0-9.,]++!*+");
    /** A symbol inside the word. A hyphen, dot or underscore is not one, since names and references have those. */
    private static final Pattern INNER_SYMBOL = Pattern.compile(".+[!@#$%^&*+?~].*[\\p{L}\\p{N}].*");
    /** "Summer2026!", "!Qwerty123". With no symbol it could as well be a handle or a shop. */
    private static final Pattern EDGE_SYMBOL = Pattern.compile("(?=.*\\p{L}{4})(?:[!%^&*].*|.*[!@#$%^&*])");
    /** "xK9mPq2v": digits and capitals scattered through it. */
    private static final Pattern SCATTERED =
            Pattern.compile("(?=.*\\p{Ll}\\p{Lu})(?=.*\\p{L}[0-9]++\\p{L})[\\p{L}0-9]{8,}+");
    /** "Maria#1234", as some services write a user. */
    private static final Pattern TAGGED_NAME = Pattern.compile("\\p{L}++#[0-9]++");

    private final Typed typed;
    private final boolean aboutSigningIn;
    private final boolean aboutPaying;

    private PasswordShapes(Typed typed) {
        this.typed = typed;
        aboutPaying = typed.mentions(Vocabulary.PAYING);
        boolean signingIn = typed.mentions(Vocabulary.SIGNING_IN);
        for (int at = 0; at < typed.size() && !signingIn; at++) {
            signingIn = typed.at(at).in(Vocabulary.SIGN) && typed.at(at + 1).in(Vocabulary.IN);
        }
        aboutSigningIn = signingIn;
    }

    static Typed hide(Typed typed) {
        PasswordShapes passwords = new PasswordShapes(typed);
        ValueShapes shapes = new ValueShapes(typed);
        for (int at = 0; at < typed.size(); at++) {
            if (passwords.isPassword(at)) {
                at = shapes.hideWithSymbols(at, at);
            }
        }
        return typed.masked();
    }

    private boolean isPassword(int at) {
        Word word = typed.at(at);
        Word before = typed.at(at - 1);
        if (word.isHidden() || word.bare().length() < SHORTEST || word.bare().length() > LONGEST) {
            return false;
        }
        boolean afterEmail = !aboutPaying
                && before.bare().indexOf('@') > 0
                && ValueShapes.EMAIL.matcher(before.bare()).matches();
        if (!ValueShapes.isScrambled(word)) {
            // "login bob@example.com sunshine", and nothing more.
            return afterEmail
                    && at == 2
                    && typed.size() == 3
                    && typed.at(0).in(Vocabulary.SIGNING_IN)
                    && !word.in(Vocabulary.COMMON)
                    && !word.in(Vocabulary.GRAMMAR)
                    && !word.in(Vocabulary.ABOUT_A_SECRET);
        }
        String whole = withSymbols(word);
        if (whole.chars().noneMatch(Character::isDigit) || PUBLIC.matcher(whole).matches()) {
            return false;
        }
        Matcher joined = WORD_AND_NUMBER.matcher(whole);
        if (joined.matches() && typed.lists(Vocabulary.BEFORE_NUMBER, Typed.key(joined.group(1)))) {
            return false;
        }
        boolean labelled = before.in(Vocabulary.NAMING) || before.in(Vocabulary.LABELLING);
        if (INNER_SYMBOL.matcher(whole).matches()
                && whole.chars().filter(Character::isLetter).count() >= 3) {
            return !(labelled || aboutPaying) || !TAGGED_NAME.matcher(whole).matches();
        }
        if (labelled || aboutPaying) {
            return false;
        }
        return afterEmail
                || aboutSigningIn
                || SCATTERED.matcher(word.bare()).matches()
                || (whole.length() >= 8 && EDGE_SYMBOL.matcher(whole).matches());
    }

    /** The word with the symbols that touch it. */
    private String withSymbols(Word word) {
        String text = typed.text();
        int start = word.start() > 0 && ValueShapes.isSymbol(text.charAt(word.start() - 1))
                ? word.start() - 1
                : word.start();
        int end = word.end() < text.length() && ValueShapes.isSymbol(text.charAt(word.end()))
                ? word.end() + 1
                : word.end();
        return text.substring(start, end);
    }
}
