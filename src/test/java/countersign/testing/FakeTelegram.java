package countersign.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** The Bot API: offsets that discard, one poller at a time, and one series of message ids for both sides. */
public final class FakeTelegram extends FakeProvider {
    public static final String USERNAME = "MadeUpBot";

    private record Poll(HttpServerRequest request, int limit) {}

    public final String token;
    public final AtomicInteger conflicts = new AtomicInteger();
    public final AtomicInteger polls = new AtomicInteger();
    public final Set<String> typing = ConcurrentHashMap.newKeySet();
    /** The ids of presses, which are their sender's id and a number. */
    public final Set<String> answeredPresses = ConcurrentHashMap.newKeySet();

    public final Set<String> allowedUpdates = ConcurrentHashMap.newKeySet();

    private final long botId;
    private final TreeMap<Long, JsonNode> pending = new TreeMap<>();
    private final AtomicLong updateIds = new AtomicLong(5000);
    private volatile boolean webhook;
    private volatile boolean pressesTooOld;
    private Poll waiting;

    public FakeTelegram(Vertx vertx, Clock clock) {
        this(vertx, clock, 424242);
    }

    public FakeTelegram(Vertx vertx, Clock clock, long botId) {
        super(vertx, clock);
        this.botId = botId;
        token = botId + ":made-up-bot-token";
    }

    @Override
    public Map<String, String> settings() {
        return Map.of("COUNTERSIGN_TELEGRAM_URL", url(), "TELEGRAM_BOT_TOKEN", token);
    }

    @Override
    protected String newPeer(long number) {
        return Long.toString(7_000_000_000L + number);
    }

    @Override
    public Delivery compose(String peer, Kind kind, String content, Instant sentAt) {
        ObjectNode message = message(peer, sentAt);
        switch (kind) {
            case TEXT -> message.put("text", content);
            case FORWARD ->
                message.put("text", content).putObject("forward_origin").put("type", "hidden_user");
            case VOICE ->
                message.putObject("voice").put("file_id", record(content)).put("duration", 1);
            case PICTURE ->
                message.put("caption", content).putArray("photo").addObject().put("file_id", "photo");
            case BUTTON -> {
                ObjectNode query =
                        Json.object().put("id", peer + " " + nextId()).put("data", content);
                query.set("from", message.remove("from"));
                return update("callback_query", query.set("message", message));
            }
        }
        return update("message", message);
    }

    /** A private message with no content yet. */
    public ObjectNode message(String peer, Instant sentAt) {
        ObjectNode message = Json.object().put("message_id", nextId()).put("date", sentAt.getEpochSecond());
        message.putObject("from")
                .put("id", Long.parseLong(peer))
                .put("is_bot", false)
                .put("first_name", "Ana");
        message.putObject("chat").put("id", Long.parseLong(peer)).put("type", "private");
        return message;
    }

    /** Any update. It gets its id when it is first delivered, and keeps it. */
    public Delivery update(String type, JsonNode content) {
        AtomicLong id = new AtomicLong();
        return port -> {
            synchronized (this) {
                if (id.get() == 0) {
                    id.set(updateIds.incrementAndGet());
                }
                pending.put(id.get(), Json.object().put("update_id", id.get()).set(type, content));
                answerPoll();
            }
            return 200;
        };
    }

    /** As after a week with no updates. */
    public void restartUpdateIds(long from) {
        updateIds.set(from);
    }

    public synchronized int unconfirmed() {
        return pending.size();
    }

    public synchronized void setWebhook(boolean set) {
        webhook = set;
        evict();
    }

    public void refusePressAnswers(boolean tooOld) {
        pressesTooOld = tooOld;
    }

