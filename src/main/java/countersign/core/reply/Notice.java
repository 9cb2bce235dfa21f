package countersign.core.reply;

import countersign.core.Channel;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * News that a customer did not just ask for: a late outcome, or word from the platform.
 *
 * @param channel where the action was confirmed; null for the platform's notices, which belong to no one chat
 */
public record Notice(
        long id,
        String userId,
        String conversationId,
        @Nullable Channel channel,
        Instant at,
        Rendered words) {
    /** The conversation that holds the platform's notices. */
    public static final String PLATFORM_CONVERSATION = "notices";

    /** Whether it only passes on to a chat the receipt of a turn on the web, which the conversation already holds. */
    public boolean isEcho() {
        return words.reply()
                .receipt()
                .filter(receipt -> receipt.occasion() == Receipt.Occasion.NEW)
                .isPresent();
    }
}
