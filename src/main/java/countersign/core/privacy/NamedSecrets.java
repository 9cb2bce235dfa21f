package countersign.core.privacy;

import static countersign.core.privacy.Vocabulary.ABOUT_A_SECRET;
import static countersign.core.privacy.Vocabulary.AS;
import static countersign.core.privacy.Vocabulary.CHANGE;
import static countersign.core.privacy.Vocabulary.CODE;
import static countersign.core.privacy.Vocabulary.COMMON;
import static countersign.core.privacy.Vocabulary.CURRENCY;
import static countersign.core.privacy.Vocabulary.FIGURE;
import static countersign.core.privacy.Vocabulary.FILLER;
import static countersign.core.privacy.Vocabulary.GRAMMAR;
import static countersign.core.privacy.Vocabulary.IS;
import static countersign.core.privacy.Vocabulary.NAMING;
import static countersign.core.privacy.Vocabulary.PAYING;
import static countersign.core.privacy.Vocabulary.PUBLIC_CODE;
import static countersign.core.privacy.Vocabulary.TO;

import countersign.core.privacy.Typed.Word;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the secrets that only a name gives away: "my password is", "pw:", "is my PIN". The less a word looks like a
 * secret, the more plainly it must be introduced as one.
 */
final class NamedSecrets {
    private enum Kind {
        PASSWORD,
        PIN,
        KEY,
        /** "code", "token", "secret" or "pass" with nothing to say which sort. */
        UNSURE
    }

    /** How many words may part a name from its "is": "the password for my old savings account is". */
    private static final int REACH = 7;

    private static final Pattern JOINED = Pattern.compile("(\\p{L}++)[-#.]?([0-9]{3,8})");

    private final Typed typed;
    private final ValueShapes shapes;
    private final @Nullable Kind[] names;

    private NamedSecrets(Typed typed) {
        this.typed = typed;
        shapes = new ValueShapes(typed);
        names = new Kind[typed.size()];
    }

    static Typed hide(Typed typed) {
        new NamedSecrets(typed).read();
        return typed.masked();
    }

    private void read() {
        boolean named = false;
        boolean password = false;
        for (int at = 0; at < typed.size(); at++) {
            names[at] = kind(at);
            named |= names[at] != null;
            password |= names[at] == Kind.PASSWORD;
            hideJoined(typed.at(at));
        }
        // The subject lasts until the talk turns to money.
        Kind subject = null;
        boolean paying = false;
        for (int at = 0; named && at < typed.size(); at++) {
            Word word = typed.at(at);
            Kind introduced = introduced(at);
            if (introduced != null && isValue(introduced, at)) {
                at = hideValue(introduced, at);
            } else if (names[at] != null) {
                subject = names[at] == Kind.UNSURE ? subject : names[at];
                paying = false;
            } else if (word.in(PAYING) || word.in(FIGURE)) {
                subject = null;
                paying = true;
            } else if (!paying && isLoose(at, subject, password)) {
                at = hideValue(Kind.PIN, at);
            }
        }
    }

    private void hideJoined(Word word) {
        if (word.bare().length() > 4
                && Character.isDigit(word.bare().charAt(word.bare().length() - 1))) {
            Matcher joined = JOINED.matcher(word.bare());
            if (joined.matches() && isJoinedName(joined.group(1))) {
                typed.hide(word.start() + joined.start(2), word.end());
            }
        }
    }

    /** A password's own name counts only with a capital, as "password123" is hidden whole where it is given as one. */
    private boolean isJoinedName(String name) {
        String key = Typed.key(name);
        return typed.lists(Vocabulary.JOINED_NAME, key) || (!name.equals(key) && typed.lists(Vocabulary.PASSWORD, key));
    }

