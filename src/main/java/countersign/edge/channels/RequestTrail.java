package countersign.edge.channels;

import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ActionState;
import countersign.core.reply.Preview;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.tools.Tool;
import countersign.edge.channels.link.Link;
import countersign.identity.Keys;
import countersign.infra.crypto.Digests;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import javax.crypto.Mac;

/**
 * Remembers which of a chat's messages make up the request that is under way, and which previews each led to, so that
 * an edit or a quote can be traced. It keeps keyed digests and no text. In doubt, a message counts as part of a request.
 */
final class RequestTrail {
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,30}\\.[0-9]{1,30}");

    private static final String LATEST = """
            SELECT asked, tool, arguments FROM inbox
            WHERE chat_id = $1 AND id < $2 AND part = 'request' ORDER BY id DESC LIMIT 1
            """;

    // $3: it carries on the request before it. $4: it may draw on earlier talk. $9: it quotes this preview. A preview
    // that is only shown again was not led to by the message that had it shown.
    private static final String JOIN = """
            WITH members AS (
                SELECT id, id = $2 OR (part = 'request' AND $3) OR (part = 'context' AND $4) OR $9 = ANY(proposals) AS stays
                FROM inbox
                WHERE id IN (SELECT $2::int8
                             UNION SELECT id FROM inbox WHERE chat_id = $1 AND part IS NOT NULL
                             UNION SELECT id FROM inbox WHERE chat_id = $1 AND $9::uuid IS NOT NULL AND $9 = ANY(proposals))
                  AND NOT EXISTS (SELECT FROM outbox WHERE chat_id = $1 AND proposal_id = $5)
            )
            UPDATE inbox SET part = CASE WHEN stays THEN 'request' END,
                proposals = CASE WHEN stays AND $5 IS NOT NULL AND $5 <> ALL(proposals) THEN proposals || $5
                                 ELSE proposals END,
                asked = $6, tool = $7, arguments = $8
            FROM members WHERE inbox.id = members.id
            """;

    // The planner keeps only a few messages that led to no call.
    private static final String TALK = """
            UPDATE inbox SET part = CASE WHEN id = $2 THEN 'context' END
            WHERE id = $2 OR id IN (
                SELECT id FROM inbox WHERE chat_id = $1 AND id < $2 AND part = 'context' ORDER BY id DESC OFFSET 3)
            """;

    private static final String END = "UPDATE inbox SET part = NULL WHERE chat_id = $1 AND part IS NOT NULL";

    private static final String EDITED = """
            SELECT part, asked, proposals FROM inbox
            WHERE chat_id = $1 AND id < $2 AND digest IS DISTINCT FROM $4
              AND (message_id = $3 OR ($3 IS NULL AND part = 'request'))
            ORDER BY id DESC LIMIT 1
            """;

    private static final String QUOTED = """
            SELECT proposal_id FROM outbox
            WHERE chat_id = $1 AND proposal_id IS NOT NULL AND conversation_id = $3
              AND (provider_id = $2 OR $2 = ANY(earlier_ids))
            UNION ALL
            SELECT proposals[1] FROM inbox WHERE chat_id = $1 AND message_id = $2 AND proposals <> '{}'
            LIMIT 1
            """;

    /**
     * What a message has come to.
     *
     * @param underWay it belongs to the chat's latest request, which has not ended here
     * @param asked that request was last answered with a question
     * @param talk a model answered it in prose, and may yet draw on it
     */
    record Trace(boolean underWay, boolean asked, boolean talk, List<UUID> proposals) {
        /** A request may have been corrected on the web, and its preview is then one that the chat never saw. */
        boolean ledTo(UUID preview) {
            return proposals.contains(preview) || (underWay && !proposals.isEmpty());
        }
    }

    private record Call(String tool, List<String> values) {
        /** With no value in common, a request starts afresh if it is for another tool or replaces several values. */
        boolean carriesOn(Call earlier) {
            return !Collections.disjoint(values, earlier.values)
                    || (tool.equals(earlier.tool) && Math.min(values.size(), earlier.values.size()) < 2);
        }
    }

    private final SqlClient sql;
    private final Mac mac;

    RequestTrail(SqlClient sql, Keys keys) {
        this.sql = sql;
        mac = Digests.hmac(keys.derive("chat messages"));
    }

    String digest(String text) {
        return HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8)), 0, 16);
    }

    /** Notes what a message's reply means for the request. Repeating it changes nothing. */
    Future<?> note(Inbox.Item item, Link link, Reply reply) {
        Status status = reply.status();
        boolean ended = reply.receipt()
                .filter(receipt -> receipt.state() != ActionState.SUPERSEDED)
                .isPresent();
        if (reply.preview().isPresent() || (!reply.tools().isEmpty() && status == Status.NEEDS_INPUT)) {
            return join(item, link, reply, ended);
        }
        if ((status == Status.EXECUTED || status == Status.PENDING || status == Status.CANCELLED)
                && !reply.isReplay()) {
            return Sql.run(sql, END, item.chatId());
        }
        if (reply.tools().isEmpty()) {
            return reply.planner() == Reply.PlannedBy.MODEL
                    ? Sql.run(sql, TALK, item.chatId(), item.id())
                    : succeededFuture();
        }
        // A call that was refused can still be corrected.
        return !ended && (status == Status.REFUSED || status == Status.FAILED)
                ? join(item, link, reply, false)
                : succeededFuture();
    }

    /** {@code nextInLine} is for a preview that follows the end of another from the same request. */
    private Future<?> join(Inbox.Item item, Link link, Reply reply, boolean nextInLine) {
        Reply.ToolUse last = reply.tools().get(reply.tools().size() - 1);
        Call call = new Call(last.call().name(), values(last.call().args()));
        return Sql.first(sql, LATEST, item.chatId(), item.id())
                .compose(latest -> quoted(item, link)
                        .compose(quoted -> Sql.run(
                                sql,
                                JOIN,
                                item.chatId(),
                                item.id(),
                                nextInLine
                                        || latest.filter(row -> call.carriesOn(call(row)))
                                                .isPresent(),
                                reply.planner() == Reply.PlannedBy.MODEL,
                                reply.preview().map(Preview::id).orElse(null),
                                reply.status() == Status.NEEDS_INPUT,
                                call.tool(),
                                call.values().toArray(String[]::new),
                                quoted.orElse(null))));
    }

    /** Whether the request before this message was last answered with a question. */
    Future<Boolean> asked(Inbox.Item item) {
        return Sql.first(sql, LATEST, item.chatId(), item.id())
                .map(latest -> latest.filter(row -> row.getBoolean("asked")).isPresent());
    }

    private static Call call(Row row) {
        return new Call(row.getString("tool"), List.of(row.getArrayOfStrings("arguments")));
    }

    private List<String> values(JsonNode args) {
        return args.propertyStream()
                .filter(argument -> !argument.getKey().equals(Tool.ASSET))
                .map(argument -> argument.getValue().asText())
                .map(value -> NUMBER.matcher(value).matches()
                        ? new BigDecimal(value).stripTrailingZeros().toPlainString()
                        : value)
                .map(this::digest)
                .toList();
    }

    /** The message that an edit changes; empty if it is unknown, or its text is the same as before. */
    Future<Optional<Trace>> edited(Inbox.Item edit) {
        return Sql.first(
                        sql,
                        EDITED,
                        edit.chatId(),
                        edit.id(),
                        edit.message().repliesTo(),
                        digest(edit.message().content()))
                .map(found -> found.map(row -> new Trace(
                        "request".equals(row.getString("part")),
                        row.getBoolean("asked"),
                        "context".equals(row.getString("part")),
                        List.of(row.getArrayOfUUIDs("proposals")))));
    }

    /** The preview that a message quotes, or the first that the quoted message led to. */
    Future<Optional<UUID>> quoted(Inbox.Item item, Link link) {
        String quoted = item.message().repliesTo();
        return quoted == null
                ? succeededFuture(Optional.empty())
                : Sql.first(sql, QUOTED, item.chatId(), quoted, link.conversationId())
                        .map(found -> found.map(row -> row.getUUID(0)));
    }
}
