package countersign.language;

import countersign.language.Lexicon.Group;
import countersign.language.Lexicon.Table;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAdjusters;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads periods: "last week", "March", "since 3 Jan", "from 1 to 15 May". Weeks start on Monday. */
public final class Periods {
    private static final Pattern ISO_DAY = Pattern.compile("([12]\\d{3})[-/.](\\d\\d?)[-/.](\\d\\d?)");
    private static final Pattern YEAR_MONTH = Pattern.compile("([12]\\d{3})[-/.](\\d\\d?)|(\\d\\d?)[-/]([12]\\d{3})");
    private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");
    private static final int MAX_COUNT = 3660;

    /** The days from {@code first} to {@code last}, both included, named by the words up to {@code end}. */
    public record Period(
            @Nullable LocalDate first, @Nullable LocalDate last, int end) {}

    private record Span(LocalDate first, LocalDate last, int end) {}

    private record Count(int value, int end) {}

    private final Lexicon lexicon;
    private final Numerals numerals;
    private final Phrases<Month> months = new Phrases<>();
    private final Phrases<DayOfWeek> weekdays = new Phrases<>();

    public Periods(Lexicon lexicon) {
        this.lexicon = lexicon;
        numerals = new Numerals(lexicon);
        for (Month month : Month.values()) {
            Stream.of("es", "pt", "fr", "en")
                    .forEach(language ->
                            months.add(month.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(language)), month));
            months.add(month.getDisplayName(TextStyle.SHORT, Locale.US), month);
        }
        months.add("sept", Month.SEPTEMBER);
        for (DayOfWeek day : DayOfWeek.values()) {
            weekdays.add(day.getDisplayName(TextStyle.FULL, Locale.US), day);
        }
    }

    /** The period that starts at this word, if any. A date that does not exist is none. */
    public @Nullable Period at(Words words, int from, LocalDate today, @Nullable Locale locale) {
        try {
            return new Reader(words, today, locale).period(from);
        } catch (DateTimeException noSuchDate) {
            return null;
        }
    }

    private final class Reader {
        private final Words words;
        private final LocalDate today;
        private final @Nullable Locale locale;

        Reader(Words words, LocalDate today, @Nullable Locale locale) {
            this.words = words;
            this.today = today;
            this.locale = locale;
        }

        @Nullable
        Period period(int from) {
            if (skip(Group.ALL_TIME, from) > from) {
                return new Period(null, null, skip(Group.ALL_TIME, from));
            }
            Span since = after(Group.SINCE, from);
            Span before = after(Group.BEFORE, from);
            Span until = after(Group.UNTIL, from);
            if (before != null) {
                return new Period(null, before.first().minusDays(1), before.end());
            }
            if (until != null) {
                return new Period(null, until.last(), until.end());
            }
            Span first = since != null ? since : after(Group.RANGE_START, from);
            first = first != null ? first : after(Group.IN_PERIOD, from);
            first = first != null ? first : span(from);
            if (first == null) {
                return null;
            }
            Span second = after(Group.RANGE_END, first.end());
            if (second == null) {
                return new Period(first.first(), since != null ? today : first.last(), first.end());
            }
            // With no year, each end is its latest occurrence, which can leave the first after the second.
            boolean wrapped = first.first().isAfter(second.last())
                    && IntStream.range(from, first.end())
                            .noneMatch(at -> YEAR.matcher(words.key(at)).find());
            return new Period(wrapped ? first.first().minusYears(1) : first.first(), second.last(), second.end());
        }

        private @Nullable Span after(Group lead, int from) {
            return skip(lead, from) > from ? span(skip(lead, from)) : null;
        }

        private @Nullable Span span(int at) {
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
            int lead = Math.max(skip(Group.THIS, at), Math.max(skip(Group.LAST, at), skip(Group.PAST, at)));
            Count count = count(lead);
            Phrases.Match<String> unit = lexicon.get(Table.UNITS).at(words, count == null ? lead : count.end());
            if (unit == null) {
                return null;
            }
            String name = unit.meaning();
            if (lead == at) {
                Count week = count(unit.end());
                if (count == null && week != null && name.equals("week")) {
                    LocalDate day = today.with(IsoFields.WEEK_OF_WEEK_BASED_YEAR, week.value());
                    return whole(
                            name,
                            day.isAfter(today)
                                    ? today.minusYears(1).with(IsoFields.WEEK_OF_WEEK_BASED_YEAR, week.value())
                                    : day,
                            week.end());
                }
                if (count == null
                        && skip(Group.LAST, unit.end()) > unit.end()
                        && !words.key(unit.end() + 1).matches("[a-z].*")) {
                    return whole(name, back(name, 1), skip(Group.LAST, unit.end())); // "la semana pasada"
                }
                int ago = skip(Group.AGO, unit.end());
                return count != null && ago > unit.end() ? whole(name, back(name, count.value()), ago) : null;
            }
            if (count != null || skip(Group.PAST, at) == lead) {
                int length = count == null ? 1 : count.value();
                // Today is one of "the last 7 days".
                return new Span(back(name, name.equals("day") && length > 1 ? length - 1 : length), today, unit.end());
            }
            return whole(name, back(name, skip(Group.LAST, at) == lead ? 1 : 0), unit.end());
        }

        /** A weekday, a quarter, a month or a day of one: the latest that has begun, unless a year is given. */
        private @Nullable Span named(int at, boolean last) {
            LocalDate latest = last ? today.minusDays(1) : today;
            Phrases.Match<DayOfWeek> weekday = weekdays.at(words, at);
            if (weekday != null) {
                return whole("day", latest.with(TemporalAdjusters.previousOrSame(weekday.meaning())), weekday.end());
            }
            Phrases.Match<String> quarter = lexicon.get(Table.QUARTERS).at(words, at);
            if (quarter != null) {
                return inYear(
                        "quarter", Month.of(Integer.parseInt(quarter.meaning()) * 3 - 2), 1, quarter.end(), latest);
            }
            Count dayBefore = dayOfMonth(at);
            Phrases.Match<Month> month =
                    months.at(words, dayBefore == null ? at : skip(Group.DATE_GLUE, dayBefore.end()));
            // "May I see…" names no month.
            if (month == null || (dayBefore == null && words.key(month.end()).equals("i"))) {
                return null;
            }
            Count day = dayBefore != null ? dayBefore : dayOfMonth(month.end());
            return day == null
                    ? inYear(
                            "month",
                            month.meaning(),
                            1,
                            month.end(),
                            last ? today.withDayOfMonth(1).minusDays(1) : today)
                    : inYear("day", month.meaning(), day.value(), Math.max(day.end(), month.end()), latest);
        }

        private Span inYear(String unit, Month month, int day, int end, LocalDate latest) {
            int year = Set.of(",", ".", "-").contains(words.key(end)) ? end + 1 : skip(Group.DATE_GLUE, end);
            if (YEAR.matcher(words.key(year)).matches()) {
                return whole(unit, LocalDate.of(Integer.parseInt(words.key(year)), month, day), year + 1);
            }
            boolean begun = month.compareTo(latest.getMonth()) < 0
                    || (month == latest.getMonth() && day <= latest.getDayOfMonth());
            return whole(unit, LocalDate.of(latest.getYear() - (begun ? 0 : 1), month, day), end);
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

        private @Nullable Count count(int at) {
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

        private int skip(Group group, int at) {
            return lexicon.get(group).skip(words, at);
        }
    }

    /** The calendar day, week, month, quarter or year that holds a day. */
    private static Span whole(String unit, LocalDate day, int end) {
        LocalDate first = switch (unit) {
            case "day" -> day;
            case "week" -> day.with(DayOfWeek.MONDAY);
            case "month" -> day.withDayOfMonth(1);
            case "quarter" -> day.with(IsoFields.DAY_OF_QUARTER, 1);
            default -> day.withDayOfYear(1);
        };
        return new Span(first, first.plus(length(unit)).minusDays(1), end);
    }

    private static java.time.Period length(String unit) {
        return switch (unit) {
            case "day" -> java.time.Period.ofDays(1);
            case "week" -> java.time.Period.ofWeeks(1);
            case "month" -> java.time.Period.ofMonths(1);
            case "quarter" -> java.time.Period.ofMonths(3);
            default -> java.time.Period.ofYears(1);
        };
    }

    private static int group(Matcher match, int number) {
        return Integer.parseInt(match.group(number));
    }
}
