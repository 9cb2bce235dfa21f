package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Schedule;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.planning.parser.ParsedRequest.Flaw;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the day and the repeat in a clause, and so chooses between the tool that acts now and the one that acts later. */
final class Scheduling {
    static final String CADENCE = "cadence";

    private final Grammar grammar;
    private final Rule rule;
    private final ScannedMessage message;
    private final Words words;
    private final Coverage coverage;

    /** Null if neither this tool nor its counterpart on this platform takes a date. */
    private final @Nullable Rule dated;

    private Schedule schedule = Schedule.NONE;
    private boolean mayBeOfTheNote;
    private boolean repeatRejected;
    private boolean repeatInDoubt;

    /** The words of a reply that give a day. */
    private Schedule.@Nullable Span newDay;

    Scheduling(ScannedMessage message, Coverage coverage) {
        this.grammar = coverage.grammar();
        this.rule = coverage.rule();
        this.message = message;
        this.words = message.words();
        this.coverage = coverage;
        dated = rule.date().isPresent() ? rule : rule.later;
    }

    /** Ticks off the words of the schedule, and puts what they say into {@code args}. {@code noteEnd} is where a purpose ends, or -1. */
    void read(ObjectNode args, boolean reply, int noteEnd) {
        if (dated == null) {
            return;
        }
        BitSet taken = taken(reply);
        Schedule rejected = reply ? new ScheduleCorrection(message, coverage).rejected() : Schedule.NONE;
        rejected.spans().forEach(span -> taken.set(span.from(), span.to()));
        Schedule found = grammar.schedules.read(
                words,
                new Schedule.Span(coverage.from(), coverage.to()),
                at -> !taken.get(at),
                message.today(),
                message.locale());
        if (found.isEmpty() && rejected.repeats() && rule.equals(dated)) {
            reject(rejected);
        }
        // A lone "once" is more likely a condition, and a title such as "send money later" names no day.
        boolean saysNothing = found.start() == null && found.doubt() == null && !found.repeats();
        if (found.isEmpty()
                || (saysNothing && !rule.equals(dated))
                || (found.doubt() != null && rule.say.skip(words, coverage.from()) >= coverage.to())) {
            return;
        }
        LocalDate day = found.start();
        // What is rejected must be replaced, or else its words are left over.
        if (rejected.repeats()
                || (day != null && rejected.cadence() == null)
                || (found.repeats() && rejected.cadence() != null)) {
            reject(rejected);
        }
        if (reply
                && (day != null || found.doubt() == Schedule.Doubt.DAY)
                && found.cadence() == null
                && !found.repeats()) {
            newDay = new Schedule.Span(
                    found.spans().get(0).from(),
                    found.spans().get(found.spans().size() - 1).to());
        }
        // In "20 for dinner on Friday", Friday may be the day of the dinner.
        mayBeOfTheNote = !rule.equals(dated)
                && !found.repeats()
                && day != null
                && day.isAfter(message.today())
                && found.spans().get(0).from() == noteEnd;
        schedule = day != null && mayBeOfTheNote
                ? new Schedule(
                        null, found.cadence(), false, Schedule.Doubt.DAY, List.of(message.today(), day), found.spans())
                : found;
        found.spans().forEach(span -> coverage.used().set(span.from(), span.to()));
        Optional.ofNullable(schedule.start()).ifPresent(start -> args.put(dateArgument(), start.toString()));
        Optional.ofNullable(found.cadence()).ifPresent(cadence -> args.put(CADENCE, cadence));
    }

    private void reject(Schedule rejected) {
        rejected.spans().forEach(span -> coverage.used().set(span.from(), span.to()));
        repeatRejected = rejected.repeats();
    }

    /** Words of a note or an identifier, and a day that may be what the money is for: "send 20 for Friday". */
    private BitSet taken(boolean reply) {
        BitSet taken = (BitSet) coverage.used().clone();
        for (int at = coverage.from(); at < coverage.to(); at++) {
            WrittenAmount number = message.amountAt(at);
            if (number != null && number.kind() == WrittenAmount.Kind.ADDRESS) {
                taken.set(at, number.to());
            }
            if (!reply && !rule.equals(dated) && grammar.skip(Group.BEFORE_NOTE, words, at) == at + 1) {
                taken.set(at + 1);
            }
        }
        return taken;
    }

