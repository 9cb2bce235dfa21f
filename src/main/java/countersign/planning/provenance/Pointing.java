package countersign.planning.provenance;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Turn;
import countersign.core.language.Idiom;
import countersign.core.language.Periods;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.planning.grounding.Cues;
import countersign.planning.parser.Mentions.InMessage;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words and numbers with which a customer points at a record, or asks for a calculation. */
final class Pointing {
    private static final BigDecimal WHOLE = BigDecimal.valueOf(100);

    private final Cues cues;
    private final ZoneId zone;
    private final LocalDate today;
    private final InMessage latest;
    /** The latest message goes on with a request that the one before began, and gives it no amount. */
    private final boolean continues;

    private final List<InMessage> request;
    private final List<InMessage> before;
    private final List<String> words;

    /**
     * Each list has the newest message first.
     *
     * @param request the messages of the request under way
     * @param worded those, and any whose words but not numbers still count
     * @param before the customer's last few messages before the latest
     */
    Pointing(
            Cues cues,
            List<InMessage> request,
            List<InMessage> worded,
            List<InMessage> before,
            boolean continues,
            Turn turn) {
        this.continues = continues;
        this.cues = cues;
        zone = turn.audience().zone();
        today = CustomerWords.day(turn);
        this.request = request;
        this.before = before;
        latest = request.get(0);
        words = worded.stream()
                .flatMap(message -> Cues.tokens(message.text()).stream())
                .toList();
    }

    Cues cues() {
        return cues;
    }

    List<String> words() {
        return words;
    }

    /** The words, with those of the message before if these point back at it or go on from it. */
    List<String> subject() {
        return Stream.concat(
                        words.stream(),
                        before.stream()
                                .limit(has(Cues.Kind.ANAPHOR) || continues ? 1 : 0)
                                .flatMap(message -> Cues.tokens(message.text()).stream()))
                .toList();
    }

    List<WrittenAmount> numbers() {
        return request.stream().flatMap(message -> message.numbers().stream()).toList();
    }

    Periods.@Nullable Period period() {
        return latest.places().period().orElse(null);
    }

    boolean has(Cues.Kind kind) {
        return cues.any(kind, words);
    }

    boolean says(String name) {
        List<String> tokens = Cues.tokens(name);
        return !tokens.isEmpty() && Collections.indexOfSubList(words, tokens) >= 0;
    }

    boolean says(Idiom idiom) {
        return words.stream().anyMatch(word -> cues.idioms().is(idiom, word));
    }

    /** Whether the word stands after an article, with at most one between them. */
    boolean describes(String word) {
        List<String> said = has(Cues.Kind.PRONOUN) ? subject() : words;
        int at = said.indexOf(word);
        return at > 0
                && said.subList(Math.max(0, at - 2), at).stream()
                        .anyMatch(before -> cues.idioms().is(Idiom.ARTICLE, before));
    }

    boolean hasNumberAfter(Cues.Kind kind) {
        Words all = new Words(latest.text());
        return latest.numbers().stream().anyMatch(number -> cues.is(kind, all.key(number.from() - 1)));
    }

    boolean saidBefore(String name) {
        return before.stream().limit(1).anyMatch(message -> message.has(name));
    }

    static boolean isAmong(BigDecimal number, Stream<BigDecimal> others) {
        return others.anyMatch(other -> other.compareTo(number) == 0);
    }

    /** Without signs, since "minus 15%" may have been read as one. */
    private static Stream<BigDecimal> values(Stream<WrittenAmount> numbers) {
        return numbers.map(WrittenAmount::value).filter(Objects::nonNull).map(BigDecimal::abs);
    }

    long timesWritten(BigDecimal number) {
        return values(numbers().stream())
                .filter(written -> written.compareTo(number) == 0)
                .count();
    }

    boolean wrote(BigDecimal number) {
        return timesWritten(number) > 0;
    }

    boolean wroteLately(BigDecimal number) {
        return isAmong(number, values(before.stream().flatMap(message -> message.numbers().stream())));
    }

