package countersign.identity;

import static io.vertx.core.Future.succeededFuture;

import countersign.infra.bus.Periodic;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.Database;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one owner of customers' stored tokens. Nothing else reads, refreshes or revokes them. */
public final class CredentialsVerticle extends VerticleBase {
    private static final Logger LOG = LoggerFactory.getLogger(CredentialsVerticle.class);
    private static final int CONNECTIONS = 4;

    /** Time in a lease, beyond the call, for discovery before it and for storing its answer. */
    private static final Duration LEASE_MARGIN = Duration.ofSeconds(25);

    /** {@code every} is how often the periodic work is done. */
    public record Config(
            Database database, Keys keys, Tokens.Config tokens, Duration platformTimeout, Duration every) {}

    private final Config config;
    private final TokenWatch watch;
    private final BiFunction<SqlClient, Clock, WaitingCustomers> waiting;
    private final Metrics metrics;
    private final Clock clock;
    private @Nullable Refresher inUse;

    public CredentialsVerticle(
            Config config,
            TokenWatch watch,
            BiFunction<SqlClient, Clock, WaitingCustomers> waiting,
            Metrics metrics,
            Clock clock) {
        this.config = config;
        this.watch = watch;
        this.waiting = waiting;
        this.metrics = metrics;
        this.clock = clock;
    }

    @Override
    public Future<?> start() {
        SqlClient sql = config.database().pool(vertx, Sql.SCHEMA, CONNECTIONS);
        Tokens tokens = new Tokens(vertx, config.tokens(), watch, clock);
        CredentialStore store = new CredentialStore(sql, config.keys(), clock);
        Refresher refresher = new Refresher(
                vertx,
                store,
                Map.of(
                        Grant.Issuer.OIDC, new OidcGrants(tokens.provider()),
                        Grant.Issuer.PLATFORM, new PlatformGrants(vertx)),
                Collections.max(List.of(config.platformTimeout(), OidcProvider.TIMEOUT))
                        .plus(LEASE_MARGIN),
                metrics);
        inUse = refresher;
        CredentialOwner owner = new CredentialOwner(store, refresher, tokens, clock);
        Logouts logouts = new Logouts(vertx, sql, watch, clock);
        WaitingCustomers customers = waiting.apply(sql, clock);

        Credentials.KEEP.serve(
                vertx, caller -> owner.keep(Credential.Purpose.ACTION, caller).mapEmpty());
        Credentials.ANY.serve(vertx, owner::ofCustomer);
        CredentialEndpoints.FOR_LINK.serve(vertx, owner::keepForLink);
        CredentialEndpoints.OF_LINK.serve(vertx, owner::ofLink);
        CredentialEndpoints.REFUSED.serve(vertx, owner::refused);
        CredentialEndpoints.OF_SESSION.serve(vertx, owner::ofSession);
        CredentialEndpoints.SIGNED_IN_AT.serve(vertx, store::signedInAt);
        CredentialEndpoints.LOGGED_IN.serve(
                vertx,
                login -> owner.keepLogin(login.caller(), login.grant())
                        .compose(id -> customers
                                .checkNow(List.of(login.caller().userId()))
                                .map(id)));
        CredentialEndpoints.LOG_OUT.serve(
                vertx,
                logout -> logouts.add(logout.caller())
                        .compose(ended -> owner.refused(logout.caller()))
                        .compose(expired -> store.cancelCodes(logout.caller().userId()))
                        .compose(cancelled -> store.removeLogin(logout.caller(), logout.session()))
                        .onSuccess(removed -> removed.forEach(login -> refresher
                                .revoke(login.grant())
                                .onFailure(fault -> LOG.warn("A login could not be revoked: {}", fault.getMessage()))))
                        .compose(removed -> logouts.spread()));

        CredentialUpkeep upkeep = new CredentialUpkeep(store, owner, refresher, watch, customers, clock);
        Periodic.run(vertx, "Noting returning customers", config.every(), upkeep::welcomeBack);
        Periodic.run(vertx, "Revoking unwanted grants", config.every(), upkeep::dropUnwanted);
        Periodic.run(vertx, "Renewing links' grants", config.every().multipliedBy(2), upkeep::renew);
        Periodic.run(vertx, "Reading logouts", Logouts.READ_EVERY, logouts::read);
        Periodic.run(vertx, "Pruning logouts", Duration.ofMinutes(10), logouts::prune);
        return logouts.read();
    }

    @Override
    public Future<?> stop() {
        return inUse == null ? succeededFuture() : inUse.drain();
    }
}
