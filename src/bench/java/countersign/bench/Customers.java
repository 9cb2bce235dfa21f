package countersign.bench;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClientAgent;
import io.vertx.core.http.HttpClientConnection;
import io.vertx.core.http.HttpConnectOptions;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.IntStream;

/** The benchmark's customers, each with a token and one conversation, and what they do. Every reply is checked. */
final class Customers {
    static final int COUNT = 4000;
    static final String API = "/api/v1/assistant";
    static final String JWT_KEY = "made-up-jwt-key-for-the-benchmark-0123456789";

    /** The gateway turned a request away with a 503, as it should when it is overloaded. */
    static final class Shed extends RuntimeException {
        Shed() {
            super("shed", null, false, false);
        }
    }

    private static final List<String> TOKENS =
            IntStream.range(0, COUNT * 4).mapToObj(Customers::token).toList();

    private final HttpClientAgent http;
    // The client's own pool searches all its connections for each request, and with thousands would be the bottleneck.
    private final Deque<HttpClientConnection> idle = new ConcurrentLinkedDeque<>();
    private final int port;
    private final int count;

    /** With more connections than {@link #COUNT} there is a customer for each, since each speaks once at a time. */
    Customers(Vertx vertx, int port, int connections) {
        http = vertx.createHttpClient();
        this.port = port;
        count = connections * 2 <= COUNT ? COUNT : Math.min(connections * 2, TOKENS.size());
    }

    static int id(int customer) {
        return 10_000 + customer;
    }

    static String balanceOf(int customer) {
        return id(customer) / 1000 + "," + ("" + id(customer)).substring(2) + ".56 USDC";
    }

    static String token(int customer) {
        Base64.Encoder base64 = Base64.getUrlEncoder().withoutPadding();
        String claims = Json.write(Map.of(
                "sub",
                "" + id(customer),
                "iss",
                "bench",
                "aud",
                "bench",
                "exp",
                Instant.now().getEpochSecond() + 86_400));
        String signed = base64.encodeToString("{\"alg\":\"HS256\",\"typ\":\"JWT\"}".getBytes(UTF_8)) + "."
                + base64.encodeToString(claims.getBytes(UTF_8));
        return signed + "."
                + base64.encodeToString(Digests.hmac(JWT_KEY.getBytes(UTF_8)).doFinal(signed.getBytes(UTF_8)));
    }

    /** The reply must come from {@code planner} and give this customer's own balance. */
    Future<?> balance(long turn, String message, String planner) {

        return say(turn, message)
                .map(reply -> expect(expect(reply, balanceOf((int) (turn % count))), "\"planner\":\"" + planner));
    }

    Future<?> transfer(long turn) {
        String amount = BigDecimal.valueOf(101 + turn % 89_899, 2).toPlainString();
        return say(turn, "send " + amount + " to wallet 42")
                .map(preview ->
                        Json.parse(expect(preview, "Send " + amount + " USDC")).at("/confirmation/id"))
                .compose(id -> call(
                        HttpMethod.POST,
                        "/confirm",
                        turn,
                        "{\"conversationId\":\"c\",\"approved\":true,\"confirmationId\":" + id + "}"))
                .map(receipt -> expect(receipt, "Sent " + amount + " USDC"));
    }

    Future<?> get(long turn, String path, String expected) {
        return call(HttpMethod.GET, path, turn, "").map(body -> expect(body, expected));
    }

    Future<String> say(long turn, String message) {
        return call(
                HttpMethod.POST, "/chat", turn, "{\"conversationId\":\"c\",\"message\":" + Json.quote(message) + "}");
    }

    Future<String> call(HttpMethod method, String path, long turn, String body) {
        return connection()
                .compose(connection -> connection
                        .request(new RequestOptions().setMethod(method).setURI(API + path))
                        .compose(request -> request.putHeader(
                                        HttpHeaders.AUTHORIZATION, "Bearer " + TOKENS.get((int) (turn % count)))
                                .putHeader(HttpHeaders.CONTENT_TYPE, "application/json")
                                .idleTimeout(60_000)
                                .send(body)
                                .compose(response -> response.body().compose(answer -> {
                                    idle.push(connection);
                                    return response.statusCode() == 503
                                            ? failedFuture(new Shed())
                                            : succeededFuture(answer.toString());
                                }))));
    }

    private Future<HttpClientConnection> connection() {
        HttpClientConnection known = idle.poll();
        return known != null
                ? succeededFuture(known)
                : http.connect(new HttpConnectOptions().setHost("127.0.0.1").setPort(port))
                        .onSuccess(opened -> opened.closeHandler(closed -> idle.remove(opened)));
    }

    static String expect(String reply, String part) {
        if (!reply.contains(part)) {
            throw new IllegalStateException("expected " + part + " in " + reply);
        }
        return reply;
    }

    void close() {
        http.close().await();
    }
}