    /** Whether it could be the amount just as it stands. */
    boolean isPlainSum(BigDecimal number) {
        return isAmong(
                number,
                values(request.stream()
                        .flatMap(message -> message.sums().standing().stream()
                                .filter(sum ->
                                        sum.kind() == WrittenAmount.Kind.MONEY && !message.isSpelledCount(sum)))));
    }

    boolean hasShare() {
        return shares().findAny().isPresent();
    }

    boolean isShare(BigDecimal number) {
        return isAmong(number, values(shares()));
    }

    private Stream<WrittenAmount> shares() {
        return numbers().stream().filter(number -> number.kind() == WrittenAmount.Kind.SHARE);
    }

    /** Whether this share is the message's only number, and nothing but "of that" says what it is of. */
    boolean isBareShare(BigDecimal value) {
        if (latest.numbers().size() != 1 || !isShare(value)) {
            return false;
        }
        Words all = new Words(latest.text());
        int after = latest.numbers().get(0).to();
        return cues.idioms().is(Idiom.OF, all.key(after))
                ? cues.is(Cues.Kind.ANAPHOR, all.key(after + 1))
                : !all.isWord(after) || cues.is(Cues.Kind.AFTER_SHARE, all.key(after));
    }

    /** Whether a word such as "third" or "twice" stands for this factor. */
    boolean namesFactor(BigDecimal factor, boolean divides) {
        return cues.namesFactor(factor.stripTrailingZeros().toPlainString(), divides, words);
    }

    /** Whether every amount and share of theirs is among these. */
    boolean isAllIn(List<BigDecimal> used) {
        return request.stream()
                .flatMap(message -> message.numbers().stream()
                        .filter(number ->
                                number.isSum() && !message.isSpelledCount(number) && !isPronoun(message, number)))
                .allMatch(written -> isIn(written, used));
    }

    /** "I missed one". */
    private static boolean isPronoun(InMessage message, WrittenAmount number) {
        return number.value() != null
                && number.value().compareTo(BigDecimal.ONE) == 0
                && number.currency() == null
                && !new Words(message.text()).hasDigit(number.from());
    }

    private boolean isIn(WrittenAmount written, List<BigDecimal> used) {
        if (written.value() == null) {
            return written.kind() == WrittenAmount.Kind.SHARE
                    && used.stream().anyMatch(number -> namesFactor(number, true));
        }
        BigDecimal value = written.value().abs();
        // "Half" is also a division by two, and with "2 flatmates" there are three to pay.
        return isAmong(value, used.stream())
                || (written.kind() == WrittenAmount.Kind.SHARE
                        ? value.compareTo(WHOLE) == 0
                                || isAmong(WHOLE, used.stream().map(value::multiply))
                        : !isPlainSum(value) && isAmong(value.add(BigDecimal.ONE), used.stream()));
    }

    /** "I was 12.50 short, pay her that": the one sum in the message, which nothing denies or works on. */
    boolean isOnlyMentioned(BigDecimal amount) {
        int last = words.size() - 1;
        boolean pointsBack = last > 0
                && (cues.is(Cues.Kind.ANAPHOR, words.get(last)) || cues.is(Cues.Kind.ANAPHOR, words.get(last - 1)));
        return pointsBack
                && numbers().stream()
                        .filter(WrittenAmount::isSum)
                        .map(sum -> sum.kind() == WrittenAmount.Kind.MONEY
                                && sum.currency() == null
                                && sum.value() != null
                                && sum.value().compareTo(amount) == 0)
                        .toList()
                        .equals(List.of(true))
                && Stream.of(
                                Cues.Kind.DENIAL,
                                Cues.Kind.LEAVING,
                                Cues.Kind.PRODUCT,
                                Cues.Kind.QUOTIENT,
                                Cues.Kind.SUM,
                                Cues.Kind.ADDING)
                        .noneMatch(this::has);
    }

    LocalDate today() {
        return today;
    }

    LocalDate day(JsonNode row) {
        return OffsetDateTime.parse(row.path("at").asText())
                .atZoneSameInstant(zone)
                .toLocalDate();
    }
}
