package countersign.actions.records;

import static io.vertx.core.Future.succeededFuture;

import countersign.audit.ProposalSignatures;
import countersign.core.ActionState;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import countersign.infra.json.Uuids;
import countersign.infra.store.Sql;
import countersign.platform.PaymentEvent;
import io.vertx.core.Future;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The platform's events, from their arrival until the reconciler has applied them. They wait here because one may
 * overtake the answer to the order itself, and so name a reference that is not known yet.
 */
public record EventInbox(SqlClient sql, ProposalSignatures signatures, Clock clock) {
    /** Far longer than a claim lasts. An event that still fits no action is about a payment made elsewhere. */
    private static final Duration UNMATCHED = Duration.ofMinutes(15);

    /** For an event that fits an action, and could not be applied in all this time. */
    private static final Duration STUCK = Duration.ofDays(1);

    private static final String STORE = """
            INSERT INTO payment_events (digest, action_id, reference, event, received_at)
            SELECT *, $5 FROM unnest($1::text[], $2::uuid[], $3::text[], $4::text[]) ON CONFLICT DO NOTHING
            """;

    private static final String NAMED = """
            SELECT * FROM actions WHERE id = events.action_id
            UNION ALL (SELECT * FROM actions WHERE reference = events.reference LIMIT 20)""";

    // An action that is executing is left to its owner, who is about to tell the customer.
    private static final String WAITING = ActionState.sql("""
            WITH dropped AS (
                DELETE FROM payment_events AS events WHERE received_at < $2 OR (received_at < $1 AND NOT EXISTS (%1$s))
            )
            SELECT named.*, events.id AS event_id, event
            FROM (SELECT * FROM payment_events AS events
                  WHERE EXISTS (SELECT FROM (%1$s) AS named WHERE state <> {executing}) ORDER BY id LIMIT $3) AS events,
                LATERAL (%1$s) AS named
            ORDER BY events.id
            """).formatted(NAMED);

    /** An event, with every action that has its key or, if it has none, its reference. */
    public record Waiting(long id, PaymentEvent event, List<Action> named) {}

    public Future<Void> store(List<PaymentEvent> events) {
        if (events.isEmpty()) {
            return succeededFuture();
        }
        List<String> written =
                events.stream().map(event -> Json.write(event.json())).toList();
        return Sql.run(
                        sql,
                        STORE,
                        written.stream().map(Digests::sha256Hex).toArray(String[]::new),
                        events.stream().map(EventInbox::actionId).toArray(UUID[]::new),
                        events.stream()
                                .map(event -> actionId(event) == null ? event.reference() : null)
                                .toArray(String[]::new),
                        written.toArray(String[]::new),
                        clock.instant())
                .mapEmpty();
    }

    private static @Nullable UUID actionId(PaymentEvent event) {
        return Optional.ofNullable(event.key()).flatMap(Uuids::parse).orElse(null);
    }

    /** Oldest first. Replicas may be given the same ones. */
    public Future<List<Waiting>> waiting(int limit) {
        Instant now = clock.instant();
        return Sql.rows(sql, WAITING, now.minus(UNMATCHED), now.minus(STUCK), limit)
                .map(rows -> rows.stream()
                        .collect(Collectors.groupingBy(
                                row -> row.getLong("event_id"), TreeMap::new, Collectors.toList()))
                        .values()
                        .stream()
                        .map(this::waiting)
                        .toList());
    }

    private Waiting waiting(List<Row> rows) {
        return new Waiting(
                rows.get(0).getLong("event_id"),
                PaymentEvent.read(Json.parse(rows.get(0).getString("event"))),
                rows.stream().map(row -> Action.from(row, signatures)).toList());
    }

    public Future<Void> remove(Waiting applied) {
        return Sql.run(sql, "DELETE FROM payment_events WHERE id = $1", applied.id())
                .mapEmpty();
    }
}