    /** "Now", as an answer or a correction, is a day. Beside another day it asks for two payments, as "and" may. */
    void readNow(ObjectNode args, boolean reply) {
        if (dated == null || (schedule.isEmpty() && !rule.equals(dated))) {
            return;
        }
        boolean later = schedule.repeats() || !message.today().equals(schedule.start());
        for (int at = coverage.from(); at < coverage.to(); at++) {
            int end = schedule.covers(at) ? at : grammar.skip(Group.RIGHT_NOW, words, at);
            boolean counts = end > at && (at > coverage.from() || args.isEmpty());
            if (counts && schedule.isEmpty() && reply) {
                args.put(dateArgument(), message.today().toString());
                newDay = new Schedule.Span(at, end);
                coverage.used().set(at, end);
            } else if (counts && later) {
                coverage.used().clear(at, end);
            } else if (later
                    && (reply || at > coverage.from())
                    && grammar.startsAt(Group.THEN, words, at)
                    && !schedule.covers(at - 1)
                    && schedule.covers(at + 1)) {
                coverage.used().clear(at);
            } else if (reply && !schedule.isEmpty()) {
                coverage.used().clear(at, grammar.skip(Group.ADDING, words, at)); // "Monday too"
            }
        }
    }

    boolean isEmpty() {
        return schedule.isEmpty() && !repeatRejected;
    }

    @Nullable
    Flaw flaw() {
        if (repeatInDoubt) {
            return Flaw.ONCE_OR_REPEAT;
        }
        return schedule.doubt() == null ? null : mayBeOfTheNote ? Flaw.DAY_OR_NOTE : Flaw.of(schedule.doubt());
    }

    List<String> candidates() {
        return schedule.candidates().stream().map(LocalDate::toString).toList();
    }

    /** The rule of the tool that these arguments are for, after they have been fitted to it. */
    Rule settle(ObjectNode args, JsonNode earlier, boolean reply) {
        if (dated == null || (schedule.isEmpty() && !rule.equals(dated))) {
            return rule;
        }
        String date = dateArgument();
        if (schedule.doubt() != null) {
            args.remove(date);
        }
        if (schedule.repeats() && schedule.cadence() == null) {
            if (args.path(CADENCE).asText().equals(Schedule.ONCE)) {
                args.remove(CADENCE);
            }
        } else if (!args.has(CADENCE) && !schedule.isEmpty() && !(reply && rule.equals(dated))) {
            args.put(CADENCE, Schedule.ONCE);
        }
        if (newDay != null && !args.path(CADENCE).asText(Schedule.ONCE).equals(Schedule.ONCE)) {
            settleRepeat(args, earlier.path(date).asText(), newDay);
        } else if (repeatRejected && schedule.isEmpty()) {
            args.remove(CADENCE);
        }
        boolean now = args.path(date).asText().equals(message.today().toString())
                && args.path(CADENCE).asText().equals(Schedule.ONCE);
        if (now && dated.now != null) {
            args.remove(List.of(date, CADENCE));
            return dated.now;
        }
        return dated;
    }

    /** {@code before} is the draft's first day, or empty if that is being asked for. */
    private void settleRepeat(ObjectNode args, String before, Schedule.Span day) {
        ScheduleCorrection correction = new ScheduleCorrection(message, coverage);
        boolean doubtful = repeatRejected
                || (!before.isEmpty()
                        && (!correction.suits(day, args.path(CADENCE).asText())
                                || before.equals(args.path(dateArgument()).asText())));
        ScheduleCorrection.Repeat repeat = correction.repeat(day, doubtful);
        repeatInDoubt = repeat == ScheduleCorrection.Repeat.IN_DOUBT;
        if (repeatInDoubt) {
            args.remove(CADENCE);
        } else if (repeat == ScheduleCorrection.Repeat.ENDED) {
            args.put(CADENCE, Schedule.ONCE);
        }
    }

    private String dateArgument() {
        return requireNonNull(dated).date().orElseThrow().name;
    }
}
