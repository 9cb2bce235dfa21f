package countersign.parser;

import countersign.language.Amount;
import countersign.language.Words;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A message with its numbers read, and what is needed to read its dates. */
record Message(
        Words words,
        List<Amount> amounts,
        Map<Integer, Amount> byStart,
        LocalDate today,
        @Nullable Locale locale) {
    static Message of(Grammar grammar, Words words, LocalDate today, @Nullable Locale locale) {
        List<Amount> amounts = grammar.amounts.find(words, locale);
        Map<Integer, Amount> byStart = new HashMap<>();
        amounts.forEach(amount -> byStart.put(amount.from(), amount));
        return new Message(words, amounts, byStart, today, locale);
    }

    @Nullable
    Amount amountAt(int at) {
        return byStart.get(at);
    }
}
