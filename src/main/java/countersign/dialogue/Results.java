package countersign.dialogue;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.turn.ToolCall;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** The latest read results, which a model may cite by their refs. */
public record Results(List<Result> latest, int made) {
    public static final Results NONE = new Results(List.of(), 0);
    private static final int KEPT = 3;

    public record Result(String ref, String accountId, ToolCall call, JsonNode value, long atMillis) {}

    /** Adds a result in place of any earlier one of the same call. */
    public Results plus(String accountId, ToolCall call, JsonNode value, Instant at) {
        Result result = new Result("r" + (made + 1), accountId, call, value, at.toEpochMilli());
        return new Results(
                Stream.concat(latest.stream().filter(old -> !old.call().equals(call)), Stream.of(result))
                        .toList(),
                made + 1);
    }

    /** What is kept once the turn is over. */
    public Results trimmed() {
        return new Results(List.copyOf(latest.subList(Math.max(0, latest.size() - KEPT), latest.size())), made);
    }
}
