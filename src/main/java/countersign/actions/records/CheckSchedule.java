package countersign.actions.records;

import countersign.audit.ProposalSignatures;
import countersign.core.ActionState;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.SqlClient;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** When the platform is next asked about each action that it has yet to give its last word on. */
public record CheckSchedule(SqlClient sql, ProposalSignatures signatures, Duration returnWindow) {
    /**
     * An unknown action is asked about at doubling intervals of up to five minutes. A pending one is asked about most
     * often just after it was accepted and around its expected time, and at least hourly. A settled one is asked about
     * at doubling intervals of up to a day, until the window closes.
     */
    private static final String TAKE = ActionState.sql("""
            UPDATE actions SET checks = checks + 1,
                check_at = CASE
                    WHEN {unsettled} THEN $1::timestamptz + least(2 ^ least(checks, 9), 300) * interval '1 second'
                    WHEN state = {pending} THEN $1 + greatest(interval '1 second',
                        least($1 - accepted_at, greatest(due_at - $1, $1 - due_at), interval '2 hours') / 2)
                    WHEN settled_at > $3 THEN $1 + greatest(interval '2 seconds',
                        least($1 - settled_at, settled_at - $3, interval '1 day'))
                END
            WHERE id IN (SELECT id FROM actions WHERE check_at <= $1
                         ORDER BY {unsettled} DESC, check_at LIMIT $2 FOR UPDATE SKIP LOCKED)
            RETURNING *
            """);

    /** Takes the actions that are due, the unsettled ones first, and puts each one's next check further off. */
    public Future<List<Action>> takeDue(Instant now, int limit) {
        return Sql.rows(sql, TAKE, now, limit, now.minus(returnWindow))
                .map(rows ->
                        rows.stream().map(row -> Action.from(row, signatures)).toList());
    }

    /** Has the platform asked at the next pass. A claim is left to its owner. */
    public Future<Void> checkSoon(UUID id, Instant now) {
        return Sql.run(
                        sql,
                        ActionState.sql(
                                "UPDATE actions SET check_at = $2 WHERE id = $1 AND state IN ({unknown}, {pending}, {succeeded})"),
                        id,
                        now)
                .mapEmpty();
    }
}
