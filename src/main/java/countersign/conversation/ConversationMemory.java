package countersign.conversation;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Caller;
import countersign.core.Turn;
import countersign.core.dialogue.Context;
import countersign.core.dialogue.Dialogue;
import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.ChatEndpoints.Exchange;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.reply.Notice;
import countersign.core.reply.Rendered;
import countersign.edge.rendering.OutsideText;
import countersign.edge.rendering.StoredReplies;
import countersign.infra.json.Json;
import countersign.infra.limits.LocalLimiter;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.RedisLink;
import countersign.infra.store.Script;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Conversations in Redis, at one round trip into a turn and one out. Without Redis a turn goes ahead with no memory. */
final class ConversationMemory {
    private static final Duration RATE_WINDOW = Duration.ofMinutes(1);
    private static final int ANSWERS_PER_MESSAGE = 10;
    private static final long LOCK_MS = 30_000;
    private static final long LOCK_POLL_MS = 25;
    /** The holder may have died, and the gate is safe without the lock. */
    private static final Duration LOCK_PATIENCE = Duration.ofSeconds(10);

    private static final int CONVERSATIONS_KEPT = 5000;
    private static final int CONVERSATIONS_LISTED = 100;
    private static final int PREVIEW_CHARS = 80;
    private static final int PAGE_BYTES = 256 * 1024;
    private static final String ENTRY_START = "{\"at\":\"";

    /** With {@code retryAfterSeconds} above zero the sender is over their limit, and the turn must not run. */
    record Opened(int retryAfterSeconds, Context context, Dialogue dialogue) {}

    /** What goes into the history, the model's context and the state. An empty one is left as it is. */
    private record Addition(String entry, String context, String state, boolean announced) {}

    private final Script open = Script.load("open_turn");
    private final Script close = Script.load("close_turn");
    private final Script list = Script.load("list_conversations");
    private final Script delete = Script.load("delete_conversation");
    private final Script history = Script.load("read_history");
    private final Metrics metrics;
    private final Vertx vertx;
    private final RedisLink redis;
    private final ConversationConfig config;
    private final LocalLimiter localLimit;

    ConversationMemory(Vertx vertx, RedisLink redis, ConversationConfig config, Metrics metrics, Clock clock) {
        this.metrics = metrics;
        metrics.add("redis_faults", 0);
        this.vertx = vertx;
        this.redis = redis;
        this.config = config;
        localLimit = new LocalLimiter(RATE_WINDOW, clock);
    }

    /** Answers are counted apart, so that someone who has said too much can still confirm or cancel. */
    Future<Opened> open(Turn turn, boolean answer) {
        String counter = prefix(turn.caller().userId()) + (answer ? "answers" : "messages");
        long limit = (long) config.messagesPerMinute() * (answer ? ANSWERS_PER_MESSAGE : 1);
        return open(turn, counter, limit, System.nanoTime() + LOCK_PATIENCE.toNanos())
                .onFailure(this::count)
                .otherwise(fault ->
                        new Opened(LocalLimiter.seconds(localLimit.take(counter, limit)), Context.NONE, Dialogue.NEW));
    }

    private Future<Opened> open(Turn turn, String counter, long limit, long patience) {
        String prefix = prefix(turn.caller().userId());
        String id = turn.conversationId();
        List<String> keys = List.of(counter, prefix + "lock " + id, prefix + "context " + id, prefix + "state " + id);
        return redis.run(
                        open,
                        keys,
                        limit,
                        RATE_WINDOW.toMillis(),
                        turn.id(),
                        LOCK_MS,
                        System.nanoTime() - patience > 0 ? 0 : LOCK_PATIENCE.toMillis())
                .compose(answer -> switch (answer.get(0).toString()) {
                    case "limited" ->
                        succeededFuture(new Opened(
                                Math.max(1, LocalLimiter.seconds(answer.get(1).toLong())), Context.NONE, Dialogue.NEW));
                    case "locked" -> vertx.timer(LOCK_POLL_MS).compose(paused -> open(turn, counter, 0, patience));
                    default -> {
                        String state = answer.get(2).toString();
                        yield succeededFuture(new Opened(
                                0,
                                new Context(answer.get(1).toBytes()),
                                state.isEmpty() ? Dialogue.NEW : Json.parse(state, Dialogue.class)));
                    }
                });
    }

    private void count(Throwable fault) {
        metrics.count("redis_faults");
    }

    /** If {@code changed}, the customer's open pages are told to look at the conversation again. */
    Future<Void> close(Turn turn, Rendered reply, Dialogue dialogue, boolean changed) {
        // The words of a forwarded message are someone else's, so the model never sees them.
        String context =
                turn.source() == Turn.Source.FORWARDED ? "" : PlanningEndpoints.contextEntry(turn.text(), reply.text());
        return end(
                turn, new Addition(entry(turn.saidAt(), turn.text(), reply), context, Json.write(dialogue), changed));
    }

    /** Ends a turn that adds nothing to the conversation. */
    Future<Void> unlock(Turn turn) {
        return end(turn, new Addition("", "", "", false));
    }

    /** Ends a switch of account that has nothing to add to the history. */
    Future<Void> switched(Turn turn, Dialogue dialogue) {
        return end(turn, new Addition("", "", Json.write(dialogue), true));
    }

    private Future<Void> end(Turn turn, Addition addition) {
        return append(turn.caller().userId(), turn.conversationId(), turn.id().toString(), turn.saidAt(), addition)
                .onFailure(this::count)
                .otherwiseEmpty();
    }

    Future<Void> add(Notice notice) {
        return append(
                notice.userId(),
                notice.conversationId(),
                "",
                notice.at(),
                new Addition(entry(notice.at(), null, notice.words()), "", "", true));
    }

