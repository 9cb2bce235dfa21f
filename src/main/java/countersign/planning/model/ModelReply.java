package countersign.planning.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a model said, still unchecked.
 *
 * @param cutOff it did not end normally, so none of its calls may run, however valid they look
 * @param message the provider's own form of it, to be sent back within the same turn
 */
public record ModelReply(
        String text,
        List<Call> calls,
        boolean cutOff,
        @Nullable Usage usage,
        JsonNode message) {
    /** Arguments that are not a JSON object are passed on as they are, to fail validation. */
    public record Call(String id, String name, JsonNode args) {}

    /** The three kinds of input do not overlap. */
    public record Usage(long input, long cacheRead, long cacheWrite, long output) {
        public long total() {
            return input + cacheRead + cacheWrite + output;
        }

        static long count(JsonNode field) {
            return Math.max(0, Math.min(field.asLong(), Integer.MAX_VALUE));
        }
    }
}
