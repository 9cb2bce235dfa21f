package countersign.core.language;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.infra.config.ConfFiles;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeriodsTest {
    private static final Periods PERIODS = new Periods(new Lexicon(new ConfFiles(Path.of("no-such-folder"))));
    private static final LocalDate WEDNESDAY = LocalDate.of(2027, 2, 10);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            last week                 | 2027-02-01 | 2027-02-07
            last month                | 2027-01-01 | 2027-01-31
            el mes pasado             | 2027-01-01 | 2027-01-31
            the last 7 days           | 2027-02-04 | 2027-02-10
            past two weeks            | 2027-01-27 | 2027-02-10
            yesterday                 | 2027-02-09 | 2027-02-09
            on Friday                 | 2027-02-05 | 2027-02-05
            March                     | 2026-03-01 | 2026-03-31
            Feb 2024                  | 2024-02-01 | 2024-02-29
            since 3 Jan               | 2027-01-03 | 2027-02-10
            from Dec 20th to Jan 5    | 2026-12-20 | 2027-01-05
            between January and March | 2026-01-01 | 2026-03-31
            before 2026-06-01         |            | 2026-05-31
            from 1 to 15 December     | 2026-12-01 | 2026-12-15
            between the 4th and 9th of May | 2026-05-04 | 2026-05-09
            Jan 3-9                   | 2027-01-03 | 2027-01-09
            Jan 3 to 9, 2025          | 2025-01-03 | 2025-01-09
            from May 2 to 5 June      | 2026-05-02 | 2026-06-05
            January last year         | 2026-01-01 | 2026-01-31
            enero del año pasado      | 2026-01-01 | 2026-01-31
            the first half of 2025    | 2025-01-01 | 2025-06-30
            last weekend              | 2027-02-06 | 2027-02-07
            the week of 13 Jan        | 2027-01-11 | 2027-01-17
            the month before last     | 2026-12-01 | 2026-12-31
            the day before yesterday  | 2027-02-08 | 2027-02-08
            year to date              | 2027-01-01 | 2027-02-10
            les 5 derniers jours      | 2027-02-06 | 2027-02-10
            l'année dernière          | 2026-01-01 | 2026-12-31
            Q4                        | 2026-10-01 | 2026-12-31
            """)
    void reads(String text, LocalDate first, LocalDate last) {
        assertThat(read(text, WEDNESDAY)).isEqualTo(new Periods.Period(first, last, new Words(text).size()));
    }

    @ParameterizedTest
    @CsvSource({
        "31 February",
        "3/4/2026",
        "2026-13-01",
        "may I",
        "last 9999 years",
        "20 to 31 February",
        "last 2 weekends"
    })
    void takesNoGuessAtWhatIsNoCertainDate(String text) {
        assertThat(read(text, WEDNESDAY)).isNull();
    }

    @Property(seed = "3")
    void aDayOfTheLastYearIsFoundWithoutItsYear(
            @ForAll @IntRange(max = 3000) int later, @ForAll @IntRange(max = 364) int ago) {
        LocalDate today = WEDNESDAY.plusDays(later);
        LocalDate day = today.minusDays(ago);

        Periods.Period period =
                read("since " + DateTimeFormatter.ofPattern("d MMM", Locale.US).format(day), today);

        assertThat(period).isEqualTo(new Periods.Period(day, today, 3));
    }

    @Property(seed = "4")
    void lastWeekIsTheMondayToSundayBeforeThisOne(@ForAll @IntRange(max = 3000) int later) {
        LocalDate today = WEDNESDAY.plusDays(later);

        Periods.Period week = read("last week", today);

        assertThat(week.first().getDayOfWeek()).isEqualTo(DayOfWeek.MONDAY);
        assertThat(week.last()).isEqualTo(week.first().plusDays(6)).isBetween(today.minusDays(7), today.minusDays(1));
    }

    private static Periods.Period read(String text, LocalDate today) {
        return PERIODS.at(new Words(text), 0, today, null);
    }
}
