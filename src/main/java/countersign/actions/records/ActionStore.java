package countersign.actions.records;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.audit.AuditEntry;
import countersign.audit.AuditRows;
import countersign.audit.ProposalSignatures;
import countersign.core.ActionState;
import countersign.core.Audience;
import countersign.core.reply.Receipt;
import countersign.core.reply.StoredNotice;
import countersign.infra.json.Json;
import countersign.infra.store.SharedStatement;
import countersign.infra.store.Sql;
import countersign.platform.Platform;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Changes to actions. A change of state is one guarded statement that also writes its audit row, so that both commit or
 * neither. It takes the action's id, owner, conversation and tool from that row. A proposal loses its signature as it
 * closes, so a row that is opened again by hand is refused.
 */
public final class ActionStore {
    /**
     * To be run for each asker, in a subquery that the planner cannot flatten. As a join it would read the whole of a
     * partial index, which the planner takes to be tiny.
     */
    static final String IN_CONVERSATION =
            "SELECT id FROM actions WHERE user_id = asked.user_id AND conversation_id = asked.conversation_id";

    // The insert reads from "replaced" so that the old proposal is closed before the unique index sees the new one.
    private static final String PROPOSE = ActionState.sql("""
            , replaced AS (
                UPDATE actions SET last_asked = false, signature = NULL,
                    state = CASE WHEN state = {proposed} THEN {superseded} ELSE state END,
                    settled_at = CASE WHEN state = {proposed} THEN now ELSE settled_at END
                FROM asked, LATERAL (%2$s AND state = {proposed} UNION %2$s AND last_asked) AS shown
                WHERE actions.id = shown.id
                RETURNING actions.*, state = {superseded} AND settled_at = now AS was_open, place
            ), opened AS (
                INSERT INTO actions (id, user_id, account_id, conversation_id, channel, turn_id, locale, language, zone, tool,
                                     fingerprint, created_at, proposal, expires_at, delivered_at, shown_to, signature, state, last_asked)
                SELECT action_id, user_id, account_id, conversation_id, asked_in, turn_id, locale, language, zone, tool,
                       fingerprint, now, proposal, expires_at, delivered_at, shown_to, signature, {proposed}, true
                FROM asked WHERE (SELECT count(*) FROM replaced) >= 0
            ), audited AS (%1$s FROM asked)
            SELECT * FROM replaced WHERE was_open
            """).formatted(AuditRows.APPEND, IN_CONVERSATION);

    // The state to leave is a value, so that the planner finds the row by its key and not in a partial index.
    // The unique index decides between two claims on an account. Looking first only spares the batch that fault.
    private static final String CLAIM = ActionState.sql("""
            , changed AS (
                UPDATE actions SET state = {executing}, consent = asked.consent, claimed_at = now, signature = NULL,
                    lease_until = asked.lease_until, check_at = asked.lease_until, protective = asked.protective
                FROM asked
                WHERE id = action_id AND actions.user_id = asked.user_id AND state = leaves AND expires_at > now
                    AND (named OR last_asked)
                    AND (asked.protective OR (SELECT true FROM actions AS other
                         WHERE other.account_id = actions.account_id AND other.state = {executing} AND NOT other.protective) IS NULL)
                RETURNING asked.*
            ), audited AS (%s FROM changed)
            SELECT place FROM changed
            """).formatted(AuditRows.APPEND);

