package countersign.core.language;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Lexicon.Table;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.MonthDay;
import java.time.Period;
import java.time.YearMonth;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAdjusters;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one stretch of the calendar in a message: "yesterday", "the last 7 days", "Q3", "1 to 15 May". */
final class Spans {
    static final Pattern ISO_DAY = Pattern.compile("([12]\\d{3})[-/.](\\d\\d?)[-/.](\\d\\d?)");
    private static final Pattern YEAR_MONTH = Pattern.compile("([12]\\d{3})[-/.](\\d\\d?)|(\\d\\d?)[-/]([12]\\d{3})");
    static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");
    private static final int MAX_COUNT = 3660;
    private static final Pattern DAY_TO_DAY = Pattern.compile("(\\d\\d?)-(\\d\\d?)");

    record Span(LocalDate first, LocalDate last, int end) {}

    record Count(int value, int end) {}

    /** Days of a month that is named beside them. One day is both the first and the last. */
    private record Days(int first, int last, int end) {}

    private final Lexicon lexicon;
    private final Numerals numerals;
    private final Phrases<Month> months;
    private final Phrases<DayOfWeek> weekdays;
    private final Words words;
    private final LocalDate today;
    private final @Nullable Locale locale;

    Spans(Periods.Vocabulary vocabulary, Words words, LocalDate today, @Nullable Locale locale) {
        lexicon = vocabulary.lexicon();
        numerals = vocabulary.numerals();
        months = vocabulary.months();
        weekdays = vocabulary.weekdays();
        this.words = words;
        this.today = today;
        this.locale = locale;
    }

    /** Whether the words in this range have a year in digits. */
    boolean hasYear(int from, int to) {
        return IntStream.range(from, to)
                .anyMatch(at -> YEAR.matcher(words.key(at)).find());
    }

    @Nullable
    Span after(Group lead, int from) {
        return skip(lead, from) > from ? span(skip(lead, from)) : null;
    }

    /** Throws DateTimeException for a date that does not exist. */
    @Nullable
    Span span(int at) {
        if (skip(Group.TODAY, at) > at) {
            return new Span(today, today, skip(Group.TODAY, at));
        }
        if (skip(Group.YESTERDAY, at) > at) {
            return new Span(today.minusDays(1), today.minusDays(1), skip(Group.YESTERDAY, at));
        }
        Span relative = relative(at);
        Span named = relative != null
                ? relative
                : named(Math.max(skip(Group.THIS, at), skip(Group.LAST, at)), skip(Group.LAST, at) > at);
        return named != null ? named : numeric(at);
    }

    private @Nullable Span relative(int at) {
        // "hace 3 días"
        Count since = skip(Group.AGO, at) > at ? count(skip(Group.AGO, at)) : null;
        Phrases.Match<String> passed =
                since == null ? null : lexicon.get(Table.UNITS).at(words, since.end());
        if (since != null && passed != null) {
            return whole(passed.meaning(), back(passed.meaning(), since.value()), passed.end());
        }
        int lead = Math.max(skip(Group.THIS, at), Math.max(skip(Group.LAST, at), skip(Group.PAST, at)));
        Count count = count(lead);
        int afterCount = count == null ? lead : count.end();
        // "les 3 derniers jours"
        int afterLead = count == null || lead > at ? afterCount : skip(Group.PAST, afterCount);
        Phrases.Match<String> unit = lexicon.get(Table.UNITS).at(words, afterLead);
        if (unit == null) {
            return null;
        }
        String name = unit.meaning();
        if (lead == at && afterLead == afterCount) {
            return count == null ? unitFirst(name, unit.end()) : ago(name, count.value(), unit.end());
        }
        if (count != null && name.equals("weekend")) {
            return null; // Several weekends are no single stretch.
        }
        if (count != null || (skip(Group.PAST, at) == lead && !name.equals("weekend"))) {
            int length = count == null ? 1 : count.value();
            // Today is one of "the last 7 days".
            return new Span(back(name, name.equals("day") && length > 1 ? length - 1 : length), today, unit.end());
        }
        return whole(name, back(name, skip(Group.THIS, at) == lead ? 0 : 1), unit.end());
    }

    private @Nullable Span ago(String unit, int count, int at) {
        return skip(Group.AGO, at) > at ? whole(unit, back(unit, count), skip(Group.AGO, at)) : null;
    }

