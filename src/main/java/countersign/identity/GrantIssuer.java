package countersign.identity;

import io.vertx.core.Future;
import java.util.Optional;

/** Whoever gave a {@link Grant}. A failed future is no verdict on the grant. */
interface GrantIssuer {
    /** Sends one request. Empty if the grant has expired, was revoked or was already spent. */
    Future<Optional<Grant>> refresh(String refreshToken);

    /** A grant of its own for the same customer. Empty if this issuer gives none. */
    Future<Optional<Grant>> exchange(String token);

    /** Succeeds also if this issuer cannot revoke. */
    Future<Void> revoke(String refreshToken);
}