    @Override
    protected void handle(HttpServerRequest request, Buffer body) {
        if (request.path().startsWith("/file/bot" + token + "/voice/")) {
            serveMedia(request);
            return;
        }
        require(request.path().startsWith("/bot" + token + "/"), "wrong token");
        require("application/json".equals(request.getHeader("content-type")), "not JSON");
        JsonNode call = Json.parse(body.getBytes());
        switch (request.path().replaceAll(".*/", "")) {
            case "getMe" -> ok(request, Map.of("id", botId, "is_bot", true, "username", USERNAME));
            case "getUpdates" -> poll(request, call);
            case "sendMessage" -> send(request, call);
            case "editMessageReplyMarkup" -> removeButtons(request, call);
            case "getFile" ->
                ok(request, Map.of("file_path", "voice/" + call.get("file_id").asText() + ".oga"));
            case "sendChatAction" -> {
                require(call.path("action").asText().equals("typing"), "unknown action");
                typing.add(call.get("chat_id").asText());
                ok(request, true);
            }
            case "answerCallbackQuery" -> {
                answeredPresses.add(call.get("callback_query_id").asText());
                answer(
                        request,
                        pressesTooOld ? 400 : 200,
                        pressesTooOld ? error(400, "query is too old") : result(true));
            }
            default -> require(false, "unknown method");
        }
    }

    private synchronized void poll(HttpServerRequest request, JsonNode call) {
        require(call.path("allowed_updates").isArray(), "allowed_updates must always be sent");
        require(call.path("timeout").asInt() > 0 && call.path("timeout").asInt() <= 50, "not a long poll");
        require(call.path("offset").asLong() >= 0, "a negative offset discards updates");
        polls.incrementAndGet();
        call.path("allowed_updates").forEach(type -> allowedUpdates.add(type.asText()));
        if (webhook) {
            answer(request, 409, error(409, "Conflict: can't use getUpdates method while webhook is active"));
            return;
        }
        evict();
        pending.headMap(call.path("offset").asLong()).clear();
        Poll poll = new Poll(request, call.path("limit").asInt(100));
        waiting = poll;
        vertx.setTimer(call.path("timeout").asInt() * 1000L, timer -> timeOut(poll));
        answerPoll();
    }

    private synchronized void timeOut(Poll poll) {
        if (poll.equals(waiting)) {
            waiting = null;
            ok(poll.request(), List.of());
        }
    }

    private void evict() {
        if (waiting != null && !waiting.request().response().closed()) {
            conflicts.incrementAndGet();
            answer(waiting.request(), 409, error(409, "Conflict: terminated by other getUpdates request"));
        }
        waiting = null;
    }

    private void answerPoll() {
        if (waiting != null && !pending.isEmpty()) {
            Poll poll = waiting;
            waiting = null;
            ok(poll.request(), pending.values().stream().limit(poll.limit()).toList());
        }
    }

    private void send(HttpServerRequest request, JsonNode call) {
        String text = call.path("text").asText();
        require(call.path("chat_id").asLong() > 0, "not a private chat");
        require(!text.isBlank() && text.length() <= 4096, "text must be 1 to 4096 characters");
        require(UTF_8.newEncoder().canEncode(text), "half a character");
        require(!call.has("parse_mode"), "text would be read as markup");
        Map<String, String> buttons = new ConcurrentHashMap<>();
        call.at("/reply_markup/inline_keyboard")
                .forEach(row -> row.forEach(button -> {
                    String data = button.path("callback_data").asText();
                    require(
                            !data.isEmpty() && data.getBytes(UTF_8).length <= 64,
                            "callback_data must be 1 to 64 bytes");
                    String title = button.path("text").asText();
                    require(
                            !title.isBlank() && UTF_8.newEncoder().canEncode(title),
                            "a button needs a title of whole characters");
                    buttons.put(title, data);
                }));
        accept(
                request,
                call.get("chat_id").asText(),
                () -> new Message(Long.toString(nextId()), text, buttons, false),
                message -> result(Map.of("message_id", Long.parseLong(message.id()))));
    }

    private void removeButtons(HttpServerRequest request, JsonNode call) {
        Message message = received(call.get("chat_id").asText()).stream()
                .filter(sent -> sent.id().equals(call.get("message_id").asText()))
                .findFirst()
                .orElseThrow();
        require(call.at("/reply_markup/inline_keyboard").isArray(), "no keyboard");
        boolean changed = !message.buttons().isEmpty();
        message.buttons().clear();
        answer(request, changed ? 200 : 400, changed ? result(true) : error(400, "message is not modified"));
    }

    private static void ok(HttpServerRequest request, Object result) {
        answer(request, 200, result(result));
    }

    private static Object result(Object result) {
        return Map.of("ok", true, "result", result);
    }

    public static String error(int code, String description) {
        return Json.write(Map.of("ok", false, "error_code", code, "description", description));
    }
}
