package countersign.identity;

import countersign.infra.json.WireName;
import io.vertx.core.buffer.Buffer;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A row of the {@code credentials} table, opened.
 *
 * @param sealedRefresh the refresh token as it is stored. It differs after every refresh, so it is the row's version
 * @param firstUntil when the token that it began with expires
 */
record Credential(
        UUID id,
        String userId,
        Purpose purpose,
        Grant grant,
        @Nullable Buffer sealedRefresh,
        boolean exchanged,
        Instant firstUntil,
        Instant staleAt,
        Instant expiresAt) {
    enum Purpose implements WireName {
        LINK,
        /** It confirmed an action, or began as a token that did. */
        ACTION,
        LOGIN
    }

    boolean isRefreshable() {
        return grant.refreshToken() != null;
    }

    /** Revoking the page's own login when we are done with it could log the customer out. */
    boolean isOursToRevoke() {
        return purpose == Purpose.LINK || exchanged;
    }
}
