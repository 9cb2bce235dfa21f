package countersign.core.dialogue;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.reply.Phrase;
import countersign.infra.json.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The latest read results, oldest first, which a model may cite by their refs. */
public record Results(List<Result> latest, int made) {
    public static final Results NONE = new Results(List.of(), 0);

    private static final Duration FRESH = Duration.ofSeconds(60);
    private static final int KEPT = 4;

    /** About how many characters of results one turn hands to the next. */
    private static final int KEPT_CHARS = 6000;

    /**
     * Only a calculation has a {@code working}.
     *
     * @param pinned its call with each operand named by its ref, since "the first calculation" is another in each turn
     */
    public record Result(
            String ref,
            String accountId,
            ToolCall call,
            JsonNode value,
            @Nullable Phrase working,
            long atMillis,
            @Nullable ToolCall pinned) {
        public Result(
                String ref, String accountId, ToolCall call, JsonNode value, @Nullable Phrase working, long atMillis) {
            this(ref, accountId, call, value, working, atMillis, null);
        }

        private Result calledAs(ToolCall now, @Nullable ToolCall later) {
            return new Result(ref, accountId, now, value, working, atMillis, later);
        }

        /** Whether it is this account's and young enough. An action since then outdates it all the same. */
        public boolean recent(String account, Instant now) {
            return accountId.equals(account) && now.toEpochMilli() - atMillis <= FRESH.toMillis();
        }

        private Result expired(JsonNode kept) {
            return new Result(ref, accountId, call, kept, working, 0, pinned);
        }
    }

    /** Adds a result. One of the same call gives way to it, and hands over its ref. */
    public Results plus(String accountId, ToolCall call, JsonNode value, @Nullable Phrase working, Instant at) {
        Optional<Result> replaced = of(call);
        String ref = replaced.map(Result::ref).orElse("r" + (made + 1));
        List<Result> results = new ArrayList<>(latest);
        replaced.ifPresent(results::remove);
        results.add(new Result(ref, accountId, call, value, working, at.toEpochMilli()));
        return new Results(List.copyOf(results), replaced.isPresent() ? made : made + 1);
    }

    /** Gives a calculation the call by which later turns will know it. */
    public Results pinning(ToolCall call, ToolCall pinned) {
        return new Results(
                latest.stream()
                        .map(result -> result.call().equals(call) ? result.calledAs(call, pinned) : result)
                        .toList(),
                made);
    }

    public Optional<Result> of(ToolCall call) {
        return latest.stream().filter(result -> result.call().equals(call)).findFirst();
    }

    public Optional<Result> byRef(String ref) {
        return latest.stream().filter(result -> result.ref().equals(ref)).findFirst();
    }

    /** The same results, but those that match must be read again before they are used. */
    public Results expired(Predicate<ToolCall> which) {
        return new Results(
                latest.stream()
                        .map(result -> which.test(result.call()) ? result.expired(result.value()) : result)
                        .toList(),
                made);
    }

    /** What is kept once the turn is over. A result that does not fit loses its lists, and so must be read again. */
    public Results trimmed() {
        Deque<Result> kept = new ArrayDeque<>();
        long room = KEPT_CHARS;
        for (int i = latest.size() - 1; i >= 0 && kept.size() < KEPT; i--) {
            Result fresh = latest.get(i);
            Result result = fresh.calledAs(requireNonNullElse(fresh.pinned(), fresh.call()), null);
            if (size(result.value()) > room) {
                ObjectNode plain = Json.copy(result.value());
                result = result.expired(plain.removeIf(JsonNode::isContainerNode));
            }
            long size = size(result.value());
            if (size <= room) {
                room -= size;
                kept.addFirst(result);
            }
        }
        return new Results(List.copyOf(kept), made);
    }

    private static long size(JsonNode node) {
        long size = node.asText().length() + 4L;
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            size += field.getKey().length();
        }
        for (JsonNode child : node) {
            size += size(child);
        }
        return size;
    }
}
