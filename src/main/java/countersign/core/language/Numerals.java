package countersign.core.language;

import static java.util.Objects.requireNonNullElse;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Lexicon.Table;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads one number, in digits, in words or in both: "1,160", "5k", "six hundred and forty", "half a million". */
final class Numerals {
    private static final BigDecimal HALF = new BigDecimal("0.5");
    private static final int DOZEN = 12;
    private static final int MAX_DECIMAL_WORDS = 20;
    private static final int MAX_GROUPS = 8;

    /** {@code value} is null when the words are a number but it is not certain which. */
    record Numeral(@Nullable BigDecimal value, int end) {}

    /**
     * A number part-way read.
     *
     * @param group what no "thousand" or "million" has multiplied yet
     * @param room the next word to be added must be less than this
     * @param scale the last such multiplier, or 0
     */
    private record Sum(BigDecimal total, @Nullable BigDecimal group, long room, long scale) {
        static final Sum EMPTY = new Sum(BigDecimal.ZERO, null, 1000, 0);

        BigDecimal value() {
            return group == null ? total : total.add(group);
        }

        Sum withGroup(BigDecimal value, long newRoom) {
            return new Sum(total, value, newRoom, scale);
        }

        @Nullable
        Sum plus(long word, boolean twenties) {
            if (word >= 1000) {
                return times(word);
            }
            if (word == 100 && group != null) {
                return group.compareTo(BigDecimal.valueOf(scale == 0 ? 100 : 10)) < 0
                        ? withGroup(group.movePointRight(2), 100)
                        : null;
            }
            BigDecimal sofar = requireNonNullElse(group, BigDecimal.ZERO);
            if (twenties && word == 20 && sofar.intValue() % 100 == 4) {
                return withGroup(sofar.add(BigDecimal.valueOf(76)), 20);
            }
            if (word >= room || (word == 0 && !equals(EMPTY))) {
                return null;
            }
            boolean tens = word % 10 == 0 && word >= (twenties ? 10 : 20);
            return withGroup(
                    sofar.add(BigDecimal.valueOf(word)),
                    word >= 100 ? 100 : twenties && word == 60 ? 20 : tens ? 10 : 0);
        }

        @Nullable
        Sum times(long word) {
            BigDecimal factor = BigDecimal.valueOf(word);
            if (word > scale && (scale == 0 || total.compareTo(factor) < 0)) {
                return new Sum(
                        (equals(EMPTY) ? BigDecimal.ONE : value()).multiply(factor),
                        null,
                        word == DOZEN ? 0 : 1000,
                        word);
            }
            BigDecimal part = requireNonNullElse(group, BigDecimal.ONE).multiply(factor);
            return part.compareTo(BigDecimal.valueOf(scale)) < 0 ? new Sum(total.add(part), null, 1000, word) : null;
        }
    }

    private record Step(Sum sum, int end) {}

    private final Lexicon lexicon;
    private final NumberWords own;

    Numerals(Lexicon lexicon) {
        this.lexicon = lexicon;
        own = NumberWords.of(lexicon.language());
    }

    @Nullable
    Numeral at(Words words, int from, @Nullable Locale locale) {
        NumberWords spelling = lexicon.language().isBase() ? NumberWords.inEnglish(locale) : own;
        Step step = new Step(Sum.EMPTY, from);
        Phrases.Match<String> part = lexicon.get(Table.PARTS).at(words, from);
        if (words.isNumber(from)) {
            int end = spacedGroupsEnd(words, from, locale);
            BigDecimal value =
                    Digits.read(String.join(" ", words.keys().subList(from, end)), locale, lexicon.language());
            if (value == null) {
                return new Numeral(null, end);
            }
            step = new Step(Sum.EMPTY.withGroup(value, 0), end);
        } else if (part != null && countsSomething(words, part.end(), spelling)) {
            step = new Step(Sum.EMPTY.withGroup(new BigDecimal(part.meaning()), 0), part.end());
        }
        for (Step next = step; next != null; next = next(words, step, spelling)) {
            step = next;
        }
        return step.end() == from ? null : new Numeral(step.sum().value(), step.end());
    }

    /** "A" and "half a" are numbers only before the likes of "hundred" and "dollar". */
    private boolean countsSomething(Words words, int at, NumberWords spelling) {
        return spelling.values().getOrDefault(words.key(at), 0L) >= 100
                || (words.isWord(at)
                        && (lexicon.get(Table.MULTIPLIERS).startsAt(words, at)
                                || lexicon.get(Table.CURRENCIES).startsAt(words, at)));
    }

