package countersign.edge.channels.telegram;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.edge.channels.provider.Responses;
import countersign.edge.channels.provider.SendFailure;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import java.time.Duration;

/** Calls to the Bot API. The token is in every URL, so no failure quotes one. */
final class BotApi {
    private final Upstream upstream;
    private final String prefix;

    /** Who the bot is. */
    record Me(long id, String username) {}

    BotApi(Vertx vertx, TelegramConfig config, Duration timeout, int maxResponseBytes) {
        upstream = new Upstream(vertx, config.url(), timeout, maxResponseBytes);
        prefix = "/bot" + config.token() + "/";
    }

    /** Gives the call's {@code result}. */
    Future<JsonNode> call(String method, JsonNode parameters) {
        return upstream.sendJson(upstream.request(HttpMethod.POST, prefix + method), Json.buffer(parameters))
                .compose(response -> {
                    JsonNode body = Responses.json(response);
                    return body.path("ok").asBoolean()
                            ? succeededFuture(body.path("result"))
                            : failedFuture(failure(response.status(), body));
                });
    }

    Future<Me> me() {
        return call("getMe", Json.EMPTY)
                .map(me -> new Me(me.path("id").asLong(), me.path("username").asText()));
    }

    private static SendFailure failure(int status, JsonNode body) {
        String hint = switch (status) {
            case 401, 404 -> ": check TELEGRAM_BOT_TOKEN";
            case 409 ->
                body.path("description").asText().contains("webhook")
                        ? ": the bot has a webhook, which must be removed with deleteWebhook"
                        : ": another program is polling with this token";
            default -> "";
        };
        return new SendFailure(
                status == 403 ? SendFailure.Kind.CLOSED : SendFailure.byStatus(status),
                "HTTP " + status + hint,
                Duration.ofSeconds(
                        Math.max(0, body.at("/parameters/retry_after").asInt())));
    }
}
