package countersign.core.language;

import countersign.core.language.Schedule.Doubt;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers what one message says about days and repeats, and works out the first day that fits all of it. */
final class ScheduleTerms {
    private static final String MONTHLY = "monthly";
    private static final String UNSUPPORTED = "other";

    private final LocalDate today;
    private @Nullable String cadence;
    private @Nullable DayOfWeek weekday;
    private @Nullable Integer dayOfMonth;
    private @Nullable LocalDate first;
    private @Nullable LocalDate last;
    private @Nullable Doubt doubt;
    private List<LocalDate> candidates = List.of();
    private boolean starting;
    private boolean repeats;

    ScheduleTerms(LocalDate today) {
        this.today = today;
    }

    void cadence(String value) {
        if (value.equals(UNSUPPORTED)) {
            doubt(Doubt.CADENCE);
        } else {
            cadence = agreed(cadence, value);
        }
        repeats |= !value.equals(Schedule.ONCE);
    }

    void monthly() {
        cadence(MONTHLY);
    }

    void repeating() {
        repeats = true;
    }

    /** The day is given as the first of several: "starting Friday". */
    void starting() {
        starting = true;
    }

    void weekday(DayOfWeek day) {
        weekday = agreed(weekday, day);
    }

    void dayOfMonth(int day) {
        dayOfMonth = agreed(dayOfMonth, day);
    }

    void day(LocalDate day) {
        within(day, day);
    }

    void within(LocalDate from, LocalDate to) {
        first = agreed(first, from);
        last = agreed(last, to);
    }

    void oneOf(List<LocalDate> days) {
        candidates = days;
        doubt(Doubt.DAY);
    }

    void doubt(Doubt found) {
        doubt = doubt == null || found.compareTo(doubt) > 0 ? found : doubt;
    }

    private <T> T agreed(@Nullable T earlier, T later) {
        if (earlier != null && !earlier.equals(later)) {
            doubt(Doubt.CONFLICT);
        }
        return later;
    }

    Schedule schedule(List<Schedule.Span> spans) {
        // A month has no weekday of its own, and a week no date.
        if (repeats && cadence != null && !starting && (cadence.equals(MONTHLY) ? isOnlyAWeekday() : isOnlyADate())) {
            doubt(Doubt.CONFLICT);
        }
        // "Every Friday in January" ends with January.
        if (repeats && !starting && first != null && !first.equals(last)) {
            doubt(Doubt.END);
        }
        LocalDate start = start();
        if (start != null && start.isBefore(today)) {
            doubt(Doubt.PAST);
        }
        boolean open = doubt == Doubt.DAY;
        return new Schedule(
                doubt == null ? start : null,
                cadence,
                repeats || (starting && cadence == null),
                doubt,
                !open ? List.of() : candidates.isEmpty() && start != null ? List.of(start) : candidates,
                List.copyOf(spans));
    }

    private boolean isOnlyAWeekday() {
        return weekday != null && dayOfMonth == null && first == null;
    }

    private boolean isOnlyADate() {
        return dayOfMonth != null && weekday == null;
    }

    private @Nullable LocalDate start() {
        if (weekday == null && dayOfMonth == null) {
            if (first != null && !first.equals(last)) {
                doubt(Doubt.RANGE);
                return null;
            }
            return first;
        }
        LocalDate day = firstFrom(first == null ? today : first);
        if (day == null || (weekday != null && day.getDayOfWeek() != weekday)) {
            doubt(Doubt.DAY);
            return null;
        }
        if (first == null || last == null) {
            // Said on a Friday, "on Friday" may be today or a week from now.
            LocalDate next = day.equals(today) ? firstFrom(today.plusDays(1)) : day;
            if (!day.equals(next)) {
                oneOf(next == null ? List.of(day) : List.of(day, next));
            }
        } else if (!(starting && repeats)
                && (day.isAfter(last)
                        || (dayOfMonth == null && !day.plusWeeks(1).isAfter(last)))) {
            doubt(Doubt.RANGE);
            return null;
        }
        return day;
    }

    /** Null if the month in question is too short for the day. */
    private @Nullable LocalDate firstFrom(LocalDate from) {
        if (dayOfMonth == null) {
            return weekday == null ? from : from.with(TemporalAdjusters.nextOrSame(weekday));
        }
        YearMonth month = YearMonth.from(from).plusMonths(from.getDayOfMonth() > dayOfMonth ? 1 : 0);
        return month.isValidDay(dayOfMonth) ? month.atDay(dayOfMonth) : null;
    }
}
