package countersign.executor;

import static io.vertx.core.Future.failedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.audit.AuditEntry;
import countersign.audit.AuditRows;
import countersign.json.Json;
import countersign.store.Sql;
import countersign.turn.ActionState;
import countersign.turn.Reply;
import io.vertx.core.Future;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Changes to actions. Each is one guarded statement that also writes its audit row, so that both commit or neither. */
final class ActionStore {
    private static final String AUDITED = ", audited AS (" + AuditRows.APPEND + " WHERE EXISTS (SELECT FROM changed)) ";

    // The insert reads from "replaced" so that the old proposal is closed before the unique index sees the new one.
    private static final String PROPOSE =
            """
            WITH replaced AS (
                UPDATE actions SET last_asked = false,
                    state = CASE WHEN state = 'proposed' THEN 'superseded' ELSE state END,
                    settled_at = CASE WHEN state = 'proposed' THEN $12 ELSE settled_at END
                WHERE user_id = $3 AND conversation_id = $5 AND (state = 'proposed' OR last_asked)
                RETURNING *
            ), changed AS (
                INSERT INTO actions (id, user_id, account_id, conversation_id, channel, turn_id, locale, zone, tool,
                                     fingerprint, created_at, proposal, expires_at, delivered_at, state, last_asked)
                SELECT $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, 'proposed', true
                FROM (SELECT count(*) FROM replaced) AS done
                RETURNING id
            )""" + AUDITED + "SELECT * FROM replaced WHERE state = 'superseded' AND settled_at = $12";

    private static final String CLAIM = """
            WITH changed AS (
                UPDATE actions SET state = 'executing', consent = $4, claimed_at = $5, lease_until = $6, check_at = $6,
                    credential = $7
                WHERE id = $2 AND user_id = $3 AND state = 'proposed' AND expires_at > $5 AND ($8 OR last_asked)
                RETURNING id
            )""" + AUDITED + "SELECT id FROM changed";

    private static final String END = """
            WITH changed AS (
                UPDATE actions SET state = $3::text, ending = $5, reference = $6,
                    settled_at = CASE WHEN $3 <> 'unknown' THEN $7::timestamptz END,
                    check_at = CASE WHEN $3 = 'unknown' THEN $7::timestamptz END,
                    credential = CASE WHEN $3 = 'unknown' THEN credential END
                WHERE id = $2 AND state = ANY($4)
                RETURNING *
            ), noticed AS (
                INSERT INTO notices (cause, user_id, conversation_id, channel, reply, created_at, relay_at)
                SELECT id || ' ' || state, user_id, conversation_id, channel, $8, $7, $7 FROM changed
                WHERE $8::text IS NOT NULL
            )""" + AUDITED + "SELECT marker FROM changed";

    private final SqlClient sql;
    private final AuditRows audit;

    ActionStore(SqlClient sql, AuditRows audit) {
        this.sql = sql;
        this.audit = audit;
    }

    /** Opens a proposal, and gives the one that it superseded. */
    Future<Optional<Action>> propose(Action action, Instant now, AuditEntry entry) {
        Locale locale = action.audience().locale();
        Supplier<Future<Optional<Row>>> insert = () -> one(
                PROPOSE,
                entry,
                action.id(),
                action.userId(),
                action.accountId(),
                action.conversationId(),
                action.channel(),
                action.turnId(),
                locale == null ? null : locale.toLanguageTag(),
                action.audience().zone().getId(),
                action.call().name(),
                action.terms().fingerprint(action.accountId()),
                now,
                Json.write(action.proposal()),
                action.expiresAt(),
                action.deliveredAt());
        // The lock on a conversation is best effort, so another replica may have just opened one too.
        return insert.get()
                .recover(fault -> Sql.violates(fault, "one_open_per_conversation") ? insert.get() : failedFuture(fault))
                .map(replaced -> replaced.map(Action::from));
    }

