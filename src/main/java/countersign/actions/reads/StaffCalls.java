package countersign.actions.reads;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import countersign.actions.settings.ExecutorConfig;
import countersign.actions.settings.PolicyConfig;
import countersign.core.Turn;
import countersign.core.tools.Tool;
import countersign.infra.crypto.Digests;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** "Talk to a human": gives the operator's contact, and tells the operator's webhook. It needs no platform. */
public final class StaffCalls {

    private static final Logger LOG = LoggerFactory.getLogger(StaffCalls.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(3);

    private final Vertx vertx;
    private final Clock clock;
    private final ExecutorConfig config;
    private final PolicyConfig.@Nullable Webhook webhook;
    private final @Nullable Upstream http;
    /** Customers who were announced a moment ago. Asking again does not page anyone again. */
    private final Cache<String, Boolean> announced;

    /** For all of a gateway's event loops to share. */
    public static Cache<String, Boolean> newAnnounced() {
        return Caffeine.newBuilder()
                .expireAfterWrite(Duration.ofMinutes(5))
                .maximumSize(10_000)
                .executor(Runnable::run)
                .build();
    }

    public StaffCalls(Vertx vertx, Clock clock, ExecutorConfig config, Cache<String, Boolean> announced) {
        this.announced = announced;
        this.vertx = vertx;
        this.clock = clock;
        this.config = config;
        webhook = config.policy().supportWebhook();
        http = webhook == null ? null : new Upstream(vertx, webhook.url(), TIMEOUT, 64 * 1024);
    }

    public static Map<String, Set<String>> added(Map<String, Set<String>> platformTools) {
        Map<String, Set<String>> tools = new HashMap<>(platformTools);
        tools.put(Tool.CALLS_STAFF, Set.of());
        return tools;
    }

    Future<JsonNode> ask(Turn turn) {
        return announce(turn).map(notified -> {
            ObjectNode result = Json.object().put("notified", notified);
            String contact = config.policy().supportContact();
            return contact == null ? result : result.put("contact", contact);
        });
    }

    private Future<Boolean> announce(Turn turn) {
        if (webhook == null || http == null) {
            return succeededFuture(false);
        }
        if (announced.getIfPresent(turn.caller().userId()) != null) {
            return succeededFuture(true);
        }
        Upstream operator = http;
        String query =
                webhook.url().getRawQuery() == null ? "" : "?" + webhook.url().getRawQuery();
        Buffer body = Json.buffer(Json.object()
                .put("id", turn.id().toString())
                .put("event", Tool.CALLS_STAFF)
                .put("userId", turn.caller().userId())
                .put("conversationId", turn.conversationId())
                .put("channel", turn.channel().wire()));
        long now = clock.instant().getEpochSecond();
        String signature = "t=" + now + ",v1="
                + HexFormat.of()
                        .formatHex(Digests.hmac(webhook.secret().getBytes(UTF_8))
                                .doFinal((now + "." + body).getBytes(UTF_8)));
        return new Retries(vertx, TIMEOUT)
                .run(() -> operator.sendJson(
                                operator.request(HttpMethod.POST, query).putHeader("countersign-signature", signature),
                                body)
                        .compose(response ->
                                response.ok() ? succeededFuture(true) : failedFuture("status " + response.status())))
                .onSuccess(sent -> announced.put(turn.caller().userId(), true))
                .otherwise(fault -> {
                    LOG.atWarn()
                            .addKeyValue("requestId", turn.id())
                            .log("The support webhook failed: {}", fault.getMessage());
                    return false;
                });
    }
}
