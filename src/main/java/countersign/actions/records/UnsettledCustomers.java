package countersign.actions.records;

import countersign.core.ActionState;
import countersign.identity.WaitingCustomers;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/** What the owner of credentials needs to know of actions. */
public record UnsettledCustomers(SqlClient sql, Clock clock) implements WaitingCustomers {
    private static final String AMONG =
            "SELECT DISTINCT user_id FROM actions WHERE check_at IS NOT NULL AND user_id = ANY($1)";

    // An executing action is due when its lease runs out, and not before.
    private static final String CHECK_NOW = ActionState.sql(
            "UPDATE actions SET check_at = $2, checks = 0 WHERE check_at IS NOT NULL AND state <> {executing} AND user_id = ANY($1)");

    @Override
    public Future<Set<String>> among(Collection<String> userIds) {
        return Sql.rows(sql, AMONG, (Object) userIds.toArray(String[]::new))
                .map(rows -> rows.stream().map(row -> row.getString(0)).collect(Collectors.toUnmodifiableSet()));
    }

    @Override
    public Future<?> checkNow(Collection<String> userIds) {
        return Sql.run(sql, CHECK_NOW, userIds.toArray(String[]::new), clock.instant());
    }
}
