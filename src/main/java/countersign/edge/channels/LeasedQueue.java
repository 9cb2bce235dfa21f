package countersign.edge.channels;

import static io.vertx.core.Future.succeededFuture;

import countersign.edge.channels.provider.SendFailure;
import countersign.infra.bus.Deadline;
import countersign.infra.bus.Periodic;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Works through the inbox or the outbox: each chat in order, all chats side by side. A row is leased while it is worked
 * on and the lease is renewed, so that slow work keeps its row and a dead replica's rows soon pass to another.
 * Leases go by PostgreSQL's clock, or a replica whose own runs fast would take rows that another still holds.
 */
final class LeasedQueue {
    private static final Logger LOG = LoggerFactory.getLogger(LeasedQueue.class);
    private static final int MAX_RUNNING = 1024;
    private static final long MAX_PAUSE_SECONDS = 300;
    private static final int DRAIN_SECONDS = 12;

    // "heads" skips from chat to chat along the index, so that one chat's backlog does not slow the look.
    private static final String TAKE = """
            WITH RECURSIVE heads AS (
                (SELECT chat_id, id FROM %1$s WHERE state = 'waiting' ORDER BY chat_id, id LIMIT 1)
                UNION ALL
                SELECT next.* FROM heads, LATERAL (
                    SELECT chat_id, id FROM %1$s WHERE state = 'waiting' AND chat_id > heads.chat_id
                    ORDER BY chat_id, id LIMIT 1) AS next
            ), taken AS (
                UPDATE %1$s SET attempts = attempts + 1, leased = true, due_at = now() + $2::int8 * interval '1 millisecond'
                WHERE id = ANY(ARRAY(
                    SELECT id FROM %1$s AS head
                    WHERE state = 'waiting' AND due_at <= CASE WHEN leased THEN now() ELSE $1 END
                      AND provider = ANY($3) AND id <> ALL($4) AND %2$s
                      AND id = ANY(ARRAY(SELECT id FROM heads))
                    ORDER BY due_at LIMIT $5 FOR UPDATE SKIP LOCKED))
                RETURNING *
            )
            %3$s
            """;

    /**
     * One queue's SQL.
     *
     * @param ready a further condition on a chat's oldest row, {@code head}
     * @param select what the work needs of the rows in {@code taken}
     */
    record Queue(String table, String ready, String select) {}

    private final Vertx vertx;
    private final SqlClient sql;
    private final ChannelsConfig config;
    private final Providers providers;
    private final ChannelMetrics counts;
    private final Clock clock;
    private final String table;
    private final String take;
    private final int maxAttempts;
    private final Function<Row, Future<?>> work;
    private final Set<Long> running = new HashSet<>();
    private final Promise<Void> drained = Promise.promise();
    private boolean taking;
    private boolean wokenMeanwhile;
    private boolean stopping;
    private boolean failing;

    /** The work must leave its row done or put it back. If it fails, the row is tried again or is dead. */
    LeasedQueue(
            Vertx vertx,
            SqlClient sql,
            ChannelsConfig config,
            Providers providers,
            ChannelMetrics counts,
            Clock clock,
            Queue queue,
            int maxAttempts,
            Function<Row, Future<?>> work) {
        this.vertx = vertx;
        this.sql = sql;
        this.config = config;
        this.providers = providers;
        this.counts = counts;
        this.clock = clock;
        this.maxAttempts = maxAttempts;
        this.work = work;
        table = queue.table();
        take = TAKE.formatted(table, queue.ready(), queue.select());
    }

    void start() {
        vertx.setPeriodic(1, config.pollEvery().toMillis(), timer -> wake());
        Periodic.run(vertx, "Renewing " + table + " leases", config.lease().dividedBy(4), this::renew);
    }

    /** Looks for work now. Calls that come during a look share the next one. */
    void wake() {
        if (taking) {
            wokenMeanwhile = true;
            return;
        }
        if (stopping || running.size() >= MAX_RUNNING) {
            return;
        }
        taking = true;
        wokenMeanwhile = false;
        Sql.rows(
                        sql,
                        take,
                        clock.instant(),
                        config.lease().toMillis(),
                        providers.names(),
                        runningIds(),
                        MAX_RUNNING - running.size())
                .onComplete(taken -> {
                    if (taken.succeeded()) {
                        taken.result().forEach(this::run);
                    } else if (!failing) {
                        LOG.warn("Cannot read the {}: {}", table, taken.cause().toString());
                    }
                    failing = taken.failed();
                    taking = false;
                    if (wokenMeanwhile && !failing) {
                        wake();
                    }
                    noteIfDrained();
                });
    }