    /** "Week 10", "week of 3 May", "month before last", "year to date", "semana pasada". */
    private @Nullable Span unitFirst(String unit, int at) {
        Span day = unit.startsWith("week") ? after(Group.DATE_GLUE, at) : null;
        if (day != null && day.first().equals(day.last())) {
            return whole(unit, day.first(), day.end());
        }
        Count week = unit.equals("week") ? count(at) : null;
        if (week != null) {
            LocalDate inWeek = today.with(IsoFields.WEEK_OF_WEEK_BASED_YEAR, week.value());
            return whole(
                    unit,
                    inWeek.isAfter(today)
                            ? today.minusYears(1).with(IsoFields.WEEK_OF_WEEK_BASED_YEAR, week.value())
                            : inWeek,
                    week.end());
        }
        if (skip(Group.BEFORE_LAST, at) > at) {
            return whole(unit, back(unit, 2), skip(Group.BEFORE_LAST, at));
        }
        if (skip(Group.TO_DATE, at) > at) {
            return new Span(whole(unit, today, at).first(), today, skip(Group.TO_DATE, at));
        }
        int last = lastAfterNoun(at);
        return last > at || (skip(Group.LAST, at) > at && !words.isWord(at + 1))
                ? whole(unit, back(unit, 1), skip(Group.LAST, at))
                : null;
    }

    /** "Pasado" belongs to the noun before it, unless it leads a time of its own. In English it always does. */
    private int lastAfterNoun(int at) {
        int end = skip(Group.LAST, at);
        return lexicon.language().isBase()
                        || weekdays.startsAt(words, end)
                        || lexicon.get(Table.UNITS).startsAt(words, end)
                ? at
                : end;
    }

    /** A weekday, a part of a year or days of a month: the latest that has begun, unless a year is given. */
    private @Nullable Span named(int at, boolean last) {
        LocalDate latest = last ? today.minusDays(1) : today;
        Phrases.Match<DayOfWeek> weekday = weekdays.at(words, at);
        if (weekday != null) {
            int end = lastAfterNoun(weekday.end());
            LocalDate from = end > weekday.end() ? today.minusDays(1) : latest;
            return whole("day", from.with(TemporalAdjusters.previousOrSame(weekday.meaning())), end);
        }
        Phrases.Match<String> quarter = lexicon.get(Table.QUARTERS).at(words, at);
        if (quarter != null) {
            return inYear(
                    "quarter", MonthDay.of(Integer.parseInt(quarter.meaning()) * 3 - 2, 1), quarter.end(), latest);
        }
        Phrases.Match<String> half = lexicon.get(Table.HALF_YEARS).at(words, at);
        if (half != null) {
            return inYear("half", MonthDay.of(Integer.parseInt(half.meaning()) * 6 - 5, 1), half.end(), latest);
        }
        Days before = days(at);
        Phrases.Match<Month> month = months.at(words, before == null ? at : skip(Group.DATE_GLUE, before.end()));
        // "May I see…" names no month.
        if (month == null || (before == null && skip(Group.AFTER_NO_MONTH, month.end()) > month.end())) {
            return null;
        }
        Days days = before != null ? before : days(month.end());
        if (days == null) {
            return inYear(
                    "month",
                    MonthDay.of(month.meaning(), 1),
                    month.end(),
                    last ? today.withDayOfMonth(1).minusDays(1) : today);
        }
        Span start =
                inYear("day", MonthDay.of(month.meaning(), days.first()), Math.max(days.end(), month.end()), latest);
        return new Span(start.first(), start.first().withDayOfMonth(days.last()), start.end());
    }

    private Span inYear(String unit, MonthDay start, int end, LocalDate latest) {
        Count given = year(Set.of(",", ".", "-").contains(words.key(end)) ? end + 1 : skip(Group.DATE_GLUE, end));
        Count year = given != null
                ? given
                : new Count(latest.getYear() - (start.isAfter(MonthDay.from(latest)) ? 1 : 0), end);
        return whole(unit, LocalDate.of(year.value(), start.getMonth(), start.getDayOfMonth()), year.end());
    }

