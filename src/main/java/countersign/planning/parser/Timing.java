package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import countersign.core.ToolCall;
import countersign.core.language.Idiom;
import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Phrases;
import countersign.core.language.Schedule;
import countersign.core.language.Schedule.Span;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.infra.json.Json;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words of a message that ask for another time or for a schedule, and whether a call carries them out. */
public final class Timing {
    private static final Pattern DAY_OR_HOUR = Pattern.compile("[0-9]{1,4}[-/:][0-9/:-]+(?:[ap]m)?");

    private static final String NO_CADENCE = "other";
    private static final BigDecimal LAST_HOUR = BigDecimal.valueOf(24);
    private static final Pattern HOUR = Pattern.compile("[0-9]{1,2}(?:\\.[0-5][0-9])?");

    private final Grammar grammar;
    private final Words words;
    private final Schedule schedule;
    private final List<Span> spans = new ArrayList<>();

    Timing(
            Grammar grammar,
            Words words,
            List<WrittenAmount> numbers,
            BitSet withdrawn,
            Schedule schedule,
            LocalDate today) {
        this.schedule = schedule;
        this.grammar = grammar;
        this.words = words;
        BitSet counts = new BitSet();
        numbers.stream()
                .filter(number -> number.kind() != WrittenAmount.Kind.ADDRESS && number.currency() == null)
                .forEach(number -> counts.set(number.from()));
        int opening = openingClause(grammar, words, numbers);
        int at = 0;
        while (at < words.size()) {
            int end = Math.max(
                    Math.max(grammar.skip(Group.TIMING, words, at), grammar.skip(Group.LATER, words, at)),
                    dateEnd(at, counts, today));
            int past = Math.max(
                    grammar.skip(Group.RIGHT_NOW, words, at),
                    Math.max(pastPurpose(grammar, words, at), pastDeadline(grammar, words, at)));
            if (end > at
                    && end > past
                    && !withdrawn.get(at)
                    && !describes(grammar, words, at, end)
                    && !isShare(numbers, at, end)
                    && at >= opening) {
                spans.add(new Span(at, end));
            }
            at = Math.max(at + 1, Math.max(end, past));
        }
    }

    /** What the message asks for, less any time that is denied, is its background, or says what the money is for. */
    static Schedule schedule(
            Grammar grammar,
            Words words,
            List<WrittenAmount> numbers,
            BitSet withdrawn,
            LocalDate today,
            @Nullable Locale locale) {
        int opening = openingClause(grammar, words, numbers);
        return grammar.schedules.read(
                words,
                new Span(opening, words.size()),
                at -> !withdrawn.get(at)
                        && !describes(grammar, words, at, at + 1)
                        && pastPurpose(grammar, words, at - 1) <= at
                        && pastDeadline(grammar, words, at) == at
                        && pastDeadline(grammar, words, at - 1) <= at,
                today,
                locale);
    }

    /** "I need 200 by tomorrow" is met by acting now. */
    private static int pastDeadline(Grammar grammar, Words words, int at) {
        int day = grammar.skip(Group.DEADLINE, words, at);
        return day > at && grammar.lexicon.get(Group.NEEDING).find(words, 0, at) >= 0
                ? Math.max(grammar.skip(Group.TIMING, words, day), grammar.skip(Group.LATER, words, day))
                : at;
    }

    /** Where the background ends in "Maria covered lunch on Tuesday, pay her back 18". Zero if there is none. */
    private static int openingClause(Grammar grammar, Words words, List<WrittenAmount> numbers) {
        int end = 0;
        while (end < words.size() && !",.;".contains(words.key(end))) {
            end++;
        }
        int clause = end;
        boolean past = grammar.lexicon.get(Group.BACKGROUND).find(words, 0, end) >= 0
                || IntStream.range(0, end).anyMatch(at -> grammar.is(Idiom.PAST_TENSE, words, at));
        boolean requestFollows = numbers.stream().anyMatch(WrittenAmount::isSum)
                && numbers.stream().filter(WrittenAmount::isSum).allMatch(sum -> sum.from() > clause);
        return past && requestFollows && grammar.toolNames.find(words, 0, end) < 0 ? end : 0;
    }

    /** "A quarter of my cash". */
    private boolean isShare(List<WrittenAmount> numbers, int from, int to) {
        return grammar.is(Idiom.OF, words, to)
                && numbers.stream()
                        .anyMatch(number ->
                                number.kind() == WrittenAmount.Kind.SHARE && number.from() < to && from < number.to());
    }

    /** "Her weekly shop", "the monthly rent". */
    private static boolean describes(Grammar grammar, Words words, int from, int to) {
        return grammar.is(Idiom.OWNER, words, from - 1)
                && grammar.is(Idiom.ADVERB, words, from)
                && grammar.couldBeName(words, to)
                && grammar.skip(Group.OF_A_SCHEDULE, words, to) == to;
    }

    /** "For Friday" says what the money is for. "For a week" and "for next month" may not. */
    private static int pastPurpose(Grammar grammar, Words words, int at) {
        int end = grammar.skip(Group.ABOUT_THEN, words, at);
        return end > at && grammar.is(Idiom.DAY_NAME, words, end) && !grammar.is(Idiom.FROM, words, at) ? end + 1 : at;
    }

