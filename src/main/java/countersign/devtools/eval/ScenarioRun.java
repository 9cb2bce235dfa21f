package countersign.devtools.eval;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attempt at a scenario. It passed if it has no {@code fault}. */
public record ScenarioRun(String scenario, @Nullable String fault, List<Duration> turns) {}
