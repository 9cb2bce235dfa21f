package countersign.actions;

import static io.vertx.core.Future.failedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import countersign.actions.consent.ActionLookups;
import countersign.actions.consent.Gate;
import countersign.actions.consent.OpenPreviews;
import countersign.actions.execution.Execution;
import countersign.actions.execution.Inquiries;
import countersign.actions.execution.PlatformEvents;
import countersign.actions.execution.Reconciler;
import countersign.actions.policy.Policy;
import countersign.actions.policy.ScamWarnings;
import countersign.actions.proposal.DryRuns;
import countersign.actions.proposal.PreviewTranscript;
import countersign.actions.proposal.Proposals;
import countersign.actions.reads.PlatformFeed;
import countersign.actions.reads.Reads;
import countersign.actions.reads.Retries;
import countersign.actions.reads.StaffCalls;
import countersign.actions.reads.ToolAccess;
import countersign.actions.records.ActionEntries;
import countersign.actions.records.ActionParts;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.ActionStore;
import countersign.actions.records.AuditWriter;
import countersign.actions.records.CheckSchedule;
import countersign.actions.records.ChosenAccounts;
import countersign.actions.records.EventInbox;
import countersign.actions.records.OutcomeRecorder;
import countersign.actions.records.RestoreWatch;
import countersign.actions.records.RetentionSweep;
import countersign.actions.settings.ExecutorConfig;
import countersign.audit.AuditEntry;
import countersign.audit.AuditRows;
import countersign.audit.ProposalSignatures;
import countersign.audit.Sealer;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.endpoints.OperatorEndpoints;
import countersign.core.endpoints.PaymentEndpoints;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.core.endpoints.RecordEndpoints;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.tools.Catalogue;
import countersign.identity.Credentials;
import countersign.identity.Keys;
import countersign.identity.Vault;
import countersign.infra.bus.Periodic;
import countersign.infra.config.SetupException;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.Database;
import countersign.infra.store.RedisLink;
import countersign.infra.store.Sql;
import countersign.platform.Platform;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.VerticleBase;
import io.vertx.redis.client.RedisOptions;
import io.vertx.sqlclient.Pool;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;

/** The only caller of the platform, and the only writer of actions and of the audit log. Each event loop has one. */
public final class ExecutorVerticle extends VerticleBase {
    private static final Duration SEAL_EVERY = Duration.ofMillis(500);

    /** What the executors of one gateway have in common. The first of them to start runs the periodic jobs. */
    public static final class Shared {
        private final Cache<String, Boolean> staffCalled = StaffCalls.newAnnounced();
        private final AtomicBoolean jobsTaken = new AtomicBoolean();
        private final Promise<Catalogue> offered = Promise.promise();

        /** The tools that the platform supports, known once an executor is deployed. */
        public Future<Catalogue> offered() {
            return offered.future();
        }
    }

    /** One executor's stores. {@code connections} is its share of the gateway's. */
    public record Stores(Database database, int connections, RedisOptions redis, Keys keys) {}

    private final ExecutorConfig config;
    private final Catalogue allTools;
    private final Stores stores;
    private final PreviewTranscript transcript;
    private final Shared shared;
    private final Metrics metrics;
    private final Clock clock;

    public ExecutorVerticle(
            ExecutorConfig config,
            Catalogue allTools,
            Stores stores,
            PreviewTranscript transcript,
            Shared shared,
            Metrics metrics,
            Clock clock) {
        this.config = config;
        this.allTools = allTools;
        this.stores = stores;
        this.transcript = transcript;
        this.shared = shared;
        this.metrics = metrics;
        this.clock = clock;
    }

    @Override
    public Future<?> start() {
        Platform platform = config.platform().adapter().apply(vertx, clock);
        Retries retries = new Retries(vertx, config.platform().timeout());
        return retries.run(platform::offer)
                .recover(fault -> failedFuture(new SetupException(
                        "The platform at COUNTERSIGN_PLATFORM_URL did not say which tools it offers: "
                                + fault.getMessage())))
                .map(StaffCalls::added)
                .map(allTools::narrowedTo)
                .compose(catalogue -> serve(platform, retries, catalogue)
                        .onSuccess(serving -> shared.offered.tryComplete(catalogue)));
    }

