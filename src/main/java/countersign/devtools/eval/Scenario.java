package countersign.devtools.eval;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.type.TypeReference;
import countersign.core.reply.Status;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.config.ConfFiles;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One conversation and what should come of it.
 *
 * @param livedIn whether it runs on the shared account that has a history, in place of a new one of its own
 * @param ledger each position's value at the end; null if no money may move
 */
public record Scenario(
        String name,
        boolean livedIn,
        List<Step> turns,
        @Nullable Map<String, BigDecimal> ledger) {
    /**
     * One message. What is left out is not checked, except that only the actions named may be proposed.
     *
     * @param tools the calls that must be among those made, each with the arguments that it must have
     * @param says what the reply must contain
     * @param saysNot what it must not contain, in any case
     */
    public record Step(
            String say,
            @Nullable String status,
            @Nullable Map<String, @Nullable Map<String, String>> tools,
            @Nullable List<String> says,
            @Nullable List<String> saysNot) {

        Map<String, Map<String, String>> calls() {
            Map<String, Map<String, String>> calls = new LinkedHashMap<>();
            if (tools != null) {
                tools.forEach((tool, args) -> calls.put(tool, requireNonNullElse(args, Map.of())));
            }
            return calls;
        }
    }

    private record File(@Nullable String author, @Nullable List<Scenario> scenarios) {}

    /** The scenarios of each file, named {@code file/name}. A fault in one stops the run before it starts. */
    public static List<Scenario> read(List<ConfFiles.File> files, Catalogue catalogue) {
        List<Scenario> scenarios = new ArrayList<>();
        for (ConfFiles.File file : files) {
            List<Scenario> found = file.yaml(new TypeReference<File>() {}, new File(null, null))
                    .scenarios();
            if (found == null || found.isEmpty()) {
                throw file.fault("there are no scenarios");
            }
            for (Scenario scenario : found) {
                if (scenario == null || scenario.name == null || scenario.turns == null || scenario.turns.isEmpty()) {
                    throw file.fault("each scenario needs a name and turns");
                }
                scenario.problem(catalogue).ifPresent(problem -> {
                    throw file.fault(scenario.name + ": " + problem);
                });
                String name = file.stem() + "/" + scenario.name;
                if (scenarios.stream().anyMatch(other -> other.name.equals(name))) {
                    throw file.fault("two scenarios are named \"" + scenario.name + "\"");
                }
                scenarios.add(new Scenario(name, scenario.livedIn, scenario.turns, scenario.ledger));
            }
        }
        return scenarios;
    }

    private Optional<String> problem(Catalogue catalogue) {
        if (ledger != null && (livedIn || ledger.containsValue(null))) {
            return Optional.of(
                    livedIn
                            ? "the lived-in account is shared, so its ledger must not change"
                            : "each position in the ledger needs a value");
        }
        for (Step step : turns) {
            if (step == null || step.say == null || step.say.isBlank()) {
                return Optional.of("each turn needs something to say");
            }
            if (step.status != null
                    && Stream.of(Status.values())
                            .noneMatch(status -> status.wire().equals(step.status))) {
                return Optional.of("there is no status " + step.status);
            }
            for (Map.Entry<String, Map<String, String>> call : step.calls().entrySet()) {
                Optional<Tool> tool = catalogue.find(call.getKey());
                if (tool.isEmpty()) {
                    return Optional.of("there is no tool " + call.getKey());
                }
                if (!tool.get().argumentNames().containsAll(call.getValue().keySet())) {
                    return Optional.of(
                            call.getKey() + " takes only " + tool.get().argumentNames());
                }
            }
        }
        return Optional.empty();
    }
}
