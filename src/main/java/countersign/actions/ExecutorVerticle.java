package countersign.actions;

import countersign.audit.AuditEntry;
import countersign.audit.AuditRows;
import countersign.audit.ProposalSignatures;
import countersign.audit.Scrubber;
import countersign.audit.Sealer;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.endpoints.OperatorEndpoints;
import countersign.infra.bus.Periodic;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.core.endpoints.RecordEndpoints;
import countersign.core.endpoints.ToolEndpoints;
import countersign.infra.config.SetupException;
import countersign.actions.reads.ToolAccess;
import countersign.actions.records.ActionQueries;
import countersign.actions.records.ActionParts;
import countersign.actions.records.ActionStore;
import countersign.actions.records.ChosenAccounts;
import countersign.actions.proposal.DryRuns;
import countersign.actions.records.OutcomeRecorder;
import countersign.actions.execution.Execution;
import countersign.actions.settings.ExecutorConfig;
import countersign.actions.consent.Gate;
import countersign.actions.records.AuditWriter;
import countersign.actions.reads.PlatformFeed;
import countersign.actions.policy.Policy;
import countersign.actions.proposal.Proposals;
import countersign.actions.reads.Reads;
import countersign.actions.execution.Reconciler;
import countersign.actions.records.RestoreWatch;
import countersign.actions.records.RetentionSweep;
import countersign.actions.reads.Retries;
import countersign.actions.reads.StaffCalls;
import countersign.identity.Keys;
import countersign.identity.Vault;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.platform.Platform;
import countersign.infra.store.Database;
import countersign.infra.store.RedisLink;
import countersign.infra.store.Sql;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.core.ToolCall;
import countersign.edge.rendering.Wording;
import static io.vertx.core.Future.failedFuture;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.VerticleBase;
import io.vertx.redis.client.RedisOptions;
import io.vertx.sqlclient.Pool;
import java.time.Clock;
import java.time.Duration;

/** The only caller of the platform, and the only writer of actions and of the audit log. */
public final class ExecutorVerticle extends VerticleBase {
    private static final Duration SEAL_EVERY = Duration.ofMillis(500);
    private static final int MAX_NOTED_CHARS = 2000;

    private final ExecutorConfig config;
    private final Catalogue allTools;
    private final Wording wording;
    private final Database database;
    private final RedisOptions redis;
    private final Keys keys;
    private final Metrics metrics;
    private final Clock clock;
    private final Promise<Catalogue> offered = Promise.promise();

    public ExecutorVerticle(
            ExecutorConfig config,
            Catalogue allTools,
            Wording wording,
            Database database,
            RedisOptions redis,
            Keys keys,
            Metrics metrics,
            Clock clock) {
        this.redis = redis;
        this.config = config;
        this.allTools = allTools;
        this.wording = wording;
        this.database = database;
        this.keys = keys;
        this.metrics = metrics;
        this.clock = clock;
    }

    /** The tools that the platform supports, known once this is deployed. */
    public Future<Catalogue> offered() {
        return offered.future();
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
                .compose(catalogue -> serve(platform, retries, catalogue))
                .onComplete(offered);
    }

