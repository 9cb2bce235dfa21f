package countersign.conversation;

import countersign.core.endpoints.ChatEndpoints;
import countersign.infra.store.RedisLink;
import io.vertx.core.Future;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import java.util.List;

/**
 * The latest notices and changes to cards of all replicas, in a Redis stream that {@code close_turn.lua} writes. Unlike pub/sub, a stream
 * loses nothing while a reader reconnects, and is not shared between the databases of one server.
 */
record NoticeFeed(RedisLink redis) {
    static final String KEY = "cs:notices";
    private static final String START = "0-0";
    private static final int BATCH = 1000;

    /** While Redis is away there is no news: notices wait in PostgreSQL until it can take them. */
    Future<ChatEndpoints.News> since(String cursor) {
        if (cursor.equals(ChatEndpoints.NOW)) {
            return redis.send(Request.cmd(Command.XREVRANGE, KEY, "+", "-", "COUNT", 1))
                    .map(latest -> lastId(latest, START))
                    .otherwise(START)
                    .map(id -> new ChatEndpoints.News(id, List.of()));
        }
        return redis.send(Request.cmd(Command.XRANGE, KEY, "(" + cursor, "+", "COUNT", BATCH))
                .map(entries -> new ChatEndpoints.News(
                        lastId(entries, cursor),
                        entries.stream().map(NoticeFeed::added).toList()))
                .otherwise(new ChatEndpoints.News(cursor, List.of()));
    }

    Future<?> erase(String userId) {
        return redis.send(Request.cmd(Command.XRANGE, KEY, "-", "+"))
                .compose(entries -> Future.all(entries.stream()
                        .filter(entry -> added(entry).userId().equals(userId))
                        .map(entry -> redis.send(
                                Request.cmd(Command.XDEL, KEY, entry.get(0).toString())))
                        .toList()));
    }

    private static String lastId(Response entries, String otherwise) {
        return entries.size() == 0
                ? otherwise
                : entries.get(entries.size() - 1).get(0).toString();
    }

    private static ChatEndpoints.Added added(Response entry) {
        Response namesAndValues = entry.get(1);
        return new ChatEndpoints.Added(
                namesAndValues.get(1).toString(),
                namesAndValues.get(3).toString(),
                namesAndValues.get(5).toString().isEmpty() ? null : ConversationMemory.exchange(namesAndValues.get(5)));
    }
}
