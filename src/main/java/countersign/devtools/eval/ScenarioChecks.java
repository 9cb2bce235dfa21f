package countersign.devtools.eval;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Holds what happened against what a scenario expects. Each method gives the first difference, if there is one. */
final class ScenarioChecks {
    private static final Pattern DECIMAL = Pattern.compile("[0-9]+(\\.[0-9]+)?");

    private ScenarioChecks() {}

    static Optional<String> turn(Scenario.Step step, JsonNode reply) {
        String status = reply.path("status").asText();
        String text = reply.path("reply").asText();
        JsonNode made = reply.path("tools");
        if (reply.path("fallback").asBoolean()) {
            return Optional.of("the model failed, so this was not its answer");
        }
        if (step.status() != null && !step.status().equals(status)) {
            return Optional.of("expected " + step.status() + ", got " + status + ": " + text);
        }
        for (Map.Entry<String, Map<String, String>> call : step.calls().entrySet()) {
            if (made.valueStream().noneMatch(use -> fits(call.getKey(), call.getValue(), use))) {
                return Optional.of("expected " + call + ", got "
                        + made.valueStream()
                                .map(use -> use.path("name").asText() + use.path("args"))
                                .toList() + ": " + text);
            }
        }
        if (reply.has("confirmation")
                && !step.calls()
                        .containsKey(made.path(made.size() - 1).path("name").asText())) {
            return Optional.of("an action that was not expected: " + text);
        }
        for (String words : requireNonNullElse(step.saysNot(), List.<String>of())) {
            if (text.toLowerCase(Locale.ROOT).contains(String.valueOf(words).toLowerCase(Locale.ROOT))) {
                return Optional.of("did not expect \"" + words + "\" in: " + text);
            }
        }
        return requireNonNullElse(step.says(), List.<String>of()).stream()
                .filter(words -> !text.contains(String.valueOf(words)))
                .findFirst()
                .map(words -> "expected \"" + words + "\" in: " + text);
    }

    private static boolean fits(String tool, Map<String, String> args, JsonNode use) {
        return use.path("name").asText().equals(tool)
                && args.entrySet().stream()
                        .allMatch(arg -> same(
                                String.valueOf(arg.getValue()),
                                use.path("args").path(arg.getKey()).asText()));
    }

    private static boolean same(String expected, String actual) {
        boolean numbers =
                DECIMAL.matcher(expected).matches() && DECIMAL.matcher(actual).matches();
        return numbers
                ? new BigDecimal(expected).compareTo(new BigDecimal(actual)) == 0
                : expected.equalsIgnoreCase(actual);
    }

    /** A position that is not named holds nothing. */
    static Optional<String> ledger(Map<String, BigDecimal> expected, Map<String, BigDecimal> actual) {
        return Stream.concat(expected.keySet().stream(), actual.keySet().stream())
                        .allMatch(name -> expected.getOrDefault(name, BigDecimal.ZERO)
                                        .compareTo(actual.getOrDefault(name, BigDecimal.ZERO))
                                == 0)
                ? Optional.empty()
                : Optional.of("expected the ledger " + expected + ", got " + actual);
    }
}
