package countersign.edge.channels.link;

import countersign.core.Audience;
import countersign.infra.json.WireName;
import countersign.infra.store.Sql;
import io.vertx.sqlclient.Row;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A chat's tie to an account.
 *
 * @param credential null once the link has lapsed for good
 * @param endsAt when its token expires, unless a refresh will renew that
 * @param muted the chat has asked for no alerts or news
 */
public record Link(
        UUID id,
        String userId,
        String conversationId,
        @Nullable UUID credential,
        @Nullable Instant endsAt,
        Instant usedAt,
        @Nullable String locale,
        @Nullable String timeZone,
        boolean muted) {
    /** The columns that {@link #from} reads, for a query that joins {@code links}. */
    public static final String COLUMNS = """
            links.id AS link_id, links.user_id AS link_user, links.conversation_id AS link_conversation,
            links.credential_id, links.used_at AS link_used_at, links.locale, links.time_zone, links.muted,
            (SELECT CASE WHEN refresh IS NULL THEN credentials.expires_at END FROM credentials
             WHERE credentials.id = links.credential_id) AS link_ends_at""";

    public enum State implements WireName {
        ACTIVE,
        /** Its login has run out, or was ended. */
        EXPIRED,
        IDLE
    }

    /** Null if an outer join found no link. */
    public static @Nullable Link from(Row row) {
        return row.getValue("link_id") == null ? null : of(row);
    }

    public static Link of(Row row) {
        return new Link(
                row.getUUID("link_id"),
                row.getString("link_user"),
                row.getString("link_conversation"),
                row.getUUID("credential_id"),
                Sql.optionalInstant(row, "link_ends_at"),
                Sql.instant(row, "link_used_at"),
                row.getString("locale"),
                row.getString("time_zone"),
                row.getBoolean("muted"));
    }

    State state(Instant now, Duration idle) {
        Instant idleAt = usedAt.plus(idle);
        if (!now.isBefore(idleAt) && (endsAt == null || idleAt.isBefore(endsAt))) {
            return State.IDLE;
        }
        return credential != null && (endsAt == null || now.isBefore(endsAt)) ? State.ACTIVE : State.EXPIRED;
    }

    public Audience audience(ZoneId defaultZone) {
        return new Audience(
                locale == null ? null : Locale.forLanguageTag(locale),
                timeZone == null ? defaultZone : ZoneId.of(timeZone));
    }
}
