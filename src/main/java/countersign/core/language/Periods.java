package countersign.core.language;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Spans.Span;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads periods: "last week", "March", "since 3 Jan", "from 1 to 15 May". Weeks start on Monday. */
public final class Periods {
    /** The days from {@code first} to {@code last}, both included, named by the words up to {@code end}. */
    public record Period(
            @Nullable LocalDate first, @Nullable LocalDate last, int end) {}

    /** Built once, for every message. */
    record Vocabulary(Lexicon lexicon, Numerals numerals, Phrases<Month> months, Phrases<DayOfWeek> weekdays) {}

    private final Vocabulary vocabulary;

    public Periods(Lexicon lexicon) {
        Phrases<Month> months = new Phrases<>();
        Phrases<DayOfWeek> weekdays = new Phrases<>();
        Locale own = Locale.forLanguageTag(lexicon.language().tag());
        for (Month month : Month.values()) {
            // The full names of these languages are no other word in any of them.
            Stream.of("es", "pt", "fr", "en", own.getLanguage())
                    .forEach(language ->
                            months.add(month.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(language)), month));
            String brief = month.getDisplayName(TextStyle.SHORT, own).replace(".", "");
            // In Portuguese "dez" is ten before it is December.
            if (!NumberWords.of(lexicon.language()).values().containsKey(brief)) {
                months.add(brief, month);
            }
        }
        if (lexicon.language().isBase()) {
            months.add("sept", Month.SEPTEMBER);
        }
        for (DayOfWeek day : DayOfWeek.values()) {
            String name = day.getDisplayName(TextStyle.FULL, own);
            weekdays.add(name + "," + name.replace('-', ' '), day);
        }
        // English short names such as "sat" and "sun" are other words too.
        if (!lexicon.language().isBase()) {
            weekdays.addAll(lexicon.get(Lexicon.Table.WEEKDAYS), day -> DayOfWeek.of(Integer.parseInt(day)));
        }
        vocabulary = new Vocabulary(lexicon, new Numerals(lexicon), months, weekdays);
    }

    /** The period that starts at this word, if any. A date that does not exist is none. */
    public @Nullable Period at(Words words, int from, LocalDate today, @Nullable Locale locale) {
        try {
            return period(new Spans(vocabulary, words, today, locale), from, today);
        } catch (DateTimeException noSuchDate) {
            return null;
        }
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    public boolean isMonth(Words words, int at) {
        return vocabulary.months().startsAt(words, at);
    }

    private static @Nullable Period period(Spans spans, int from, LocalDate today) {
        if (spans.skip(Group.ALL_TIME, from) > from) {
            return new Period(null, null, spans.skip(Group.ALL_TIME, from));
        }
        Span since = spans.after(Group.SINCE, from);
        Span before = spans.after(Group.BEFORE, from);
        Span until = spans.after(Group.UNTIL, from);
        if (before != null) {
            return new Period(null, before.first().minusDays(1), before.end());
        }
        if (until != null) {
            return new Period(null, until.last(), until.end());
        }
        Span first = since != null ? since : spans.after(Group.RANGE_START, from);
        first = first != null ? first : spans.after(Group.IN_PERIOD, from);
        first = first != null ? first : spans.span(from);
        if (first == null) {
            return null;
        }
        Span second = spans.after(Group.RANGE_END, first.end());
        if (second == null) {
            return new Period(first.first(), since != null ? today : first.last(), first.end());
        }
        // With no year, each end is its latest occurrence, which can leave the first after the second.
        boolean wrapped = first.first().isAfter(second.last()) && !spans.hasYear(from, first.end());
        return new Period(wrapped ? first.first().minusYears(1) : first.first(), second.last(), second.end());
    }
}
