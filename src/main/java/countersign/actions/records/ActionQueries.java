package countersign.actions.records;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.audit.ProposalSignatures;
import countersign.core.ActionState;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.tools.Tool;
import countersign.infra.store.SharedStatement;
import countersign.infra.store.Sql;
import countersign.platform.Platform;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Questions about actions. */
public final class ActionQueries {
    /** These two are written to match the index of actions that have taken effect, or still might. */
    private static final String IN_EFFECT = ActionState.sql(" {in effect} ");

    private static final String SETTLED = " coalesce(settled_at, 'infinity') ";

    private final SqlClient sql;
    private final ProposalSignatures signatures;
    private final SharedStatement byId;
    private final SharedStatement open;
    private final SharedStatement twin;
    private final SharedStatement latest;

    public ActionQueries(Vertx vertx, SqlClient sql, ProposalSignatures signatures) {
        this.signatures = signatures;
        this.sql = sql;
        byId = SharedStatement.lookup(vertx, sql, "action uuid", "SELECT * FROM actions WHERE id = asked.action");
        open = SharedStatement.lookup(
                vertx,
                sql,
                "customer text, conversation text",
                ActionState.sql(
                        "SELECT * FROM actions WHERE user_id = asked.customer AND conversation_id = asked.conversation AND state = {proposed}"));
        twin = SharedStatement.lookup(
                vertx,
                sql,
                "account text, since timestamptz, terms text, other_than uuid, same_tool text",
                "SELECT * FROM actions WHERE account_id = asked.account AND" + IN_EFFECT + "AND" + SETTLED
                        + "> asked.since AND id IS DISTINCT FROM asked.other_than"
                        + ActionState.sql(
                                " AND (fingerprint = asked.terms OR (state = {unknown} AND tool = asked.same_tool))")
                        + ActionState.sql(
                                " ORDER BY fingerprint = asked.terms DESC, {unsettled} DESC, claimed_at DESC"));
        latest = SharedStatement.lookup(vertx, sql, "account text", ActionState.sql("""
                (SELECT settled_at FROM actions WHERE account_id = asked.account AND {in effect} AND state <> {pending}
                 ORDER BY coalesce(settled_at, 'infinity') DESC LIMIT 1)
                UNION ALL
                (SELECT coalesce(settled_at, accepted_at) FROM actions
                 WHERE account_id = asked.account AND (accepted_at IS NOT NULL OR state = {returned})
                 ORDER BY coalesce(settled_at, accepted_at) DESC LIMIT 1)
                ORDER BY 1 DESC NULLS FIRST"""));
    }

    /** Empty for another customer's action, or another conversation's. */
    public Future<Optional<Action>> find(String userId, String conversationId, UUID id) {
        return anyones(id)
                .map(found -> found.filter(action -> action.userId().equals(userId)
                        && action.conversationId().equals(conversationId)));
    }

    public Future<Optional<Action>> anyones(UUID id) {
        return action(byId.ask().with("action", id).run());
    }

    public Future<Action> reload(Action action) {
        return anyones(action.id()).map(Optional::orElseThrow);
    }

    public Future<Optional<Action>> open(String userId, String conversationId) {
        return action(open.ask()
                .with("customer", userId)
                .with("conversation", conversationId)
                .run());
    }

    /** The conversation's newest action, whatever became of it. */
    public Future<Optional<Action>> newest(String userId, String conversationId) {
        return action(Sql.first(
                sql,
                "SELECT * FROM actions WHERE user_id = $1 AND conversation_id = $2 ORDER BY created_at DESC, id DESC LIMIT 1",
                userId,
                conversationId));
    }

    /** Another action with the same terms: an unsettled one if there is any, or else the latest that is pending or has just succeeded. */
    public Future<Optional<Action>> twin(String accountId, Terms terms, Instant since, UUID except) {
        return twin(accountId, terms, since, except, null);
    }

    /** A twin, or failing that an unknown action of the same tool: "half" again is another amount once the first ran. */
    public Future<Optional<Action>> twinOrKin(String accountId, Terms terms, Instant since) {
        return twin(accountId, terms, since, null, terms.call().name());
    }

    private Future<Optional<Action>> twin(
            String accountId, Terms terms, Instant since, @Nullable UUID except, @Nullable String sameTool) {
        return action(twin.ask()
                        .with("account", accountId)
                        .with("since", since)
                        .with("terms", terms.fingerprint(accountId))
                        .with("other_than", except)
                        .with("same_tool", sameTool)
                        .run())
                .compose(this::unlessOvertaken);
    }

