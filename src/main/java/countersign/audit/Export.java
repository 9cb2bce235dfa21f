package countersign.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.json.Json;
import countersign.store.Sql;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** The audit log as JSON, for people and for other systems. Blocks. */
public record Export(SqlClient sql) {
    /** The messages that led to an action: its conversation's, over the half hour before it was proposed. */
    private static final String WORDS = """
            SELECT * FROM (
                SELECT * FROM audit WHERE id BETWEEN $1::bigint - 2000000 AND $1 AND user_id = $2 AND conversation_id = $3
                    AND kind IN ('message', 'answer') AND at > $4::timestamptz - interval '30 minutes'
                ORDER BY id DESC LIMIT 8) AS latest
            ORDER BY id
            """;

    public Stream<JsonNode> rows(long afterId) {
        return new AuditPages(sql).rows(afterId).map(Export::json);
    }

    public Optional<Verifier.Checkpoint> checkpoint() {
        return Sql.first(sql, "SELECT number, last_id, mac FROM audit_seals ORDER BY number DESC LIMIT 1")
                .await()
                .map(row -> new Verifier.Checkpoint(row.getLong(0), row.getLong(1), Seal.hex(row.getBuffer(2))));
    }

    /** All that a dispute over one action needs. Only the unmasked {@code exactArgs} are not from signed rows. Empty if there is no such action. */
    public Optional<JsonNode> dispute(UUID actionId) {
        List<Row> steps = Sql.rows(sql, "SELECT * FROM audit WHERE action_id = $1 ORDER BY id", actionId)
                .await();
        if (steps.isEmpty()) {
            return Optional.empty();
        }
        Row proposed = steps.get(0);
        ObjectNode record = Json.object().put("action", actionId.toString());
        record.putArray("words")
                .addAll(Sql.rows(
                                sql,
                                WORDS,
                                proposed.getLong("id"),
                                proposed.getString("user_id"),
                                proposed.getString("conversation_id"),
                                Sql.instant(proposed, "at"))
                        .await()
                        .stream()
                        .map(Export::json)
                        .toList());
        record.set("preview", json(proposed));
        steps.stream()
                .filter(step -> step.getString("status").equals("confirmed"))
                .findFirst()
                .ifPresent(consent -> {
                    record.set("consent", json(consent));
                    Sql.first(
                                    sql,
                                    "SELECT * FROM audit WHERE id BETWEEN $1 AND $2 AND turn_id = $3 AND kind = 'answer'",
                                    proposed.getLong("id"),
                                    consent.getLong("id"),
                                    consent.getUUID("turn_id"))
                            .await()
                            .ifPresent(answer -> record.set("answer", json(answer)));
                    record.putObject("request")
                            .put("tool", consent.getString("tool"))
                            .put("idempotencyKey", actionId.toString())
                            .put("requestId", consent.getUUID("turn_id").toString())
                            .set("args", json(consent).get("input"));
                    Sql.first(sql, "SELECT proposal FROM actions WHERE id = $1", actionId)
                            .await()
                            .ifPresent(stored -> record.withObjectProperty("request")
                                    .set(
                                            "exactArgs",
                                            Json.parse(stored.getString(0)).at("/terms/call/args")));
                });
        record.putArray("result")
                .addAll(steps.stream()
                        .skip(1)
                        .filter(step -> !step.getString("status").equals("confirmed"))
                        .map(Export::json)
                        .toList());
        return Optional.of(record);
    }

    private static JsonNode json(Row row) {
        ObjectNode json = Json.object();
        // A turn's text is text, and a rejected call may have been cut short. Other payloads are JSON.
        boolean structured = !Set.of("message", "answer", "rejected").contains(row.getString("kind"));
        for (int i = 0; i < row.size(); i++) {
            String column = row.getColumnName(i);
            Object value = row.getValue(i);
            if (value instanceof Number number) {
                json.put(column, number.longValue());
            } else if (value instanceof String payload
                    && structured
                    && (column.equals("input") || column.equals("output"))) {
                json.set(column, Json.parse(payload));
            } else if (value != null) {
                json.put(column, value instanceof Buffer bytes ? Seal.hex(bytes) : value.toString());
            }
        }
        return json;
    }
}
