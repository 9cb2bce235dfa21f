package countersign.planning.parser;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.recipient.RecipientIds;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes one word of each IBAN, phone number, email address, handle or Pix key, so that no part is read as anything else. */
record IdentifierSpans(Grammar grammar, @Nullable SavedNames payees) {
    /** No identifier without an {@code @} or a {@code $} has fewer. */
    private static final int MIN_DIGITS = 7;

    Words markedIn(Words words) {
        if (!mayHoldOne(words)) {
            return words;
        }
        Map<Integer, Integer> spans = new HashMap<>();
        for (RecipientIds.Found found : RecipientIds.find(words.text())) {
            int from = words.startingAt(found.start());
            int to = words.endingAt(found.end());
            boolean savedName =
                    payees != null && payees.saved(found.text().substring(1)).isPresent();
            // Nothing tells a phone number's last group from an amount after it.
            boolean runsOn = found.text().startsWith("+") && words.isNumber(to);
            if (from >= 0 && to > from && !savedName && !runsOn) {
                spans.put(
                        words.isWord(from) && to > from + 1 ? grammar.skip(Group.BEFORE_NAME, words, from) : from, to);
            }
        }
        return words.withIdentifiers(spans);
    }

    private static boolean mayHoldOne(Words words) {
        String text = words.text();
        int digits = 0;
        for (int at = 0; at < text.length(); at++) {
            char sign = text.charAt(at);
            digits += Character.isDigit(sign) ? 1 : 0;
            if (sign == '@' || (sign == '$' && at + 1 < text.length() && Character.isLetter(text.charAt(at + 1)))) {
                return true;
            }
        }
        return digits >= MIN_DIGITS;
    }
}
