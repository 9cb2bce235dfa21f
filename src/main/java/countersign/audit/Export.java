package countersign.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.identity.Vault;
import countersign.infra.json.Json;
import countersign.infra.store.Sql;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** The audit log as JSON, for people and for other systems. Blocks. */
public record Export(SqlClient sql, Vault vault) {
    /** The messages and replies that led to an action: its conversation's, over the half hour before it was proposed. */
    private static final String WORDS = """
            SELECT * FROM (
                SELECT * FROM audit WHERE id BETWEEN $1::bigint - 2000000 AND $1 AND user_id = $2 AND conversation_id = $3
                    AND kind IN ('message', 'answer', 'reply') AND at > $4::timestamptz - interval '30 minutes'
                ORDER BY id DESC LIMIT 16) AS latest
            ORDER BY id
            """;

    private static final String ANSWER =
            "SELECT * FROM audit WHERE id BETWEEN $1 AND $2 AND turn_id = $3 AND kind = 'answer'";
    private static final String TOLD =
            "SELECT * FROM audit WHERE id BETWEEN $1 AND $2::bigint + 200000 AND turn_id = ANY($3) AND kind = 'reply' ORDER BY id";

    /** A turn's text is text, and a rejected call may have been cut short. Other payloads are JSON. */
    private static final Set<String> TEXT_KINDS = Set.of("message", "answer", "rejected");

    private static final Set<String> SEALED_KINDS = Set.of("reply", "notice");

    public Stream<JsonNode> rows(long afterId) {
        return new AuditPages(sql).rowsAfter(afterId).map(this::json);
    }

    public static Optional<Verifier.Checkpoint> checkpoint(SqlClient sql) {
        return Sql.first(sql, "SELECT number, last_id, mac FROM audit_seals ORDER BY number DESC LIMIT 1")
                .await()
                .map(Verifier.Checkpoint::of);
    }

    /**
     * All that a dispute over one action needs, or empty if there is no such action. Only the unmasked {@code
     * exactArgs} are not from signed rows.
     */
    public Optional<JsonNode> dispute(UUID actionId) {
        List<Row> steps = Sql.rows(sql, "SELECT * FROM audit WHERE action_id = $1 ORDER BY id", actionId)
                .await();
        if (steps.isEmpty()) {
            return Optional.empty();
        }
        Row proposed = steps.get(0);
        ObjectNode record = Json.object().put("action", actionId.toString());
        record.putArray("words").addAll(wordsBefore(proposed));
        record.set("preview", json(proposed));
        steps.stream().filter(Export::isConsent).findFirst().ifPresent(consent -> {
            record.set("consent", json(consent));
            Sql.first(sql, ANSWER, proposed.getLong("id"), consent.getLong("id"), consent.getUUID("turn_id"))
                    .await()
                    .ifPresent(answer -> record.set("answer", json(answer)));
            record.set("request", request(actionId, consent));
        });
        record.putArray("told").addAll(told(proposed, steps));
        record.putArray("result")
                .addAll(steps.stream()
                        .skip(1)
                        .filter(step -> !isConsent(step))
                        .map(this::json)
                        .toList());
        return Optional.of(record);
    }

    private List<JsonNode> wordsBefore(Row proposed) {
        return Sql.rows(
                        sql,
                        WORDS,
                        proposed.getLong("id"),
                        proposed.getString("user_id"),
                        proposed.getString("conversation_id"),
                        Sql.instant(proposed, "at"))
                .await()
                .stream()
                .map(this::json)
                .toList();
    }

    /** The replies to the turns in which the action took a step. */
    private List<JsonNode> told(Row proposed, List<Row> steps) {
        return Sql.rows(
                        sql,
                        TOLD,
                        proposed.getLong("id"),
                        steps.get(steps.size() - 1).getLong("id"),
                        steps.stream().map(step -> step.getUUID("turn_id")).toArray(UUID[]::new))
                .await()
                .stream()
                .map(this::json)
                .toList();
    }

    private JsonNode request(UUID actionId, Row consent) {
        ObjectNode request = Json.object()
                .put("tool", consent.getString("tool"))
                .put("idempotencyKey", actionId.toString())
                .put("requestId", consent.getUUID("turn_id").toString())
                .set("args", json(consent).get("input"));
        Sql.first(sql, "SELECT proposal FROM actions WHERE id = $1", actionId)
                .await()
                .ifPresent(stored ->
                        request.set("exactArgs", Json.parse(stored.getString(0)).at("/terms/call/args")));
        return request;
    }

    private static boolean isConsent(Row step) {
        return step.getString("status").equals("confirmed");
    }

    private JsonNode json(Row row) {
        ObjectNode json = Json.object();
        boolean structured = !TEXT_KINDS.contains(row.getString("kind"));
        for (int i = 0; i < row.size(); i++) {
            String column = row.getColumnName(i);
            Object value = row.getValue(i);
            if (value instanceof Number number) {
                json.put(column, number.longValue());
            } else if (value instanceof String sealed
                    && column.equals("output")
                    && SEALED_KINDS.contains(row.getString("kind"))) {
                json.put(
                        column,
                        AuditEntry.words(row.getUUID("turn_id"), sealed, vault)
                                .orElse("[encrypted under key " + row.getString("key_id") + "]"));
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