    /** "1 000" is one number anywhere; "1 250" only where thousands are written so. */
    private static int spacedGroupsEnd(Words words, int from, @Nullable Locale locale) {
        int end = from + 1;
        while (end < from + MAX_GROUPS
                && words.isDigits(end - 1)
                && words.key(end - 1).length() <= 3
                && words.isNumber(end)
                && words.key(end).matches("[0-9]{3}([.,][0-9]+)?")) {
            end++;
        }
        return end > from + 2 || words.key(from + 1).startsWith("0") || Digits.groupsWithSpaces(locale)
                ? end
                : from + 1;
    }

    private @Nullable Step next(Words words, Step step, NumberWords spelling) {
        Sum sum = step.sum();
        int at = step.end();
        // In French "deux cents" is 200, but "50 cents" and "quarante cents" are coins.
        if (lexicon.get(Group.CENTS).startsAt(words, at)
                && (words.isNumber(at - 1)
                        || requireNonNullElse(sum.group(), BigDecimal.ZERO).intValue() >= 20)) {
            return null;
        }
        Sum longer = plus(sum, words.key(at), spelling);
        if (longer != null || sum.equals(Sum.EMPTY)) {
            return longer == null ? null : new Step(longer, at + 1);
        }
        Phrases.Match<String> multiplier = lexicon.get(Table.MULTIPLIERS).at(words, at);
        if (multiplier != null) {
            Sum multiplied = sum.times(Long.parseLong(multiplier.meaning()));
            return multiplied == null ? null : new Step(multiplied, multiplier.end());
        }
        if (sum.value().stripTrailingZeros().scale() > 0) {
            return null;
        }
        // "2 lakh 50 thousand"
        if (sum.group() == null && words.isDigits(at) && words.key(at).length() <= 3) {
            Step more = next(words, new Step(sum.withGroup(new BigDecimal(words.key(at)), 0), at + 1), spelling);
            return more != null && more.sum().group() == null && more.sum().scale() < sum.scale() ? more : null;
        }
        int half = lexicon.get(Group.AND_A_HALF).skip(words, at);
        if (half > at) {
            BigDecimal group = sum.group();
            return new Step(
                    sum.withGroup(group == null ? HALF.multiply(BigDecimal.valueOf(sum.scale())) : group.add(HALF), 0),
                    half);
        }
        int point = lexicon.get(Group.POINT).skip(words, at);
        if (point > at) {
            return decimals(words, sum, point, spelling);
        }
        // "2 mil e 500"
        if (!lexicon.language().isBase()
                && sum.group() == null
                && sum.scale() == 1000
                && lexicon.get(Group.AND).startsAt(words, at)
                && words.isDigits(at + 1)
                && words.key(at + 1).length() == 3
                && !lexicon.get(Group.CENTS).startsAt(words, at + 2)) {
            return new Step(sum.withGroup(new BigDecimal(words.key(at + 1)), 0), at + 2);
        }
        // What follows "and" is added, never a multiplier: "fifty and hundred" is two numbers.
        boolean joined = lexicon.get(Group.AND).startsAt(words, at)
                && spelling.values().getOrDefault(words.key(at + 1), 0L) < sum.room();
        longer = joined ? plus(sum, words.key(at + 1), spelling) : null;
        return longer == null ? null : new Step(longer, at + 2);
    }

    /** "point two five" and "point twenty five" are both .25. */
    private @Nullable Step decimals(Words words, Sum whole, int from, NumberWords spelling) {
        StringBuilder digits = new StringBuilder();
        Sum run = Sum.EMPTY;
        int at = from;
        while (at < from + MAX_DECIMAL_WORDS) {
            int word = at > from && run.room() > 0 ? lexicon.get(Group.AND).skip(words, at) : at;
            Sum fresh = plus(Sum.EMPTY, words.key(word), spelling);
            if (fresh == null || fresh.scale() > 0) {
                break;
            }
            Sum longer = plus(run, words.key(word), spelling);
            if (longer == null) {
                digits.append(run.value().toPlainString());
            }
            run = requireNonNullElse(longer, fresh);
            at = word + 1;
        }
        BigDecimal fraction = new BigDecimal("0." + digits + run.value().toPlainString());
        return at == from
                ? null
                : new Step(
                        whole.withGroup(
                                requireNonNullElse(whole.group(), BigDecimal.ZERO)
                                        .add(fraction),
                                0),
                        at);
    }

    /** A hyphenated word counts only if all of it does: "forty-five", but not "one-time". */
    private @Nullable Sum plus(Sum start, String key, NumberWords spelling) {
        Long single = spelling.values().get(key);
        if (single != null || key.indexOf('-') < 1) {
            return single == null ? null : start.plus(single, spelling.countsInTwenties());
        }
        Sum sum = start;
        for (String part : key.split("-", -1)) {
            if (sum != null && (sum.equals(start) || lexicon.get(Group.AND).at(List.of(part), 0) == null)) {
                sum = plus(sum, part, spelling);
            }
        }
        return sum;
    }
}
