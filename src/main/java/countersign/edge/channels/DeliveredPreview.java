package countersign.edge.channels;

import countersign.edge.channels.provider.Incoming;
import countersign.infra.store.Sql;
import io.vertx.sqlclient.Row;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The last preview that a provider accepted for a chat. It decides whether a message came before or after that preview,
 * which a time in whole seconds cannot say by itself.
 *
 * @param delivered false if the provider later reported a failure
 * @param answered whether the chat has been told how the proposal ended
 */
record DeliveredPreview(
        UUID proposal,
        String providerId,
        Instant handedAt,
        Instant acceptedAt,
        Instant shownAt,
        Instant expiresAt,
        boolean delivered,
        boolean answered) {

    static @Nullable DeliveredPreview from(Row row) {
        UUID proposal = row.getUUID("proposal_id");
        return proposal == null
                ? null
                : new DeliveredPreview(
                        proposal,
                        row.getString("preview_id"),
                        Sql.instant(row, "handed_at"),
                        Sql.instant(row, "accepted_at"),
                        Sql.instant(row, "shown_at"),
                        Sql.instant(row, "expires_at"),
                        row.getBoolean("delivered"),
                        row.getBoolean("answered"));
    }

    /** The time to give the gate: as near the truth as is known, and on the proven side of the preview's delivery. */
    Instant saidAt(Incoming message, Optional<Instant> sentAt, Instant receivedAt) {
        Instant said = sentAt.filter(receivedAt::isAfter).orElse(receivedAt);
        return precedes(message, sentAt, receivedAt)
                ? Collections.max(List.of(said, shownAt))
                : Collections.min(List.of(said, justBefore()));
    }

    Instant justBefore() {
        return handedAt.minusMillis(1);
    }

    private boolean precedes(Incoming message, Optional<Instant> sentAt, Instant receivedAt) {
        if (!delivered || (message.repliesTo() != null && !message.repliesTo().equals(providerId))) {
            return false;
        }
        if (message.sequence() != null) {
            return message.sequence() > Long.parseLong(providerId);
        }
        // The preview left as a second began. If it was accepted within that second, that second's stamp counts as
        // later.
        Instant second = handedAt.truncatedTo(ChronoUnit.SECONDS);
        Instant earliest = acceptedAt.isBefore(second.plusSeconds(1)) ? second : acceptedAt;
        return !receivedAt.isBefore(acceptedAt)
                && sentAt.filter(earliest::isAfter).isEmpty();
    }
}