    private Future<?> serve(Platform platform, Retries retries, Catalogue catalogue) {
        Keys keys = stores.keys();
        Pool sql = stores.database().keyedPool(vertx, Sql.SCHEMA, stores.connections());
        Vault vault = new Vault(keys);
        AuditRows rows = new AuditRows(keys, clock);
        ProposalSignatures signatures = new ProposalSignatures(keys);

        AuditWriter audit = new AuditWriter(vertx, sql, rows);
        ActionStore store = new ActionStore(vertx, sql, rows, signatures);
        ActionQueries actions = new ActionQueries(vertx, sql, signatures);
        ActionEntries entries = new ActionEntries(catalogue);

        Credentials credentials = new Credentials(vertx, clock);
        ActionParts parts = new ActionParts(config.policy(), config.sensitivePercent());
        RestoreWatch restores =
                new RestoreWatch(vertx, sql, new RedisLink(vertx, stores.redis()), audit, metrics, clock);
        OutcomeRecorder outcomes =
                new OutcomeRecorder(vertx, clock, catalogue, entries, store, actions, restores, metrics);
        ChosenAccounts chosen = new ChosenAccounts(sql, clock);

        ToolAccess access = new ToolAccess(catalogue, platform, retries, config.toolsOff(), config.glossary());
        Cache<String, Boolean> announced = shared.staffCalled;
        StaffCalls staff = new StaffCalls(vertx, clock, config, announced);
        Reads reads = new Reads(clock, catalogue, platform, retries, access, audit, metrics, staff);
        Policy policy = new Policy(vertx, sql, actions, catalogue, config.policy(), clock);
        ScamWarnings scams = new ScamWarnings(sql, actions, clock);
        DryRuns dryRuns = new DryRuns(clock, config, catalogue, platform, retries, access, actions, reads, scams);
        Proposals proposals = new Proposals(
                clock,
                config,
                catalogue,
                access,
                policy,
                audit,
                entries,
                store,
                actions,
                parts,
                metrics,
                dryRuns,
                outcomes,
                transcript);
        Execution execution = new Execution(
                vertx, clock, config, catalogue, platform, policy, store, actions, parts, restores, metrics, dryRuns,
                proposals, outcomes);
        Gate gate = new Gate(
                vertx,
                clock,
                config.platform().timeout(),
                config.policy(),
                actions,
                store,
                entries,
                credentials,
                parts,
                outcomes,
                execution);
        CheckSchedule schedule =
                new CheckSchedule(sql, signatures, config.payments().returnWindow());
        EventInbox inbox = new EventInbox(sql, signatures, clock);
        PlatformEvents events = new PlatformEvents(
                platform, config.payments().webhookSecret(), inbox, schedule, outcomes, metrics, clock);
        Inquiries inquiries = new Inquiries(vertx, platform, actions, outcomes);
        ActionLookups lookups = new ActionLookups(actions, parts, clock);
        OpenPreviews previews = new OpenPreviews(actions, store, parts, outcomes, clock);

        ToolEndpoints.READ.serve(vertx, reads::run);
        ToolEndpoints.CALL_STAFF.serve(vertx, reads::callStaff);
        ToolEndpoints.PROPOSE.serve(vertx, asked -> proposals.propose(asked.turn(), asked.intents(), null));
        ToolEndpoints.SCAM_DESCRIBED.serve(vertx, scams::note);
        ToolEndpoints.NOTE.serve(vertx, note -> audit.write(entries.of(note)));
        ToolEndpoints.ACTIVITY.serve(
                vertx, turn -> actions.activity(turn.caller().accountId()));
        ToolEndpoints.RECENT.serve(vertx, lookups::recent);
        PaymentEndpoints.UP_TO_DATE.serve(
                vertx, turn -> inquiries.catchUp(turn.caller()).compose(asked -> lookups.recent(turn)));
        PaymentEndpoints.DELIVER.serve(vertx, events::receive);
        GateEndpoints.BEGIN.serve(vertx, audit::begin);
        GateEndpoints.DECIDE.serve(vertx, gate::decide);
        GateEndpoints.LOOK_UP.serve(vertx, lookups::lookUp);
        GateEndpoints.SHOW_AGAIN.serve(vertx, previews::showAgain);
        GateEndpoints.WITHDRAW.serve(vertx, previews::withdraw);
        GateEndpoints.DELIVERED.serve(vertx, id -> store.delivered(id, clock.instant()));
        GateEndpoints.UNDELIVERED.serve(vertx, store::undelivered);
        GateEndpoints.CHOSEN.serve(vertx, chosen::find);
        GateEndpoints.CHOOSE.serve(vertx, choice -> chosen.store(choice).compose(stored -> restores.changed()));
        GateEndpoints.NAME.serve(vertx, access::name);
        GateEndpoints.NAME_BESIDE_SUBS.serve(vertx, access::nameBesideSubAccounts);
        RecordEndpoints.TOLD.serve(vertx, told -> audit.write(AuditEntry.told(told, vault)));
        RecordEndpoints.LINK_ENDED.serve(vertx, link -> restores.linkEnded());
        PlatformEndpoints.LOGIN.serve(vertx, platform::login);
        PlatformEndpoints.READY.serve(
                vertx, probe -> Sql.run(sql, "SELECT 1").map(true).otherwise(false));
        OperatorEndpoints.EXECUTOR.serve(
                vertx,
                new ActionControls(
                        sql,
                        clock,
                        catalogue,
                        audit,
                        actions,
                        outcomes,
                        config.payments().overdueAfter())::run);

        if (shared.jobsTaken.compareAndSet(false, true)) {
            Duration every = config.reconcileEvery();
            Periodic.run(vertx, "Sealing the audit log", SEAL_EVERY, new Sealer(sql, keys, metrics, clock)::pass);
            Periodic.run(
                    vertx,
                    "Reconciling",
                    every,
                    new Reconciler(
                            clock,
                            config.payments().overdueAfter(),
                            audit,
                            entries,
                            store,
                            actions,
                            schedule,
                            credentials,
                            restores,
                            metrics,
                            outcomes,
                            inquiries,
                            events)::pass);
            Periodic.run(
                    vertx,
                    "Reading the platform's notices",
                    every,
                    new PlatformFeed(sql, clock, platform, inbox)::pass);
            config.policy()
                    .retention()
                    .ifPresent(kept -> Periodic.run(
                            vertx, "Pruning", every.multipliedBy(5), new RetentionSweep(sql, keys, kept, clock)::pass));
        }
        // Nothing else starts until a restore has been dealt with.
        return restores.check();
    }
}
