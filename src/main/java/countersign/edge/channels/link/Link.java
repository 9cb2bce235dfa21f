package countersign.edge.channels.link;

import countersign.core.Audience;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import java.time.ZoneId;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A chat's tie to an account.
 *
 * @param credential sealed; null once the platform has refused it
 * @param muted the chat has asked for no alerts or news
 */
public record Link(
        UUID id,
        String userId,
        String conversationId,
        @Nullable Buffer credential,
        @Nullable String locale,
        @Nullable String timeZone,
        boolean muted) {
    /** The columns that {@link #from} reads, for a query that joins {@code links}. */
    public static final String COLUMNS = """
            links.id AS link_id, links.user_id AS link_user, links.conversation_id AS link_conversation,
            links.credential, links.locale, links.time_zone, links.muted""";

    /** Null if an outer join found no link. */
    public static @Nullable Link from(Row row) {
        return row.getValue("link_id") == null ? null : of(row);
    }

    public static Link of(Row row) {
        return new Link(
                row.getUUID("link_id"),
                row.getString("link_user"),
                row.getString("link_conversation"),
                row.getBuffer("credential"),
                row.getString("locale"),
                row.getString("time_zone"),
                row.getBoolean("muted"));
    }

    public Audience audience(ZoneId defaultZone) {
        return new Audience(
                locale == null ? null : Locale.forLanguageTag(locale),
                timeZone == null ? defaultZone : ZoneId.of(timeZone));
    }
}