    /** "2026", "last year". */
    private @Nullable Count year(int at) {
        if (YEAR.matcher(words.key(at)).matches()) {
            return new Count(Integer.parseInt(words.key(at)), at + 1);
        }
        Span span = relative(at);
        return span != null && span.equals(whole("year", span.first(), span.end()))
                ? new Count(span.first().getYear(), span.end())
                : null;
    }

    /** "3rd", "1-15", "1 to 15". In "May 20 to 5 June" the 5 is another month's. */
    private @Nullable Days days(int at) {
        Matcher both = DAY_TO_DAY.matcher(words.key(at));
        if (both.matches()) {
            return group(both, 1) <= group(both, 2) ? new Days(group(both, 1), group(both, 2), at + 1) : null;
        }
        Count first = dayOfMonth(at);
        if (first == null) {
            return null;
        }
        int next = skip(Group.RANGE_END, first.end());
        Count last = next > first.end() ? dayOfMonth(next) : null;
        return last == null
                        || last.value() < first.value()
                        || (months.startsAt(words, at - 1) && months.startsAt(words, skip(Group.DATE_GLUE, last.end())))
                ? new Days(first.value(), first.value(), first.end())
                : new Days(first.value(), last.value(), last.end());
    }

    /** Year first only: 3/4/2026 is March to some and April to others. */
    private @Nullable Span numeric(int at) {
        if (!words.hasDigit(at)) {
            return null;
        }
        Matcher day = ISO_DAY.matcher(words.key(at));
        if (day.matches()) {
            return whole("day", LocalDate.of(group(day, 1), group(day, 2), group(day, 3)), at + 1);
        }
        Matcher month = YEAR_MONTH.matcher(words.key(at));
        if (month.matches()) {
            YearMonth named = month.group(1) != null
                    ? YearMonth.of(group(month, 1), group(month, 2))
                    : YearMonth.of(group(month, 4), group(month, 3));
            return whole("month", named.atDay(1), at + 1);
        }
        return YEAR.matcher(words.key(at)).matches()
                ? whole("year", LocalDate.of(Integer.parseInt(words.key(at)), 1, 1), at + 1)
                : null;
    }

    private @Nullable Count dayOfMonth(int at) {
        if (!words.isDigits(at) || words.key(at).length() > 2) {
            return null;
        }
        boolean suffix = words.isWord(at + 1) && words.touchesPrevious(at + 1) && !months.startsAt(words, at + 1);
        return new Count(Integer.parseInt(words.key(at)), suffix ? at + 2 : at + 1);
    }

    @Nullable
    Count count(int at) {
        Numerals.Numeral numeral = numerals.at(words, at, locale);
        BigDecimal value = numeral == null ? null : numeral.value();
        return numeral == null
                        || value == null
                        || value.scale() > 0
                        || value.signum() <= 0
                        || value.compareTo(BigDecimal.valueOf(MAX_COUNT)) > 0
                ? null
                : new Count(value.intValue(), numeral.end());
    }

    private LocalDate back(String unit, int count) {
        LocalDate day = today.minus(length(unit).multipliedBy(count));
        if (day.getYear() < 1) {
            throw new DateTimeException("before the calendar starts");
        }
        return day;
    }

    int skip(Group group, int at) {
        return lexicon.get(group).skip(words, at);
    }
    /** The calendar unit that holds a day. A weekend is that of the day's week, and a half starts on the day. */
    private static Span whole(String unit, LocalDate day, int end) {
        LocalDate first = switch (unit) {
            case "day", "half" -> day;
            case "weekend" -> day.with(DayOfWeek.SATURDAY);
            case "week" -> day.with(DayOfWeek.MONDAY);
            case "month" -> day.withDayOfMonth(1);
            case "quarter" -> day.with(IsoFields.DAY_OF_QUARTER, 1);
            default -> day.withDayOfYear(1);
        };
        return new Span(
                first,
                unit.equals("weekend")
                        ? first.plusDays(1)
                        : first.plus(length(unit)).minusDays(1),
                end);
    }

    static Period length(String unit) {
        return switch (unit) {
            case "day" -> Period.ofDays(1);
            case "week", "weekend" -> Period.ofWeeks(1);
            case "half" -> Period.ofMonths(6);
            case "month" -> Period.ofMonths(1);
            case "quarter" -> Period.ofMonths(3);
            default -> Period.ofYears(1);
        };
    }

    static int group(Matcher match, int number) {
        return Integer.parseInt(match.group(number));
    }
}
