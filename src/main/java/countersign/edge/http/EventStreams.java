package countersign.edge.http;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import countersign.core.Caller;
import countersign.core.endpoints.ChatEndpoints;
import countersign.identity.Tokens;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One event loop's open event streams. With none open, it asks Redis for nothing. */
final class EventStreams {

    private record Client(Caller caller, HttpServerResponse response) {}

    record Event(String conversationId, @JsonUnwrapped ChatEndpoints.@Nullable Exchange exchange) {}

    private final Map<String, List<Client>> byUser = new HashMap<>();
    private final Vertx vertx;
    private final Tokens tokens;
    private final StreamCounts counts;
    private int open;
    private Future<String> cursor = succeededFuture(ChatEndpoints.NOW);

    EventStreams(Vertx vertx, Tokens tokens, StreamCounts counts) {
        this.vertx = vertx;
        this.tokens = tokens;
        this.counts = counts;
    }

    /** Every notice added after the {@code ready} event is sent. Earlier ones are in the history. */
    Future<Void> open(RoutingContext context, Caller caller) {
        HttpServerResponse response = context.response();
        if (response.closed()) {
            return succeededFuture();
        }
        counts.take(caller.userId());
        if (open == 0) {
            cursor = ChatEndpoints.NEWS
                    .ask(vertx, ChatEndpoints.NOW)
                    .map(ChatEndpoints.News::cursor)
                    .otherwise(ChatEndpoints.NOW);
        }
        Client client = new Client(caller, response);
        byUser.computeIfAbsent(caller.userId(), user -> new ArrayList<>()).add(client);
        open++;
        context.addEndHandler(ended -> forget(client));
        // A stream never ends by itself, so it would hold up a stop for the whole of the drain.
        context.request().connection().shutdownHandler(stopping -> end(client));
        response.setChunked(true)
                .putHeader(HttpHeaders.CONTENT_TYPE, "text/event-stream")
                .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                .putHeader(PublicApi.NO_SNIFFING, "nosniff")
                .putHeader("x-accel-buffering", "no")
                .writeHead();
        return cursor.onSuccess(placed -> send(client, "event: ready\ndata: {}\n\n"))
                .mapEmpty();
    }

    Future<?> deliver() {
        if (open == 0) {
            return succeededFuture();
        }
        return cursor.compose(since -> ChatEndpoints.NEWS.ask(vertx, since)).onSuccess(news -> {
            cursor = succeededFuture(news.cursor());
            for (ChatEndpoints.Added added : news.notices()) {
                for (Client client : List.copyOf(byUser.getOrDefault(added.userId(), List.of()))) {
                    send(
                            client,
                            "event: " + (added.exchange() == null ? "changed" : "notice") + "\ndata: "
                                    + Json.write(new Event(added.conversationId(), added.exchange())) + "\n\n");
                }
            }
        });
    }

    void beat() {
        byUser.values().stream().flatMap(List::stream).toList().forEach(client -> send(client, ":\n\n"));
    }

    /** A stream lasts no longer than its token, and nothing is queued for a client that has stopped reading. */
    private void send(Client client, String text) {
        HttpServerResponse response = client.response();
        tokens.verify(client.caller().token()).onComplete(token -> {
            if (token.failed() || response.ended() || response.closed()) {
                end(client);
            } else if (response.writeQueueFull()) {
                forget(client);
                response.reset();
            } else {
                response.write(text);
            }
        });
    }

    private void end(Client client) {
        forget(client);
        if (!client.response().ended() && !client.response().closed()) {
            client.response().end();
        }
    }

    private void forget(Client client) {
        byUser.computeIfPresent(client.caller().userId(), (user, clients) -> {
            if (clients.remove(client)) {
                open--;
                counts.release(user);
            }
            return clients.isEmpty() ? null : clients;
        });
    }
}
