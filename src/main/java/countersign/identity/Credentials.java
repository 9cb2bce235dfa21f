package countersign.identity;

import static io.vertx.core.Future.succeededFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import countersign.core.Caller;
import countersign.infra.bus.Endpoint;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** How the executor has a token kept for an unsettled action, and asks for a valid one later. */
public final class Credentials {
    static final Duration TIMEOUT = Duration.ofMinutes(4);
    static final Endpoint<Caller, Void> KEEP = new Endpoint<>("credentials.keep", TIMEOUT);
    static final Endpoint<String, Optional<Caller>> ANY = new Endpoint<>("credentials.any", TIMEOUT);

    /** How long a token is kept even though nothing needs it, so that a customer's next action costs no write. */
    static final Duration KEPT_FOR = Duration.ofMinutes(10);

    private final Cache<String, Instant> keptAt =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build();
    private final Vertx vertx;
    private final Clock clock;

    public Credentials(Vertx vertx, Clock clock) {
        this.vertx = vertx;
        this.clock = clock;
    }

    /** Call before an action is claimed. The token is then kept for as long as its customer has an unsettled action. */
    public Future<Void> keep(Caller caller) {
        Instant now = clock.instant();
        Instant last = keptAt.getIfPresent(caller.token());
        return last != null && now.isBefore(last.plus(KEPT_FOR.dividedBy(2)))
                ? succeededFuture()
                : KEEP.ask(vertx, caller).onSuccess(kept -> keptAt.put(caller.token(), now));
    }

    /**
     * The customer with a valid token, refreshed if need be. It is empty until they come back if none can be had, and
     * fails if the provider cannot be reached.
     */
    public Future<Optional<Caller>> callerFor(String userId) {
        return ANY.ask(vertx, userId);
    }

    /** Says that the platform no longer takes a token, so that {@link #callerFor} gives another. */
    public Future<Void> refused(Caller caller) {
        return CredentialEndpoints.REFUSED.ask(vertx, caller);
    }
}
