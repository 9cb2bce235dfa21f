package countersign.actions.policy;

import static io.vertx.core.Future.succeededFuture;

import countersign.actions.records.ActionQueries;
import countersign.actions.records.Terms;
import countersign.core.Caller;
import countersign.core.Turn;
import countersign.infra.store.Sql;
import countersign.platform.Platform;
import io.vertx.core.Future;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** After a customer has described a scam, warns them at their next payment to a new destination, on any channel. */
public record ScamWarnings(SqlClient sql, ActionQueries actions, Clock clock) {
    private static final String WARNING = "after_scam_notice";
    private static final Duration LASTS = Duration.ofDays(7);

    public Future<Void> note(Turn turn) {
        return Sql.run(
                        sql,
                        "INSERT INTO scams_described VALUES ($1, $2) ON CONFLICT (user_id) DO UPDATE SET at = $2",
                        turn.caller().userId(),
                        clock.instant())
                .mapEmpty();
    }

    /** The terms, with the warning if it is due. {@code claimed} is the action being rechecked. */
    public Future<Terms> warn(Caller caller, Terms terms, @Nullable UUID claimed) {
        if (!terms.warnings().contains(Platform.NEW_DESTINATION)) {
            return succeededFuture(terms);
        }
        return Sql.first(
                        sql,
                        "SELECT at FROM scams_described WHERE user_id = $1 AND at > $2",
                        caller.userId(),
                        clock.instant().minus(LASTS))
                .compose(described -> described.isEmpty()
                        ? succeededFuture(terms)
                        : actions.inEffect(caller.accountId(), Sql.instant(described.get(), "at"), claimed)
                                .map(since -> since.stream()
                                                .filter(action ->
                                                        !action.call().name().equals(SavedDestinations.ADD_PAYEE))
                                                .anyMatch(paid ->
                                                        paid.terms().warnings().contains(WARNING))
                                        ? terms
                                        : terms.warning(WARNING)));
    }
}
