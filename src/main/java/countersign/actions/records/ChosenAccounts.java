package countersign.actions.records;

import countersign.actions.reads.ToolAccess;
import countersign.core.Account;
import countersign.core.Turn;
import countersign.core.endpoints.GateEndpoints;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.util.Optional;

/** Stores the account that each conversation has been switched to. {@link ToolAccess} still checks every call on it. */
public record ChosenAccounts(SqlClient sql, Clock clock) {
    private static final String CHOOSE = """
            WITH told AS (
              INSERT INTO notices (cause, user_id, conversation_id, channel, reply, created_at, relay_at)
              SELECT $5, user_id, conversation_id, channel, $6, $7, $7 FROM links
              WHERE user_id = $1 AND conversation_id = $2 AND $6::text IS NOT NULL LIMIT 1
            )
            INSERT INTO chosen_accounts VALUES ($1, $2, $3, $4)
            ON CONFLICT (user_id, conversation_id) DO UPDATE SET account_id = $3, name = $4
            """;

    static Account account(Row row) {
        return new Account(row.getString("account_id"), row.getString("name"));
    }

    public Future<Optional<Account>> find(GateEndpoints.Lookup lookup) {
        return Sql.first(
                        sql,
                        "SELECT * FROM chosen_accounts WHERE user_id = $1 AND conversation_id = $2",
                        lookup.caller().userId(),
                        lookup.conversationId())
                .map(row -> row.map(ChosenAccounts::account));
    }

    public Future<Void> store(GateEndpoints.Choice choice) {
        Turn turn = choice.turn();
        Account account = choice.account();
        if (account == null) {
            return Sql.run(
                            sql,
                            "DELETE FROM chosen_accounts WHERE user_id = $1 AND conversation_id = $2",
                            turn.caller().userId(),
                            turn.conversationId())
                    .mapEmpty();
        }
        return Sql.run(
                        sql,
                        CHOOSE,
                        turn.caller().userId(),
                        turn.conversationId(),
                        account.id(),
                        account.name(),
                        "switch " + turn.id(),
                        choice.notice(),
                        clock.instant())
                .mapEmpty();
    }
}
