package countersign.actions.records;

import countersign.audit.AuditEntry;
import countersign.audit.AuditRows;
import countersign.core.ActionState;
import countersign.core.endpoints.GateEndpoints;
import countersign.infra.json.WireName;
import countersign.infra.store.SharedStatement;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.SqlClient;
import java.util.Optional;

/** Writes the audit rows that go with no change to an action's state. */
public final class AuditWriter {
    private static final String WRITE = ActionState.sql("""
            , audited AS (%1$s FROM asked), moved_on AS (
              UPDATE actions SET last_asked = false WHERE id = ANY(ARRAY(
                SELECT id FROM asked, LATERAL (%2$s AND last_asked OFFSET 0) AS shown WHERE kind = 'message'))
            )
            SELECT chosen.account_id, chosen.name, latest.id, latest.state, place FROM asked
            LEFT JOIN LATERAL (
              SELECT * FROM chosen_accounts WHERE user_id = asked.user_id AND conversation_id = asked.conversation_id OFFSET 0
            ) AS chosen ON true
            LEFT JOIN LATERAL (
              SELECT id, state FROM actions
              WHERE id = coalesce((%2$s AND state = {proposed}), (%2$s AND last_asked AND asked.kind = 'answer' LIMIT 1)) OFFSET 0
            ) AS latest ON true
            WHERE kind IN ('message', 'answer')
            """).formatted(AuditRows.APPEND, ActionStore.IN_CONVERSATION);

    private final AuditRows rows;
    private final SharedStatement write;

    public AuditWriter(Vertx vertx, SqlClient sql, AuditRows rows) {
        this.rows = rows;
        write = new SharedStatement(vertx, sql, AuditRows.COLUMNS, WRITE);
    }

    /** Completes once the row is durable. */
    public Future<Void> write(AuditEntry entry) {
        return rows.ask(write, entry).run().mapEmpty();
    }

    /** Stores what a customer said and, unless it is an answer, that the conversation has moved on from any preview. */
    public Future<GateEndpoints.Begun> begin(GateEndpoints.Said said) {
        return rows.ask(write, AuditEntry.said(said.turn(), said.answer() ? "answer" : "message"))
                .run()
                .map(Optional::orElseThrow)
                .map(row -> new GateEndpoints.Begun(
                        row.getValue("account_id") == null ? null : ChosenAccounts.account(row),
                        row.getUUID("id"),
                        row.getValue("state") == null
                                ? null
                                : WireName.parse(ActionState.class, row.getString("state"))));
    }
}
