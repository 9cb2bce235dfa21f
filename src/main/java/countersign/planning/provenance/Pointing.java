package countersign.planning.provenance;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.language.Periods;
import countersign.core.language.WrittenAmount;
import countersign.planning.grounding.Cues;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The words with which a customer points at a record.
 *
 * @param words those of the request under way
 * @param numbers the amounts and shares in it
 */
record Pointing(
        Cues cues, List<String> words, List<WrittenAmount> numbers, Periods.@Nullable Period period, ZoneId zone) {
    boolean has(Cues.Kind kind) {
        return cues.any(kind, words);
    }

    boolean says(String name) {
        List<String> tokens = Cues.tokens(name);
        return !tokens.isEmpty() && Collections.indexOfSubList(words, tokens) >= 0;
    }

    boolean wrote(BigDecimal number) {
        return numbers.stream()
                .anyMatch(written -> written.value() != null && written.value().compareTo(number) == 0);
    }

    /** Whether every amount and share of theirs is among these. "Half" is also a division by two. */
    boolean isAllIn(List<BigDecimal> used) {
        BigDecimal whole = BigDecimal.valueOf(100);
        return numbers.stream()
                .filter(WrittenAmount::isSum)
                .allMatch(written -> written.value() != null
                        && ((written.kind() == WrittenAmount.Kind.SHARE
                                        && written.value().compareTo(whole) == 0)
                                || used.stream()
                                        .anyMatch(number -> number.compareTo(written.value()) == 0
                                                || (written.kind() == WrittenAmount.Kind.SHARE
                                                        && number.multiply(written.value())
                                                                        .compareTo(whole)
                                                                == 0))));
    }

    /** "I was 12.50 short, pay her that": the one sum in the message, which nothing denies or works on. */
    boolean isOnlyMentioned(BigDecimal amount) {
        int last = words.size() - 1;
        boolean pointsBack = last > 0
                && (cues.is(Cues.Kind.ANAPHOR, words.get(last)) || cues.is(Cues.Kind.ANAPHOR, words.get(last - 1)));
        return pointsBack
                && numbers.stream()
                        .filter(WrittenAmount::isSum)
                        .map(sum -> sum.kind() == WrittenAmount.Kind.MONEY
                                && sum.currency() == null
                                && sum.value() != null
                                && sum.value().compareTo(amount) == 0)
                        .toList()
                        .equals(List.of(true))
                && Stream.of(Cues.Kind.DENIAL, Cues.Kind.LEAVING, Cues.Kind.PRODUCT, Cues.Kind.QUOTIENT, Cues.Kind.SUM)
                        .noneMatch(this::has);
    }

    LocalDate day(JsonNode row) {
        return OffsetDateTime.parse(row.path("at").asText())
                .atZoneSameInstant(zone)
                .toLocalDate();
    }
}
