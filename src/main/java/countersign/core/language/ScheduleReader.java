package countersign.core.language;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Lexicon.Table;
import countersign.core.language.Schedule.Doubt;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The one reading of later days and repeats, for the rule parser and for the check on a model's plan. */
public final class ScheduleReader {
    private static final Pattern CLOCK_TIME = Pattern.compile("\\d\\d?:\\d\\d.*");

    private final Periods periods;
    private final Lexicon lexicon;

    public ScheduleReader(Periods periods) {
        this.periods = periods;
        lexicon = periods.vocabulary().lexicon();
    }

    /** {@code free} says which words may begin a part of the schedule. A time that is not understood is in no span. */
    public Schedule read(
            Words words, Schedule.Span range, IntPredicate free, LocalDate today, @Nullable Locale locale) {
        ScheduleTerms terms = new ScheduleTerms(today);
        FutureDays days = new FutureDays(periods.vocabulary(), words, today, locale, terms);
        List<Schedule.Span> spans = new ArrayList<>();
        int at = range.from();
        while (at < range.to()) {
            boolean follows = !spans.isEmpty() && spans.get(spans.size() - 1).to() == at;
            int end = free.test(at) && !isAboutAnotherTime(words, at) ? part(days, at, follows) : at;
            if (end > at) {
                spans.add(new Schedule.Span(at, end));
            }
            at = Math.max(end, at + 1);
        }
        return spans.isEmpty() ? Schedule.NONE : terms.schedule(spans);
    }

    /** "Last Friday", "Friday's dinner". */
    private boolean isAboutAnotherTime(Words words, int at) {
        int weekday = lexicon.get(Table.WEEKDAYS).skip(words, skip(Group.ON_DAY, words, at));
        // "sexta passada"
        return lexicon.get(Group.LAST).startsAt(words, at - 1)
                || words.isPossessive(at)
                || (!lexicon.language().isBase()
                        && lexicon.get(Table.WEEKDAYS).startsAt(words, skip(Group.ON_DAY, words, at))
                        && lexicon.get(Group.LAST).startsAt(words, weekday));
    }

    private int part(FutureDays days, int at, boolean follows) {
        Words words = days.words();
        ScheduleTerms terms = days.terms();
        if (skip(Group.OPEN_ENDED, words, at) > at) {
            terms.repeating();
            return skip(Group.OPEN_ENDED, words, at);
        }
        int end = doubted(terms, Doubt.END, at, lastDay(days, at));
        end = end > at ? end : doubted(terms, Doubt.CONFLICT, at, skip(Group.TWO_WAY_SCHEDULE, words, at));
        end = end > at || !follows ? end : doubted(terms, Doubt.HOUR, at, hour(words, at));
        end = end > at ? end : cadence(days, at);
        return end > at ? end : day(days, at, follows);
    }

    private static int doubted(ScheduleTerms terms, Doubt doubt, int at, int end) {
        if (end > at) {
            terms.doubt(doubt);
        }
        return end;
    }

    /** "Until June", "for 3 months", "6 times". */
    private int lastDay(FutureDays days, int at) {
        Words words = days.words();
        int day = skip(Group.ENDING_ON, words, at);
        if (day > at) {
            ScheduleTerms unused = new ScheduleTerms(days.today());
            int end = new FutureDays(days.vocabulary(), words, days.today(), days.locale(), unused).read(day, true);
            return end > day ? end : at;
        }
        int length = skip(Group.LASTING, words, at);
        int unit = length > at ? skip(Group.ONE_UNIT, words, length) : length;
        Numerals.Numeral count = length > at || skip(Group.OCCASIONS, words, at + 1) > at + 1
                ? days.vocabulary().numerals().at(words, length, days.locale())
                : null;
        unit = count == null ? unit : count.end();
        int end = Math.max(
                unit > at ? skip(Group.OCCASIONS, words, unit) : unit,
                length > at ? lexicon.get(Table.UNITS).skip(words, unit) : unit);
        return end > unit ? end : at;
    }

    private int hour(Words words, int at) {
        int time = skip(Group.AT_HOUR, words, at);
        if (CLOCK_TIME.matcher(words.key(time)).matches()) {
            return skip(Group.AFTER_HOUR, words, time + 1);
        }
        int end = skip(Group.AFTER_HOUR, words, time + 1);
        return words.isNumber(time) && (time > at || end > time + 1) ? end : skip(Group.TIME_OF_DAY, words, at);
    }

    private int cadence(FutureDays days, int at) {
        Words words = days.words();
        int after = skip(Group.EVERY, words, at);
        // "Todo dia 5" is monthly, though "todo dia" is daily.
        if (after > at && days.isMarkedDay(after)) {
            int end = days.read(after, true);
            if (end > after && IntStream.range(after, end).noneMatch(word -> periods.isMonth(words, word))) {
                days.terms().monthly();
                return end;
            }
        }
        Phrases.Match<String> cadence = lexicon.get(Table.CADENCES).at(words, at);
        if (cadence != null && !words.isPossessive(cadence.end() - 1)) {
            days.terms().cadence(cadence.meaning());
            days.weekday(cadence.end() - 1, true); // "every Friday"
            return cadence.end();
        }
        if (after == at) {
            return skip(Group.SOME_CADENCE, words, at) > at ? repeating(days, at) : at;
        }
        Numerals.Numeral count = days.vocabulary().numerals().at(words, after, days.locale());
        Phrases.Match<String> unit =
                count == null ? null : lexicon.get(Table.UNITS).at(words, count.end());
        if (unit != null) {
            days.terms().doubt(Doubt.CADENCE);
            return unit.end();
        }
        // "Every 15th", but not "every 15 March".
        int end = words.isNumber(after) ? skip(Group.ORDINAL_ENDING, words, after + 1) : after;
        if (end > after + 1
                && !periods.isMonth(words, skip(Group.DATE_GLUE, words, end))
                && days.read(after, true) == end) {
            days.terms().monthly();
            return end;
        }
        return at;
    }

    private int repeating(FutureDays days, int at) {
        days.terms().repeating();
        return skip(Group.SOME_CADENCE, days.words(), at);
    }

    /** A day that opens the message, or follows another part, needs no word to lead it. */
    private int day(FutureDays days, int at, boolean follows) {
        Words words = days.words();
        int end = days.read(at, at == 0 || (follows && words.isWord(at)));
        if (end > at) {
            return end;
        }
        int starting = skip(Group.STARTING, words, at);
        int vague = skip(Group.AROUND_DAY, words, at);
        int lead = Math.max(starting, vague);
        // "Starting on the 15th", "starting in 3 days".
        int day = skip(Group.ON_DAY, words, lead);
        end = lead > at ? days.read(lead, true) : lead;
        end = end > lead || day == lead ? end : days.read(day, true);
        if (end == lead || end == day || words.isPossessive(end - 1)) {
            return at;
        }
        if (starting > at) {
            days.terms().starting();
        } else if (vague > at) {
            days.terms().doubt(Doubt.DAY);
        }
        return end;
    }

    private int skip(Group group, Words words, int at) {
        return lexicon.get(group).skip(words, at);
    }
}
