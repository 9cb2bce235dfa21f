package countersign.actions.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.core.Caller;
import countersign.core.Channel;
import countersign.core.Turn;
import countersign.infra.config.PublicUrl;
import countersign.infra.config.Settings;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * A chat link that refresh keeps alive is worth more to a phone's thief. So what a thief would ask of it must be approved
 * on the web, after a fresh login.
 *
 * <p>The need is one of the preview's warnings. It is therefore signed with the proposal, and the recheck finds it if the
 * link outlives its token between the preview and the yes.
 */
public record WebApproval(boolean on, Set<String> tools, URI page) {
    public static final String WARNING = "fresh_login";

    private static final Set<String> RISKS = Set.of("new_destination", "large_amount");

    /** A login from just before the preview is as fresh as one after it, and the provider's clock is not ours. */
    private static final Duration LEEWAY = Duration.ofSeconds(30);

    public static WebApproval read(Settings settings) {
        return new WebApproval(
                settings.choice("link_approval", List.of("true", "false")).equals("true"),
                Set.copyOf(settings.list("link_approval_tools")),
                PublicUrl.read(settings));
    }

    /** Whether a preview of this tool, with these warnings, must have {@link #WARNING} too. */
    public boolean applies(Caller caller, String tool, Collection<String> warnings) {
        return caller.login().keptAlive() && covers(tool, warnings);
    }

    /** The same for one that such a link is known to have asked for. */
    public boolean covers(String tool, Collection<String> warnings) {
        return on && (tools.contains(tool) || warnings.stream().anyMatch(RISKS::contains));
    }

    /** Whether a yes in this turn is not enough for what a chat asked for at that time. */
    public static boolean isMissing(Turn turn, Instant askedAt, List<String> warnings) {
        Instant signedInAt = turn.caller().login().signedInAt();
        return warnings.contains(WARNING)
                && (turn.channel() != Channel.WEB || signedInAt == null || signedInAt.isBefore(askedAt.minus(LEEWAY)));
    }

    /** The page for that one approval. */
    public URI link(UUID proposal, String conversationId) {
        return URI.create(page + "/?approve=" + proposal + "#" + URLEncoder.encode(conversationId, UTF_8));
    }
}
