package countersign.edge.channels;

import countersign.edge.channels.voice.Transcriber;
import countersign.infra.config.Settings;
import countersign.planning.model.ModelConfig;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Optional;

/** What all chat channels share. */
public record ChannelsConfig(
        Duration maxAge,
        int sendAttempts,
        int chatSendsPerMinute,
        Duration lease,
        Duration pollEvery,
        Duration retention,
        Duration codeLife,
        Duration linkIdle,
        ZoneId zone,
        int voiceMaxBytes,
        Optional<Transcriber.Config> transcription) {
    private static final Duration LEAST_RETENTION = Duration.ofDays(8);

    public static ChannelsConfig read(Settings settings, Optional<ModelConfig> model) {
        Duration retention = settings.duration("channel_retention");
        if (retention.compareTo(LEAST_RETENTION) < 0) {
            settings.problem("COUNTERSIGN_CHANNEL_RETENTION must be at least 8d, since Meta redelivers for 7 days");
        }
        Duration lease = settings.duration("channel_lease");
        if (lease.toSeconds() < 1) {
            settings.problem("COUNTERSIGN_CHANNEL_LEASE must be at least 1s");
        }
        return new ChannelsConfig(
                settings.duration("channel_max_age"),
                settings.integer("channel_send_attempts", 1, 1000),
                settings.integer("chat_sends_per_minute", 1, 1_000_000),
                lease,
                settings.duration("channel_poll_every"),
                retention,
                settings.duration("link_code_ttl"),
                settings.duration("link_idle"),
                settings.zone("time_zone"),
                settings.integer("voice_max_bytes", 1024, 25_000_000),
                Transcriber.Config.read(settings, model));
    }
}
