package countersign.actions.settings;

import countersign.core.Channel;
import countersign.infra.config.Settings;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The operator's rules from {@code conf/settings/policy.yaml}. A null limit or URL is one that is not in force. */
public record PolicyConfig(
        @Nullable AssetLimit perAction,
        @Nullable AssetLimit perDay,
        @Nullable AssetLimit newDestination,
        Duration coolingOff,
        @Nullable URI stepUpUrl,
        @Nullable String supportContact,
        @Nullable Webhook supportWebhook,
        Optional<Duration> retention,
        WebApproval approval) {

    /** The guard against repeats and the rolling limits both look back, so nothing younger may be removed. */
    private static final Duration LEAST_RETENTION = Duration.ofDays(7);

    public boolean reachesStaff() {
        return supportContact != null || supportWebhook != null;
    }

    public record Webhook(URI url, String secret) {
        @Override
        public String toString() {
            return "Webhook[" + url.getHost() + "]";
        }
    }

    static PolicyConfig read(Settings settings) {
        Duration coolingOff = settings.duration("cooling_off");
        Optional<Duration> retention = settings.optional("retention").map(set -> settings.duration("retention"));
        if (retention
                .filter(kept -> kept.compareTo(LEAST_RETENTION) < 0 || kept.compareTo(coolingOff) < 0)
                .isPresent()) {
            settings.problem("COUNTERSIGN_RETENTION must be at least 7d, and no shorter than the cooling-off period");
        }
        return new PolicyConfig(
                AssetLimit.read(settings, "limit_per_action"),
                AssetLimit.read(settings, "limit_per_day"),
                AssetLimit.read(settings, "limit_new_destination"),
                coolingOff,
                settings.choice("step_up", List.of("false", "true")).equals("true")
                        ? settings.url("step_up_url", null)
                        : null,
                settings.optional("support_contact").orElse(null),
                settings.optional("support_webhook_url")
                        .map(set -> new Webhook(
                                settings.url("support_webhook_url", null),
                                settings.secret("COUNTERSIGN_WEBHOOK_SECRET", 32)))
                        .orElse(null),
                retention,
                WebApproval.read(settings));
    }

    /** Whether a preview with these warnings cannot be approved on this channel. */
    public boolean needsWeb(List<String> warnings, Channel channel) {
        return channel != Channel.WEB
                && (warnings.contains(WebApproval.WARNING) || (stepUpUrl != null && !warnings.isEmpty()));
    }
}