    private static String entry(Instant at, @Nullable String message, Rendered reply) {
        return ENTRY_START + at + (message == null ? "\"" : "\",\"message\":" + Json.quote(message)) + ",\"response\":"
                + reply.json() + "}";
    }

    private Future<Void> append(String userId, String id, String turnId, Instant at, Addition addition) {
        String prefix = prefix(userId);
        List<String> keys = List.of(
                prefix + "lock " + id,
                prefix + "context " + id,
                prefix + "state " + id,
                prefix + "history " + id,
                prefix + "index",
                NoticeFeed.KEY);
        return redis.run(
                        close,
                        addition.announced() ? keys : keys.subList(0, keys.size() - 1),
                        turnId,
                        addition.entry(),
                        addition.context(),
                        addition.state(),
                        config.memoryTtl().toMillis(),
                        config.memoryTurns(),
                        config.modelTurns(),
                        at.toEpochMilli(),
                        id,
                        CONVERSATIONS_KEPT,
                        prefix,
                        userId)
                .mapEmpty();
    }

    Future<List<ChatEndpoints.Summary>> list(Caller caller) {
        String prefix = prefix(caller.userId());
        return redis.run(list, List.of(prefix + "index"), prefix, CONVERSATIONS_LISTED)
                .map(found -> found.stream()
                        .map(pair -> {
                            Exchange last = exchange(pair.get(1));

                            return new ChatEndpoints.Summary(
                                    pair.get(0).toString(),
                                    PlanningEndpoints.start(OutsideText.inline(gist(last)), PREVIEW_CHARS),
                                    last.at());
                        })
                        .toList());
    }

    /** What an action is, or what came of it, says more than the "yes" that led to it. */
    private static String gist(Exchange last) {
        JsonNode response = last.response();
        if (response.has("confirmation")) {
            return response.path("confirmation").path("summary").asText();
        }
        return last.message() == null || response.has("action")
                ? response.path("reply").asText()
                : last.message();
    }

    /** A page's cursor is the time of its first entry, which stays true while older entries are dropped. */
    Future<ChatEndpoints.Page> history(ChatEndpoints.Paging paging) {
        String key = prefix(paging.ref().caller().userId()) + "history "
                + paging.ref().conversationId();
        String before = paging.before() == null ? "" : ENTRY_START + paging.before() + '"';
        return redis.run(history, List.of(key), before, PAGE_BYTES)
                .map(found -> new ChatEndpoints.Page(
                        found.stream()
                                .skip(1)
                                .map(Response::toString)
                                .map(StoredReplies::entry)
                                .toList(),
                        found.get(0).toBoolean() ? exchange(found.get(1)).at().toString() : null));
    }

    Future<Dialogue> dialogue(ChatEndpoints.Ref ref) {
        return redis.send(Request.cmd(Command.GET).arg(prefix(ref.caller().userId()) + "state " + ref.conversationId()))
                .map(state -> state == null ? Dialogue.NEW : Json.parse(state.toString(), Dialogue.class));
    }

    /** Empty if it is forgotten, or Redis is down. */
    Future<Optional<String>> language(ChatEndpoints.Ref ref) {
        Future<String> id = !ref.conversationId().equals(Notice.PLATFORM_CONVERSATION)
                ? succeededFuture(ref.conversationId())
                : redis.send(Request.cmd(Command.ZRANGE, prefix(ref.caller().userId()) + "index", -2, -1))
                        .map(latest -> latest.stream()
                                .map(Response::toString)
                                .filter(other -> !other.equals(ref.conversationId()))
                                .reduce((earlier, later) -> later)
                                .orElse(ref.conversationId()));
        return id.compose(found -> dialogue(new ChatEndpoints.Ref(ref.caller(), found)))
                .map(dialogue -> Optional.ofNullable(dialogue.language()))
                .otherwise(Optional.empty());
    }

    /** Takes the conversation's lock for a change that is no message, and so is not counted as one. */
    Future<Dialogue> lock(Turn turn) {
        return open(turn, prefix(turn.caller().userId()) + "answers", 0, System.nanoTime() + LOCK_PATIENCE.toNanos())
                .map(Opened::dialogue)
                .onFailure(this::count)
                .otherwise(Dialogue.NEW);
    }

    /** Whether there was such a conversation. */
    Future<Boolean> delete(String userId, String id) {
        String prefix = prefix(userId);
        List<String> keys = List.of(
                prefix + "index",
                prefix + "history " + id,
                prefix + "context " + id,
                prefix + "state " + id,
                IdempotentTurns.listKey(userId, id));
        return redis.run(delete, keys, id).map(Response::toBoolean);
    }

    /** Deletes every key of a customer's. It scans, because some of them are in no index. */
    Future<Void> erase(String userId) {
        return erase(prefix(userId).replaceAll("[*?\\[\\]\\\\]", "\\\\$0") + "*", "0");
    }

    private Future<Void> erase(String pattern, String cursor) {
        return redis.send(Request.cmd(Command.SCAN, cursor, "MATCH", pattern, "COUNT", 2000))
                .compose(page -> {
                    String next = page.get(0).toString();
                    Object[] keys = page.get(1).stream().map(Response::toString).toArray();
                    Future<?> deleted =
                            keys.length == 0 ? succeededFuture() : redis.send(Request.cmd(Command.DEL, keys));
                    return deleted.compose(done -> next.equals("0") ? succeededFuture() : erase(pattern, next));
                });
    }

    static Exchange exchange(Response entry) {
        return Json.parse(entry.toString(), Exchange.class);
    }

    // A user id has no spaces, so no customer's keys can reach into another's.
    static String prefix(String userId) {
        return "cs:chat " + userId + " ";
    }
}
