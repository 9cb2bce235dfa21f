package countersign.actions.records;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.audit.AuditEntry;
import countersign.core.ActionState;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.Batches;
import countersign.infra.store.RedisLink;
import countersign.infra.store.Script;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Notices that PostgreSQL has gone back in time, after a restore or a failover that lost commits. An action that was paid
 * would then be open again, and a link that was ended would work again.
 *
 * <p>The database's position rises after each claim, closed preview, switch of account and end of a link, and Redis and this process keep the highest
 * that they have seen: the mark. A position below the mark means that the database has gone back. The mark can only ever
 * stop things, so without Redis all goes on as far as this process knows.
 */
public final class RestoreWatch {
    private static final Logger LOG = LoggerFactory.getLogger(RestoreWatch.class);
    private static final String KEY = "cs:timeline";

    // The position cannot rise while it is below the mark, so new work never hides a step back.
    private static final String ADVANCE = ActionState.sql("""
            UPDATE timeline SET position = position + 1, links_position = CASE WHEN $2 THEN position + 1 ELSE links_position END
            WHERE position >= $1 AND NOT restored
            RETURNING position, links_position, ARRAY(
              SELECT id FROM unnest($3::uuid[]) AS claimed (id)
              WHERE (SELECT state FROM actions WHERE actions.id = claimed.id) = {executing}) AS still_claimed
            """);

    // An ended link's chat may be in a stranger's hands, and nothing says which link it was.
    private static final String RECOVER = ActionState.sql("""
            WITH was AS (
              SELECT position, restored OR position < $2 AS unlink FROM timeline WHERE position < $1 OR restored FOR UPDATE
            ), moved AS (
              UPDATE timeline SET restored = false, position = greatest(timeline.position, $1) + 1,
                links_position = CASE WHEN unlink THEN greatest(timeline.position, $1) + 1 ELSE links_position END FROM was
            ), doubted AS (
              UPDATE actions SET state = {unknown}, restored = true, signature = NULL, consent = coalesce(consent, '{"lostInRestore":true}'),
                claimed_at = coalesce(claimed_at, created_at), lease_until = coalesce(lease_until, $3), check_at = $3
              FROM was WHERE state = {proposed} OR {unsettled} RETURNING 1
            ), followed AS (
              UPDATE actions SET check_at = $3 FROM was WHERE check_at IS NOT NULL AND state IN ({pending}, {succeeded})
            ), unlinked AS (DELETE FROM links USING was WHERE unlink RETURNING 1
            ), codes AS (DELETE FROM link_codes USING was WHERE unlink
            ), unsent AS (DELETE FROM outbox USING was WHERE unlink AND user_id IS NOT NULL)
            SELECT position, (SELECT count(*) FROM doubted) AS actions, (SELECT count(*) FROM unlinked) AS links FROM was
            """);

    /** Something that a restore must not undo unnoticed. */
    private record Change(@Nullable UUID claim, boolean endsLink) {}

    private record Mark(long position, long links) {
        Mark highest(Mark other) {
            return new Mark(Math.max(position, other.position), Math.max(links, other.links));
        }

        static Mark of(Row row) {
            return new Mark(row.getLong("position"), row.getLong("links_position"));
        }
    }

    private final Script raise = Script.load("raise_mark");
    private final SqlClient sql;
    private final RedisLink redis;
    private final AuditWriter audit;
    private final Metrics metrics;
    private final Clock clock;

    private final Batches<Change, Boolean> steps;

    private final Batches<Boolean, Boolean> checks;
    private Mark mark = new Mark(0, 0);

    public RestoreWatch(Vertx vertx, SqlClient sql, RedisLink redis, AuditWriter audit, Metrics metrics, Clock clock) {
        this.sql = sql;
        this.redis = redis;
        this.audit = audit;
        this.metrics = metrics;
        this.clock = clock;
        steps = new Batches<>(vertx, this::advance);
        checks = new Batches<>(vertx, askers -> look().map(wentBack -> place -> wentBack));
        metrics.add("database_restores", 0);
    }

    /** An operator's word that the database has gone back, for when the mark was lost too. */
    public static Future<?> declare(SqlClient sql) {
        return Sql.run(sql, "UPDATE timeline SET restored = true");
    }

    /** Call once a claim has committed. False if the action may have run before, and then it is already unknown. */
    public Future<Boolean> claimed(UUID action) {
        return steps.ask(new Change(action, false));
    }

    public Future<Void> linkEnded() {
        return steps.ask(new Change(null, true)).otherwiseEmpty().mapEmpty();
    }

    /** Call once a preview's closing or a switch of account has committed. It never fails. */
    public Future<Void> changed() {
        return steps.ask(new Change(null, false)).otherwiseEmpty().mapEmpty();
    }

    /** Call before saying that an open action was never carried out. True if the database had gone back. */
    public Future<Boolean> check() {
        return checks.ask(true);
    }

    // The mark is read first. Read second, it could be ahead only because another replica had moved on.
    private Future<Boolean> look() {
        return share(mark)
                .compose(known -> Sql.first(sql, "SELECT * FROM timeline")
                        .map(Optional::orElseThrow)
                        .compose(row -> {
                            if (row.getBoolean("restored") || row.getLong("position") < known.position()) {
                                return recover(known).map(true);
                            }
                            mark = mark.highest(Mark.of(row));
                            return succeededFuture(false);
                        }));
    }

    private Future<IntFunction<Boolean>> advance(List<Change> taken) {
        UUID[] claims =
                taken.stream().map(Change::claim).filter(Objects::nonNull).toArray(UUID[]::new);
        return share(mark)
                .compose(known -> Sql.first(
                                sql, ADVANCE, known.position(), taken.stream().anyMatch(Change::endsLink), claims)
                        .compose(advanced -> {
                            if (advanced.isEmpty()) {
                                return recover(known).compose(recovered -> advance(taken));
                            }
                            Set<UUID> held =
                                    new HashSet<>(List.of(advanced.get().getArrayOfUUIDs("still_claimed")));
                            return share(Mark.of(advanced.get()))
                                    .map(shared -> place ->
                                            held.contains(taken.get(place).claim()));
                        }));
    }

    /** Raises the mark here and in Redis, and gives the higher of the two. */
    private Future<Mark> share(Mark reached) {
        mark = mark.highest(reached);
        return redis.run(raise, List.of(KEY), mark.position(), mark.links())
                .map(stored -> new Mark(stored.get(0).toLong(), stored.get(1).toLong()))
                .otherwise(reached)
                .map(stored -> {
                    mark = mark.highest(stored);
                    return mark;
                });
    }

    /** Of the replicas that notice at once, one does the work. */
    private Future<Void> recover(Mark known) {
        return Sql.first(sql, RECOVER, known.position(), known.links(), clock.instant())
                .compose(done -> {
                    if (done.isEmpty()) {
                        return succeededFuture();
                    }
                    JsonNode details = Json.object()
                            .put("position", done.get().getLong("position"))
                            .put("mark", known.position())
                            .put("actionsMadeUnknown", done.get().getLong("actions"))
                            .put("linksEnded", done.get().getLong("links"));
                    LOG.error(
                            "PostgreSQL has gone back in time. See \"Restoring a backup\" in the manual: {}", details);
                    metrics.count("database_restores");
                    return audit.write(AuditEntry.operator("restore", "*", null, details, clock.instant()));
                });
    }
}