    // An unknown action with an ending was reported on other terms, and an earlier acceptance must not hide that.
    private static final String END = ActionState.sql("""
            , changed AS (
                UPDATE actions SET state = enters, ending = asked.ending, reference = asked.reference, signature = NULL,
                    settled_at = CASE WHEN enters NOT IN ({unknown}, {pending}) THEN now END,
                    accepted_at = CASE WHEN enters = {pending} THEN now ELSE accepted_at END,
                    due_at = CASE WHEN enters = {pending} THEN coalesce(expected_by, now) ELSE due_at END,
                    check_at = CASE WHEN followed THEN now END
                FROM asked
                WHERE id = action_id AND state = ANY(string_to_array(leaves, ' '))
                    AND (enters <> {pending} OR actions.ending IS NULL)
                RETURNING asked.*, marker, actions.channel AS asked_in
            ), noticed AS (
                INSERT INTO notices (cause, user_id, conversation_id, channel, reply, created_at, relay_at)
                SELECT action_id || ' ' || enters, user_id, conversation_id, asked_in, notice, now, now FROM changed
                WHERE notice IS NOT NULL ON CONFLICT DO NOTHING
            ), audited AS (%s FROM changed)
            SELECT marker, place FROM changed
            """).formatted(AuditRows.APPEND);

    private final SqlClient sql;
    private final AuditRows audit;
    private final ProposalSignatures signatures;
    private final SharedStatement proposals;
    private final SharedStatement claims;
    private final SharedStatement endings;

    public ActionStore(Vertx vertx, SqlClient sql, AuditRows audit, ProposalSignatures signatures) {
        this.signatures = signatures;
        this.sql = sql;
        this.audit = audit;
        proposals = new SharedStatement(vertx, sql, AuditRows.COLUMNS + """
            , now timestamptz, account_id text, asked_in text, locale text, language text, zone text, fingerprint text, proposal text,
            expires_at timestamptz, delivered_at timestamptz, shown_to text, signature bytea""", PROPOSE);
        claims = new SharedStatement(
                vertx,
                sql,
                AuditRows.COLUMNS
                        + ", now timestamptz, leaves text, named boolean, protective boolean, consent text, lease_until timestamptz",
                CLAIM);
        endings = new SharedStatement(
                vertx,
                sql,
                AuditRows.COLUMNS
                        + ", now timestamptz, leaves text, enters text, ending text, reference text, notice text"
                        + ", followed boolean, expected_by timestamptz",
                END);
    }

    /** Opens a proposal, and gives the one that it superseded. */
    public Future<Optional<Action>> propose(Action action, Instant now, AuditEntry entry) {
        Locale locale = action.audience().locale();
        ProposalSignatures.Signed signed = new ProposalSignatures.Signed(
                action.id(),
                action.userId(),
                action.accountId(),
                action.conversationId(),
                action.channel().wire(),
                action.call().name(),
                action.terms().fingerprint(action.accountId()),
                Json.write(action.proposal()),
                action.expiresAt());
        Supplier<Future<Optional<Row>>> insert = () -> audit.ask(proposals, entry)
                .with("now", now)
                .with("account_id", action.accountId())
                .with("asked_in", action.channel())
                .with("locale", locale == null ? null : locale.toLanguageTag())
                .with("language", action.audience().language())
                .with("zone", action.audience().zone().getId())
                .with("fingerprint", signed.fingerprint())
                .with("proposal", signed.proposal())
                .with("expires_at", action.expiresAt())
                .with("delivered_at", action.asking().deliveredAt())
                .with("shown_to", action.asking().shownTo())
                .with("signature", Buffer.buffer(signatures.sign(signed)))
                .run();
        // The lock on a conversation is best effort, so another replica may have just opened one too.
        return insert.get()
                .recover(fault -> Sql.violates(fault, "one_open_per_conversation") ? insert.get() : failedFuture(fault))
                .map(replaced -> replaced.map(row -> Action.from(row, signatures)));
    }

    /** Records the consent and takes the action. Empty for all but one caller. On a busy account it is empty, or fails, unless the action is {@code protective}. */
    public Future<Optional<Action>> claim(
            Action action, boolean named, boolean protective, String consent, Action.Claim claim, AuditEntry entry) {
        return audit.ask(claims, entry)
                .with("now", claim.at())
                .with("leaves", ActionState.PROPOSED)
                .with("named", named)
                .with("protective", protective)
                .with("consent", consent)
                .with("lease_until", claim.leaseUntil())
                .run()
                .map(taken -> taken.map(row -> action.claimed(claim)));
    }

