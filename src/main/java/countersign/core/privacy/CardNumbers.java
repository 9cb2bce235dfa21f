package countersign.core.privacy;

import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds card numbers, however they are grouped, and tells them from phone numbers, IBANs and CLABEs. */
final class CardNumbers {
    private static final int SHORTEST = 13;
    private static final int LONGEST = 19;
    private static final int CLABE = 18;

    private static final Pattern GROUP = Pattern.compile("\\p{Nd}++");
    private static final Pattern RUN =
            Pattern.compile("\\p{Nd}++(?:[\\s\\h\\p{Pd}\\p{Cf}/\\\\.,_*|:·•]{1,3}+\\p{Nd}++)*+");
    /** Numbers that are the customer's to give: an IBAN, a phone number with its plus sign, a chain address. */
    private static final Pattern RECIPIENT = Pattern.compile("(?<![A-Za-z0-9])(?:"
            + "[A-Za-z]{2}[0-9]{2}[\\h.-]?[A-Za-z0-9]{4}(?:[\\h.-]?(?![a-z]{4})[A-Za-z0-9]{4}){1,6}+"
            + "|[A-Za-z0-9]{26,}+)|\\+[0-9](?:[\\h.-]?[0-9]){6,14}+(?![0-9])");

    private static final Pattern ISSUED = Pattern.compile("[2-68][0-9]{15}|3[47][0-9]{13}|[456][0-9]{18}");
    /** The lengths of the groups as a card prints them. */
    private static final Pattern PRINTED = Pattern.compile("4 4 4 4 (?:3 )?|4 6 [45] |1[3-9] ");

    private CardNumbers() {}

    static Typed hide(Typed typed) {
        String text = typed.text();
        if (text.chars().filter(Character::isDigit).count() < SHORTEST) {
            return typed;
        }
        BitSet recipients = new BitSet();
        RECIPIENT.matcher(text).results().forEach(found -> recipients.set(found.start(), found.end()));
        boolean announced = typed.mentions(Vocabulary.CARD);
        Matcher groups = GROUP.matcher(text);
        RUN.matcher(text)
                .results()
                .forEach(run -> hideIn(
                        typed,
                        groups.region(run.start(), run.end())
                                .results()
                                .filter(group -> !recipients.get(group.start()))
                                .toList(),
                        announced));
        return typed.masked();
    }

    private static void hideIn(Typed typed, List<MatchResult> run, boolean announced) {
        int length = run.stream().mapToInt(group -> group.end() - group.start()).sum();
        boolean decimal =
                run.size() == 2 && ".,".indexOf(typed.text().charAt(run.get(0).end())) >= 0;
        for (int first = length == CLABE ? 1 : 0; first < run.size(); first++) {
            StringBuilder digits = new StringBuilder();
            StringBuilder grouping = new StringBuilder();
            for (int last = first; last < run.size() && digits.length() < LONGEST; last++) {
                String group = typed.text()
                        .substring(run.get(last).start(), run.get(last).end());
                group.chars().forEach(digit -> digits.append(Character.digit(digit, 10)));
                grouping.append(group.length()).append(' ');
                if (digits.length() < SHORTEST || digits.length() > LONGEST) {
                    continue;
                }
                boolean whole = digits.length() == length && !decimal;
                boolean printed = PRINTED.matcher(grouping).matches();
                // A card number with one digit mistyped gives nearly as much away.
                boolean mistyped = announced && whole && printed && last - first == 3;
                if (mistyped || ((whole || printed) && isCard(digits, announced || (printed && last - first == 2)))) {
                    // An expiry date and a security code may follow.
                    int end = run.size() - last == 3 || run.size() - last == 4 ? run.size() - 1 : last;
                    typed.hide(run.get(first).start(), run.get(end).end());
                }
            }
        }
    }

    /** The rarer lengths are also those of phone and tax numbers, so they count only where a card is {@code likely}. */
    private static boolean isCard(CharSequence digits, boolean likely) {
        int luhn = 0;
        for (int place = 0; place < digits.length(); place++) {
            int digit = (digits.charAt(digits.length() - 1 - place) - '0') * (1 + place % 2);
            luhn += digit / 10 + digit % 10;
        }
        return luhn % 10 == 0
                && digits.length() != CLABE
                && (likely || ISSUED.matcher(digits).matches());
    }
}
