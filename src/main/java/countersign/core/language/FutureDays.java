package countersign.core.language;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Lexicon.Table;
import countersign.core.language.Schedule.Doubt;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.MonthDay;
import java.time.YearMonth;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one mention of a day to come into the terms. Each method gives the end of its words, or its start for none. */
record FutureDays(
        Periods.Vocabulary vocabulary,
        Words words,
        LocalDate today,
        @Nullable Locale locale,
        ScheduleTerms terms) {
    private static final Pattern DAY_AND_MONTH = Pattern.compile("(\\d\\d?)/(\\d\\d?)(?:/(?:20)?(\\d\\d))?");
    private static final int LONGEST_MONTH = 31;
    private static final int CENTURY = 2000;

    /** A date with no year that is further off than this has more likely just passed. */
    private static final int MAX_MONTHS_AHEAD = 10;

    /** {@code led}: a word such as "on" comes before, without which "May 20" could be a payee and an amount. */
    int read(int at, boolean led) {
        int end = named(at);
        end = end > at ? end : weekday(at, led);
        end = end > at ? end : counted(at);
        end = end > at ? end : inDigits(at, led);
        return end > at ? end : date(at, led);
    }

    private int named(int at) {
        Phrases.Match<String> named = table(Table.COMING, at);
        if (named == null) {
            return at;
        }
        LocalDate monday = today.with(TemporalAdjusters.next(DayOfWeek.MONDAY));
        YearMonth month = YearMonth.from(today);
        switch (named.meaning()) {
            case "next_week" -> terms.within(monday, monday.plusDays(6));
            case "this_week" -> terms.within(today, monday.minusDays(1));
            case "next_month" -> within(month.plusMonths(1));
            case "this_month" -> terms.within(today, month.atEndOfMonth());
            case "month_end" -> terms.oneOf(List.of(month.atEndOfMonth()));
            case "vague" -> terms.doubt(Doubt.DAY);
            default -> terms.day(today.plusDays(Integer.parseInt(named.meaning())));
        }
        return named.end();
    }

    private void within(YearMonth month) {
        terms.within(month.atDay(1), month.atEndOfMonth());
    }

    int weekday(int at, boolean led) {
        int name = Math.max(skip(Group.NEXT, at), skip(Group.COMING_DAY, at));
        Phrases.Match<String> day = table(Table.WEEKDAYS, name);
        if (day == null || (!led && name == at && skip(Group.ALSO_A_NAME, at) > at)) {
            return at;
        }
        DayOfWeek weekday = DayOfWeek.of(Integer.parseInt(day.meaning()));
        LocalDate coming = today.with(TemporalAdjusters.next(weekday));
        // "el viernes que viene", but not "Friday next week".
        int after = skip(Group.NEXT, day.end());
        int end = table(Table.UNITS, after) == null && table(Table.WEEKDAYS, after) == null ? after : day.end();
        if (skip(Group.NEXT, at) == at && end == day.end()) {
            terms.weekday(weekday);
        } else if (today.getDayOfWeek() == weekday) {
            terms.day(coming);
        } else {
            terms.oneOf(List.of(coming, coming.plusWeeks(1)));
        }
        return end;
    }

    /** "In 3 days", "two weeks from now". */
    private int counted(int at) {
        int number = skip(Group.IN_TIME, at);
        if (number == at && skip(Group.FROM_NOW, at + 2) == at + 2) {
            return at;
        }
        Spans.Count count = number > at && skip(Group.ONE_UNIT, number) > number
                ? new Spans.Count(1, skip(Group.ONE_UNIT, number))
                : new Spans(vocabulary, words, today, locale).count(number);
        Phrases.Match<String> unit = count == null ? null : table(Table.UNITS, count.end());
        if (count == null || unit == null || unit.meaning().equals("weekend")) {
            return at;
        }
        int end = skip(Group.FROM_NOW, unit.end());
        if (number == at && end == unit.end()) {
            return at;
        }
        terms.day(today.plus(Spans.length(unit.meaning()).multipliedBy(count.value())));
        return end;
    }

    /** "2027-03-04", and "15/3", which unlike "3/4" has only one reading. */
    private int inDigits(int at, boolean led) {
        if (!words.isWord(at) || !words.hasDigit(at)) {
            return at;
        }
        Matcher iso = Spans.ISO_DAY.matcher(words.key(at));
        Matcher parts = DAY_AND_MONTH.matcher(words.key(at));
        if (iso.matches()) {
            take(
                    day(Spans.group(iso, 1), Spans.group(iso, 2), Spans.group(iso, 3))
                            .toList(),
                    true);
        } else if (led && parts.matches()) {
            Integer year = parts.group(3) == null ? null : CENTURY + Spans.group(parts, 3);
            int one = Spans.group(parts, 1);
            int other = Spans.group(parts, 2);
            take(
                    Stream.concat(day(year, one, other), day(year, other, one))
                            .distinct()
                            .sorted()
                            .toList(),
                    year != null);
        } else {
            return at;
        }
        return at + 1;
    }

    /** "The 15th", "15 March", "March 15th, 2028", "March". */
    private int date(int at, boolean afterLead) {
        Spans.Count before = dayOfMonth(at);
        boolean marked = isMarkedDay(at);
        boolean led = afterLead || marked;
        Phrases.Match<Month> month =
                vocabulary.months().at(words, before == null ? at : skip(Group.DATE_GLUE, before.end()));
        if (month == null) {
            boolean ordinal = before != null && (marked || !words.isNumber(before.end() - 1));
            // "The 2nd week" and "the first Friday" count something else.
            if (before == null
                    || !ordinal
                    || !(led || table(Table.CADENCES, before.end()) != null)
                    || table(Table.UNITS, before.end()) != null
                    || table(Table.WEEKDAYS, before.end()) != null) {
                return at;
            }
            terms.dayOfMonth(before.value());
            return before.end();
        }
        Spans.Count day = before != null ? before : dayOfMonth(month.end());
        if (!led && (day == null || words.isNumber(day.end() - 1))) {
            return at;
        }
        if (day == null) {
            YearMonth named = YearMonth.of(today.getYear(), month.meaning());
            within(named.isBefore(YearMonth.from(today)) ? named.plusYears(1) : named);
            return month.end();
        }
        int end = Math.max(day.end(), month.end());
        int digits = words.key(end).equals(",") ? end + 1 : skip(Group.DATE_GLUE, end);
        Integer year = Spans.YEAR.matcher(words.key(digits)).matches() ? Integer.valueOf(words.key(digits)) : null;
        take(day(year, month.meaning().getValue(), day.value()).toList(), year != null);
        return year == null ? end : digits + 1;
    }

    /** "El 15", "dia 5": a word before it does what an ordinal's ending does. A unit after it makes it an amount. */
    boolean isMarkedDay(int at) {
        Spans.Count day = dayOfMonth(at);
        return day != null
                && words.isWord(at)
                && (skip(Group.BEFORE_DAY_NUMBER, at) > at || words.isNumber(day.end() - 1))
                && table(Table.CURRENCIES, day.end()) == null
                && table(Table.MULTIPLIERS, day.end()) == null
                && skip(Group.PERCENT, day.end()) == day.end();
    }

    private Spans.@Nullable Count dayOfMonth(int from) {
        int at = table(Table.ORDINALS, from) != null ? from : skip(Group.BEFORE_DAY_NUMBER, from);
        Phrases.Match<String> spelled = table(Table.ORDINALS, at);
        if (spelled != null) {
            return new Spans.Count(Integer.parseInt(spelled.meaning()), spelled.end());
        }
        int day = words.isDigits(at) && words.key(at).length() <= 2 ? Integer.parseInt(words.key(at)) : 0;
        return day < 1 || day > LONGEST_MONTH
                ? null
                : new Spans.Count(day, words.touchesPrevious(at + 1) ? skip(Group.ORDINAL_ENDING, at + 1) : at + 1);
    }

    private void take(List<LocalDate> readings, boolean withYear) {
        if (readings.size() == 1 && (withYear || readings.get(0).isBefore(today.plusMonths(MAX_MONTHS_AHEAD)))) {
            terms.day(readings.get(0));
        } else {
            terms.oneOf(readings.stream().filter(day -> !day.isBefore(today)).toList());
        }
    }

    /** With no year, the next such day. Empty if there is no such date. */
    private Stream<LocalDate> day(@Nullable Integer year, int month, int day) {
        try {
            int next = today.getYear() + (MonthDay.of(month, day).isBefore(MonthDay.from(today)) ? 1 : 0);
            return Stream.of(LocalDate.of(year == null ? next : year, month, day));
        } catch (DateTimeException noSuchDate) {
            return Stream.empty();
        }
    }

    private int skip(Group group, int at) {
        return vocabulary.lexicon().get(group).skip(words, at);
    }

    private Phrases.@Nullable Match<String> table(Table table, int at) {
        return vocabulary.lexicon().get(table).at(words, at);
    }
}
