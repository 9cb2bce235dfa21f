package countersign.edge.channels.link;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.core.Caller;
import countersign.identity.CredentialEndpoints;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Whether a link's login is still good, and who it is. The tokens themselves are with the owner of credentials. */
public record LinkLogins(Vertx vertx, SqlClient sql, Duration idle, Clock clock) {
    /** A use is written down only once this share of the idle time has passed since the last. */
    private static final int USES_PER_IDLE_TIME = 30;

    private static final String LAPSE = """
            UPDATE links SET credential_id = NULL WHERE id IN (
                SELECT id FROM links WHERE credential_id IS NOT NULL AND used_at <= $1 LIMIT 1000 FOR UPDATE SKIP LOCKED)
            """;

    public Link.State state(Link link) {
        return link.state(clock.instant(), idle);
    }

    /** As far as is known without asking its issuer. */
    public boolean isLive(Link link) {
        return state(link) == Link.State.ACTIVE;
    }

    public boolean takesNews(Link link) {
        return !link.muted() && isLive(link);
    }

    /** Empty once the link's login has lapsed. It fails while that cannot be told. */
    public Future<Optional<Caller>> caller(Link link) {
        return isLive(link)
                ? CredentialEndpoints.OF_LINK.ask(vertx, requireNonNull(link.credential()))
                : succeededFuture(Optional.empty());
    }

    /** Refreshes if that is due, so that a chat whose password was changed is told no more figures. */
    public Future<Boolean> confirmLive(Link link) {
        return caller(link).map(Optional::isPresent).otherwise(true);
    }

    /** The same as {@link #caller}, for a message from the chat, which keeps the link from going idle. */
    public Future<Optional<Caller>> use(Link link) {
        Instant now = clock.instant();
        return isLive(link)
                        && link.usedAt()
                                .plus(idle.dividedBy(USES_PER_IDLE_TIME))
                                .isBefore(now)
                ? Sql.run(sql, "UPDATE links SET used_at = $2 WHERE id = $1", link.id(), now)
                        .compose(noted -> caller(link))
                : caller(link);
    }

    /** Drops a token that the platform refused. True if a refresh gave another. The link stays, for late outcomes. */
    public Future<Boolean> replace(Link link, Caller refused) {
        return CredentialEndpoints.REFUSED.ask(vertx, refused).compose(dropped -> confirmLive(link));
    }

    /** Has idle links' grants revoked. */
    public Future<?> lapseIdle() {
        return Sql.run(sql, LAPSE, clock.instant().minus(idle));
    }
}