    private Future<Catalogue> serve(Platform platform, Retries retries, Catalogue catalogue) {
        Pool sql = database.keyedPool(vertx, Sql.SCHEMA, config.connections());
        AuditRows audit = new AuditRows(keys, clock);
        ProposalSignatures signatures = new ProposalSignatures(keys);
        ActionQueries actions = new ActionQueries(vertx, sql, signatures);
        AuditWriter journal = new AuditWriter(vertx, sql, audit);
        RestoreWatch restores = new RestoreWatch(vertx, sql, new RedisLink(vertx, redis), journal, metrics, clock);
        Workbench bench = new Workbench(
                vertx,
                clock,
                config,
                catalogue,
                platform,
                retries,
                new ToolAccess(catalogue, platform, retries, config.toolsOff(), wording.say("account.main")),
                new Policy(vertx, sql, actions, catalogue, config.policy(), clock),
                journal,
                new ActionStore(vertx, sql, audit, signatures),
                actions,
                new ActionParts(wording, catalogue, config),
                new Vault(keys),
                restores,
                metrics);
        Reads reads = new Reads(bench);
        DryRuns dryRuns = new DryRuns(bench, reads);
        OutcomeRecorder endings = new OutcomeRecorder(bench);
        Proposals proposals = new Proposals(bench, dryRuns, endings);
        Gate gate = new Gate(bench, endings, new Execution(bench, dryRuns, proposals, endings));

        ToolEndpoints.READ.serve(vertx, reads::run);
        ToolEndpoints.PROPOSE.serve(vertx, asked -> proposals.propose(asked.turn(), asked.calls(), null));
        ToolEndpoints.NOTE.serve(vertx, note -> bench.journal().write(entry(catalogue, note)));
        ToolEndpoints.ACTIVITY.serve(
                vertx, turn -> bench.actions().activity(turn.caller().accountId()));
        ToolEndpoints.RECENT.serve(vertx, gate::recent);
        RecordEndpoints.TOLD.serve(vertx, told -> journal.write(AuditEntry.told(told, bench.vault())));
        RecordEndpoints.LINK_ENDED.serve(vertx, link -> restores.linkEnded());
        ChosenAccounts chosen = new ChosenAccounts(sql, clock);
        GateEndpoints.CHOSEN.serve(vertx, chosen::find);
        GateEndpoints.CHOOSE.serve(vertx, chosen::store);
        GateEndpoints.NAME.serve(vertx, bench.access()::name);
        GateEndpoints.WITHDRAW.serve(vertx, gate::withdraw);
        GateEndpoints.UNDELIVERED.serve(vertx, bench.store()::undelivered);
        GateEndpoints.BEGIN.serve(vertx, bench.journal()::begin);
        GateEndpoints.DECIDE.serve(vertx, gate::decide);
        GateEndpoints.LOOK_UP.serve(vertx, gate::lookUp);
        GateEndpoints.DELIVERED.serve(vertx, id -> bench.store().delivered(id, clock.instant()));
        PlatformEndpoints.LOGIN.serve(vertx, platform::login);
        PlatformEndpoints.READY.serve(
                vertx, probe -> Sql.run(sql, "SELECT 1").map(true).otherwise(false));

        OperatorEndpoints.EXECUTOR.serve(vertx, new ActionControls(sql, bench, endings)::run);

        Periodic.run(vertx, "Sealing the audit log", SEAL_EVERY, new Sealer(sql, keys, metrics, clock)::pass);
        config.policy()
                .retention()
                .ifPresent(kept -> Periodic.run(
                        vertx,
                        "Pruning",
                        config.reconcileEvery().multipliedBy(5),
                        new RetentionSweep(sql, keys, kept, clock)::pass));
        Periodic.run(vertx, "Reconciling", config.reconcileEvery(), new Reconciler(bench, endings)::pass);
        Periodic.run(
                vertx,
                "Reading the platform's notices",
                config.reconcileEvery(),
                new PlatformFeed(sql, bench, wording)::pass);
        // Nothing else starts until a restore has been dealt with.
        return restores.check().map(catalogue);
    }

    private static AuditEntry entry(Catalogue catalogue, ToolEndpoints.Note note) {
        ToolCall call = note.call();
        if (call != null && catalogue.accepts(call)) {
            return AuditEntry.call(
                    note.turn(), note.kind(), note.status(), catalogue.get(call.name()), call.args(), note.result(), 0);
        }
        // A model wrote this call and it fits no schema, so even its name is only text.
        String written = call == null ? null : Scrubber.text(Json.write(call));
        return new AuditEntry(
                AuditEntry.Origin.of(note.turn()),
                note.kind(),
                note.status(),
                call == null
                        ? null
                        : catalogue.findKnown(call.name()).map(Tool::name).orElse(null),
                null,
                0,
                written == null ? null : written.substring(0, Math.min(written.length(), MAX_NOTED_CHARS)),
                null);
    }
}
