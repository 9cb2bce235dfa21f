package countersign.parser;

import countersign.language.Amount;
import countersign.language.Words;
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
record Message(
        Words words,
        List<Amount> amounts,
        Map<Integer, Amount> byStart,
        LocalDate today,
        @Nullable Locale locale,
        @Nullable SavedNames payees) {
    static Message of(Grammar grammar, Words written, Situation situation) {
        SavedNames payees = situation.payees() == null ? null : new SavedNames(situation.payees());
        Words words = payees == null ? written : new PayeeNames(grammar, payees).markedIn(written, situation);
        List<Amount> amounts = grammar.amounts.find(words, situation.locale());
        Map<Integer, Amount> byStart = new HashMap<>();
        amounts.forEach(amount -> byStart.put(amount.from(), amount));
        return new Message(words, amounts, byStart, situation.today(), situation.locale(), payees);
    }

    @Nullable
    Amount amountAt(int at) {
        return byStart.get(at);
    }

    List<Amount> sums() {
        return amounts.stream().filter(Amount::isSum).toList();
    }

    /** The words as they were written or, if they name a saved payee, as that is saved. */
    String recipient(int from, int to) {
        String written = words.written(from, to);
        return payees == null ? written : payees.saved(written).orElse(written);
    }
}