    public static boolean accountBusy(Throwable fault) {
        return Sql.violates(fault, "one_executing_per_account");
    }

    /** Stores the action's new state and ending, and a notice if given. Empty unless it was in one of {@code from}. */
    Future<Optional<Action>> end(
            Action ended, Set<ActionState> from, Instant now, AuditEntry entry, @Nullable StoredNotice notice) {
        if (!ended.state().sources().containsAll(from)) {
            throw new IllegalArgumentException("an action cannot go from " + from + " to " + ended.state());
        }
        Action.Ending ending = ended.ending();
        Receipt.Transit transit = ended.transit();
        return audit.ask(endings, entry)
                .with("now", now)
                .with("leaves", from.stream().map(ActionState::wire).collect(Collectors.joining(" ")))
                .with("enters", ended.state())
                .with("ending", ending == null ? null : Json.write(ending))
                .with("reference", ended.reference())
                .with("followed", ended.isFollowed())
                .with("expected_by", transit == null ? null : transit.expectedBy())
                .with("notice", notice == null ? null : Json.write(notice))
                .run()
                // Its owner may have stored a marker since this copy of the action was read.
                .map(changed -> changed.map(row -> ended.marked(row.getString("marker"))));
    }

    /** Stores more exact news of an action that is still pending. It stays overdue by its first estimate. */
    Future<Void> revise(Action pending) {
        return Sql.run(
                        sql,
                        ActionState.sql(
                                "UPDATE actions SET ending = $2, reference = $3 WHERE id = $1 AND state = {pending}"),
                        pending.id(),
                        Json.write(requireNonNull(pending.ending())),
                        pending.reference())
                .mapEmpty();
    }

    /** Adds the notice of an action's present state, unless there is one already. True if it was added. */
    public Future<Boolean> announce(Action action, Instant now) {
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
                        Json.write(ActionParts.notice(action)),
                        now)
                .map(rows -> rows.rowCount() == 1);
    }

    /** Stores what is needed to find the order later. False once the claim is lost, and then it must not be sent. */
    public Future<Boolean> mark(Platform.Order order) {
        String checked = Action.isQuote(order.expected()) ? Json.write(order.expected()) : null;
        return order.marker() == null && checked == null
                ? succeededFuture(true)
                : Sql.run(
                                sql,
                                ActionState.sql(
                                        "UPDATE actions SET marker = $2, checked = $3 WHERE id = $1 AND state = {executing}"),
                                order.key(),
                                order.marker(),
                                checked)
                        .map(rows -> rows.rowCount() == 1);
    }

    /** Makes an open proposal the last thing asked again. */
    public Future<Void> askAgain(UUID id, Action.Asking asking, Audience audience) {
        return Sql.run(
                        sql,
                        ActionState.sql("""
                UPDATE actions SET last_asked = true, delivered_at = $2, shown_to = $3, needs_clear_yes = needs_clear_yes OR $4,
                    language = coalesce($5, language)
                WHERE id = $1 AND state = {proposed}
                """),
                        id,
                        asking.deliveredAt(),
                        asking.shownTo(),
                        asking.needsClearYes(),
                        audience.language())
                .mapEmpty();
    }

    public Future<Void> undelivered(UUID id) {
        return Sql.run(
                        sql,
                        ActionState.sql("UPDATE actions SET delivered_at = NULL WHERE id = $1 AND state = {proposed}"),
                        id)
                .mapEmpty();
    }

    public Future<Void> delivered(UUID id, Instant at) {
        return Sql.run(
                        sql,
                        ActionState.sql(
                                "UPDATE actions SET delivered_at = $2 WHERE id = $1 AND state = {proposed} AND delivered_at IS NULL"),
                        id,
                        at)
                .mapEmpty();
    }
}
