package countersign.core.reply;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Account;
import countersign.core.Audience;
import countersign.core.ToolCall;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An open proposal: what a yes would do.
 *
 * @param shown the tool's result as the dry run expects it
 * @param previous the preview that this one replaced because something changed
 * @param origins where the values came from that the customer did not write
 * @param code present when a typed yes must include it
 * @param waiting how many actions are queued behind it
 * @param stepUpUrl present when it was asked for in a chat app, and can be approved only on the web
 * @param account named only for a customer who has more than one
 * @param audience that of the request, so that it reads the same wherever it is shown
 * @param queued the actions that wait behind it, as they were asked for
 */
public record Preview(
        UUID id,
        ToolCall call,
        JsonNode shown,
        @Nullable JsonNode previous,
        List<Warning> warnings,
        List<Phrase> origins,
        Instant expiresAt,
        @Nullable String code,
        int waiting,
        @Nullable URI stepUpUrl,
        @Nullable Account account,
        Audience audience,
        List<Lead> leads,
        List<ToolCall> queued)
        implements Part {
    public record Warning(String code, Phrase phrase) {}

    /** What stands above a preview, and says why it is being shown. */
    public sealed interface Lead {}

    /** It is next in line, or an answer did not approve it. */
    public record Remark(Phrase phrase) implements Lead {}

    /** The check at the yes found these {@code fields} different from {@link #previous}, or found a new warning. */
    public record Changed(List<String> fields, boolean newWarning) implements Lead {}

    /** It may repeat this earlier action. */
    public record MayRepeat(Receipt earlier) implements Lead {}
}
