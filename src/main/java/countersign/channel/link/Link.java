package countersign.channel.link;

import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A chat's tie to an account. The credential is sealed, and is null once the platform has refused it. */
public record Link(
        UUID id,
        String userId,
        String conversationId,
        @Nullable Buffer credential) {
    /** The columns that {@link #from} reads, for a query that joins {@code links}. */
    public static final String COLUMNS =
            "links.id AS link_id, links.user_id AS link_user, links.conversation_id AS link_conversation, links.credential";

    public static @Nullable Link from(Row row) {
        UUID id = row.getUUID("link_id");
        return id == null
                ? null
                : new Link(
                        id,
                        row.getString("link_user"),
                        row.getString("link_conversation"),
                        row.getBuffer("credential"));
    }
}
