package countersign.identity;

import countersign.core.Caller;
import countersign.infra.bus.Endpoint;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What links and the public port may ask of the owner of credentials. The executor uses {@link Credentials}. */
public final class CredentialEndpoints {
    /** Keeps a credential for a link that is yet to be made, and gives its id. */
    public static final Endpoint<ForLink, UUID> FOR_LINK = new Endpoint<>("credentials.for_link", Credentials.TIMEOUT);

    /** Empty once the credential has ended. It fails while its issuer cannot be reached. */
    public static final Endpoint<UUID, Optional<Caller>> OF_LINK =
            new Endpoint<>("credentials.of_link", Credentials.TIMEOUT);

    /** Says that the platform no longer takes a token. */
    public static final Endpoint<Caller, Void> REFUSED = new Endpoint<>("credentials.refused", Credentials.TIMEOUT);

    /** Keeps the refresh token of a login on the web, which the browser never sees, and gives the session's id. */
    public static final Endpoint<SignedIn, UUID> LOGGED_IN =
            new Endpoint<>("credentials.logged_in", Credentials.TIMEOUT);

    public static final Endpoint<UUID, Optional<Caller>> OF_SESSION =
            new Endpoint<>("credentials.of_session", Credentials.TIMEOUT);

    /** When the customer signed in to get this token, if they did so through the gateway. */
    public static final Endpoint<Caller, Optional<Instant>> SIGNED_IN_AT =
            new Endpoint<>("credentials.signed_in_at", Credentials.TIMEOUT);

    /** Answers once every replica refuses the token. */
    public static final Endpoint<Logout, Void> LOG_OUT = new Endpoint<>("credentials.log_out", Credentials.TIMEOUT);

    /**
     * A login that a link is to be made of.
     *
     * @param grant what the login gave, if it was made for this link alone
     * @param unusedUntil when to revoke it if no link has taken it
     */
    public record ForLink(Caller caller, @Nullable Grant grant, Instant unusedUntil) {}

    public record Logout(Caller caller, @Nullable UUID session) {}

    private CredentialEndpoints() {}
}
