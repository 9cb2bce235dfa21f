package countersign.actions.settings;

import countersign.infra.config.Settings;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The settings for money that takes time. Without a {@code webhookSecret} there is no webhook. */
public record PaymentsConfig(
        Duration overdueAfter,
        Duration returnWindow,
        @Nullable String webhookSecret) {
    private static final String SECRET = "COUNTERSIGN_PLATFORM_WEBHOOK_SECRET";
    private static final int SHORTEST_SECRET = 16;

    static PaymentsConfig read(Settings settings) {
        return new PaymentsConfig(
                settings.duration("pending_overdue_after"),
                settings.duration("return_window"),
                settings.optionalSecret(SECRET).isEmpty() ? null : settings.secret(SECRET, SHORTEST_SECRET));
    }

    @Override
    public String toString() {
        return "PaymentsConfig";
    }
}
