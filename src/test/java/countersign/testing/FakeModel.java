package countersign.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import countersign.infra.json.Json;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;

/** A scripted model that speaks both wire formats on loopback, and refuses what {@link ModelRules} forbids. */
public final class FakeModel {
    /** A call whose arguments are raw text, so that they can be broken. */
    public record Call(String name, String arguments) {}

    /** One reply. With a {@code raw} body, only that and the status are sent. */
    public record Move(String text, List<Call> calls, boolean cutOff, int status, String raw, long delayMs) {
        public Move cut() {
            return new Move(text, calls, true, status, raw, delayMs);
        }

        public Move after(long millis) {
            return new Move(text, calls, cutOff, status, raw, millis);
        }

        public Move and(String name, String arguments) {
            return new Move(
                    text,
                    Stream.concat(calls.stream(), call(name, arguments).calls.stream())
                            .toList(),
                    cutOff,
                    status,
                    raw,
                    delayMs);
        }
    }

    public static final int INPUT_TOKENS = 1500;
    public static final int OUTPUT_TOKENS = 20;

    private final Vertx vertx;
    private final Queue<Move> script = new ConcurrentLinkedQueue<>();
    private final Queue<JsonNode> requests = new ConcurrentLinkedQueue<>();
    private final List<String> violations = new CopyOnWriteArrayList<>();
    private final AtomicInteger ids = new AtomicInteger();
    private final int port;
    private volatile Move last;
    private volatile Function<JsonNode, Move> otherwise = request -> raw(500, "{}");

    public FakeModel(Vertx vertx) {
        this.vertx = vertx;
        port = vertx.createHttpServer()
                .requestHandler(request -> request.body().onSuccess(body -> handle(request, body)))
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
    }

    /** Single quotes in the arguments stand for double ones. */
    public static Move call(String name, String arguments) {
        return new Move("", List.of(new Call(name, arguments.replace('\'', '"'))), false, 200, null, 0);
    }

    public static Move text(String text) {
        return new Move(text, List.of(), false, 200, null, 0);
    }

    public static Move raw(int status, String body) {
        return new Move("", List.of(), false, status, body, 0);
    }

    public String url() {
        return "http://127.0.0.1:" + port + "/v1";
    }

    /** The next replies, in order. Earlier ones that were not used are dropped. */
    public void will(Move... moves) {
        script.clear();
        script.addAll(List.of(moves));
    }

    /** What to answer when the script has run out. At first that is a 500. */
    public void otherwise(Function<JsonNode, Move> answer) {
        otherwise = answer;
    }

    public List<JsonNode> requests() {
        return List.copyOf(requests);
    }

    public void forgetRequests() {
        requests.clear();
    }

    public List<String> violations() {
        return violations;
    }

    private void handle(HttpServerRequest http, Buffer body) {
        boolean anthropic = http.path().equals("/v1/messages");
        JsonNode request;
        try {
            request = Json.parse(body.getBytes());
            ModelRules.check(http.path(), http.headers(), request);
        } catch (RuntimeException e) {
            violations.add(e.getMessage());
            http.response().setStatusCode(400).end("{\"error\":{\"type\":\"invalid_request_error\"}}");
            return;
        }
        requests.add(request);
        // Told why its prose was kept back, a model with nothing else scripted says the same again.
        boolean retry = last != null
                && request.get("messages")
                        .get(request.get("messages").size() - 1)
                        .toString()
                        .contains("Code, not the customer");
        Move move = !script.isEmpty() ? script.remove() : retry ? last : otherwise.apply(request);
        last = move;
        String answer =
                move.raw() != null ? move.raw() : Json.write(anthropic ? anthropic(move, request) : openAi(move));
        Runnable send = () -> http.response()
                .setStatusCode(move.status())
                .putHeader("content-type", "application/json")
                .end(answer);
        if (move.delayMs() == 0) {
            send.run();
        } else {
            vertx.setTimer(move.delayMs(), timer -> send.run());
        }
    }

    private JsonNode anthropic(Move move, JsonNode request) {
        ObjectNode reply = Json.object()
                .put("type", "message")
                .put("role", "assistant")
                .put("stop_reason", move.cutOff() ? "max_tokens" : move.calls().isEmpty() ? "end_turn" : "tool_use");
        ArrayNode content = reply.putArray("content");
        content.addObject()
                .put("type", "thinking")
                .put("thinking", "")
                .put(
                        "signature",
                        ModelRules.signature(request, request.get("messages").size()));
        if (!move.text().isEmpty()) {
            content.addObject().put("type", "text").put("text", move.text());
        }
        move.calls()
                .forEach(call -> content.addObject()
                        .put("type", "tool_use")
                        .put("id", "toolu_" + ids.incrementAndGet())
                        .put("name", call.name())
                        .putRawValue("input", new RawValue(call.arguments())));
        reply.putObject("usage")
                .put("input_tokens", INPUT_TOKENS - 1000)
                .put("cache_read_input_tokens", 1000)
                .putNull("cache_creation_input_tokens")
                .put("output_tokens", OUTPUT_TOKENS);
        return reply;
    }

    private JsonNode openAi(Move move) {
        ObjectNode reply = Json.object();
        ObjectNode message = reply.putArray("choices")
                .addObject()
                .put("index", 0)
                .put("finish_reason", move.cutOff() ? "length" : move.calls().isEmpty() ? "stop" : "tool_calls")
                .putObject("message")
                .put("role", "assistant")
                .put("content", move.text().isEmpty() ? null : move.text())
                .putNull("refusal");
        move.calls()
                .forEach(call -> message.withArrayProperty("tool_calls")
                        .addObject()
                        .put("id", "call_" + ids.incrementAndGet())
                        .put("type", "function")
                        .putObject("function")
                        .put("name", call.name())
                        .put("arguments", call.arguments()));
        reply.putObject("usage")
                .put("prompt_tokens", INPUT_TOKENS)
                .put("completion_tokens", OUTPUT_TOKENS)
                .putObject("prompt_tokens_details")
                .put("cached_tokens", 1000);
        return reply;
    }
}
