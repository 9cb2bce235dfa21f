package countersign.core.privacy;

import static countersign.core.privacy.Vocabulary.IS;

import countersign.core.privacy.Typed.Word;
import java.util.regex.Pattern;

/** Finds what people prove who they are with: answers to security questions, and national id numbers. */
final class IdentityProofs {
    /** How many words may part a name from its value: "social security number on file is". */
    private static final int REACH = 4;

    private static final int LONGEST_ANSWER = 4;
    private static final int MOST_GROUPS = 5;
    /** No phone number, date or amount is written as a US social security number is. */
    private static final Pattern SSN = Pattern.compile("[0-9]{3}-[0-9]{2}-[0-9]{4}");

    private static final Pattern ID_GROUP = Pattern.compile("[\\p{L}0-9./-]*[0-9][\\p{L}0-9./-]*+|[A-Z]{1,2}");
    private static final int LONGEST_ID = 24;

    private final Typed typed;
    private final ValueShapes shapes;

    private IdentityProofs(Typed typed) {
        this.typed = typed;
        shapes = new ValueShapes(typed);
    }

    static Typed hide(Typed typed) {
        IdentityProofs proofs = new IdentityProofs(typed);
        boolean answering = typed.mentions(Vocabulary.ANSWER);
        boolean questioned = false;
        for (int at = 0; at < typed.size(); at++) {
            Word word = typed.at(at);
            boolean question = answering && typed.endsPair(at, Vocabulary.QUESTION_PHRASES);
            questioned |= question;
            if (typed.endsPair(at, Vocabulary.ANSWER_PHRASES)
                    || (question && typed.mentions(Vocabulary.ANSWER, at - 2 * REACH, at))
                    || (questioned && word.in(Vocabulary.ANSWER))) {
                proofs.hideAnswer(at);
            } else if (word.in(Vocabulary.NATIONAL_ID) || typed.endsPair(at, Vocabulary.ID_PHRASES)) {
                proofs.hideId(at);
            } else if (word.bare().length() == 11 && SSN.matcher(word.bare()).matches() && !proofs.isAddressed(at)) {
                typed.hide(word.start(), word.end());
            }
        }
        return typed.masked();
    }

    private void hideAnswer(int name) {
        int end = typed.at(name + 1).in(Vocabulary.NAME) ? name + 1 : name;
        if (typed.at(end).isFollowedBy(".?!,;")) {
            hideAnswerBefore(name);
            return;
        }
        boolean linked = typed.at(end + 1).in(IS) || typed.at(end + 1).in(Vocabulary.WAS);
        int first = linked ? end + 2 : end + 1;
        first += typed.at(first).in(Vocabulary.FILLER) ? 1 : 0;
        // With nothing to introduce it, only a name or the message's last word is taken for the answer.
        boolean introduced = linked || typed.at(end).isFollowedBy(":=：") || first == typed.size() - 1;
        Word word = typed.at(first);
        if (!isAnswer(word)
                || !(introduced || !Character.isLowerCase(word.bare().charAt(0)))) {
            hideAnswerBefore(name);
            return;
        }
        int last = first;
        while (last - first + 1 < LONGEST_ANSWER && !shapes.endsClause(last) && isAnswer(typed.at(last + 1))) {
            last++;
        }
        shapes.hideWithSymbols(first, last);
    }

    /** "Kowalczyk is my mother's maiden name". */
    private void hideAnswerBefore(int name) {
        if (name <= REACH + 1 && typed.at(1).in(IS) && typed.at(2).in(Vocabulary.MY) && isAnswer(typed.at(0))) {
            shapes.hideWithSymbols(0, 0);
        }
    }

    /** "new" is said about an answer, but "New" begins one. */
    private boolean isAnswer(Word word) {
        boolean inflected = word.isLetters()
                && Character.isLowerCase(word.bare().charAt(0))
                && typed.hasEnding(word, Vocabulary.ANSWER_ENDINGS)
                && word.key().length() > 5;
        return word.bare().length() > (word.bare().equals(word.key()) ? 2 : 1)
                && !word.isHidden()
                && !inflected
                && ((word.in(Vocabulary.BEGINS_ANSWER)
                                && Character.isUpperCase(word.bare().charAt(0)))
                        || !isIn(
                                word,
                                Vocabulary.GRAMMAR,
                                Vocabulary.COMMON,
                                Vocabulary.ABOUT_A_SECRET,
                                Vocabulary.PAYING));
    }

    private static boolean isIn(Word word, Vocabulary... vocabularies) {
        for (Vocabulary vocabulary : vocabularies) {
            if (word.in(vocabulary)) {
                return true;
            }
        }
        return false;
    }

    private void hideId(int name) {
        // Some of these numbers also address a payment: "send 50 to cpf 123.456.789-09".
        if (isAddressed(name)) {
            return;
        }
        if (typed.at(1).in(IS) && name <= REACH && hideIdFrom(0, true)) {
            return;
        }
        boolean ordinaryWord = typed.at(name).in(Vocabulary.ALSO_A_WORD);
        for (int at = name + 1; at <= name + REACH; at++) {
            Word before = typed.at(at - 1);
            if (before.isFollowedBy("?!;") || isIn(before, Vocabulary.PAYING, Vocabulary.FIGURE) || before.isHidden()) {
                return;
            }
            boolean introduced = before.in(IS)
                    || before.in(Vocabulary.WAS)
                    || before.isFollowedBy(":=：#")
                    || typed.at(at - 2).in(Vocabulary.ENDING);
            if (hideIdFrom(at, introduced && !ordinaryWord)) {
                return;
            }
        }
    }

    /** Four digits are enough where they are {@code introduced} as the value, and elsewhere may be a year or amount. */
    private boolean hideIdFrom(int first, boolean introduced) {
        int last = first - 1;
        while (last - first + 1 < MOST_GROUPS && isIdGroup(last + 1) && (last < first || !shapes.endsClause(last))) {
            last++;
        }
        if (last < first || typed.at(last + 1).in(Vocabulary.CURRENCY)) {
            return false;
        }
        int start = typed.at(first).start();
        int end = typed.at(last).end();
        if (typed.text()
                        .substring(start, end)
                        .chars()
                        .filter(Character::isDigit)
                        .count()
                < (introduced ? 4 : 6)) {
            return false;
        }
        typed.hide(start, end);
        return true;
    }

    private boolean isIdGroup(int at) {
        Word word = typed.at(at);
        return word.bare().length() <= LONGEST_ID
                && !word.in(IS)
                && !word.in(Vocabulary.NO_INITIAL)
                && word.before().chars().noneMatch(sign -> Character.getType(sign) == Character.CURRENCY_SYMBOL)
                && ID_GROUP.matcher(word.bare()).matches();
    }

    private boolean isAddressed(int at) {
        return typed.mentions(Vocabulary.PAYING, at - 2 * REACH, at)
                && typed.mentions(Vocabulary.TO, at - 2, at)
                && !typed.at(at - 1).isFollowedBy(",.;");
    }
}