    private @Nullable Kind kind(int at) {
        Word word = typed.at(at);
        if (word.in(Vocabulary.PASSWORD) || typed.endsPair(at, Vocabulary.PASSWORD_PHRASES)) {
            return Kind.PASSWORD;
        }
        if (word.in(Vocabulary.PIN)) {
            return Kind.PIN;
        }
        if (word.in(Vocabulary.CARD_BACK) && typed.mentions(Vocabulary.DIGITS, at - 3, at)) {
            return Kind.PIN;
        }
        boolean key = word.in(Vocabulary.KEY);
        if (!key && !word.in(CODE) && !word.in(Vocabulary.MAYBE_PASSWORD)) {
            return null;
        }
        if ((key || word.in(Vocabulary.MAYBE_KEY)) && isQualified(at, Vocabulary.SECRET_KEY)) {
            return Kind.KEY;
        }
        if (word.in(CODE) && isQualified(at, Vocabulary.SECRET_CODE)) {
            return Kind.PIN;
        }
        if (isQualified(at, PUBLIC_CODE)) {
            return null;
        }
        boolean own = word.in(Vocabulary.MAYBE_PASSWORD)
                && (at == 0 || typed.at(at - 1).in(Vocabulary.MY));
        return own && (word.isFollowedBy(":=") || typed.at(at + 1).in(IS)) ? Kind.PASSWORD : Kind.UNSURE;
    }

    /** "security code", "chave privada", "código de verificación". */
    private boolean isQualified(int at, Vocabulary by) {
        return typed.at(at - 1).in(by)
                || typed.at(typed.at(at + 1).in(Vocabulary.OF) ? at + 2 : at + 1)
                        .in(by);
    }

    private @Nullable Kind name(int at) {
        return at >= 0 && at < names.length ? names[at] : null;
    }

    /** The kind of secret that the words around this one say it is. */
    private @Nullable Kind introduced(int at) {
        int link = typed.at(at - 1).in(FILLER) ? at - 2 : at - 1;
        Word before = typed.at(link);
        boolean changed = (before.in(TO) || before.in(AS)) && typed.mentions(CHANGE, link - REACH, link);
        if (changed || before.in(IS) || before.isFollowedBy(":=：")) {
            Kind kind = nearestName(link, -1);
            if (kind != null) {
                return kind;
            }
        }
        if (name(at - 1) != null && !typed.at(at - 1).isFollowedBy(".?!,") && isDirectValue(at)) {
            return name(at - 1);
        }
        // "sunshine is my password", and not "sunshine is a bad password".
        boolean used = typed.at(at + 1).in(AS)
                || (typed.at(at - 1).in(Vocabulary.USE) && typed.at(at + 1).in(Vocabulary.FOR));
        boolean claimed = (typed.at(at + 1).in(IS) || used)
                && (!typed.at(at).isLetters() || (at == 0 && !typed.at(2).in(Vocabulary.ARTICLE)) || used);
        return claimed && !typed.at(at - 1).in(NAMING) && !typed.at(at - 1).in(PAYING) ? nearestName(at + 1, 1) : null;
    }

    /** With no "is" between them, a plain word is the value only in "pw sunshine", and not in "password rules". */
    private boolean isDirectValue(int at) {
        return (!typed.at(at).isLetters() && !isPaid(at))
                || shapes.isQuoted(at)
                || (typed.at(at).isLetters() && shapes.digits(at) > 2)
                || (at == typed.size() - 1
                        && at <= 3
                        && !typed.mentions(PAYING, 0, at)
                        && !typed.at(at).isFollowedBy("?"));
    }

    private @Nullable Kind nearestName(int from, int step) {
        for (int at = from; Math.abs(at - from) <= REACH; at += step) {
            Word word = typed.at(at);
            boolean sentenceEnds =
                    at != from && typed.at(step < 0 ? at : at - 1).isFollowedBy(".?!;,");
            if (sentenceEnds || word.isHidden() || word.in(FIGURE) || word.in(Vocabulary.AND)) {
                return null;
            }
            if (name(at) != null) {
                return name(at);
            }
            if (at != from
                    && (word.in(IS) || (word.in(PAYING) && !typed.at(at - 1).in(TO)))) {
                return null;
            }
        }
        return null;
    }

