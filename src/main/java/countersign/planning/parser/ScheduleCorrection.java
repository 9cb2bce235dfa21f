package countersign.planning.parser;

import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Schedule;
import countersign.core.language.Words;
import java.util.List;
import java.util.stream.IntStream;

/** What a reply does to the schedule of a draft, besides giving a day or a repeat. */
record ScheduleCorrection(ScannedMessage message, Coverage coverage) {
    private static final String MONTHLY = "monthly";

    /** What becomes of a draft's repeat when a reply gives only a day. */
    enum Repeat {
        KEPT,
        ENDED,
        IN_DOUBT
    }

    /** The "not tomorrow" of "not tomorrow, Wednesday", as a schedule whose one span has the "not" too. */
    Schedule rejected() {
        Grammar grammar = coverage.grammar();
        Words words = message.words();
        int marker = grammar.lexicon.get(Group.REJECTED).find(words, coverage.from(), coverage.to());
        if (marker < 0) {
            return Schedule.NONE;
        }
        int start = grammar.skip(Group.REJECTED, words, marker);
        Schedule found = grammar.schedules.read(
                words, new Schedule.Span(start, coverage.to()), at -> at == start, message.today(), message.locale());
        return found.isEmpty()
                ? found
                : new Schedule(
                        found.start(),
                        found.cadence(),
                        found.repeats(),
                        found.doubt(),
                        found.candidates(),
                        List.of(new Schedule.Span(marker, found.spans().get(0).to())));
    }

    /**
     * "Just this Friday" ends the repeat, "Thursday" and "starting tomorrow" move it, and "tomorrow" may do either.
     *
     * @param day the words that give the day
     * @param doubtful something else suggests that the day is not given to move the repeat
     */
    Repeat repeat(Schedule.Span day, boolean doubtful) {
        Grammar grammar = coverage.grammar();
        Words words = message.words();
        if (grammar.lexicon.get(Group.STARTING).find(words, day.from() - 1, day.to()) >= 0) {
            return Repeat.KEPT;
        }
        for (int at = coverage.from(); at <= day.to(); at++) {
            int end = grammar.skip(Group.ONLY_THEN, words, at);
            if (end > at && (end == day.from() || (at == day.to() && !words.isWord(end) && !words.isNumber(end)))) {
                coverage.used().set(at, end);
                return Repeat.ENDED;
            }
        }
        return doubtful ? Repeat.IN_DOUBT : Repeat.KEPT;
    }

    /** Whether the day is given as this repeat's would be: "Thursday" for a weekly one, "the 15th" for a monthly one. */
    boolean suits(Schedule.Span day, String cadence) {
        boolean weekday =
                coverage.grammar().lexicon.get(Lexicon.Table.WEEKDAYS).find(message.words(), day.from(), day.to()) >= 0;
        return weekday != cadence.equals(MONTHLY) && !namesOneDay(day);
    }

    private boolean namesOneDay(Schedule.Span day) {
        Grammar grammar = coverage.grammar();
        Words words = message.words();
        return IntStream.range(day.from(), day.to())
                .anyMatch(at -> grammar.lexicon.get(Lexicon.Table.COMING).startsAt(words, at)
                        || grammar.lexicon.get(Lexicon.Table.UNITS).startsAt(words, at)
                        || grammar.startsAt(Group.RIGHT_NOW, words, at)
                        || grammar.startsAt(Group.COMING_DAY, words, at)
                        || grammar.periods.isMonth(words, at));
    }
}