    /** Records the consent and takes the action. Empty for all but one caller; fails if the account is busy. */
    Future<Optional<Action>> claim(Action action, boolean named, String consent, Action.Claim claim, AuditEntry entry) {
        return one(
                        CLAIM,
                        entry,
                        action.id(),
                        action.userId(),
                        consent,
                        claim.at(),
                        claim.leaseUntil(),
                        claim.credential(),
                        named)
                .map(taken -> taken.map(row -> action.claimed(claim)));
    }

    static boolean accountBusy(Throwable fault) {
        return Sql.violates(fault, "one_executing_per_account");
    }

    /** Stores the action's new state and ending, and a notice if given. Empty unless it was in one of {@code from}. */
    Future<Optional<Action>> end(
            Action ended, Set<ActionState> from, Instant now, AuditEntry entry, @Nullable Reply notice) {
        Action.Ending ending = ended.ending();
        JsonNode result = ending == null ? null : ending.result();
        return one(
                        END,
                        entry,
                        ended.id(),
                        ended.state(),
                        from.stream().map(ActionState::wire).toArray(String[]::new),
                        ending == null ? null : Json.write(ending),
                        result == null ? null : Json.text(result, "reference"),
                        now,
                        notice == null ? null : Json.write(notice))
                // Its owner may have stored a marker since this copy of the action was read.
                .map(changed -> changed.map(row -> ended.marked(row.getString("marker"))));
    }

    /** Adds the notice of an action's present state, unless there is one already. */
    Future<Void> announce(Action action, Reply notice, Instant now) {
        return Sql.run(
                        sql,
                        """
INSERT INTO notices (cause, user_id, conversation_id, channel, reply, created_at, relay_at)
VALUES ($1, $2, $3, $4, $5, $6, $6) ON CONFLICT DO NOTHING
""",
                        action.id() + " " + action.state().wire(),
                        action.userId(),
                        action.conversationId(),
                        action.channel(),
                        Json.write(notice),
                        now)
                .mapEmpty();
    }

    /** False once the claim is lost, and then the order must not be sent. */
    Future<Boolean> mark(UUID id, String marker) {
        return Sql.run(sql, "UPDATE actions SET marker = $2 WHERE id = $1 AND state = 'executing'", id, marker)
                .map(rows -> rows.rowCount() == 1);
    }

    /** Makes an open proposal the last thing asked again. A null {@code deliveredAt} leaves it to the channel. */
    Future<Void> askAgain(UUID id, @Nullable Instant deliveredAt) {
        return Sql.run(
                        sql,
                        "UPDATE actions SET last_asked = true, delivered_at = $2 WHERE id = $1 AND state = 'proposed'",
                        id,
                        deliveredAt)
                .mapEmpty();
    }

    Future<Void> delivered(UUID id, Instant at) {
        return Sql.run(
                        sql,
                        "UPDATE actions SET delivered_at = $2 WHERE id = $1 AND state = 'proposed' AND delivered_at IS NULL",
                        id,
                        at)
                .mapEmpty();
    }

    /** Takes the unsettled actions that are due for a check, and puts each one's next check further off. */
    Future<List<Action>> takeDue(Instant now, int limit) {
        return Sql.rows(sql, """
                UPDATE actions SET checks = checks + 1,
                    check_at = $1::timestamptz + least(2 ^ least(checks, 9), 300) * interval '1 second'
                WHERE id IN (SELECT id FROM actions WHERE state IN ('executing', 'unknown') AND check_at <= $1
                             ORDER BY check_at LIMIT $2 FOR UPDATE SKIP LOCKED)
                RETURNING *
                """, now, limit)
                .map(rows -> rows.stream().map(Action::from).toList());
    }

    private Future<Optional<Row>> one(String statement, AuditEntry entry, @Nullable Object... values) {
        @Nullable Object[] all = new Object[values.length + 1];
        all[0] = audit.encode(List.of(entry));
        System.arraycopy(values, 0, all, 1, values.length);
        return Sql.first(sql, statement, all);
    }
}