    private void run(Row row) {
        running.add(row.getLong("id"));
        // More attempts than failures allow means that it keeps killing whoever takes it.
        Future<?> done = row.getInteger("attempts") > maxAttempts
                ? bury(row, "abandoned")
                : succeededFuture(row)
                        .compose(taken -> work.apply(taken).<Void>mapEmpty())
                        .recover(fault -> failed(row, fault).mapEmpty());
        done.onFailure(fault -> LOG.warn(
                        "Row {} of the {} waits for its lease: {}", row.getLong("id"), table, fault.toString()))
                .onComplete(ended -> {
                    running.remove(row.getLong("id"));
                    wake();
                    noteIfDrained();
                });
    }

    private Future<?> failed(Row row, Throwable fault) {
        int attempts = row.getInteger("attempts");
        String error = String.valueOf(fault.getMessage());
        if (attempts >= maxAttempts
                || (fault instanceof SendFailure refused && refused.kind() == SendFailure.Kind.FINAL)) {
            return bury(row, error);
        }
        long asked = fault instanceof SendFailure refused ? refused.retryAfter().toSeconds() : 0;
        long backOff = Math.min(1L << Math.min(attempts - 1, 9), MAX_PAUSE_SECONDS);
        counts.count(table, row.getString("provider"), "retried");
        return putBack(row, "waiting", attempts, Duration.ofSeconds(Math.max(asked, backOff)), error);
    }

    private Future<?> bury(Row row, String error) {
        LOG.error("Row {} of the {} is dead: {} {}", row.getLong("id"), table, row.getString("provider"), error);
        counts.count(table, row.getString("provider"), "dead");
        return putBack(row, "dead", row.getInteger("attempts"), Duration.ZERO, error);
    }

    /** Puts a row off without counting the attempt. */
    Future<?> defer(Row row, Duration pause) {
        return putBack(row, "waiting", row.getInteger("attempts") - 1, pause, null);
    }

    /** Sets a row aside until its chat is heard from. */
    Future<?> hold(Row row) {
        counts.count(table, row.getString("provider"), "held");
        return putBack(row, "held", row.getInteger("attempts") - 1, Duration.ZERO, null);
    }

    private Future<?> putBack(Row row, String state, int attempts, Duration pause, @Nullable String error) {
        return Sql.run(
                        sql,
                        "UPDATE " + table + " SET state = $3, attempts = $4, due_at = $5, error = coalesce($6, error),"
                                + " leased = false WHERE id = $1 AND attempts = $2 AND state = 'waiting'",
                        row.getLong("id"),
                        row.getInteger("attempts"),
                        state,
                        attempts,
                        clock.instant().plus(pause),
                        error)
                .onSuccess(stored -> {
                    if (!pause.isZero() && !stopping) {
                        vertx.setTimer(pause.toMillis(), timer -> wake());
                    }
                });
    }

    private Future<?> renew() {
        return running.isEmpty()
                ? succeededFuture()
                : Sql.run(
                        sql,
                        "UPDATE " + table + " SET due_at = now() + $2::int8 * interval '1 millisecond'"
                                + " WHERE id IN (SELECT id FROM " + table
                                + " WHERE id = ANY($1) AND leased FOR UPDATE SKIP LOCKED)",
                        runningIds(),
                        config.lease().toMillis());
    }

    private Long[] runningIds() {
        return running.toArray(Long[]::new);
    }

    /** Takes no more rows, and gives those in hand a while to finish. */
    Future<Void> drain() {
        stopping = true;
        noteIfDrained();
        return Deadline.within(vertx, Duration.ofSeconds(DRAIN_SECONDS), drained.future())
                .otherwiseEmpty();
    }

    private void noteIfDrained() {
        if (stopping && !taking && running.isEmpty()) {
            drained.tryComplete();
        }
    }
}