    private boolean isValue(Kind kind, int at) {
        Word word = typed.at(at);
        if (word.isHidden()) {
            return false;
        }
        int digits = shapes.digits(at);
        return switch (kind) {
            case PASSWORD ->
                word.isLetters()
                        ? shapes.isQuoted(at) || isPlainPassword(at)
                        : !ValueShapes.EMAIL.matcher(word.bare()).matches()
                                && !typed.at(at + 1).in(CURRENCY)
                                && (!word.isDigits() || digits >= 3 || shapes.endsClause(at));
            case PIN -> (digits >= 3 && digits <= 10) || ValueShapes.isScrambled(word);
            case KEY ->
                digits >= 6 || ValueShapes.isScrambled(word) || word.bare().length() >= 16;
            case UNSURE ->
                (digits >= 4 && digits <= 8)
                        || (ValueShapes.isScrambled(word) && word.bare().length() >= 6);
        };
    }

    private boolean isPlainPassword(int at) {
        Word word = typed.at(at);
        if (name(at - 1) != null
                && typed.at(at - 1).isFollowedBy(":=：")
                && (shapes.endsClause(at) || word.isFollowedBy(":="))) {
            return !word.in(ABOUT_A_SECRET) && !word.in(COMMON);
        }
        int words = plainRunEnd(at) - at + 1;
        boolean labelled = name(at - 1) != null && typed.at(at - 1).isFollowedBy(":=：");
        return ValueShapes.isScrambled(word)
                || (isUncommon(word)
                        && (words >= (labelled ? 2 : 4)
                                || (!word.in(ABOUT_A_SECRET)
                                        && !typed.hasEnding(word, Vocabulary.ENDINGS)
                                        && (name(at) == null || typed.at(at - 1).in(IS)))));
    }

    /** A word that looks like a secret, with nothing to introduce it, in a message that speaks of one. */
    private boolean isLoose(int at, @Nullable Kind subject, boolean password) {
        Word word = typed.at(at);
        if (word.isHidden() || typed.at(at - 1).in(NAMING) || (subject == null && !password)) {
            return false;
        }
        int digits = shapes.digits(at);
        return ValueShapes.isScrambled(word)
                ? word.bare().length() >= 5
                : subject != null && digits >= 4 && digits <= 8 && !isPaid(at);
    }

    /** "2000 to Maria", "my 1500 transfer". */
    private boolean isPaid(int at) {
        return typed.at(at).isDigits()
                && !shapes.endsClause(at)
                && (typed.at(at + 1).in(PAYING)
                        || (typed.at(at + 1).in(TO)
                                && !typed.at(at + 2).isDigits()
                                && typed.at(at).bare().length() < 6));
    }

    /** Hides the value that starts at a word, and gives its last word. */
    private int hideValue(Kind kind, int first) {
        Word word = typed.at(first);
        int last = first;
        if (shapes.isQuoted(first)) {
            for (int at = first + REACH; at >= first; at--) {
                last = typed.at(at).isFollowedBy(ValueShapes.QUOTES) ? at : last;
            }
        } else if (shapes.digits(first) > 0) {
            last = shapes.numberEnd(first);
        } else if (kind == Kind.PASSWORD && word.isLetters() && !ValueShapes.isScrambled(word)) {
            last = plainRunEnd(first);
        }
        return shapes.hideWithSymbols(first, last);
    }

    private int plainRunEnd(int first) {
        int last = first;
        while (last - first < REACH
                && !shapes.endsClause(last)
                && isUncommon(typed.at(last + 1))
                && name(last + 1) == null) {
            last++;
        }
        return last;
    }

    private static boolean isUncommon(Word word) {
        return word.isLetters()
                && word.key().length() > 2
                && !word.in(GRAMMAR)
                && !word.in(COMMON)
                && !word.in(FILLER)
                && !word.in(IS)
                && !word.in(PAYING);
    }
}
