package countersign.planning.parser;

import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A message with its payees and numbers read, and what is needed to read its dates.
 *
 * @param payees null if they were not looked up
 */
record ScannedMessage(
        Words words,
        List<WrittenAmount> amounts,
        Map<Integer, WrittenAmount> byStart,
        LocalDate today,
        @Nullable Locale locale,
        @Nullable SavedNames payees) {
    static ScannedMessage of(Grammar grammar, Words written, Situation situation) {
        SavedNames payees = situation.payees() == null ? null : new SavedNames(situation.payees());
        Words identified = new IdentifierSpans(grammar, payees).markedIn(written);
        Words words = payees == null ? identified : new PayeeNames(grammar, payees).markedIn(identified, situation);
        return of(
                words, grammar.amounts.find(words, situation.locale()), situation.today(), situation.locale(), payees);
    }

    static ScannedMessage of(
            Words words,
            List<WrittenAmount> amounts,
            LocalDate today,
            @Nullable Locale locale,
            @Nullable SavedNames payees) {
        Map<Integer, WrittenAmount> byStart = new HashMap<>();
        amounts.forEach(amount -> byStart.put(amount.from(), amount));
        return new ScannedMessage(words, amounts, byStart, today, locale, payees);
    }

    @Nullable
    WrittenAmount amountAt(int at) {
        return byStart.get(at);
    }

    List<WrittenAmount> sums() {
        return amounts.stream().filter(WrittenAmount::isSum).toList();
    }

    /** The words as they were written or, if they name a saved payee, as that is saved. */
    String recipient(int from, int to) {
        String written = words.written(from, to);
        return payees == null ? written : payees.saved(written).orElse(written);
    }
}