    /** Freezing a card again after unfreezing it repeats nothing. A payment stays made, whatever has followed it. */
    private Future<Optional<Action>> unlessOvertaken(Optional<Action> twin) {
        Action done = twin.filter(action -> action.state() == ActionState.SUCCEEDED
                        && !action.terms().shown().has(Tool.ASSET))
                .orElse(null);
        return done == null
                ? succeededFuture(twin)
                : inEffect(done.accountId(), requireNonNull(done.claim()).at(), done.id())
                        .map(later -> twin.filter(kept -> later.stream()
                                .noneMatch(action -> action.state() == ActionState.SUCCEEDED
                                        && !action.terms().shown().has(Tool.ASSET)
                                        && !action.call().equals(done.call()))));
    }

    public Future<Optional<Action>> unsettled(String accountId, String tool) {
        return action(Sql.first(
                sql,
                "SELECT * FROM actions WHERE account_id = $1 AND tool = $2 AND" + IN_EFFECT + "AND" + SETTLED
                        + "= 'infinity' AND accepted_at IS NULL LIMIT 1",
                accountId,
                tool));
    }

    public Future<ToolEndpoints.Activity> activity(String accountId) {
        return latest.ask().with("account", accountId).run().map(found -> {
            Instant settledAt =
                    found.map(row -> Sql.optionalInstant(row, "settled_at")).orElse(null);
            return new ToolEndpoints.Activity(found.isPresent() && settledAt == null, settledAt);
        });
    }

    /** The account's other actions that have taken effect since then, or still might. A pending payment counts from its acceptance. */
    public Future<List<Action>> inEffect(String accountId, Instant since, @Nullable UUID except) {
        return all(
                "SELECT * FROM actions WHERE account_id = $1 AND" + IN_EFFECT + "AND" + SETTLED
                        + "> $2 AND coalesce(accepted_at, 'infinity') > $2 AND id IS DISTINCT FROM $3",
                accountId,
                since,
                except);
    }

    public Platform.RecentActions recent(String accountId, @Nullable UUID except) {
        return since -> all(
                        "SELECT * FROM actions WHERE account_id = $1 AND" + IN_EFFECT + "AND" + SETTLED
                                + "> $2 AND id IS DISTINCT FROM $3",
                        accountId,
                        since,
                        except)
                .map(actions -> actions.stream().map(Action::recent).toList());
    }

    /** Newest first. */
    public Future<List<Action>> latestOf(String userId, int limit) {
        return all("SELECT * FROM actions WHERE user_id = $1 ORDER BY id DESC LIMIT $2", userId, limit);
    }

    /** Those of a customer's actions that the reconciler still asks about, the unsettled and the newest first. */
    public Future<List<Action>> followed(String userId, int limit) {
        return all(
                "SELECT * FROM actions WHERE user_id = $1 AND check_at IS NOT NULL ORDER BY settled_at IS NULL DESC, id DESC LIMIT $2",
                userId,
                limit);
    }

    /** Oldest first. */
    public Future<List<Action>> unknown(int limit) {
        return all(
                ActionState.sql("SELECT * FROM actions WHERE state = {unknown} ORDER BY claimed_at LIMIT $1"), limit);
    }

    /** A pending payment, and whether an operator should look into it. */
    public record Awaited(Action action, boolean overdue) {}

    /** The longest overdue first. One is overdue if it was due before {@code overdueBefore}. */
    public Future<List<Awaited>> pending(Instant overdueBefore, int limit) {
        return Sql.rows(
                        sql,
                        ActionState.sql(
                                "SELECT *, due_at < $1 AS overdue FROM actions WHERE state = {pending} ORDER BY due_at LIMIT $2"),
                        overdueBefore,
                        limit)
                .map(rows -> rows.stream()
                        .map(row -> new Awaited(Action.from(row, signatures), row.getBoolean("overdue")))
                        .toList());
    }

    public record Counts(long unknown, long pending, long overdue) {}

    public Future<Counts> counts(Instant overdueBefore) {
        return Sql.first(sql, ActionState.sql("""
                SELECT count(*) FILTER (WHERE state = {unknown}), count(*) FILTER (WHERE state = {pending}),
                    count(*) FILTER (WHERE state = {pending} AND due_at < $1)
                FROM actions WHERE state IN ({pending}, {unknown})
                """), overdueBefore)
                .map(Optional::orElseThrow)
                .map(row -> new Counts(row.getLong(0), row.getLong(1), row.getLong(2)));
    }

    public Future<List<Action>> lapsed(Instant now, int limit) {
        return all(
                ActionState.sql("SELECT * FROM actions WHERE state = {proposed} AND expires_at <= $1 LIMIT $2"),
                now,
                limit);
    }

    private Future<List<Action>> all(String query, @Nullable Object... values) {
        return Sql.rows(sql, query, values)
                .map(rows ->
                        rows.stream().map(row -> Action.from(row, signatures)).toList());
    }

    private Future<Optional<Action>> action(Future<Optional<Row>> found) {
        return found.map(first -> first.map(row -> Action.from(row, signatures)));
    }
}