    /** "On the 15th", "in 3 days", "at 5pm", "by March", "every payday". */
    private int dateEnd(int at, BitSet counts, LocalDate today) {
        int when = grammar.skip(Group.ACTING_AT, words, at);
        if (counts.get(at) && words.touchesPrevious(at + 1) && grammar.is(Idiom.ORDINAL_ENDING, words, at + 1)) {
            return grammar.couldBeName(words, at + 2) ? at : at + 2;
        }
        if (when == at) {
            return at;
        }
        var period = grammar.periods.at(words, when, today, null);
        if (period != null) {
            return period.end();
        }
        if (counts.get(when) && grammar.skip(Group.COUNTED, words, when + 1) > when + 1) {
            return when + 2;
        }
        boolean dayOrHour = DAY_OR_HOUR.matcher(words.key(when)).matches()
                || (counts.get(when)
                        && (grammar.is(Idiom.THE, words, when - 1)
                                || (grammar.is(Idiom.AT, words, at) && couldBeHour(when))));
        return dayOrHour || (grammar.is(Idiom.EVERY, words, at) && words.isWord(when) && !isAllTheMoney(when))
                ? when + (words.touchesPrevious(when + 1) && words.isWord(when + 1) ? 2 : 1)
                : at;
    }

    /** Not the price in "at 37.50" or "at 18 an hour". */
    private boolean couldBeHour(int at) {
        return HOUR.matcher(words.key(at)).matches()
                && new BigDecimal(words.key(at)).compareTo(LAST_HOUR) <= 0
                && !grammar.startsAt(Group.PER_ITEM, words, at + 1)
                && !grammar.lexicon.get(Lexicon.Table.MULTIPLIERS).startsAt(words, at + 1);
    }

    /** "Every penny", "every last cent". */
    private boolean isAllTheMoney(int at) {
        return grammar.lexicon.get(Group.CENTS).find(words, at, at + 2) >= 0;
    }

    /** Whether the message says to act now, whatever was said before it. */
    public boolean saysNow() {
        return grammar.has(Group.RIGHT_NOW, words);
    }

    /**
     * The first such words that the call would pass over. Those for its own schedule are not, nor those for a single
     * later day if the call is {@code dated}.
     */
    public Optional<String> passedOver(ToolCall call, boolean dated) {
        BitSet scheduled = scheduled(call);
        if (takesADate(call)) {
            return Stream.concat(schedule.spans().stream(), spans.stream())
                    .filter(span -> scheduled.get(span.from(), span.to()).isEmpty())
                    .findFirst()
                    .map(span -> words.written(span.from(), span.to()));
        }
        return spans.stream()
                .filter(span -> scheduled.nextClearBit(span.from()) < span.to())
                .filter(span -> !dated || grammar.lexicon.get(Group.REPEATING).find(words, span.from(), span.to()) >= 0)
                .findFirst()
                .map(span -> words.written(span.from(), span.to()));
    }

    /** Whether the message names the schedule that the call has. */
    public boolean namesScheduleOf(ToolCall call) {
        return !scheduled(call).isEmpty()
                && (!takesADate(call)
                        || schedule.cadence() != null
                        || call.args()
                                .path(Scheduling.CADENCE)
                                .asText(Schedule.ONCE)
                                .equals(Schedule.ONCE));
    }

    /** "Make my weekly…". */
    public Optional<String> existingSchedule() {
        int at = grammar.lexicon.get(Group.EXISTING_SCHEDULE).find(words, 0, words.size());
        return at < 0
                ? Optional.empty()
                : Optional.of(words.written(
                        at, Math.min(words.size(), grammar.skip(Group.EXISTING_SCHEDULE, words, at) + 1)));
    }

    private boolean takesADate(ToolCall call) {
        Rule rule = grammar.rules.get(call.name());
        return rule != null && rule.date().isPresent();
    }

    /** Whether there is no doubt of the schedule, and the call has the day and the repeat that were given. */
    private boolean isCarriedOutBy(ToolCall call) {
        String date = Json.text(
                call.args(),
                requireNonNull(grammar.rules.get(call.name())).date().orElseThrow().name);
        String cadence = Json.text(call.args(), Scheduling.CADENCE);
        return schedule.doubt() == null
                && (schedule.start() == null
                        || date == null
                        || schedule.start().toString().equals(date))
                && (schedule.cadence() == null
                        || cadence == null
                        || schedule.cadence().equals(cadence));
    }

    /** The words that name one of the call's values, and with them those that only say that it repeats. */
    private BitSet scheduled(ToolCall call) {
        BitSet named = new BitSet();
        if (takesADate(call)) {
            if (isCarriedOutBy(call)) {
                schedule.spans().forEach(span -> named.set(span.from(), span.to()));
                Rule rule = requireNonNull(grammar.rules.get(call.name()));
                IntStream.range(0, words.size())
                        .filter(at -> !named.isEmpty() && rule.say.skip(words, at) == at + 1)
                        .forEach(named::set);
            }
            return named;
        }
        Rule rule = grammar.rules.get(call.name());
        for (Slot slot : rule == null ? List.<Slot>of() : rule.slots.values()) {
            for (int at = 0; at < words.size(); at++) {
                Phrases.Match<String> value = slot.values.at(words, at);
                if (value != null
                        && value.meaning().equals(call.args().path(slot.name).asText())
                        && isSchedule(grammar, value.meaning())) {
                    named.set(at, value.end());
                }
            }
        }
        if (!named.isEmpty()) {
            IntStream.range(0, words.size())
                    .filter(at -> grammar.is(Idiom.SCHEDULING, words, at))
                    .forEach(named::set);
        }
        return named;
    }

    static boolean isSchedule(Grammar grammar, String value) {
        // A value is a schema's code, which is a word of English alone.
        return (!value.equals(Schedule.ONCE)
                        && !value.equals(NO_CADENCE)
                        && grammar.lexicon.values(Lexicon.Table.CADENCES).contains(value))
                || grammar.has(Group.REPEATING, new Words(value));
    }
}
