package countersign.actions.policy;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Tool;
import java.time.Duration;
import java.time.LocalDate;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.stream.IntStream;

/** How often an action with a {@code cadence} pays. */
final class Repeats {
    private static final Map<String, Period> CADENCES = Map.of(
            "daily", Period.ofDays(1),
            "weekly", Period.ofWeeks(1),
            "biweekly", Period.ofWeeks(2),
            "monthly", Period.ofMonths(1));

    private Repeats() {}

    /** The payments in a window that opens with the first of them, which is on its date argument or else today. */
    static int within(Duration window, Tool tool, JsonNode args, LocalDate today) {
        Period every = CADENCES.get(args.path("cadence").asText());
        if (every == null) {
            return 1;
        }
        LocalDate first = tool.given(Tool.Role.DATE, args)
                .filter(name -> tool.argument(name).path("format").asText().equals("date"))
                .map(name -> LocalDate.parse(args.get(name).asText()))
                .findFirst()
                .orElse(today);
        return 1
                + (int) IntStream.iterate(1, n -> n + 1)
                        .mapToObj(
                                n -> Duration.ofDays(ChronoUnit.DAYS.between(first, first.plus(every.multipliedBy(n)))))
                        .takeWhile(later -> later.compareTo(window) < 0)
                        .count();
    }
}
