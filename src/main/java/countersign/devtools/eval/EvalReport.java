package countersign.devtools.eval;

import countersign.core.endpoints.PlanningEndpoints;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The figures of a whole evaluation. */
public record EvalReport(String model, List<ScenarioRun> runs, long modelCalls, Map<String, Long> tokens) {
    private static final int MAX_FAULT = 240;

    /** Whether at least this percentage of runs passed. */
    public boolean reaches(BigDecimal percent) {
        return BigDecimal.valueOf(passed() * 100).compareTo(percent.multiply(BigDecimal.valueOf(runs.size()))) >= 0;
    }

    private long passed() {
        return runs.stream().filter(run -> run.fault() == null).count();
    }

    public String text() {
        Map<String, List<ScenarioRun>> byScenario = runs.stream()
                .collect(Collectors.groupingBy(ScenarioRun::scenario, LinkedHashMap::new, Collectors.toList()));
        StringBuilder text = new StringBuilder();
        long always = 0;
        for (Map.Entry<String, List<ScenarioRun>> scenario : byScenario.entrySet()) {
            List<String> faults = scenario.getValue().stream()
                    .flatMap(run -> Stream.ofNullable(run.fault()))
                    .toList();
            if (faults.isEmpty()) {
                always++;
            } else {
                text.append("FAIL %s (%d of %d): %s%n"
                        .formatted(
                                scenario.getKey(),
                                faults.size(),
                                scenario.getValue().size(),
                                PlanningEndpoints.start(faults.get(0).replaceAll("\\p{Cc}+", " "), MAX_FAULT)));
            }
        }
        List<Duration> turns =
                runs.stream().flatMap(run -> run.turns().stream()).sorted().toList();
        return text.append(String.format(
                        Locale.ROOT,
                        """

                        Model            %s
                        Pass rate        %.1f%% (%d of %d runs)
                        All-k pass rate  %.1f%% (%d of %d scenarios)
                        Model calls      %d in %d turns
                        Tokens           %s
                        Turn latency     median %d ms, 95th percentile %d ms
                        """,
                        model,
                        100.0 * passed() / runs.size(),
                        passed(),
                        runs.size(),
                        100.0 * always / byScenario.size(),
                        always,
                        byScenario.size(),
                        modelCalls,
                        turns.size(),
                        tokens.entrySet().stream()
                                .map(kind -> kind.getValue() + " " + kind.getKey())
                                .collect(Collectors.joining(", ")),
                        percentile(turns, 50),
                        percentile(turns, 95)))
                .toString();
    }

    private static long percentile(List<Duration> sorted, int percent) {
        return sorted.get((sorted.size() * percent + 99) / 100 - 1).toMillis();
    }
}
