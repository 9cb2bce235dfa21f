package countersign.actions.reads;

import static io.vertx.core.Future.succeededFuture;

import countersign.actions.records.EventInbox;
import countersign.core.reply.Notice;
import countersign.core.reply.Part;
import countersign.core.reply.StoredNotice;
import countersign.core.tools.Projection;
import countersign.infra.json.Json;
import countersign.infra.store.Sql;
import countersign.platform.PaymentEvent;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Copies the platform's notices into ours, and its news of payments into the inbox. Replicas may overlap: a notice's cursor makes it unique. */
public final class PlatformFeed {
    private static final Logger LOG = LoggerFactory.getLogger(PlatformFeed.class);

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
    private final Clock clock;
    private final Platform platform;
    private final EventInbox inbox;

    public PlatformFeed(SqlClient sql, Clock clock, Platform platform, EventInbox inbox) {
        this.inbox = inbox;
        this.sql = sql;
        this.clock = clock;
        this.platform = platform;
    }

    public Future<?> pass() {
        return Sql.first(sql, "SELECT cursor FROM platform_feed")
                .map(row -> row.orElseThrow().getString(0))
                .compose(cursor -> platform.notices(cursor)
                        .compose(news -> news.isEmpty() ? succeededFuture() : store(cursor, news)));
    }

    private Future<Void> store(String cursor, List<Platform.News> news) {
        Map<Platform.News, String> replies = new LinkedHashMap<>();
        List<PaymentEvent> events = new ArrayList<>();
        for (Platform.News each : news) {
            try {
                if (each.kind().equals(PaymentEvent.NOTICE_KIND)) {
                    events.add(PaymentEvent.read(each.fields()));
                    continue;
                }
                replies.put(
                        each,
                        Json.write(new StoredNotice(
                                null,
                                new Part.Notice(
                                        Refusal.safeCode(each.kind()),
                                        Projection.onto(Part.Notice.FIELDS, each.fields())))));
            } catch (RuntimeException e) {
                // One notice that we cannot read must not hold up those behind it.
                LOG.warn("Skipped a platform notice of kind {}: it has a bad field", Refusal.safeCode(each.kind()));
            }
        }
        // The events go first, since the cursor must never pass one that is not stored.
        return inbox.store(events)
                .compose(stored -> Sql.run(
                        sql,
                        STORE,
                        replies.keySet().stream().map(Platform.News::cursor).toArray(String[]::new),
                        replies.keySet().stream().map(Platform.News::userId).toArray(String[]::new),
                        replies.values().toArray(String[]::new),
                        Notice.PLATFORM_CONVERSATION,
                        clock.instant(),
                        cursor,
                        news.get(news.size() - 1).cursor()))
                .mapEmpty();
    }
}
