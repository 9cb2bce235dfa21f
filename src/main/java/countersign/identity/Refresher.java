package countersign.identity;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import countersign.infra.metrics.Metrics;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Spends each refresh token once. With strict rotation a second use, even at the same moment, ends the whole grant. So
 * one replica takes a lease on the row, and stores the answer before anyone uses it, while the others wait for that.
 */
final class Refresher {
    private static final Logger LOG = LoggerFactory.getLogger(Refresher.class);
    private static final long POLL_MS = 50;
    private static final long STORE_AGAIN_MS = 1000;
    private static final int STORE_ATTEMPTS = 10;

    private final Map<UUID, Future<Optional<Credential>>> running = new HashMap<>();
    private final Vertx vertx;
    private final CredentialStore store;
    private final Map<Grant.Issuer, GrantIssuer> issuers;
    private final Duration lease;
    private final Metrics metrics;

    /** {@code lease} must outlast a call to any issuer and the storing of its answer. */
    Refresher(
            Vertx vertx,
            CredentialStore store,
            Map<Grant.Issuer, GrantIssuer> issuers,
            Duration lease,
            Metrics metrics) {
        this.vertx = vertx;
        this.store = store;
        this.issuers = issuers;
        this.lease = lease;
        this.metrics = metrics;
    }

    /** The credential's next version, whoever got it. Empty if the grant has ended. */
    Future<Optional<Credential>> refresh(Credential read) {
        Future<Optional<Credential>> mine = running.get(read.id());
        if (mine != null) {
            return mine;
        }
        // Waiting a little past one lease lets us take over from a replica that died.
        Future<Optional<Credential>> started =
                attempt(read, System.nanoTime() + lease.plusSeconds(1).toNanos());
        running.put(read.id(), started);
        return started.onComplete(done -> running.remove(read.id()));
    }

    /** An answer that is never stored is a link lost, so a gateway waits for this before it stops. */
    Future<?> drain() {
        return Future.join(List.copyOf(running.values())).otherwiseEmpty();
    }

    /** Revokes its refresh token, unless a replica is using that. The lease is left to run out as the pause before a retry. */
    Future<Boolean> retire(Credential read) {
        return store.lease(read, lease)
                .compose(ours -> ours ? revoke(read.grant()).map(true) : succeededFuture(false));
    }

    Future<Void> revoke(Grant grant) {
        String refreshToken = grant.refreshToken();
        return refreshToken == null ? succeededFuture() : issuer(grant.issuer()).revoke(refreshToken);
    }

    GrantIssuer issuer(Grant.Issuer name) {
        return requireNonNull(issuers.get(name));
    }

    private Future<Optional<Credential>> attempt(Credential read, long patience) {
        return store.lease(read, lease).compose(ours -> ours ? spend(read) : await(read, patience));
    }

    private Future<Optional<Credential>> await(Credential read, long patience) {
        return store.find(read.id()).compose(found -> {
            if (found.isEmpty() || !Objects.equals(found.get().sealedRefresh(), read.sealedRefresh())) {
                return succeededFuture(found.filter(Credential::isRefreshable));
            }
            return System.nanoTime() - patience > 0
                    ? failedFuture(new ProviderDown("another replica is still refreshing it"))
                    : vertx.timer(POLL_MS).compose(paused -> attempt(read, patience));
        });
    }

    private Future<Optional<Credential>> spend(Credential leased) {
        String spent = requireNonNull(leased.grant().refreshToken());
        return issuer(leased.grant().issuer())
                .refresh(spent)
                .compose(
                        answer -> {
                            metrics.count("token_refreshes", "result", answer.isPresent() ? "ok" : "ended");
                            // An answer with no refresh token leaves the old one in force.
                            return answer.map(next -> keep(
                                            leased,
                                            next.refreshedBy(requireNonNullElse(next.refreshToken(), spent)),
                                            STORE_ATTEMPTS))
                                    .orElseGet(() -> store.end(leased).map(Optional.empty()));
                        },
                        fault -> {
                            metrics.count("token_refreshes", "result", "failed");
                            LOG.warn("A refresh failed: {}", fault.getMessage());
                            return store.release(leased).transform(released -> failedFuture(fault));
                        });
    }

    private Future<Optional<Credential>> keep(Credential leased, Grant next, int attempts) {
        return store.replace(leased, next)
                .compose(
                        stored -> stored.isPresent() ? succeededFuture(stored) : notStored(leased, next),
                        fault -> attempts > 1
                                ? vertx.timer(STORE_AGAIN_MS).compose(paused -> keep(leased, next, attempts - 1))
                                : failedFuture(fault));
    }

    /** Either a write that seemed to fail did not, or a logout took the row away and nobody is to have this grant. */
    private Future<Optional<Credential>> notStored(Credential leased, Grant next) {
        return store.find(leased.id())
                .compose(found -> found.isPresent()
                        ? succeededFuture(found.filter(Credential::isRefreshable))
                        : revoke(next).otherwiseEmpty().map(found));
    }
}
