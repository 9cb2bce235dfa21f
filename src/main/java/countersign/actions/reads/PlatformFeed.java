package countersign.actions.reads;

import countersign.actions.Workbench;
import countersign.infra.json.Json;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import countersign.infra.store.Sql;
import countersign.core.tools.Projection;
import countersign.core.Audience;
import countersign.core.Notice;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.edge.rendering.TemplateValues;
import countersign.edge.rendering.Wording;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.Future;
import io.vertx.sqlclient.SqlClient;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Copies the platform's notices into ours. Replicas may overlap: a notice's cursor makes it unique. */
final class PlatformFeed {
    private static final Logger LOG = LoggerFactory.getLogger(PlatformFeed.class);
    private static final JsonNode FIELDS = Json.parse("""
            {"properties": {
              "amount": {"type": "string", "x-unit": "money"},
              "value": {"type": "string", "x-unit": "number"},
              "threshold": {"type": "string", "x-unit": "number"},
              "asset": {"type": "string"}, "comparator": {"type": "string"}, "protocol": {"type": "string"},
              "alertId": {"type": "string"}, "recurringDepositId": {"type": "string"}}}
            """);
    private static final String STORE = """
            WITH stored AS (
                INSERT INTO notices (cause, user_id, conversation_id, reply, created_at, relay_at)
                SELECT 'feed ' || cursor, user_id, $4, reply, $5, $5
                FROM unnest($1::text[], $2::text[], $3::text[]) AS news (cursor, user_id, reply)
                ON CONFLICT DO NOTHING
            )
            UPDATE platform_feed SET cursor = $7 WHERE cursor = $6
            """;

    private final SqlClient sql;
    private final Workbench bench;
    private final Wording wording;

    PlatformFeed(SqlClient sql, Workbench bench, Wording wording) {
        this.sql = sql;
        this.bench = bench;
        this.wording = wording;
    }

    Future<?> pass() {
        return Sql.first(sql, "SELECT cursor FROM platform_feed")
                .map(row -> row.orElseThrow().getString(0))
                .compose(cursor -> bench.platform()
                        .notices(cursor)
                        .compose(news -> news.isEmpty() ? succeededFuture() : store(cursor, news)));
    }

    private Future<Void> store(String cursor, List<Platform.News> news) {
        Map<Platform.News, String> replies = new LinkedHashMap<>();
        for (Platform.News each : news) {
            try {
                Map<String, Object> view = TemplateValues.of(
                        FIELDS,
                        Projection.onto(FIELDS, each.fields()),
                        new Audience(null, bench.config().defaultZone()));
                replies.put(each, Json.write(Reply.of(Status.ANSWERED, wording.say("notices." + each.kind(), view))));
            } catch (RuntimeException e) {
                // One notice that we cannot word must not hold up those behind it.
                LOG.warn(
                        "Skipped a platform notice of kind {}: no template, or a bad field",
                        Refusal.safeCode(each.kind()));
            }
        }
        return Sql.run(
                        sql,
                        STORE,
                        replies.keySet().stream().map(Platform.News::cursor).toArray(String[]::new),
                        replies.keySet().stream().map(Platform.News::userId).toArray(String[]::new),
                        replies.values().toArray(String[]::new),
                        Notice.PLATFORM_CONVERSATION,
                        bench.clock().instant(),
                        cursor,
                        news.get(news.size() - 1).cursor())
                .mapEmpty();
    }
}
