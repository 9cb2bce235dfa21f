package countersign.conversation;

import countersign.infra.config.Settings;
import java.time.Duration;

public record ConversationConfig(
        int messagesPerMinute,
        Duration memoryTtl,
        int memoryTurns,
        int modelTurns,
        int maxTurns,
        int maxCustomerTurns,
        Duration maxBurst) {
    public static ConversationConfig read(Settings settings) {
        return new ConversationConfig(
                settings.integer("messages_per_minute", 1, Integer.MAX_VALUE),
                settings.duration("memory_ttl"),
                settings.integer("memory_turns", 1, 1000),
                settings.integer("model_turns", 1, 100),
                settings.integer("max_turns", 1, 1_000_000),
                settings.integer("max_customer_turns", 1, 1_000_000),
                settings.duration("max_burst"));
    }
}
