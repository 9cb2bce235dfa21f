package countersign.edge.channels.telegram;

import countersign.infra.config.Settings;
import java.net.URI;
import java.util.Optional;

/** One Telegram bot. */
public record TelegramConfig(URI url, String token, int sendsPerSecond) {
    /** Empty unless a token is set. */
    public static Optional<TelegramConfig> read(Settings settings) {
        return settings.optionalSecret("TELEGRAM_BOT_TOKEN").map(token -> {
            if (!token.matches("[A-Za-z0-9:_-]+")) {
                settings.problem("TELEGRAM_BOT_TOKEN must be the token alone, as BotFather gave it: 123456:AbC-d_1");
            }
            return new TelegramConfig(
                    settings.url("telegram_url", null),
                    token,
                    settings.integer("telegram_sends_per_second", 1, 1_000_000));
        });
    }

    @Override
    public String toString() {
        return "TelegramConfig[" + url + "]";
    }
}
